package tern.jvm.traps;

import static tern.jvm.traps.Trap.next;
import static tern.jvm.traps.Trap.note;
import static tern.jvm.traps.Trap.noteThrown;

import java.util.Arrays;
import jdk.incubator.vector.ByteVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorShuffle;
import jdk.incubator.vector.VectorSpecies;

/**
 * Shuffle indexes outside the vector must wrap, or pick the second source, the same way before and after shuffles are
 * folded.
 */
public final class ShuffleIndexWrap {
    static final VectorSpecies<Integer> INTS = IntVector.SPECIES_256;
    static final VectorSpecies<Byte> BYTES = ByteVector.SPECIES_256;
    static final VectorShuffle<Integer> WILD = VectorShuffle.fromValues(INTS, 9, -1, 3, 8, -8, 23, 0, -13);
    static final VectorShuffle<Integer> TURN = VectorShuffle.fromValues(INTS, 3, 4, 5, 6, 7, 0, 1, 2);

    static void testByteLookupCrossesHalves(byte[] table, byte[] indexes, byte[] out) {
        ByteVector.fromArray(BYTES, indexes, 0)
                .selectFrom(ByteVector.fromArray(BYTES, table, 0))
                .intoArray(out, 0);
    }

    static void testShuffleOfShuffle(int[] in, int[] indexes, int[] out) {
        IntVector.fromArray(INTS, in, 0)
                .rearrange(WILD)
                .rearrange(VectorShuffle.fromArray(INTS, indexes, 0))
                .rearrange(TURN)
                .intoArray(out, 0);
    }

    static void testTwoSources(int[] in, int[] indexes, int[] out) {
        IntVector first = IntVector.fromArray(INTS, in, 0);
        IntVector second = IntVector.fromArray(INTS, in, 8);
        first.rearrange(WILD, second).rearrange(TURN).intoArray(out, 0);
        IntVector.fromArray(INTS, indexes, 0).selectFrom(first, second).intoArray(out, 8);
    }

    static void testSliceOrigin(int[] in, int origin, int[] out) {
        IntVector.fromArray(INTS, in, 0)
                .slice(origin, IntVector.fromArray(INTS, in, 8))
                .intoArray(out, 0);
    }

    static void warm() {
        byte[] table = new byte[32], picks = new byte[32], bytes = new byte[32];
        int[] in = new int[16], indexes = new int[8], a = new int[16], b = new int[16], c = new int[16];
        for (int i = 0; i < 32; i++) {
            table[i] = (byte) next();
            picks[i] = (byte) (i ^ 3);
            in[i / 2] = next();
            indexes[i / 4] = next() & 7;
        }
        for (int n = 0; n < 15000; n++) {
            testByteLookupCrossesHalves(table, picks, bytes);
            testShuffleOfShuffle(in, indexes, a);
            testTwoSources(in, indexes, b);
            testSliceOrigin(in, 1 + n % 7, c);
        }
        note(Arrays.hashCode(bytes));
        note(Arrays.hashCode(a) + 31L * Arrays.hashCode(b) + 961L * Arrays.hashCode(c));
    }

    static void edges(int round) {
        int[] odd = {-1, 8, 15, 16, -8, -9, 255, 256, Integer.MIN_VALUE, Integer.MAX_VALUE, 7};
        int[] origins = {0, 8, 7, 1, 9, -1, 16};
        byte[] table = new byte[32], picks = new byte[32], bytes = new byte[32];
        int[] in = new int[16], indexes = new int[8], out = new int[16];
        for (int n = 0; n < 100; n++) {
            for (int i = 0; i < 32; i++) {
                table[i] = (byte) next();
                picks[i] = (byte) next();
                in[i / 2] = next();
                indexes[i / 4] = odd[(next() >>> 1) % odd.length];
            }
            testByteLookupCrossesHalves(table, picks, bytes);
            note(Arrays.hashCode(bytes));
            testShuffleOfShuffle(in, indexes, out);
            note(Arrays.hashCode(out));
            testTwoSources(in, indexes, out);
            note(Arrays.hashCode(out));
            try {
                testSliceOrigin(in, origins[(n + round) % origins.length], out);
            } catch (IndexOutOfBoundsException e) {
                noteThrown();
            }
            note(Arrays.hashCode(out));
        }
    }

    public static void main(String[] args) {
        Trap.run(12915889L, ShuffleIndexWrap::warm, ShuffleIndexWrap::edges);
    }
}
