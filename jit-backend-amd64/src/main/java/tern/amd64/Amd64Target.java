package tern.amd64;

import java.util.Set;
import jdk.vm.ci.amd64.AMD64;
import jdk.vm.ci.amd64.AMD64.CPUFeature;
import tern.code.Backend;
import tern.code.Emitter;
import tern.code.Linkage;
import tern.code.Selector;
import tern.code.Stubs;
import tern.compiler.Compilation;
import tern.hotspot.Vm;
import tern.lir.Lir;
import tern.lir.RegisterFile;
import tern.target.Target;
import tern.target.VectorUnit;

/** AMD64, with the features that the VM allows. One instance serves all compilations. */
public final class Amd64Target implements Target, Backend {
    private final Cpu cpu;
    private final Linkage linkage;
    private final Stubs stubs;
    private final RegisterFile registers;
    private final VectorUnit vectorUnit;

    public Amd64Target(Vm vm) {
        this(vm, ((AMD64) vm.codeCache().getTarget().arch).getFeatures());
    }

    /** A target that keeps to some of the host's features. */
    Amd64Target(Vm vm, Set<CPUFeature> features) {
        cpu = new Cpu(features);
        linkage = new Linkage(vm);
        stubs = new Amd64Stubs(vm, linkage);
        registers = Registers.file(cpu, vm.layout().compressedReferences, linkage.keepsFramePointer);
        vectorUnit = new Amd64VectorUnit(cpu, (int) vm.config().number("MaxVectorSize"));
    }

    @Override
    public boolean hasFusedMultiplyAdd() {
        return cpu.fma;
    }

    @Override
    public VectorUnit vectorUnit() {
        return vectorUnit;
    }

    @Override
    public Backend backend() {
        return this;
    }

    @Override
    public RegisterFile registers() {
        return registers;
    }

    @Override
    public Selector selector(Compilation compilation) {
        return new Amd64Selector(compilation, registers, cpu, stubs);
    }

    @Override
    public Emitter emitter(Compilation compilation, Lir lir) {
        return new Amd64Emitter(compilation, lir, cpu, linkage, stubs);
    }
}
