package tern.frontend.bytecode;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import jdk.vm.ci.meta.ExceptionHandler;
import org.jspecify.annotations.Nullable;

/** A run of instructions that is entered only at its start, and that the same exception handlers cover throughout. */
public final class BytecodeBlock {
    /** The indexes of the first instruction and of the one after the last. */
    final int start;

    int end;
    final List<BytecodeBlock> successors = new ArrayList<>(2);
    final List<BytecodeBlock> catchers = new ArrayList<>(0);
    final List<BytecodeBlock> predecessors = new ArrayList<>(2);
    final List<ExceptionHandler> handlers = new ArrayList<>(0);
    int order = -1;

    @Nullable
    BitSet loopBlocks;

    @Nullable
    BitSet changedInLoop;

    @Nullable
    BytecodeBlock loopHeader;

    BytecodeBlock(int start) {
        this.start = start;
    }

    public int start() {
        return start;
    }

    public int end() {
        return end;
    }

    /** The position in reverse postorder from the entry. */
    public int order() {
        return order;
    }

    /** In the order in which they are tried, up to the first that catches everything. */
    public List<ExceptionHandler> handlers() {
        return handlers;
    }

    /** Whether an edge can arrive after the block has been parsed. */
    public boolean isLoopHeader() {
        return changedInLoop != null;
    }

    public boolean loopChanges(int local) {
        return requireNonNull(changedInLoop).get(local);
    }

    /** Whether going to {@code target} leaves the innermost loop, from its first block or from one that jumps back. */
    public boolean endsLoopAt(BytecodeBlock target) {
        BytecodeBlock header = loopHeader;
        return header != null
                && (header == this || successors.contains(header))
                && !requireNonNull(header.loopBlocks).get(target.order);
    }

    int edgeCount() {
        return successors.size() + catchers.size();
    }

    BytecodeBlock edge(int index) {
        return index < successors.size() ? successors.get(index) : catchers.get(index - successors.size());
    }
}
