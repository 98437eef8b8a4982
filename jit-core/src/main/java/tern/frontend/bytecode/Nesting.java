package tern.frontend.bytecode;

import java.util.ArrayDeque;
import java.util.Arrays;
import jdk.vm.ci.meta.ConstantPool;
import org.objectweb.asm.Opcodes;

/** How many locks are held, or how many operand stack slots are filled, at the start of each block. */
public final class Nesting {
    private static final int UNREACHED = -1;

    /** The change in stack slots by opcode, as a digit offset by 4. The variable ones are computed. */
    private static final String STACK_EFFECTS = "4555555556655566" + "5554456565444444" + "4444444444444434"
            + "3433333232344444" + "4444444444444441"
            + "0101111325556664" + "3232323232323232" + "3232444433333332" + "3232454533445534" + "3444133113333332"
            + "2222222454333232" + "3444444444454443" + "4433443345";

    private final MethodBody body;
    private final boolean locks;
    private final int[] depthAtBci;
    private final ArrayDeque<BytecodeBlock> pending = new ArrayDeque<>();
    private boolean balanced = true;

    private Nesting(MethodBody body, boolean locks) {
        this.body = body;
        this.locks = locks;
        depthAtBci = new int[body.method().getCodeSize()];
        Arrays.fill(depthAtBci, UNREACHED);
        reach(body.blockAt(0), 0);
        while (!pending.isEmpty()) {
            walk(pending.remove());
        }
    }

    /** Counts {@code monitorenter}s, not the lock of a synchronized method. */
    public static Nesting ofLocks(MethodBody body) {
        return new Nesting(body, true);
    }

    public static Nesting ofStack(MethodBody body) {
        return new Nesting(body, false);
    }

    /** Whether all paths agree on each depth, none goes below zero, and none returns with a lock. */
    boolean isBalanced() {
        return balanced;
    }

    /** Negative if compiled code cannot get there from the start of the method. */
    public int depthAt(int bci) {
        return depthAtBci[bci];
    }

    private void reach(BytecodeBlock block, int depth) {
        int bci = body.instruction(block.start).bci;
        if (depthAtBci[bci] == UNREACHED && depth >= 0) {
            depthAtBci[bci] = depth;
            pending.add(block);
        }
        balanced &= depthAtBci[bci] == depth;
    }

    private void walk(BytecodeBlock block) {
        int depth = depthAtBci[body.instruction(block.start).bci];
        for (int i = block.start; i < block.end; i++) {
            Bytecode bytecode = body.instruction(i);
            if (bytecode.canThrow()) {
                for (BytecodeBlock catcher : block.catchers) {
                    reach(catcher, locks ? depth : 1);
                }
            }
            depth += locks ? lockEffect(bytecode) : stackEffect(bytecode);
            balanced &= depth >= 0 && (depth == 0 || !bytecode.isReturn());
        }
        for (BytecodeBlock successor : block.successors) {
            reach(successor, depth);
        }
    }

    private static int lockEffect(Bytecode bytecode) {
        return bytecode.opcode == Opcodes.MONITORENTER ? 1 : bytecode.opcode == Opcodes.MONITOREXIT ? -1 : 0;
    }

    private int stackEffect(Bytecode bytecode) {
        ConstantPool pool = body.method().getConstantPool();
        return switch (bytecode.opcode) {
            case Opcodes.LDC -> bytecode.second;
            case Opcodes.MULTIANEWARRAY -> 1 - bytecode.second;
            case Opcodes.GETSTATIC, Opcodes.PUTSTATIC, Opcodes.GETFIELD, Opcodes.PUTFIELD -> {
                int slots = pool.lookupField(bytecode.operand, body.method(), bytecode.opcode)
                        .getJavaKind()
                        .getSlotCount();
                boolean reads = bytecode.opcode == Opcodes.GETSTATIC || bytecode.opcode == Opcodes.GETFIELD;
                yield (reads ? slots : -slots) - (bytecode.opcode >= Opcodes.GETFIELD ? 1 : 0);
            }
            default -> {
                if (!bytecode.isInvoke()) {
                    yield STACK_EFFECTS.charAt(bytecode.opcode) - '4';
                }
                Linkage linkage = Linkage.of(body.method(), bytecode);
                yield linkage.method().getSignature().getReturnKind().getSlotCount() - linkage.stackSlots();
            }
        };
    }
}
