package tern.frontend.bytecode;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import jdk.vm.ci.meta.ExceptionHandler;
import jdk.vm.ci.meta.ResolvedJavaMethod;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import tern.graph.Meter;
import tern.stamp.Kind;

/** A method's instructions and blocks, ordered from one entry point. */
public final class MethodBody {
    private static final int ENTRIES_PER_BYTE = 4;

    private final ResolvedJavaMethod method;
    private final Bytecode[] code;
    private final @Nullable BytecodeBlock[] blockAtBci;
    private final List<BytecodeBlock> blocks = new ArrayList<>();
    private final List<BytecodeBlock> ordered = new ArrayList<>();
    private final Liveness liveness;
    private boolean irreducible;
    private @Nullable String obstacle;

    public MethodBody(ResolvedJavaMethod method, int entryBci, Meter meter) {
        this.method = method;
        // The decoded instructions, and for each a bit for every local.
        meter.spend(0, (long) method.getCodeSize() * (ENTRIES_PER_BYTE + method.getMaxLocals() / Long.SIZE));
        code = Decoder.decode(method.getCode());
        blockAtBci = new BytecodeBlock[method.getCodeSize() + 1];
        ExceptionHandler[] handlers = method.getExceptionHandlers();
        findBlocks(handlers);
        connect(handlers, meter);
        order(blockAt(entryBci));
        findLoops(method.getMaxLocals());
        liveness = new Liveness(code, ordered, method.getMaxLocals());
        findObstacle();
    }

    public ResolvedJavaMethod method() {
        return method;
    }

    public Bytecode instruction(int index) {
        return code[index];
    }

    public BytecodeBlock blockAt(int bci) {
        return requireNonNull(blockAtBci[bci]);
    }

    /** The blocks that the entry reaches, in reverse postorder. */
    public List<BytecodeBlock> blocks() {
        return ordered;
    }

    public boolean isIrreducible() {
        return irreducible;
    }

    /** Whether the value that a local has before an instruction may still be read. */
    public boolean isLive(Bytecode at, int local) {
        return liveness.isLive(at.index, local);
    }

    /** The kind as which a local that is live at the entry will be read. */
    public Kind kindAtEntry(int local) {
        return liveness.kindAtEntry(local);
    }

    /** Why the method cannot be compiled, or null if it can. */
    public @Nullable String obstacle() {
        return obstacle;
    }

    public boolean assigns(int local) {
        for (Bytecode bytecode : code) {
            if (bytecode.isLocalStore() && bytecode.operand == local) {
                return true;
            }
        }
        return false;
    }

    private void findObstacle() {
        boolean locks = false;
        for (Bytecode bytecode : code) {
            locks |= bytecode.opcode == Opcodes.MONITORENTER || bytecode.opcode == Opcodes.MONITOREXIT;
            if (bytecode.opcode == Opcodes.JSR || bytecode.opcode == Opcodes.RET) {
                obstacle = "the method uses jsr and ret";
                return;
            }
        }
        if (locks && !Nesting.ofLocks(this).isBalanced()) {
            obstacle = "the method's monitors are unbalanced";
        }
    }

    private void findBlocks(ExceptionHandler[] handlers) {
        boolean[] starts = new boolean[blockAtBci.length];
        for (ExceptionHandler handler : handlers) {
            starts[handler.getStartBCI()] = true;
            starts[handler.getEndBCI()] = true;
            starts[handler.getHandlerBCI()] = true;
        }
        for (Bytecode bytecode : code) {
            for (int target : bytecode.targets) {
                starts[target] = true;
            }
        }
        boolean afterJump = true;
        for (Bytecode bytecode : code) {
            if (afterJump || starts[bytecode.bci]) {
                blocks.add(new BytecodeBlock(bytecode.index));
                blockAtBci[bytecode.bci] = blocks.getLast();
            }
            blocks.getLast().end = bytecode.index + 1;
            afterJump = bytecode.targets.length > 0 || !bytecode.fallsThrough();
        }
    }

    private void connect(ExceptionHandler[] handlers, Meter meter) {
        for (BytecodeBlock block : blocks) {
            Bytecode last = code[block.end - 1];
            for (int target : last.targets) {
                block.successors.add(blockAt(target));
            }
            if (last.fallsThrough() && block.end < code.length) {
                block.successors.add(blockAt(code[block.end].bci));
            }
            for (ExceptionHandler handler : handlers) {
                if (handler.getStartBCI() <= last.bci && last.bci < handler.getEndBCI()) {
                    meter.spend(0, 1);
                    block.handlers.add(handler);
                    block.catchers.add(blockAt(handler.getHandlerBCI()));
                    if (catchesAll(handler)) {
                        break;
                    }
                }
            }
        }
    }

    public static boolean catchesAll(ExceptionHandler handler) {
        return handler.isCatchAll() || handler.getCatchType() == null;
    }

    private void order(BytecodeBlock entry) {
        int[] edgesTried = new int[code.length];
        ArrayDeque<BytecodeBlock> path = new ArrayDeque<>();
        path.push(entry);
        entry.order = 0;
        for (BytecodeBlock block = entry; block != null; block = path.peek()) {
            if (edgesTried[block.start] == block.edgeCount()) {
                ordered.add(path.pop());
                continue;
            }
            BytecodeBlock successor = block.edge(edgesTried[block.start]++);
            successor.predecessors.add(block);
            if (successor.order < 0) {
                successor.order = 0;
                path.push(successor);
            }
        }
        Collections.reverse(ordered);
        for (int i = 0; i < ordered.size(); i++) {
            ordered.get(i).order = i;
        }
    }

    private void findLoops(int localCount) {
        for (BytecodeBlock block : ordered) {
            ArrayDeque<BytecodeBlock> latches = null;
            for (BytecodeBlock predecessor : block.predecessors) {
                if (predecessor.order >= block.order) {
                    latches = latches == null ? new ArrayDeque<>() : latches;
                    latches.add(predecessor);
                }
            }
            if (latches != null) {
                collectLoop(block, latches);
            }
        }
        if (irreducible) {
            // With a side entrance and pruned branches, any merge can be reached again after it was parsed.
            BitSet everything = new BitSet();
            everything.set(0, localCount);
            for (BytecodeBlock block : ordered) {
                if (block.isLoopHeader() || block.predecessors.size() > 1) {
                    block.changedInLoop = everything;
                }
            }
        }
    }

    private void collectLoop(BytecodeBlock header, ArrayDeque<BytecodeBlock> pending) {
        BitSet members = new BitSet();
        members.set(header.order);
        for (BytecodeBlock block = pending.poll(); block != null; block = pending.poll()) {
            if (block.order < header.order) {
                irreducible = true;
            } else if (!members.get(block.order)) {
                members.set(block.order);
                pending.addAll(block.predecessors);
            }
        }
        BitSet changed = new BitSet();
        for (int at = members.nextSetBit(0); at >= 0; at = members.nextSetBit(at + 1)) {
            BytecodeBlock block = ordered.get(at);
            block.loopHeader = header; // inner headers come later
            for (int i = block.start; i < block.end; i++) {
                if (code[i].isLocalStore() || code[i].opcode == Opcodes.IINC) {
                    changed.set(
                            code[i].operand,
                            code[i].operand + (code[i].localKind().needsTwoSlots() ? 2 : 1));
                }
            }
        }
        header.loopBlocks = members;
        header.changedInLoop = changed;
    }
}
