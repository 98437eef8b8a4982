package tern.differential;

import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import tern.differential.fixtures.Fields;
import tern.differential.fixtures.Shapes;

/** The values at which operations on each type change their behaviour. An ordinary value comes first. */
final class EdgeValues {
    // spotless:off
    private static final Map<Class<?>, List<Object>> PRIMITIVES = Map.of(
            boolean.class, List.of(true, false),
            byte.class, List.of((byte) 3, (byte) 0, (byte) 1, (byte) -1, Byte.MIN_VALUE, Byte.MAX_VALUE),
            char.class, List.of('a', '\0', (char) 0x80, (char) 0xff, (char) 0x100, (char) 0x8000, (char) 0xffff),
            short.class, List.of((short) 3, (short) 0, (short) -1, (short) 128, Short.MIN_VALUE, Short.MAX_VALUE),
            int.class,
                    List.of(
                            3,
                            0,
                            1,
                            -1,
                            2,
                            -7,
                            31,
                            32,
                            33,
                            63,
                            64,
                            127,
                            128,
                            -128,
                            -129,
                            255,
                            256,
                            0x8000,
                            0xffff,
                            0x10000,
                            0x12345678,
                            (1 << 24) + 1,
                            Integer.MAX_VALUE,
                            Integer.MIN_VALUE,
                            Integer.MIN_VALUE + 1),
            long.class,
                    List.of(
                            3L,
                            0L,
                            1L,
                            -1L,
                            2L,
                            -7L,
                            63L,
                            64L,
                            255L,
                            0x7fff_ffffL,
                            0x8000_0000L,
                            -0x8000_0000L,
                            -0x8000_0001L,
                            0xffff_ffffL,
                            1L << 32,
                            (1L << 53) + 1,
                            0x1234_5678_9abc_def0L,
                            Long.MAX_VALUE,
                            Long.MIN_VALUE,
                            Long.MIN_VALUE + 1),
            float.class,
                    List.of(
                            3f,
                            0f,
                            -0f,
                            1f,
                            -1f,
                            0.5f,
                            -0.5f,
                            0.49999997f,
                            2.5f,
                            -1.5f,
                            65520f,
                            0x1p24f,
                            0x1p31f,
                            -0x1p31f,
                            0x1p63f,
                            -0x1.000002p63f,
                            Float.MIN_VALUE,
                            Float.MIN_NORMAL,
                            Float.MAX_VALUE,
                            Float.POSITIVE_INFINITY,
                            Float.NEGATIVE_INFINITY,
                            Float.NaN),
            double.class,
                    List.of(
                            3d,
                            0d,
                            -0d,
                            1d,
                            -1d,
                            2d,
                            0.5,
                            -0.5,
                            0.49999999999999994,
                            2.5,
                            -1.5,
                            Math.PI,
                            0x1p31,
                            0x1p31 - 0.5,
                            -0x1p31 - 1,
                            0x1p52 + 1,
                            0x1p63,
                            -0x1p63,
                            1e39,
                            Double.MIN_VALUE,
                            Double.MAX_VALUE,
                            Double.POSITIVE_INFINITY,
                            Double.NEGATIVE_INFINITY,
                            Double.NaN));
    // spotless:on

    private static final List<Supplier<Object>> OBJECTS = objects();

    private EdgeValues() {}

    /** Makers of the edge values of a primitive type, or of null and of all sample objects of a reference type. */
    static List<Supplier<Object>> of(Class<?> type) {
        List<Supplier<Object>> makers = new ArrayList<>();
        if (type.isPrimitive()) {
            PRIMITIVES.get(type).forEach(value -> makers.add(() -> value));
        } else {
            OBJECTS.stream().filter(maker -> type.isInstance(maker.get())).forEach(makers::add);
            makers.add(() -> null);
        }
        return makers;
    }

    /** A primitive of any magnitude. */
    static Object random(Class<?> type, RandomGenerator random) {
        long bits = random.nextLong();
        return switch (type.getName()) {
            case "boolean" -> bits < 0;
            case "byte" -> (byte) bits;
            case "char" -> (char) bits;
            case "short" -> (short) bits;
            case "int" -> (int) bits >> random.nextInt(Integer.SIZE);
            case "long" -> bits >> random.nextInt(Long.SIZE);
            case "float" -> Math.scalb(random.nextFloat(-1, 1), random.nextInt(-8, 40));
            default -> Math.scalb(random.nextDouble(-1, 1), random.nextInt(-8, 70));
        };
    }

    static Object randomEdge(Class<?> type, RandomGenerator random) {
        List<Object> edges = PRIMITIVES.get(type);
        return edges.get(random.nextInt(edges.size()));
    }

    private static List<Supplier<Object>> objects() {
        String pangram = "the quick brown fox jumps over the lazy dog, and then the dog wakes up at last";
        List<Supplier<Object>> makers = new ArrayList<>(List.of(
                Shapes.Square::new,
                Shapes.Triangle::new,
                Shapes.Circle::new,
                () -> new Shapes.Sliver(12),
                Shapes.Depth7::new,
                Shapes.Depth9::new,
                () -> Fields.chain(3),
                Fields::new,
                Object::new,
                () -> 1000,
                () -> 5L,
                () -> "dog",
                () -> "",
                () -> new String("dog".toCharArray()),
                () -> pangram,
                () -> pangram.replace("last", "lást"),
                () -> pangram.replace("lazy", "怠惰"),
                () -> "怠惰",
                () -> new Object[] {"a", 1, null, new Shapes.Circle(), "e", 2.5},
                () -> new Object[0],
                () -> new String[] {"a", "b", null, "d", "e", "f"},
                () -> new Shapes.Shape[] {new Shapes.Circle(), new Shapes.Square(), new Shapes.Sliver(5), null},
                () -> new Shapes.Polygon[] {new Shapes.Triangle(), new Shapes.Depth9(), new Shapes.Square()},
                () -> new Shapes.Marked[][] {{new Shapes.Circle()}, {}},
                () -> new int[][] {{1, 2, 3}, {4, 5, 6}, {7, 8, 9}},
                () -> new int[][] {{1, 2, 3}, {}, null},
                () -> new IllegalStateException("sample") {
                    @Override
                    public synchronized Throwable fillInStackTrace() {
                        return this;
                    }
                }));
        for (Class<?> type : List.of(
                Shapes.Square.class,
                Shapes.Shape.class,
                Shapes.Depth9.class,
                Object.class,
                String.class,
                int.class,
                void.class,
                int[].class,
                Object[].class,
                Shapes.Shape[].class)) {
            makers.add(() -> type);
        }
        for (Class<?> type : List.of(
                int.class, long.class, float.class, double.class, boolean.class, byte.class, char.class, short.class)) {
            for (int length : new int[] {37, 0, 5}) {
                makers.add(() -> edgeArray(type, length));
            }
        }
        return makers;
    }

    private static Object edgeArray(Class<?> type, int length) {
        List<Object> edges = PRIMITIVES.get(type);
        Object array = Array.newInstance(type, length);
        for (int i = 0; i < length; i++) {
            Array.set(array, i, edges.get(i % edges.size()));
        }
        return array;
    }
}
