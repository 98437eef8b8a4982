package tern.differential.subjects;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.invoke.MutableCallSite;
import tern.differential.fixtures.Events;
import tern.differential.fixtures.Fields;
import tern.differential.fixtures.Inlines;
import tern.differential.fixtures.Range;
import tern.differential.fixtures.Shapes.Polygon;
import tern.differential.fixtures.Shapes.Shape;
import tern.differential.fixtures.Shapes.Sliver;

/** Method handles, constant and not, of every kind of target. */
public final class Handles {

    private static final MethodHandle DIVIDE;
    private static final MethodHandle AREA;
    private static final MethodHandle CORNERS;
    private static final MethodHandle CONSTRUCT;
    private static final MethodHandle GET;
    private static final MethodHandle SET;
    private static final MethodHandle COMBINED;
    private static final MutableCallSite SITE = new MutableCallSite(MethodHandles.constant(int.class, 0));
    private static final MethodHandle CALL_SITE = SITE.dynamicInvoker();

    private Handles() {}

    static {
        try {
            MethodHandles.Lookup lookup = MethodHandles.lookup();
            DIVIDE = lookup.findStatic(
                    Handles.class, "divide", MethodType.methodType(long.class, long.class, int.class));
            AREA = lookup.findVirtual(Shape.class, "area", MethodType.methodType(int.class, int.class));
            CORNERS = lookup.findVirtual(Polygon.class, "corners", MethodType.methodType(int.class));
            CONSTRUCT = lookup.findConstructor(Sliver.class, MethodType.methodType(void.class, int.class));
            GET = lookup.findGetter(Fields.class, "j", long.class);
            SET = lookup.findSetter(Fields.class, "o", Object.class);
            MethodHandle fallback =
                    MethodHandles.dropArguments(MethodHandles.constant(long.class, -1L), 0, ArithmeticException.class);
            COMBINED = MethodHandles.filterArguments(
                    MethodHandles.catchException(DIVIDE, ArithmeticException.class, fallback), 0, GET);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("a handle's target is missing", e);
        }
    }

    static long divide(long a, int b) {
        return a / b;
    }

    @Inlines
    public static long toStatic(long a, int b) throws Throwable {
        return (long) DIVIDE.invokeExact(a, b);
    }

    public static int toInterface(Shape shape, int scale) throws Throwable {
        return (int) AREA.invokeExact(shape, scale);
    }

    public static int toVirtual(Polygon polygon) throws Throwable {
        return (int) CORNERS.invokeExact(polygon);
    }

    public static Object toConstructor(int length) throws Throwable {
        return (Sliver) CONSTRUCT.invokeExact(length);
    }

    public static long toFields(Fields o, Object value) throws Throwable {
        SET.invokeExact(o, value);
        return (long) GET.invokeExact(o);
    }

    public static long combined(Fields o, int divisor) throws Throwable {
        return (long) COMBINED.invokeExact(o, divisor);
    }

    public static Object converting(int a, byte b) throws Throwable {
        return DIVIDE.invoke(a, b);
    }

    public static int ofTheWrongType(int a) throws Throwable {
        return (int) DIVIDE.invokeExact(a, a);
    }

    public static long notConstant(long a, int b, boolean bound) throws Throwable {
        MethodHandle handle = bound
                ? MethodHandles.dropArguments(
                        DIVIDE.asType(DIVIDE.type().changeParameterType(0, Long.class))
                                .bindTo(9L),
                        0,
                        long.class)
                : DIVIDE;
        return (long) Events.opaque(handle).invokeExact(a, b);
    }

    public static int mutableCallSite(@Range(to = 2) int value) throws Throwable {
        if (Events.isArmed() && (int) CALL_SITE.invokeExact() != value) {
            SITE.setTarget(MethodHandles.constant(int.class, value));
        }
        return (int) CALL_SITE.invokeExact();
    }
}
