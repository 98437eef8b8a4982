package tern.code;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import jdk.vm.ci.code.BailoutException;
import jdk.vm.ci.code.InstalledCode;
import jdk.vm.ci.code.StackSlot;
import jdk.vm.ci.code.site.Mark;
import jdk.vm.ci.code.site.Site;
import jdk.vm.ci.hotspot.HotSpotCompiledCode;
import jdk.vm.ci.hotspot.HotSpotCompiledNmethod;
import jdk.vm.ci.meta.Assumptions.Assumption;
import jdk.vm.ci.meta.ResolvedJavaMethod;
import org.jspecify.annotations.Nullable;
import tern.compiler.Compilation;
import tern.compiler.Request;
import tern.hotspot.Vm;
import tern.lir.LirType;

/** Hands finished code to the VM. One instance serves all compilations. */
public final class Installer {
    private static final HotSpotCompiledCode.Comment[] NO_COMMENTS = {};

    private final Vm vm;
    private final ValueKinds kinds;
    private final Map<CodeMark, Integer> markIds = new EnumMap<>(CodeMark.class);

    public Installer(Vm vm) {
        this.vm = vm;
        this.kinds = new ValueKinds(vm.codeCache().getTarget().arch);
        for (CodeMark mark : CodeMark.values()) {
            String name = "CodeInstaller::" + mark.name();
            if (vm.config().hasConstant(name)) {
                markIds.put(mark, vm.config().intConstant(name));
            }
        }
    }

    /**
     * Makes the code the method's own. Throws a {@link BailoutException} if an assumption no longer holds or the code
     * cache is full.
     */
    public InstalledCode install(Compilation compilation, MachineCode code) {
        Request request = compilation.request();
        HotSpotCompiledNmethod nmethod = new HotSpotCompiledNmethod(
                request.method().getName(),
                code.bytes(),
                code.size(),
                sites(code),
                compilation.assumptions().toArray(),
                compilation.methods().toArray(new ResolvedJavaMethod[0]),
                NO_COMMENTS,
                code.data().bytes(),
                code.data().alignment(),
                code.data().patches(),
                false,
                code.totalFrameSize(),
                rescueSlot(code),
                request.method(),
                request.entryBci(),
                request.compileId(),
                request.compileState(),
                compilation.hasUnsafeAccess());
        return vm.codeCache().installCode(request.method(), nmethod, null, compilation.speculationLog(), true);
    }

    /** Installs a stub for good, and returns its address. */
    public long installStub(String name, MachineCode code) {
        CodeVerifier.verifyStub(code);
        HotSpotCompiledCode stub = new HotSpotCompiledCode(
                name,
                code.bytes(),
                code.size(),
                sites(code),
                new Assumption[0],
                new ResolvedJavaMethod[0],
                NO_COMMENTS,
                code.data().bytes(),
                code.data().alignment(),
                code.data().patches(),
                false,
                code.totalFrameSize(),
                null);
        return vm.codeCache().installCode(null, stub, null, null, false).getStart();
    }

    private Site[] sites(MachineCode code) {
        List<Site> sites = code.sites();
        Site[] numbered = new Site[sites.size()];
        for (int i = 0; i < numbered.length; i++) {
            Site site = sites.get(i);
            numbered[i] = site instanceof Mark mark ? new Mark(mark.pcOffset, markIds.get((CodeMark) mark.id)) : site;
        }
        return numbered;
    }

    private @Nullable StackSlot rescueSlot(MachineCode code) {
        return code.rescueOffset() == MachineCode.NO_RESCUE_SLOT
                ? null
                : StackSlot.get(kinds.of(LirType.LONG), code.rescueOffset(), false);
    }
}
