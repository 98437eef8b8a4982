package tern.differential.subjects;

import java.lang.invoke.MethodHandles;
import java.lang.ref.PhantomReference;
import java.lang.ref.Reference;
import java.lang.ref.SoftReference;
import java.lang.ref.WeakReference;
import java.lang.reflect.Array;
import java.util.Objects;
import tern.differential.fixtures.Events;
import tern.differential.fixtures.Fields;
import tern.differential.fixtures.Shapes.Depth9;
import tern.differential.fixtures.Shapes.Shape;
import tern.differential.fixtures.Shapes.Square;
import tern.differential.fixtures.Values;

/** The intrinsics of Object, Class, Reference, Thread and System. */
public final class ObjectIntrinsics {

    private ObjectIntrinsics() {}

    public static Class<?> classOf(Object o) {
        return o.getClass();
    }

    public static boolean sameClass(Object a, Object b) {
        return a.getClass() == b.getClass() || a.getClass() == Square.class;
    }

    public static boolean identityHash(Object o, boolean hashedBefore) {
        int before = hashedBefore ? Events.identityHash(o) : System.identityHashCode(o);
        return before == System.identityHashCode(o) && before == Events.identityHash(o);
    }

    public static int virtualHash(Object o) {
        int hash = o.hashCode();
        return hash == Events.identityHash(o) ? -1 : hash;
    }

    public static Object cloneObject(Fields o) throws CloneNotSupportedException {
        return o.copy();
    }

    public static boolean cloneHasItsOwnHeader(Fields o) throws CloneNotSupportedException {
        synchronized (o) {
            return Thread.holdsLock(o.copy());
        }
    }

    private static final class Unique {
        Object copy() throws CloneNotSupportedException {
            return clone();
        }
    }

    public static Object cloneRefused() throws CloneNotSupportedException {
        return new Unique().copy();
    }

    public static Object[] cloneArrays(byte[] bytes, long[] longs, Object[] objects) {
        return new Object[] {bytes.clone(), longs.clone(), objects.clone()};
    }

    public static Object[] classQueries(Class<?> c) {
        return new Object[] {
            c.isArray(),
            c.isInterface(),
            c.isPrimitive(),
            c.isHidden(),
            c.getModifiers(),
            c.getSuperclass(),
            c.getComponentType()
        };
    }

    public static boolean isInstance(Class<?> c, Object o) {
        return c.isInstance(o);
    }

    public static Object cast(Class<?> c, Object o) {
        return c.cast(o);
    }

    public static boolean isAssignableFrom(Class<?> a, Class<?> b) {
        return a.isAssignableFrom(b);
    }

    public static boolean[] constantClasses(Class<?> c, Object o) {
        return new boolean[] {
            Shape.class.isInstance(o),
            int.class.isInstance(o),
            Object.class.isAssignableFrom(c),
            c.isAssignableFrom(Depth9.class),
            int.class.isAssignableFrom(c)
        };
    }

    public static Object newArray(Class<?> c, @Values({2, 0, -1}) int length) {
        return Array.newInstance(c, length);
    }

    public static int arrayLength(Object o) {
        return Array.getLength(o);
    }

    /** {@code Array.getChar} shares its name with an intrinsic for strings, which checks nothing. */
    public static int reflectedChar(Object o, @Values({0, 2, -1}) int index) {
        return Array.getChar(o, index);
    }

    public static int reflectedCharOfChars(@Values({0, 2, -1}) int index) {
        return Array.getChar(new char[] {'a', 'b'}, index);
    }

    public static Object[] references(Object o) {
        Reference<Object> weak = Events.opaque(new WeakReference<>(o));
        Reference<Object> phantom = new PhantomReference<>(o, null);
        Object[] seen = {
            weak.get(), new SoftReference<>(o).get(), weak.refersTo(o), phantom.refersTo(o), phantom.get(), null
        };
        weak.clear();
        seen[5] = weak.get();
        return seen;
    }

    /** The second read must not reuse the first. */
    public static boolean weakReferenceIsCleared() {
        Reference<Object> weak = new WeakReference<>(new Object());
        Events.opaque(weak.refersTo(null));
        Events.collect();
        return weak.refersTo(null) && weak.get() == null;
    }

    public static boolean fenceKeepsAlive() {
        Object o = new Object();
        Reference<Object> weak = new WeakReference<>(o);
        try {
            Events.collect();
            return weak.get() != null;
        } finally {
            Reference.reachabilityFence(o);
        }
    }

    public static boolean currentThread() {
        Thread.onSpinWait();
        Thread.currentThread().interrupt();
        return Thread.interrupted() && !Thread.currentThread().isInterrupted();
    }

    public static int threadLocal(int x) {
        ThreadLocal<Integer> local = ThreadLocal.withInitial(() -> x);
        int value = local.get();
        local.remove();
        return value;
    }

    public static boolean clocks() {
        long start = System.nanoTime();
        return System.currentTimeMillis() > 0 && System.nanoTime() - start >= 0;
    }

    public static Class<?> callerSensitive() {
        return lookupClass();
    }

    private static Class<?> lookupClass() {
        return MethodHandles.lookup().lookupClass();
    }

    public static int checksIndex(int index, int length) {
        return Objects.checkIndex(index, length);
    }

    public static long checksLongIndex(long index, long length) {
        return Objects.checkIndex(index, length);
    }
}
