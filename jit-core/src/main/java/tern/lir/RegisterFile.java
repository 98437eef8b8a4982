package tern.lir;

import java.util.List;
import jdk.vm.ci.code.Register;

/** The registers of an instruction set: which the allocator may use, and what JVMCI calls them. */
public final class RegisterFile {
    private final RegisterSet allocatable;
    private final Register[] registers = new Register[Location.REGISTERS];

    /** Each list holds the JVMCI registers of one class, reserved ones included. Low codes are allocated first. */
    public RegisterFile(RegisterSet allocatable, List<Register> general, List<Register> vector, List<Register> mask) {
        this.allocatable = allocatable;
        List<List<Register>> classes = List.of(general, vector, mask);
        for (int c = 0; c < RegisterClass.COUNT; c++) {
            for (Register register : classes.get(c)) {
                registers[Location.register(c, register.encoding)] = register;
            }
        }
    }

    public RegisterSet allocatable() {
        return allocatable;
    }

    public Register register(int location) {
        return registers[location];
    }

    public int location(Register register) {
        for (int c = 0; c < RegisterClass.COUNT; c++) {
            int location = Location.register(c, register.encoding);
            if (register.equals(registers[location])) {
                return location;
            }
        }
        throw new IllegalArgumentException("unknown register " + register);
    }

    /** A location of any sort, for listings. */
    public String name(int location) {
        if (Location.isRegister(location)) {
            Register register = registers[location];
            return register != null
                    ? register.name
                    : "gvk".charAt(Location.classOf(location)) + "" + Location.code(location);
        }
        if (Location.isStack(location)) {
            return (Location.isIncoming(location) ? "[in+" : "[sp+") + Location.rawOffset(location) + "]";
        }
        return location == Location.CONSTANT ? "constant" : "nowhere";
    }
}
