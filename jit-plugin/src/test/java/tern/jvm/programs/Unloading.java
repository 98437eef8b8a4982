package tern.jvm.programs;

import java.lang.ref.WeakReference;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.function.IntUnaryOperator;

/** Drops class loaders whose code was compiled, deoptimized and inlined into a method that outlives them. */
public final class Unloading {
    private static final int LOADERS = 3;

    /** Each loader defines this class anew. */
    public static final class Plugin implements IntUnaryOperator {
        private static final int[] TABLE = {3, 5, 7, 11};

        @Override
        public int applyAsInt(int x) {
            // The last calls take a path that the compiled code lacks, which leaves a failed speculation behind.
            return x < 90_000 ? TABLE[x & 3] : new Plugin[x & 3].length;
        }
    }

    static int call(IntUnaryOperator plugin, int x) {
        return plugin.applyAsInt(x);
    }

    private static WeakReference<ClassLoader> useAndDrop() throws Exception {
        URL[] path = {Unloading.class.getProtectionDomain().getCodeSource().getLocation()};
        try (URLClassLoader loader = new URLClassLoader(path, null)) {
            Class<?> type = loader.loadClass(Unloading.class.getName() + "$Plugin");
            IntUnaryOperator plugin = (IntUnaryOperator) type.getConstructor().newInstance();
            int sum = 0;
            for (int x = 0; x < 140_000; x++) {
                sum += plugin.applyAsInt(x) + call(plugin, x);
            }
            System.out.println(sum);
            return new WeakReference<>(loader);
        }
    }

    public static void main(String[] args) throws Exception {
        for (int i = 0; i < LOADERS; i++) {
            WeakReference<ClassLoader> loader = useAndDrop();
            for (int attempt = 0; attempt < 20 && !loader.refersTo(null); attempt++) {
                System.gc();
                Thread.sleep(10);
            }
            System.out.println(loader.refersTo(null) ? "unloaded" : "retained");
        }
    }
}
