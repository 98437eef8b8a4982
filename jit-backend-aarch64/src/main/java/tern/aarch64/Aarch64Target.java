package tern.aarch64;

import jdk.vm.ci.aarch64.AArch64;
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

/** AArch64, with the features that the VM allows. One instance serves all compilations. */
public final class Aarch64Target implements Target, Backend {
    private final Cpu cpu;
    private final Linkage linkage;
    private final Stubs stubs;
    private final RegisterFile registers;
    private final VectorUnit vectorUnit;

    public Aarch64Target(Vm vm) {
        cpu = new Cpu(((AArch64) vm.codeCache().getTarget().arch).getFeatures(), vm.config());
        linkage = new Linkage(vm);
        stubs = new Aarch64Stubs(vm, cpu, linkage);
        registers = Registers.file(cpu, vm.layout().compressedReferences);
        vectorUnit = new Aarch64VectorUnit(cpu);
    }

    @Override
    public boolean hasFusedMultiplyAdd() {
        return true;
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
        return new Aarch64Selector(compilation, registers, cpu, stubs);
    }

    @Override
    public Emitter emitter(Compilation compilation, Lir lir) {
        Pairing.run(lir);
        return new Aarch64Emitter(compilation, lir, cpu, linkage, stubs);
    }
}
