package tern.plugin;

import jdk.vm.ci.hotspot.HotSpotJVMCIRuntime;
import jdk.vm.ci.hotspot.HotSpotVMEventListener;
import jdk.vm.ci.runtime.JVMCICompiler;
import jdk.vm.ci.runtime.JVMCICompilerFactory;
import jdk.vm.ci.runtime.JVMCIRuntime;
import org.jspecify.annotations.Nullable;
import tern.options.Log;

/** Starts Tern when {@code -Djvmci.Compiler=tern} selects it, and hears of the VM's exit. */
public final class TernFactory implements JVMCICompilerFactory, HotSpotVMEventListener {
    private static final int EXIT_REFUSED = 1;

    private volatile @Nullable TopTier started;

    @Override
    public String getCompilerName() {
        return "tern";
    }

    @Override
    public JVMCICompiler createCompiler(JVMCIRuntime runtime) {
        started = Startup.TOP_TIER;
        return Startup.TOP_TIER;
    }

    /** Unlike a shutdown hook, this needs no thread, comes after the application's hooks, and follows a halt too. */
    @Override
    public void notifyShutdown() {
        TopTier topTier = started;
        if (topTier != null) {
            topTier.session().close();
        }
    }

    /**
     * Runs the start-up inside a class initializer, where HotSpot never waits for a compilation. The caller holds the
     * monitor of the JVMCI runtime, which the compiler thread needs, so under {@code -Xbatch} or {@code -Xcomp} each
     * such wait would stall until it timed out.
     */
    private static final class Startup {
        static final TopTier TOP_TIER = start(HotSpotJVMCIRuntime.runtime());

        private static TopTier start(HotSpotJVMCIRuntime runtime) {
            OwnCode ownCode = new OwnCode(runtime);
            ownCode.keepOnC1();
            try {
                VmSettings settings = VmSettings.of(runtime);
                settings.checkSupported();
                return new TopTier(Session.open(), ownCode, settings.compilesInBackground());
            } catch (Refusal refusal) {
                Log.message(refusal.reason());
                Runtime.getRuntime().halt(EXIT_REFUSED);
                throw new AssertionError("the JVM outlived its halt", refusal);
            }
        }
    }
}
