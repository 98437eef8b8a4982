package tern.code;

import java.util.HashMap;
import java.util.Map;
import jdk.vm.ci.code.DebugInfo;
import jdk.vm.ci.code.Location;
import jdk.vm.ci.hotspot.HotSpotReferenceMap;
import tern.hotspot.RuntimeFunction;
import tern.hotspot.Vm;

/**
 * The code that all compiled methods share. Each stub is installed when it is first asked for, and stays forever. An
 * instruction set extends this class with the code.
 */
public abstract class Stubs {
    /** A stub's frame holds its return address and the frame pointer, where the VM looks for them. */
    private static final int FRAME_SIZE = 16;

    /** The stubs that serve no particular function. */
    public enum Shared {
        /** Called from a deoptimization exit, which passes its action and reason. */
        DEOPTIMIZE,
        /** The same, for an exit that also passes a speculation. */
        DEOPTIMIZE_SPECULATION,
        /** Finds the landing pad in the frame on top, for an exception and the pc at which it was thrown. */
        FIND_HANDLER,
        /** Throws an exception to the return address of a frame that is gone. */
        UNWIND,
        /** The same, for the exception that the thread holds at a landing pad. */
        UNWIND_CAUGHT,
        /** Throws the StackOverflowError that a method with reserved stack access has put off until its return. */
        DELAYED_OVERFLOW
    }

    private final Installer installer;

    /** By {@link Shared} constant, or by the address of the function that the stub calls. */
    private final Map<Object, Long> installed = new HashMap<>();

    protected Stubs(Vm vm) {
        this.installer = new Installer(vm);
    }

    protected abstract void write(Assembly assembly, Shared stub);

    /** Writes the stub that calls a function with the thread, and then with its own arguments. */
    protected abstract void write(Assembly assembly, RuntimeFunction function);

    /** The description of a stub's call into the VM. */
    protected static DebugInfo noReferences() {
        DebugInfo info = new DebugInfo(null);
        info.setReferenceMap(new HotSpotReferenceMap(new Location[0], new Location[0], new int[0], Long.BYTES));
        return info;
    }

    public final synchronized long address(Shared stub) {
        Long known = installed.get(stub);
        if (known != null) {
            return known;
        }
        Assembly assembly = new Assembly();
        write(assembly, stub);
        return install(stub, stub.name(), assembly);
    }

    /** Where compiled code calls to reach a function. */
    public final synchronized long address(RuntimeFunction function) {
        if (function.entry() == RuntimeFunction.Entry.LEAF) {
            return function.address();
        }
        Long known = installed.get(function.address());
        if (known != null) {
            return known;
        }
        Assembly assembly = new Assembly();
        write(assembly, function);
        return install(function.address(), function.name(), assembly);
    }

    private long install(Object key, String name, Assembly assembly) {
        long address = installer.installStub("Tern " + name, assembly.finish(FRAME_SIZE));
        installed.put(key, address);
        return address;
    }
}
