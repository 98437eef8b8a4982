package tern.aarch64;

import static tern.aarch64.Registers.HEAP_BASE;
import static tern.aarch64.Step.raw;
import static tern.aarch64.asm.Assembler.SCRATCH;

import tern.aarch64.asm.Base;
import tern.aarch64.asm.Cond;
import tern.aarch64.asm.Op;
import tern.aarch64.asm.Transfer;
import tern.graph.Constant;
import tern.graph.Node;
import tern.hotspot.ObjectLayout;
import tern.lir.LirType;
import tern.nodes.Access;
import tern.nodes.Atomic;
import tern.nodes.Binary;
import tern.nodes.BinaryOp;
import tern.nodes.ClearMemory;
import tern.nodes.Compress;
import tern.nodes.Fence;
import tern.nodes.Load;
import tern.nodes.MemoryOrder;
import tern.nodes.Store;
import tern.stamp.ScalarType;

/**
 * Selects scalar accesses and fences. An acquiring load waits for every earlier releasing store, so the two together
 * give volatile order without a fence. The interpreter and C1 fence their own volatile loads to match.
 */
final class MemoryPatterns {
    /** Memory up to this size is cleared without a loop. */
    private static final int UNROLLED_CLEAR = 192;

    private final Aarch64Selector s;
    private final Operands operands;

    MemoryPatterns(Aarch64Selector selector) {
        this.s = selector;
        this.operands = selector.operands;
    }

    void access(Access node) {
        if (node instanceof Load load) {
            load(load);
        } else if (node instanceof Store store) {
            store(store);
        } else if (node instanceof Atomic atomic) {
            Node expected = atomic.expected();
            int cell = s.addresses.exact(node);
            int before = expected == null ? Step.ZERO : operands.orZero(expected);
            int after = operands.orZero(atomic.value());
            s.access(
                    node,
                    s.add(new MemoryCode.Update(
                            atomic.op(), node.type().log2Bytes(), s.value(node), cell, before, after)));
        } else if (node.offset() >= 0 && node.offset() % Long.BYTES == 0 && Transfer.reaches(3, node.offset())) {
            s.emit(new Step(Base.PRFM_STORE, 3, s.addresses.pointer(node), raw(node.offset() / Long.BYTES)));
        } else {
            s.emit(new Step(Base.PRFM_STORE, 3, s.addresses.exact(node)));
        }
    }

    private static boolean isOrdered(Access access) {
        return access.order() == MemoryOrder.ACQUIRE_RELEASE || access.order() == MemoryOrder.VOLATILE;
    }

    private void load(Load node) {
        int size = node.type().log2Bytes();
        boolean signed = node.type() == ScalarType.BYTE || node.type() == ScalarType.SHORT;
        boolean floating = node.kind().isFloating();
        if (!isOrdered(node)) {
            Transfer transfer = floating ? Transfer.LOAD_VECTOR : signed ? Transfer.LOAD_SIGNED_INT : Transfer.LOAD;
            s.addresses.transfer(node, transfer, size, s.value(node));
            return;
        }
        int bits = signed || floating ? s.temp(LirType.LONG) : s.value(node);
        s.access(node, s.emit(new Step(Base.LDAR, size, s.addresses.exact(node)).into(bits)));
        if (floating) {
            s.define(node, Base.FMOV_FROM_GENERAL, bits);
        } else if (signed) {
            s.define(node, Base.SBFM, bits, raw(0), raw((Byte.SIZE << size) - 1));
        }
    }

    private void store(Store node) {
        int size = node.type().log2Bytes();
        Node value = node.storedBits();
        boolean floating = value.kind().isFloating() && !Constant.is(value, 0);
        int register = operands.orZero(value);
        if (!isOrdered(node)) {
            s.addresses.transfer(node, floating ? Transfer.STORE_VECTOR : Transfer.STORE, size, register);
            return;
        }
        int bits = floating ? s.compute(LirType.LONG, new Step(Base.FMOV_TO_GENERAL, size, register)) : register;
        s.access(node, s.emit(new Step(Base.STLR, size, bits, s.addresses.exact(node))));
    }

    void fence(Fence node) {
        if (node.previous() instanceof Fence earlier && earlier.strength() == node.strength()) {
            return;
        }
        Op op = switch (node.strength()) {
            case ACQUIRE -> Base.DMB_LOADS;
            case STORE_STORE -> Base.DMB_STORES;
            case RELEASE, FULL -> Base.DMB;
        };
        s.emit(new Step(op, 0));
    }

    void clear(ClearMemory node) {
        if (!Constant.isLiteral(node.bytes()) || Constant.bitsOf(node.bytes()) > UNROLLED_CLEAR) {
            s.add(new MemoryCode.Clear(s.value(node.start()), s.value(node.bytes())));
            return;
        }
        Binary sum = Binary.withConstant(node.start(), BinaryOp.ADD);
        boolean folds = sum != null && sum.y().range().isWithin(0, UNROLLED_CLEAR);
        int base = s.value(folds ? node.start().input(0) : node.start());
        int first = folds ? (int) Constant.bitsOf(node.start().input(1)) : 0;
        for (int offset = 0; offset < Constant.bitsOf(node.bytes()); offset += Long.BYTES) {
            s.add(new OffsetAccess(Transfer.STORE, 3, Step.ZERO, base, first + offset, true));
        }
    }

    /** Selects a {@link Compress} or its opposite. A compressed reference always has zeros above it in its register. */
    void recode(Node node) {
        ObjectLayout layout = s.compilation().vm().layout();
        int source = s.value(node.input(0));
        if (layout.referenceBase == 0 && layout.referenceShift == 0) {
            s.alias(node, source);
        } else if (node instanceof Compress) {
            compress(node, source, layout);
        } else {
            uncompress(node, source, layout);
        }
    }

    private void compress(Node node, int source, ObjectLayout layout) {
        int distance = layout.referenceBase == 0 ? source : raw(SCRATCH);
        Step shift =
                new Step(Base.UBFM, 3, distance, raw(layout.referenceShift), raw(Long.SIZE - 1)).into(s.value(node));
        if (layout.referenceBase == 0) {
            s.emit(shift);
            return;
        }
        Step subtract = new Step(Base.SUBS, 3, distance, source, raw(HEAP_BASE));
        if (node.reference().nonNull()) {
            s.emit(subtract, shift);
        } else {
            s.emit(subtract, new Step(Base.CSEL, 3, distance, distance, Step.ZERO, raw(Cond.HS)), shift);
        }
    }

    private void uncompress(Node node, int source, ObjectLayout layout) {
        int base = layout.referenceBase == 0 ? Step.ZERO : raw(HEAP_BASE);
        Step add = new Step(Base.ADD, 3, base, source, raw(Base.LSL), raw(layout.referenceShift));
        if (layout.referenceBase == 0) {
            s.define(node, Base.UBFM, source, raw(Long.SIZE - layout.referenceShift), raw(Integer.SIZE - 1));
        } else if (node.reference().nonNull()) {
            s.emit(add.into(s.value(node)));
        } else {
            s.emit(
                    add.into(raw(SCRATCH)),
                    new Step(Base.CMP, 2, source, Step.ZERO),
                    new Step(Base.CSEL, 3, raw(SCRATCH), Step.ZERO, raw(Cond.NE)).into(s.value(node)));
        }
    }
}
