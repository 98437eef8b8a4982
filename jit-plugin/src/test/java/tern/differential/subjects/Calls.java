package tern.differential.subjects;

import java.util.List;
import java.util.function.IntSupplier;
import java.util.function.IntUnaryOperator;
import java.util.function.LongBinaryOperator;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import tern.differential.fixtures.Events;
import tern.differential.fixtures.Fields;
import tern.differential.fixtures.Range;
import tern.differential.fixtures.Shapes.Circle;
import tern.differential.fixtures.Shapes.Polygon;
import tern.differential.fixtures.Shapes.Shape;
import tern.differential.fixtures.Shapes.Square;

/** Every kind of call, lambdas, and arguments that overflow the registers. */
public final class Calls {

    private int counter = 5;

    public static int onInterface(Shape shape, int scale) {
        return shape.area(scale) + shape.corners();
    }

    public static int onClass(Polygon polygon, int scale) {
        return polygon.area(scale) + polygon.corners();
    }

    public static int onFinalClass(Circle circle, int scale) {
        return circle.area(scale);
    }

    public static int twoReceivers(boolean round, int scale) {
        Shape shape = Events.opaque(round ? new Circle() : new Square());
        return shape.area(scale);
    }

    public static boolean objectMethodOnInterface(Shape a, Shape b) {
        return a.equals(b);
    }

    public static int manyReceiversInLoop(Shape[] shapes) {
        int sum = 0;
        for (Shape shape : shapes) {
            sum = sum * 5 + shape.area(2);
        }
        return sum;
    }

    public long onInstance(int a, long b) {
        counter = a;
        return twice() + b;
    }

    private int twice() {
        return counter * 2;
    }

    public static int recursive(@Range(to = 8) int n) {
        return fibonacci(n);
    }

    private static int fibonacci(int n) {
        return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2);
    }

    public static int callsItself(@Range(to = 20) int n) {
        return n == 0 ? 1 : n + 2 * callsItself(n - 1);
    }

    public static boolean overflowsTheStack(boolean endless) {
        try {
            return endless && Events.isArmed() && overflowsTheStack(true);
        } catch (StackOverflowError e) {
            return true;
        }
    }

    public static long lambdas(int x, long y) {
        IntUnaryOperator add = v -> v + x;
        LongBinaryOperator max = Math::max;
        Supplier<Fields> make = Fields::new;
        return max.applyAsLong(add.andThen(v -> 100 / v).applyAsInt(make.get().i), y);
    }

    public static int boundReference(String text) {
        IntSupplier length = text::length;
        return Events.opaque(length).getAsInt();
    }

    public static List<Integer> stream(@Range(to = 9) int n) {
        return IntStream.range(0, n)
                .filter(i -> i % 2 == 0)
                .map(i -> i * n)
                .boxed()
                .toList();
    }

    public static String concatenation(char c, long n, Fields o) {
        return c + "-" + n + o.z + o.o + o.f;
    }

    private record Point(int x, double y, String name) {}

    public static String recordMethods(int x, double y) {
        Point p = new Point(x, y, "p");
        return p + " " + p.hashCode() + p.equals(new Point(3, y, "p"));
    }

    public static Object[] takesMany(
            int i0,
            long l1,
            float f2,
            double d3,
            Object o4,
            byte b5,
            double d6,
            long l7,
            int i8,
            float f9,
            short s10,
            double d11,
            char c12,
            float f13,
            long l14,
            double d15,
            boolean b16,
            float f17,
            Object o18,
            double d19,
            int i20,
            float f21) {
        return new Object[] {
            i0, l1, f2, d3, o4, b5, d6, l7, i8, f9, s10, d11, c12, f13, l14, d15, b16, f17, o18, d19, i20, f21
        };
    }

    public static Object[] passesMany(
            int i0,
            long l1,
            float f2,
            double d3,
            Object o4,
            byte b5,
            double d6,
            long l7,
            int i8,
            float f9,
            short s10,
            double d11,
            char c12,
            float f13,
            long l14,
            double d15,
            boolean b16,
            float f17,
            Object o18,
            double d19,
            int i20,
            float f21) {
        return new Object[] {
            takesMany(
                    i8, l7, f9, d6, o18, b5, d11, l14, i20, f13, s10, d15, c12, f17, l1, d19, b16, f21, o4, d3, i0, f2),
            i0,
            l1,
            f2,
            d3,
            o4,
            b5,
            d6,
            l7,
            i8,
            f9,
            s10,
            d11,
            c12,
            f13,
            l14,
            d15,
            b16,
            f17,
            o18,
            d19,
            i20,
            f21
        };
    }
}
