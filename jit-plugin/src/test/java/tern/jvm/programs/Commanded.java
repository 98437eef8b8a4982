package tern.jvm.programs;

/** Callers whose code shows whether the commands that JMH gives the JVM are obeyed. */
public final class Commanded {
    static int small(int x) {
        return x * x + 1;
    }

    static int callsSmall(int x) {
        return small(x) - x;
    }

    static long large(long x) {
        x = (x ^ x >>> 3) * 31 + (x << 2 | x >>> 41) - (x & 37);
        x = (x ^ x >>> 4) * 33 + (x << 3 | x >>> 42) - (x & 74);
        x = (x ^ x >>> 5) * 35 + (x << 4 | x >>> 43) - (x & 111);
        x = (x ^ x >>> 6) * 37 + (x << 5 | x >>> 44) - (x & 148);
        x = (x ^ x >>> 7) * 39 + (x << 6 | x >>> 45) - (x & 185);
        x = (x ^ x >>> 8) * 41 + (x << 7 | x >>> 46) - (x & 222);
        x = (x ^ x >>> 9) * 43 + (x << 8 | x >>> 47) - (x & 259);
        x = (x ^ x >>> 10) * 45 + (x << 9 | x >>> 48) - (x & 296);
        x = (x ^ x >>> 11) * 47 + (x << 10 | x >>> 49) - (x & 333);
        x = (x ^ x >>> 12) * 49 + (x << 11 | x >>> 50) - (x & 370);
        x = (x ^ x >>> 13) * 51 + (x << 12 | x >>> 51) - (x & 407);
        x = (x ^ x >>> 14) * 53 + (x << 13 | x >>> 52) - (x & 444);
        x = (x ^ x >>> 15) * 55 + (x << 14 | x >>> 53) - (x & 481);
        x = (x ^ x >>> 16) * 57 + (x << 15 | x >>> 54) - (x & 518);
        x = (x ^ x >>> 17) * 59 + (x << 16 | x >>> 55) - (x & 555);
        x = (x ^ x >>> 18) * 61 + (x << 17 | x >>> 56) - (x & 592);
        return x;
    }

    static long seldomCallsLarge(int x) {
        return x % 500 == 0 ? large(x) : x;
    }

    /** Empty, like the sink of a JMH benchmark. */
    static void consume(long value) {}

    static void feedsSink(long x) {
        long a = (x ^ x >>> 30) * 0xBF58476D1CE4E5B9L;
        long b = (a ^ a >>> 27) * 0x94D049BB133111EBL;
        long c = (b ^ b >>> 33) * 0xFF51AFD7ED558CCDL;
        long d = (c ^ c >>> 29) * 0xC4CEB9FE1A85EC53L;
        consume(d ^ d >>> 31);
    }

    public static void main(String[] args) {
        long sum = 0;
        for (int i = 0; i < 30_000; i++) {
            sum += callsSmall(i) + seldomCallsLarge(i);
            feedsSink(i);
        }
        System.out.println(sum);
    }
}
