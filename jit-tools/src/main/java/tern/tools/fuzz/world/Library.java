package tern.tools.fuzz.world;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.invoke.VarHandle;
import java.lang.reflect.Array;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/**
 * Everyday Java for programs to call, which brings what their own bytecode lacks: handles, lambdas, strings and the
 * JDK's intrinsics. The methods are always inlined, so their accesses mix with the program's. The generator finds every
 * public method by itself; each must return a primitive and depend on nothing but its arguments.
 */
public final class Library {
    private static final VarHandle I = field("i", int.class);
    private static final VarHandle J = field("j", long.class);
    private static final VarHandle B = field("b", byte.class);
    private static final VarHandle ANY = field("any", Object.class);
    private static final VarHandle INTS = MethodHandles.arrayElementVarHandle(int[].class);
    private static final VarHandle SHORTS = MethodHandles.arrayElementVarHandle(short[].class);
    private static final VarHandle OBJECTS = MethodHandles.arrayElementVarHandle(Object[].class);
    private static final VarHandle INT_VIEW = MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.BIG_ENDIAN);
    private static final VarHandle LONG_VIEW =
            MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final MethodHandle FLOOR_MOD = floorModHandle();

    private Library() {}

    private static VarHandle field(String name, Class<?> type) {
        try {
            return MethodHandles.lookup().findVarHandle(Cell.class, name, type);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(name, e);
        }
    }

    private static MethodHandle floorModHandle() {
        try {
            MethodType type = MethodType.methodType(int.class, int.class, int.class);
            MethodHandle direct = MethodHandles.lookup().findStatic(Math.class, "floorMod", type);
            return MethodHandles.permuteArguments(direct, type, 1, 0);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("floorMod", e);
        }
    }

    public static int addToField(Cell cell, int x) {
        return (int) I.getAndAdd(cell, x) + cell.i;
    }

    public static long exchangeField(Cell cell, long expected, long x) {
        return cell.j + (long) J.compareAndExchange(cell, expected, x) + cell.j;
    }

    public static int addToByteField(Cell cell, byte x) {
        return cell.b + (byte) B.getAndAdd(cell, x) + cell.b;
    }

    public static int releaseField(Cell cell, Cell other, int x) {
        I.setRelease(cell, x);
        return other.i + (int) I.getOpaque(cell);
    }

    public static boolean swapReference(Cell cell, Cell expected, Object x) {
        return ANY.compareAndSet(cell, (Object) expected, x);
    }

    public static boolean swapElement(Object[] array, int index, Cell x) {
        return (Object) OBJECTS.getAndSet(array, index & 7, (Object) x) == x;
    }

    public static int orElement(int[] array, int index, int x) {
        return array[1] + (int) INTS.getAndBitwiseOr(array, index & 3, x) + array[1];
    }

    public static int setShort(short[] array, int index, short x) {
        return array[2] + (short) SHORTS.getAndSet(array, index & 3, x) + array[2];
    }

    public static int readView(byte[] array, int index) {
        return (int) INT_VIEW.get(array, index);
    }

    public static int writeView(byte[] array, int index, long x) {
        int before = array[5] + (int) INT_VIEW.get(array, 2);
        LONG_VIEW.set(array, index & 7, x);
        return before + array[5] + (int) INT_VIEW.get(array, 2);
    }

    public static long buffer(byte[] array, int index, short x) {
        return ByteBuffer.wrap(array).putShort(index & 7, x).getLong(1);
    }

    public static long freshView(int x) {
        byte[] array = new byte[8];
        array[1] = 7;
        INT_VIEW.set(array, 2, x);
        return (long) LONG_VIEW.get(array, 0) + array[3];
    }

    public static int handle(int x, int y) throws Throwable {
        return (int) FLOOR_MOD.invokeExact(x, y);
    }

    public static int lambda(Cell cell, int x, int y) {
        IntUnaryOperator step = x > y ? value -> value * x + cell.k++ : value -> value - y;
        return step.andThen(step).applyAsInt(cell.i);
    }

    public static int optional(@Nullable Cell cell, int x) {
        return Optional.ofNullable(cell)
                .map(present -> present.i)
                .filter(i -> i > x)
                .orElse(x);
    }

    public static int list(int x, int y) {
        List<Integer> list = new ArrayList<>();
        for (int count = x & 3; count >= 0; count--) {
            list.add(y + count);
        }
        int sum = 0;
        for (int element : list) {
            sum = sum * 3 + element;
        }
        return sum;
    }

    public static int fill(int[] array, int from, int x) {
        Arrays.fill(array, from & 7, array.length, x);
        return array[array.length / 2];
    }

    public static int fillBytes(byte[] array, int from, byte x) {
        Arrays.fill(array, from & 7, array.length - 1, x);
        return Arrays.hashCode(array);
    }

    public static int mismatch(int[] first, int[] second) {
        return Arrays.mismatch(first, second) + Arrays.hashCode(first);
    }

    public static int compare(byte[] first, byte[] second) {
        return Arrays.compareUnsigned(first, second);
    }

    public static long copyRange(long[] array, int from, int length) {
        long[] copy = Arrays.copyOfRange(array, from & 15, (from & 15) + (length & 31));
        return copy.length + (copy.length == 0 ? 0 : copy[0] + copy[copy.length - 1]);
    }

    public static boolean copyObjects(Object[] array, int length) {
        World.escaped = Arrays.copyOf(array, length % 40);
        return World.escaped.getClass() == array.getClass();
    }

    public static int newArray(Object sample, int length) {
        World.escaped = Array.newInstance(sample.getClass(), length % 9);
        return Array.getLength(World.escaped);
    }

    public static int classes(Object first, Object second) {
        Class<?> type = first.getClass();
        return (type.isInstance(second) ? 1 : 0)
                + (second.getClass().isAssignableFrom(type) ? 2 : 0)
                + (type.getSuperclass() == Object.class ? 4 : 0)
                + (type.isArray() ? 8 : 0);
    }

    public static int pattern(@Nullable Object object) {
        return switch (object) {
            case null -> -1;
            case Integer number when number > 3 -> number;
            case Cell cell -> cell.k;
            case int[] array -> array.length;
            default -> 0;
        };
    }

    public static int checkIndex(int index, int length) {
        return Objects.checkIndex(index, length + 12) & 31;
    }

    public static int text(char[] letters, int from, char sought) {
        String text = new String(letters);
        return text.indexOf(sought, from)
                + text.charAt(from & 7)
                + Integer.signum(text.substring(from & 3).compareTo(text));
    }

    public static int decode(byte[] bytes, int x) {
        String text = new String(bytes, StandardCharsets.ISO_8859_1) + x;
        return Arrays.hashCode(text.getBytes(StandardCharsets.UTF_8)) + text.hashCode();
    }

    public static int build(long x, char c) {
        return new StringBuilder().append(x).append(c).reverse().toString().hashCode();
    }

    public static long checksum(byte[] bytes, int from) {
        CRC32 sum = new CRC32();
        sum.update(bytes, from & 7, bytes.length - (from & 7));
        return sum.getValue();
    }
}
