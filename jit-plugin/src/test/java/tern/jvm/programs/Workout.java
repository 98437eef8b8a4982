package tern.jvm.programs;

/** Uses what differs between the VM's modes: allocation, barriers, headers, locks, type checks and vector registers. */
public final class Workout {
    private interface Shape {
        double area();
    }

    private record Square(int side) implements Shape {
        @Override
        public double area() {
            return (double) side * side;
        }
    }

    private record Disc(float radius) implements Shape {
        @Override
        public double area() {
            return Math.PI * radius * radius;
        }
    }

    private record Pair(Shape first, Shape second) implements Shape {
        @Override
        public double area() {
            return first.area() - second.area();
        }
    }

    private final Shape[] survivors = new Shape[1024];
    private final int[] numbers = new int[67];

    private void allocate(int i) {
        Shape shape = (i & 1) == 0 ? new Square(i) : new Disc(i / 8f);
        survivors[i % survivors.length] = i % 3 == 0 ? new Pair(shape, new Square(new byte[i & 255].length)) : shape;
    }

    private long inspect(int i) {
        Shape shape = survivors[i * 7 % survivors.length];
        try {
            return shape instanceof Pair pair ? ((Square) pair.first()).side() : (long) shape.area();
        } catch (ClassCastException | NullPointerException _) {
            return -i;
        }
    }

    private synchronized int lock(int i) {
        Object fresh = new Object();
        synchronized (fresh) {
            synchronized (this) {
                numbers[i % numbers.length] += i * 0x9E3779B9;
                int stable = System.identityHashCode(fresh) == fresh.hashCode() ? 1 : 0;
                return stable + (Thread.holdsLock(fresh) ? 2 : 0);
            }
        }
    }

    private long sumAbove(int limit) {
        long sum = 0;
        for (int number : numbers) {
            if (number > limit) {
                sum += number;
            }
        }
        return sum;
    }

    public static long checksum() {
        Workout workout = new Workout();
        long sum = 0;
        for (int i = 0; i < 200_000; i++) {
            workout.allocate(i);
            sum = sum * 31 + workout.inspect(i) + workout.lock(i) + workout.sumAbove(i);
        }
        return sum;
    }

    public static void main(String[] args) {
        System.out.println(checksum());
    }
}
