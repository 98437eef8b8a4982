package tern.differential.subjects;

import tern.differential.fixtures.Events;
import tern.differential.fixtures.Range;

/** Classes that are not yet loaded or initialized, or never will be, when their user is compiled. */
public final class Linking {

    private static int initializations;

    private Linking() {}

    private static class Lazy {
        static int value = ++initializations + 40;
        int field = 2;

        static int get() {
            return value;
        }
    }

    private static final class Broken {
        static int value = Integer.parseInt("broken");
    }

    /** The tests' class loader refuses to load this one. */
    private static final class Missing {
        static int value;
    }

    private static final class Early {
        static int before = read();
        static int value = 9;

        static int read() {
            return value + 1;
        }
    }

    static class Base {
        int id() {
            return 1;
        }
    }

    static final class Late extends Base {
        @Override
        int id() {
            return 2;
        }
    }

    public static int readsStatic(@Range(to = 1) int go) {
        return go > 0 ? Lazy.value + initializations : initializations;
    }

    public static int writesStatic(@Range(to = 1) int go) {
        if (go > 0) {
            Lazy.value = 3;
        }
        return initializations;
    }

    public static int callsStatic(@Range(to = 1) int go) {
        return go > 0 ? Lazy.get() + initializations : initializations;
    }

    public static int instantiates(@Range(to = 1) int go) {
        return go > 0 ? new Lazy().field + initializations : initializations;
    }

    public static Object[] loadsWithoutInitializing(@Range(to = 1) int go, Object o) {
        return go > 0
                ? new Object[] {new Lazy[1], new Lazy[1][1], Lazy.class, o instanceof Lazy, initializations}
                : null;
    }

    public static Object castsToUnloaded(Object o) {
        return (Lazy) o;
    }

    public static int seesPartialInitialization(@Range(to = 1) int go) {
        return go > 0 ? Early.before * 100 + Early.read() : 0;
    }

    public static boolean failsToInitialize(@Range(to = 2) int go) {
        try {
            return go > 0 && Broken.value > 0;
        } catch (LinkageError e) {
            return e instanceof NoClassDefFoundError;
        }
    }

    public static int failsToLoad(@Range(to = 1) int go) {
        try {
            return go > 0 ? Missing.value : 1;
        } catch (NoClassDefFoundError e) {
            return -1;
        }
    }

    /** Loads an overriding class while code that assumes that there is none is on the stack. */
    public static int loadsASubclass(@Range(to = 1) int go) throws ReflectiveOperationException {
        Base first = Events.opaque(new Base());
        int sum = first.id();
        Base second = go > 0 ? (Base) instantiate("$Late") : first;
        return sum * 10 + second.id();
    }

    private static Object instantiate(String suffix) throws ReflectiveOperationException {
        var constructor = Class.forName(Linking.class.getName() + suffix).getDeclaredConstructor();
        constructor.setAccessible(true);
        return constructor.newInstance();
    }
}
