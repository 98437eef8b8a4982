package tern.frontend.bytecode;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.List;
import org.objectweb.asm.Opcodes;
import tern.stamp.Kind;

/** Which locals may still be read, before each instruction. A long or a double counts at its first slot. */
final class Liveness {
    private final Bytecode[] code;
    private final List<BytecodeBlock> blocks;
    private final int words;
    private final long[] live;

    Liveness(Bytecode[] code, List<BytecodeBlock> blocks, int localCount) {
        this.code = code;
        this.blocks = blocks;
        words = (localCount + Long.SIZE - 1) / Long.SIZE;
        live = new long[words * code.length];
        for (int word = 0; word < words; word++) {
            for (boolean changed = true; changed; ) {
                changed = false;
                for (int i = blocks.size() - 1; i >= 0; i--) {
                    changed |= update(blocks.get(i), word);
                }
            }
        }
    }

    boolean isLive(int instruction, int local) {
        return (live[instruction * words + local / Long.SIZE] >>> local & 1) != 0;
    }

    private boolean update(BytecodeBlock block, int word) {
        long before = live[block.start * words + word];
        long inHandlers = liveInto(block.catchers, word);
        long bits = liveInto(block.successors, word);
        for (int i = block.end - 1; i >= block.start; i--) {
            Bytecode bytecode = code[i];
            if (bytecode.operand / Long.SIZE == word) {
                if (bytecode.isLocalStore()) {
                    bits &= ~(1L << bytecode.operand);
                } else if (reads(bytecode)) {
                    bits |= 1L << bytecode.operand;
                }
            }
            bits |= inHandlers;
            live[i * words + word] = bits;
        }
        return bits != before;
    }

    private static boolean reads(Bytecode bytecode) {
        return bytecode.isLocalLoad() || bytecode.opcode == Opcodes.IINC;
    }

    private long liveInto(List<BytecodeBlock> targets, int word) {
        long bits = 0;
        for (int i = 0; i < targets.size(); i++) {
            bits |= live[targets.get(i).start * words + word];
        }
        return bits;
    }

    /** Follows the local's value to a load. The verifier makes all such loads agree. */
    Kind kindAtEntry(int local) {
        BitSet seen = new BitSet();
        ArrayDeque<BytecodeBlock> pending = new ArrayDeque<>();
        for (BytecodeBlock block = blocks.getFirst(); block != null; block = pending.poll()) {
            if (seen.get(block.order) || !isLive(block.start, local)) {
                continue;
            }
            seen.set(block.order);
            int at = block.start;
            while (at < block.end && !(code[at].operand == local && (reads(code[at]) || code[at].isLocalStore()))) {
                at++;
            }
            if (at == block.end) {
                pending.addAll(block.successors);
            } else if (reads(code[at])) {
                return code[at].localKind();
            }
            pending.addAll(block.catchers);
        }
        return Kind.VOID;
    }
}
