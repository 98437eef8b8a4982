package tern.differential.subjects;

import tern.differential.fixtures.Events;
import tern.differential.fixtures.Values;

/** More live values than there are registers, around calls and instructions that need fixed ones. */
public final class Pressure {

    private Pressure() {}

    public static Object[] ints(int x, @Values({3, 0, 1}) int trips) {
        int v0 = x * 3;
        int v1 = x * 5;
        int v2 = x * 7;
        int v3 = x * 9;
        int v4 = x * 11;
        int v5 = x * 13;
        int v6 = x * 15;
        int v7 = x * 17;
        int v8 = x * 19;
        int v9 = x * 21;
        int v10 = x * 23;
        int v11 = x * 25;
        int v12 = x * 27;
        int v13 = x * 29;
        int v14 = x * 31;
        int v15 = x * 33;
        int v16 = x * 35;
        int v17 = x * 37;
        for (int i = 0; i < trips; i++) {
            v0 = v1 / (v7 | 1);
            v1 = v1 + (v2 << v8);
            v2 = v2 ^ v3 % (v9 | 1);
            v3 = v3 - (byte) v4;
            v4 = v4 < v5 ? v11 : v4 + i;
            v5 = v6 / (v12 | 1);
            v6 = v6 + (v7 << v13);
            v7 = v7 ^ v8 % (v14 | 1);
            v8 = v8 - (byte) v9;
            v9 = v9 < v10 ? v16 : v9 + i;
            v10 = v11 / (v17 | 1);
            v11 = v11 + (v12 << v0);
            v12 = v12 ^ v13 % (v1 | 1);
            v13 = v13 - (byte) v14;
            v14 = v14 < v15 ? v3 : v14 + i;
            v15 = v16 / (v4 | 1);
            v16 = v16 + (v17 << v5);
            v17 = v17 ^ v0 % (v6 | 1);
        }
        return new Object[] {v0, v1, v2, v3, v4, v5, v6, v7, v8, v9, v10, v11, v12, v13, v14, v15, v16, v17};
    }

    public static Object[] longsAcrossCalls(long x, @Values({3, 0, 1}) int trips) {
        long v0 = x + 1;
        long v1 = x + 2;
        long v2 = x + 3;
        long v3 = x + 4;
        long v4 = x + 5;
        long v5 = x + 6;
        long v6 = x + 7;
        long v7 = x + 8;
        long v8 = x + 9;
        long v9 = x + 10;
        long v10 = x + 11;
        long v11 = x + 12;
        long v12 = x + 13;
        long v13 = x + 14;
        long v14 = x + 15;
        long v15 = x + 16;
        long v16 = x + 17;
        long v17 = x + 18;
        for (int i = 0; i < trips; i++) {
            v0 = v0 * v1 + i;
            v1 = Math.multiplyHigh(v2, v8) + v1;
            v2 = v2 ^ v3 >>> v9;
            v3 = v3 * v4 + i;
            v4 = Math.multiplyHigh(v5, v11) + v4;
            v5 = v5 ^ v6 >>> v12;
            v6 = v6 * v7 + i;
            v7 = Math.multiplyHigh(v8, v14) + v7;
            v8 = v8 ^ v9 >>> v15;
            v9 = v9 * v10 + i;
            v10 = Math.multiplyHigh(v11, v17) + v10;
            v11 = v11 ^ v12 >>> v0;
            v12 = v12 * v13 + i;
            v13 = Math.multiplyHigh(v14, v2) + v13;
            v14 = v14 ^ v15 >>> v3;
            v15 = v15 * v16 + i;
            v16 = Math.multiplyHigh(v17, v5) + v16;
            v17 = v17 ^ v0 >>> v6;
            if (i == 1) {
                Events.opaque(null);
            }
        }
        return new Object[] {v0, v1, v2, v3, v4, v5, v6, v7, v8, v9, v10, v11, v12, v13, v14, v15, v16, v17};
    }

