package tern.amd64;

import static java.util.Objects.requireNonNull;

import jdk.vm.ci.meta.JavaConstant;
import tern.amd64.asm.IntOp;
import tern.amd64.asm.VecOp;
import tern.graph.Constant;
import tern.graph.Node;
import tern.hotspot.ObjectLayout;
import tern.lir.LirType;
import tern.nodes.Access;
import tern.nodes.Atomic;
import tern.nodes.Binary;
import tern.nodes.ClearMemory;
import tern.nodes.Compress;
import tern.nodes.Fence;
import tern.nodes.Load;
import tern.nodes.MemoryOrder;
import tern.nodes.Store;

/** Selects scalar accesses. The CPU keeps every order by itself, except that of a store and a later load. */
final class MemoryPatterns {
    /** Memory up to this size is cleared without a loop. */
    private static final int UNROLLED_CLEAR = 256;

    /** By the value of {@code -XX:AllocatePrefetchInstr}. */
    private static final IntOp[] PREFETCHES = {IntOp.PREFETCHNTA, IntOp.PREFETCHT0, IntOp.PREFETCHT2, IntOp.PREFETCHW};

    private final Amd64Selector s;
    private final Operands operands;
    private int zeros = Input.NONE;

    MemoryPatterns(Amd64Selector selector) {
        this.s = selector;
        this.operands = selector.operands;
    }

    void access(Access node) {
        if (node instanceof Load load) {
            load(load);
        } else if (node instanceof Store store) {
            if (!updateInPlace(store)) {
                store(store);
            }
            if (store.order() == MemoryOrder.VOLATILE) {
                s.emit(new MemoryCode.StoreLoadFence());
            }
        } else if (node instanceof Atomic atomic) {
            atomic(atomic);
        } else {
            int style = (int) s.compilation().vm().config().number("AllocatePrefetchInstr");
            s.emit(new MemoryCode.Touch(PREFETCHES[style], operands.memory(node)));
        }
    }

    private void load(Load node) {
        Input memory = operands.memory(node);
        if (node.kind().isFloating()) {
            s.emit(new VectorCode(Transfers.plain(node.type().bytes(), false), 16, memory).into(s.value(node), s.cpu));
        } else {
            s.emit(new IntCode.OneSource(Transfers.extending(node.type()), Operands.size(node), s.value(node), memory));
        }
    }

    private void store(Store node) {
        int size = node.type().bytes();
        Node value = node.storedBits();
        Input memory = operands.memory(node);
        if (value.kind().isFloating() && !Operands.isSmallLiteral(value)) {
            s.emit(new VectorCode(Transfers.plain(size, true), 16, operands.register(value)).storingTo(memory));
        } else {
            s.emit(new MemoryCode.Update(IntOp.MOV, size, memory, operands.registerOrImmediate(value)));
        }
    }

    /** {@code cell = cell op y}, as one instruction. */
    private boolean updateInPlace(Store store) {
        if (!(store.storedBits() instanceof Binary update && update.kind().isInteger() && update.userCount() == 1)) {
            return false;
        }
        IntOp op = IntPatterns.inPlace(update.op());
        boolean swaps = update.op().isCommutative() && readsSameCell(update.y(), store);
        Node cell = swaps ? update.y() : update.x();
        if (op == null || !readsSameCell(cell, store)) {
            return false;
        }
        Input source = operands.registerOrImmediate(swaps ? update.x() : update.y());
        s.emit(new MemoryCode.Update(op, store.type().bytes(), operands.memory((Load) cell), source));
        return true;
    }

    private boolean readsSameCell(Node node, Store store) {
        Load load = operands.foldable(node);
        return load != null
                && load.base() == store.base()
                && load.index() == store.index()
                && load.scale() == store.scale()
                && load.offset() == store.offset()
                && load.type().bytes() == store.type().bytes();
    }

    private void atomic(Atomic node) {
        int size = node.type().bytes();
        Input memory = operands.memory(node);
        int result = s.value(node);
        int value = s.value(node.value());
        s.emit(
                switch (node.op()) {
                    case GET_AND_SET -> new MemoryCode.Exchange(IntOp.XCHG, size, result, memory, value);
                    case GET_AND_ADD -> new MemoryCode.Exchange(IntOp.XADD, size, result, memory, value);
                    case COMPARE_AND_SET, COMPARE_AND_EXCHANGE -> {
                        int expected = s.value(requireNonNull(node.expected()));
                        boolean givesSuccess = node.op() == Atomic.Op.COMPARE_AND_SET;
                        yield new MemoryCode.CompareExchange(size, givesSuccess, result, memory, expected, value);
                    }
                });
    }

    void fence(Fence node) {
        if (node.strength() == Fence.Strength.FULL) {
            s.emit(new MemoryCode.StoreLoadFence());
        }
    }

    void clear(ClearMemory node) {
        if (!Constant.isLiteral(node.bytes()) || Constant.bitsOf(node.bytes()) > UNROLLED_CLEAR) {
            s.emit(new MemoryCode.Clear(s.value(node.start()), s.value(node.bytes()), zeros()));
            return;
        }
        int bytes = (int) Constant.bitsOf(node.bytes());
        for (int offset = 0; offset < bytes; offset += 16) {
            Input memory = operands.memory(node.start(), offset);
            if (bytes - offset >= 16) {
                s.emit(new VectorCode(VecOp.MOVUPS_STORE, 16, Input.register(zeros())).storingTo(memory));
            } else {
                s.emit(new MemoryCode.Update(IntOp.MOV, 8, memory, Input.immediate(0)));
            }
        }
    }

    private int zeros() {
        if (zeros == Input.NONE) {
            zeros = s.constant(LirType.V128, JavaConstant.DOUBLE_0);
        }
        return zeros;
    }

    /** Selects a {@link Compress} or its opposite. */
    void recode(Node node) {
        ObjectLayout layout = s.compilation().vm().layout();
        int source = s.value(node.input(0));
        if (layout.referenceBase == 0 && layout.referenceShift == 0) {
            s.alias(node, source);
        } else {
            boolean mayBeNull = !node.reference().nonNull();
            s.emit(new MemoryCode.Recode(node instanceof Compress, layout, mayBeNull, s.value(node), source));
        }
    }
}
