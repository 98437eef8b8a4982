package tern.bench.kernels;

import static org.openjdk.jmh.annotations.CompilerControl.Mode.DONT_INLINE;

import org.openjdk.jmh.annotations.CompilerControl;

/** Scalar code where the choice of branch or conditional move decides. */
final class SelectKernels {
    private SelectKernels() {}

    @CompilerControl(DONT_INLINE)
    static long binarySearch(int[] table, int[] keys) {
        long sum = 0;
        for (int key : keys) {
            int low = 0;
            int high = table.length - 1;
            while (low <= high) {
                int mid = (low + high) >>> 1;
                if (table[mid] < key) low = mid + 1;
                else high = mid - 1;
            }
            sum += low;
        }
        return sum;
    }

    @CompilerControl(DONT_INLINE)
    static int merge(int[] a, int[] b, int[] out) {
        int i = 0;
        int j = 0;
        int k = 0;
        while (i < a.length && j < b.length) {
            if (a[i] <= b[j]) out[k++] = a[i++];
            else out[k++] = b[j++];
        }
        return k;
    }

    @CompilerControl(DONT_INLINE)
    static int intersect(int[] a, int[] b) {
        int i = 0;
        int j = 0;
        int common = 0;
        while (i < a.length && j < b.length) {
            if (a[i] < b[j]) i++;
            else if (a[i] > b[j]) j++;
            else {
                common++;
                i++;
                j++;
            }
        }
        return common;
    }

    /** The next two are one loop, taken half the time: on random signs a select wins, on sorted ones a branch. */
    @CompilerControl(DONT_INLINE)
    static int hopRandom(int[] next, int[] signs) {
        int at = 0;
        for (int sign : signs) {
            int far = next[at];
            at = sign < 0 ? far : (at + 1) & 1023;
        }
        return at;
    }

    @CompilerControl(DONT_INLINE)
    static int hopSorted(int[] next, int[] signs) {
        int at = 0;
        for (int sign : signs) {
            int far = next[at];
            at = sign < 0 ? far : (at + 1) & 1023;
        }
        return at;
    }
}