    public static Object[] doublesAcrossCalls(double x, @Values({3, 0, 1}) int trips) {
        double v0 = x + 1;
        double v1 = x + 2;
        double v2 = x + 3;
        double v3 = x + 4;
        double v4 = x + 5;
        double v5 = x + 6;
        double v6 = x + 7;
        double v7 = x + 8;
        double v8 = x + 9;
        double v9 = x + 10;
        double v10 = x + 11;
        double v11 = x + 12;
        double v12 = x + 13;
        double v13 = x + 14;
        double v14 = x + 15;
        double v15 = x + 16;
        double v16 = x + 17;
        double v17 = x + 18;
        double v18 = x + 19;
        double v19 = x + 20;
        double v20 = x + 21;
        double v21 = x + 22;
        double v22 = x + 23;
        double v23 = x + 24;
        double v24 = x + 25;
        double v25 = x + 26;
        double v26 = x + 27;
        double v27 = x + 28;
        double v28 = x + 29;
        double v29 = x + 30;
        double v30 = x + 31;
        double v31 = x + 32;
        double v32 = x + 33;
        double v33 = x + 34;
        for (int i = 0; i < trips; i++) {
            v0 = v0 - v1;
            v1 = v2 / v8;
            v2 = v2 * v9;
            v3 = v3 < v4 ? v10 : v3;
            v4 = v4 - v5;
            v5 = v6 / v12;
            v6 = v6 * v13;
            v7 = v7 < v8 ? v14 : v7;
            v8 = v8 - v9;
            v9 = v10 / v16;
            v10 = v10 * v17;
            v11 = v11 < v12 ? v18 : v11;
            v12 = v12 - v13;
            v13 = v14 / v20;
            v14 = v14 * v21;
            v15 = v15 < v16 ? v22 : v15;
            v16 = v16 - v17;
            v17 = v18 / v24;
            v18 = v18 * v25;
            v19 = v19 < v20 ? v26 : v19;
            v20 = v20 - v21;
            v21 = v22 / v28;
            v22 = v22 * v29;
            v23 = v23 < v24 ? v30 : v23;
            v24 = v24 - v25;
            v25 = v26 / v32;
            v26 = v26 * v33;
            v27 = v27 < v28 ? v0 : v27;
            v28 = v28 - v29;
            v29 = v30 / v2;
            v30 = v30 * v3;
            v31 = v31 < v32 ? v4 : v31;
            v32 = v32 - v33;
            v33 = v0 / v6;
            if (i == 1) {
                v0 = Math.log(v1);
                Events.opaque(null);
            }
        }
        return new Object[] {
            v0, v1, v2, v3, v4, v5, v6, v7, v8, v9, v10, v11, v12, v13, v14, v15, v16, v17, v18, v19, v20, v21, v22,
            v23, v24, v25, v26, v27, v28, v29, v30, v31, v32, v33
        };
    }

    public static Object[] referencesAcrossEvents(long x, @Values({3, 0, 1}) int trips) {
        Object v0 = new long[] {x + 0};
        Object v1 = new long[] {x + 1};
        Object v2 = new long[] {x + 2};
        Object v3 = new long[] {x + 3};
        Object v4 = new long[] {x + 4};
        Object v5 = new long[] {x + 5};
        Object v6 = new long[] {x + 6};
        Object v7 = new long[] {x + 7};
        Object v8 = new long[] {x + 8};
        Object v9 = new long[] {x + 9};
        Object v10 = new long[] {x + 10};
        Object v11 = new long[] {x + 11};
        Object v12 = new long[] {x + 12};
        Object v13 = new long[] {x + 13};
        Object v14 = new long[] {x + 14};
        Object v15 = new long[] {x + 15};
        Object v16 = new long[] {x + 16};
        Object v17 = new long[] {x + 17};
        for (int i = 0; i < trips; i++) {
            v0 = x > i ? v0 : v7;
            v1 = v2;
            v2 = x > i ? v2 : v9;
            v3 = v4;
            v4 = x > i ? v4 : v11;
            v5 = v6;
            v6 = x > i ? v6 : v13;
            v7 = v8;
            v8 = x > i ? v8 : v15;
            v9 = v10;
            v10 = x > i ? v10 : v17;
            v11 = v12;
            v12 = x > i ? v12 : v1;
            v13 = v14;
            v14 = x > i ? v14 : v3;
            v15 = v16;
            v16 = x > i ? v16 : v5;
            v17 = v0;
            if (x == 63 && i == 1) {
                Events.collect();
            } else if (x == 64) {
                Events.deoptimize();
            }
        }
        return new Object[] {v0, v1, v2, v3, v4, v5, v6, v7, v8, v9, v10, v11, v12, v13, v14, v15, v16, v17};
    }
}
