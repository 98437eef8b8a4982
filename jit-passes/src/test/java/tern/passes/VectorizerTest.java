package tern.passes;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tern.nodes.vector.Pack;
import tern.nodes.vector.Reduce;
import tern.nodes.vector.Shuffle;
import tern.nodes.vector.VectorLoad;
import tern.nodes.vector.VectorStore;

/** Which loops get a vector form, on a CPU that has every operation. Their behaviour is tested differentially. */
class VectorizerTest {
    static long total;

    private static Optimized optimized(String name, String... disabled) {
        return Optimized.method(VectorizerTest.class, name, disabled);
    }

    static long conditionalSum(int[] a, int limit) {
        long sum = 0;
        for (int v : a) {
            if (v > limit) {
                sum += v;
            }
        }
        return sum;
    }

    static int maximum(int[] a) {
        int max = 0;
        for (int v : a) {
            if (v > max) {
                max = v;
            }
        }
        return max;
    }

    static void sumIntoField(long[] a) {
        for (long v : a) {
            if (v > 0) {
                total += v;
            }
        }
    }

    static int lastMatch(int[] a) {
        int at = -1;
        for (int i = 0; i < a.length; i++) {
            if (a[i] == 3) {
                at = i;
            }
        }
        return at;
    }

    @ParameterizedTest
    @ValueSource(strings = {"conditionalSum", "maximum", "sumIntoField", "lastMatch"})
    void resultsBecomeReductions(String name) {
        assertThat(optimized(name).count(Reduce.class)).isPositive();
    }

    static void clamp(int[] a, int[] out) {
        for (int i = 0; i < a.length; i++) {
            if (a[i] < 0) {
                out[i] = 0;
            } else if (a[i] > 9) {
                out[i] = 9;
            } else {
                out[i] = a[i];
            }
        }
    }

    static void copyPositive(int[] a, int[] out) {
        for (int i = 0; i < a.length; i++) {
            if (a[i] > 0) {
                out[i] = a[i];
            }
        }
    }

    @Test
    void aStoreIsMaskedUnlessEveryPathMakesIt() {
        assertThat(optimized("clamp").nodes(VectorStore.class)).anyMatch(store -> store.mask() == null);
        assertThat(optimized("copyPositive").nodes(VectorStore.class))
                .isNotEmpty()
                .allMatch(store -> store.mask() != null);
    }

    static void reverse(int[] a, int[] out) {
        for (int i = 0; i < a.length; i++) {
            out[i] = a[a.length - 1 - i];
        }
    }

    static int filter(int[] a, int[] out) {
        int kept = 0;
        for (int v : a) {
            if (v > 0) {
                out[kept++] = v;
            }
        }
        return kept;
    }

    @Test
    void lanesChangePlaces() {
        assertThat(optimized("reverse").count(Shuffle.class)).isPositive();
        assertThat(optimized("filter").count(Pack.class)).isPositive();
    }

    static float floatSum(float[] a) {
        float sum = 0;
        for (float v : a) {
            sum += v;
        }
        return sum;
    }

    static void prefixSums(int[] a) {
        for (int i = 1; i < a.length; i++) {
            a[i] += a[i - 1];
        }
    }

    static int hash(int[] a) {
        int hash = 0;
        for (int v : a) {
            hash = 31 * hash + v;
        }
        return hash;
    }

    @ParameterizedTest
    @ValueSource(strings = {"floatSum", "prefixSums", "hash"})
    void iterationsThatDependOnEachOtherStayScalar(String name) {
        assertThat(optimized(name).count(VectorLoad.class)).isZero();
    }

    @Test
    void branchesNeedPredication() {
        assertThat(optimized("conditionalSum", "predicate").count(VectorLoad.class))
                .isZero();
    }
}
