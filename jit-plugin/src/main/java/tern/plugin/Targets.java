package tern.plugin;

import jdk.vm.ci.aarch64.AArch64;
import tern.aarch64.Aarch64Target;
import tern.amd64.Amd64Target;
import tern.hotspot.Vm;
import tern.target.Target;

/** Picks the back end. */
public final class Targets {
    private Targets() {}

    /** The target for the CPU that the VM runs on. */
    public static Target of(Vm vm) {
        return vm.codeCache().getTarget().arch instanceof AArch64 ? new Aarch64Target(vm) : new Amd64Target(vm);
    }
}
