package tern.amd64;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tern.amd64.asm.VecOp;
import tern.graph.Constant;
import tern.graph.Node;
import tern.lir.LirType;
import tern.nodes.BinaryOp;
import tern.nodes.vector.Blend;
import tern.nodes.vector.Broadcast;
import tern.nodes.vector.FirstLanes;
import tern.nodes.vector.LaneNumbers;
import tern.nodes.vector.MaskBits;
import tern.nodes.vector.MaskCast;
import tern.nodes.vector.MaskLogic;
import tern.nodes.vector.Pack;
import tern.nodes.vector.Reduce;
import tern.nodes.vector.Shuffle;
import tern.nodes.vector.VectorBinary;
import tern.nodes.vector.VectorCompare;
import tern.nodes.vector.VectorConvert;
import tern.nodes.vector.VectorLoad;
import tern.nodes.vector.VectorStore;
import tern.nodes.vector.VectorUnary;
import tern.stamp.ScalarType;

/** Selects the vector nodes, folding loads into their users and, with AVX-512, blends into masked operations. */
final class VectorPatterns {
    private final Amd64Selector s;
    private final Map<jdk.vm.ci.meta.Constant, Integer> constants = new HashMap<>();

    VectorPatterns(Amd64Selector selector) {
        this.s = selector;
    }

    /** The one value of a constant, so that the allocator sees all of its uses. */
    int constant(LirType type, jdk.vm.ci.meta.Constant constant) {
        Integer known = constants.get(constant);
        if (known == null || s.lir().type(known) != type) {
            known = s.constant(type, constant);
            constants.put(constant, known);
        }
        return known;
    }

    void select(Node node) {
        if (node instanceof VectorStore store) {
            store(store);
        } else {
            s.alias(node, compute(node));
        }
    }

    Flags isEmpty(Node mask) {
        return masks(mask).isEmpty(value(mask));
    }

    private int compute(Node node) {
        if (node instanceof VectorLoad load) {
            return load(load);
        } else if (node instanceof VectorBinary binary) {
            return binary(binary);
        } else if (node instanceof VectorUnary unary) {
            Lanes lanes = lanes(node);
            int x = value(unary.value());
            return lanes.isFloating()
                    ? new FloatLanes(lanes).unary(unary.op(), x)
                    : new IntLanes(lanes).unary(unary.op(), x);
        } else if (node instanceof VectorCompare compare) {
            return compare(compare, compare.isNegated(), Input.NONE);
        } else if (node instanceof Blend blend) {
            return blend(blend);
        } else if (node instanceof Broadcast broadcast) {
            return isConstant(node) ? value(node) : lanes(node).broadcast(s.value(broadcast.value()));
        } else if (node instanceof LaneNumbers) {
            return value(node);
        } else if (node instanceof VectorConvert convert) {
            return convert(convert);
        } else if (node instanceof Shuffle shuffle) {
            return new Shuffles(lanes(node), shuffle).emit(value(shuffle.x()), value(shuffle.y()));
        } else if (node instanceof Pack pack) {
            Lanes lanes = lanes(node);
            VecOp op = lanes.laneBytes() == 4 ? VecOp.PCOMPRESSD : VecOp.PCOMPRESSQ;
            return lanes.emit(
                    lanes.code(op, Input.register(value(pack.value()))).under(value(pack.mask())));
        } else if (node instanceof Reduce reduce) {
            Lanes lanes = lanes(reduce.vector());
            int combined = new IntLanes(lanes).reduce(reduce.op(), value(reduce.vector()));
            return lanes.emit(FloatPatterns.transfer(lanes.laneBytes(), false, combined), s.type(node));
        }
        return computeMask(node);
    }

    private int computeMask(Node node) {
        if (node instanceof FirstLanes first) {
            return masks(node).first(s.value(first.count()));
        } else if (node instanceof MaskLogic logic) {
            return logic(logic);
        } else if (node instanceof MaskCast cast) {
            return masks(cast.mask()).cast(value(cast.mask()), node.shape().lane());
        } else if (node instanceof MaskBits bits) {
            return masks(bits.mask()).bits(value(bits.mask()));
        }
        throw Amd64Selector.unsupported(node);
    }

    private Lanes lanes(Node node) {
        return new Lanes(s, node.shape());
    }

    private Masks masks(Node node) {
        return new Masks(lanes(node));
    }

    /** Constants are left to the allocator, which can load them again instead of spilling them. */
    private int value(Node node) {
        if (isConstant(node)) {
            return lanes(node).constant(Constant.bitsOf(node.input(0)));
        }
        if (node instanceof MaskCast cast && s.cpu.avx512) {
            return value(cast.mask());
        }
        return node instanceof LaneNumbers ? lanes(node).numbers() : s.value(node);
    }

    private static boolean isConstant(Node node) {
        return node instanceof Broadcast broadcast && Constant.isLiteral(broadcast.value());
    }

    /** Whether a node can become part of its user without being computed twice, or more often. */
    private boolean isSole(Node node) {
        return node.userCount() == 1 && s.isLocal(node);
    }

    private static boolean isZero(Node node) {
        return node instanceof Broadcast broadcast && Constant.is(broadcast.value(), 0);
    }

    /** Whether a node is a load of just the bytes that an instruction would read in its place. */
    private boolean folds(Node node, int bytes) {
        return node instanceof VectorLoad load
                && load.mask() == null
                && load.shape().bytes() == bytes
                && !load.isRaw()
                && s.canFold(load);
    }

    private Input readable(Node node, int bytes) {
        return folds(node, bytes) ? s.operands.memory((VectorLoad) node) : Input.any(value(node));
    }

    private int load(VectorLoad node) {
        Lanes lanes = lanes(node);
        Node mask = node.mask();
        if (mask == null) {
            return lanes.emit(lanes.code(Transfers.plain(node.shape().bytes(), false), s.operands.memory(node)));
        }
        int exact = new Masks(lanes).exact(value(mask));
        Input memory = s.operands.memory(node);
        return lanes.emit(
                s.cpu.avx512
                        ? lanes.code(Transfers.masked(lanes.laneBytes(), false), memory)
                                .under(exact)
                        : lanes.code(lanes.laneBytes() == 4 ? VecOp.PMASKMOVD : VecOp.PMASKMOVQ, memory)
                                .after(exact));
    }

    private void store(VectorStore node) {
        Lanes lanes = lanes(node.value());
        Node mask = node.mask();
        Input value = Input.register(value(node.value()));
        VectorCode code;
        if (mask == null) {
            code = lanes.code(Transfers.plain(lanes.shape.bytes(), true), value);
        } else if (s.cpu.avx512) {
            code = lanes.code(Transfers.masked(lanes.laneBytes(), true), value).under(value(mask));
        } else {
            VecOp op = lanes.laneBytes() == 4 ? VecOp.PMASKMOVD_STORE : VecOp.PMASKMOVQ_STORE;
            code = lanes.code(op, value).after(new Masks(lanes).exact(value(mask)));
        }
        s.emit(code.storingTo(s.operands.memory(node)));
    }

    private int binary(VectorBinary node) {
        Lanes lanes = lanes(node);
        BinaryOp op = node.op();
        if (op.isShift() && isConstant(node.y())) {
            int count = (int) Constant.bitsOf(node.y().input(0)) & (lanes.laneBits() - 1);
            return new IntLanes(lanes).shift(op, value(node.x()), count);
        }
        int accumulated = accumulate(node, node.x(), node.y());
        if (accumulated == Input.NONE && op.isCommutative()) {
            accumulated = accumulate(node, node.y(), node.x());
        }
        if (accumulated != Input.NONE) {
            return accumulated;
        }
        VecOp direct = lanes.isFloating() ? new FloatLanes(lanes).direct(op) : new IntLanes(lanes).direct(op);
        if (direct != null) {
            return lanes.emit(instruction(direct, node.x(), node.y()));
        }
        return lanes.isFloating()
                ? new FloatLanes(lanes).extreme(op, value(node.x()), value(node.y()))
                : new IntLanes(lanes).binary(op, value(node.x()), value(node.y()));
    }

    private VectorCode instruction(VecOp op, Node x, Node y) {
        Lanes lanes = lanes(x);
        boolean swaps = op.commutes() && folds(x, lanes.width);
        return lanes.code(op, readable(swaps ? x : y, lanes.width)).after(value(swaps ? y : x));
    }

    /** {@code x op (mask ? y : identity)} is {@code x op y} under the mask. */
    private int accumulate(VectorBinary node, Node x, Node term) {
        VecOp op = maskable(node);
        if (op == null || lanes(node).isFloating() || !(term instanceof Blend blend) || !isSole(blend)) {
            return Input.NONE;
        }
        boolean hasIdentity = node.op().isAssociative() || node.op() == BinaryOp.SUB;
        if (!hasIdentity || !isIdentity(blend.ifClear(), node.op())) {
            return Input.NONE;
        }
        Lanes lanes = lanes(node);
        return merge(lanes.code(op, readable(blend.ifSet(), lanes.width)).after(value(x)), value(blend.mask()), x);
    }

    private static boolean isIdentity(Node node, BinaryOp op) {
        ScalarType lane = node.shape().lane();
        return node instanceof Broadcast broadcast
                && (lane.bytes() >= 4 || (op != BinaryOp.MIN && op != BinaryOp.MAX))
                && Constant.is(broadcast.value(), op.identity(lane.kind()));
    }

    /** The instruction that does an operation under a mask register, if there is one. */
    private @Nullable VecOp maskable(VectorBinary node) {
        Lanes lanes = lanes(node);
        if (!s.cpu.avx512) {
            return null;
        }
        return lanes.isFloating() ? new FloatLanes(lanes).direct(node.op()) : new IntLanes(lanes).maskable(node.op());
    }

    /** Runs an instruction under a mask, taking the other lanes from {@code rest}. */
    private int merge(VectorCode code, int mask, Node rest) {
        code.under(mask);
        if (isZero(rest)) {
            return lanes(rest).emit(code);
        }
        int result = s.temp(s.type(rest));
        s.emit(code.overwriting(value(rest), result));
        return result;
    }

    private int blend(Blend node) {
        Masks masks = masks(node);
        Node uncast = node.mask() instanceof MaskCast cast && isSole(cast) ? cast.mask() : node.mask();
        if (uncast instanceof VectorCompare compare && isSole(compare) && prefersOpposite(node, compare)) {
            int opposite = masks(compare)
                    .cast(
                            compare(compare, !compare.isNegated(), Input.NONE),
                            node.mask().shape().lane());
            return blend(masks, opposite, node.ifClear(), node.ifSet());
        }
        return blend(masks, value(node.mask()), node.ifSet(), node.ifClear());
    }

    private int blend(Masks masks, int mask, Node ifSet, Node ifClear) {
        VecOp op = mergeable(ifSet);
        if (op != null) {
            return merge(instruction(op, ifSet.input(0), ifSet.input(1)), mask, ifClear);
        }
        if (isZero(ifClear)) {
            return masks.keep(mask, value(ifSet));
        }
        if (s.cpu.avx512) {
            return masks.blend(mask, value(ifSet), value(ifClear));
        }
        Lanes lanes = masks.lanes();
        if (isZero(ifSet)) {
            return lanes.op(VecOp.PANDN, mask, value(ifClear));
        }
        // mask ? sum + x : sum => sum + (mask & x), which keeps the blend out of a loop's chain of sums.
        boolean whenSet = change(ifSet, ifClear) != null;
        Node updated = whenSet ? ifSet : ifClear;
        Node old = whenSet ? ifClear : ifSet;
        Node change = change(updated, old);
        if (change == null) {
            return masks.blend(mask, value(ifSet), value(ifClear));
        }
        int masked = lanes.op(whenSet ? VecOp.PAND : VecOp.PANDN, mask, value(change));
        return new IntLanes(lanes).binary(((VectorBinary) updated).op(), value(old), masked);
    }

    /** The x of {@code updated = old op x}, for an integer operation that changes nothing if x is zero. */
    private @Nullable Node change(Node updated, Node old) {
        if (!(updated instanceof VectorBinary binary)
                || !isSole(binary)
                || lanes(binary).isFloating()) {
            return null;
        }
        return switch (binary.op()) {
            case ADD, OR, XOR -> binary.x() == old ? binary.y() : binary.y() == old ? binary.x() : null;
            case SUB -> binary.x() == old ? binary.y() : null;
            default -> null;
        };
    }

    /** Whether a blend is cheaper with its arms exchanged and its comparison asking the opposite. */
    private boolean prefersOpposite(Blend node, VectorCompare compare) {
        if (!s.cpu.avx512) {
            return masks(compare.x()).prefersOpposite(compare.relation(), compare.isNegated());
        }
        return mergeable(node.ifSet()) == null && (mergeable(node.ifClear()) != null || isZero(node.ifSet()));
    }

    private @Nullable VecOp mergeable(Node arm) {
        return arm instanceof VectorBinary binary && isSole(arm) ? maskable(binary) : null;
    }

    private int compare(VectorCompare node, boolean negated, int within) {
        Lanes lanes = lanes(node.x());
        Input y =
                s.cpu.avx512 || lanes.isFloating() ? readable(node.y(), lanes.width) : Input.register(value(node.y()));
        return new Masks(lanes).compare(node.relation(), negated, value(node.x()), y, within);
    }

    /** With mask registers, a comparison can be made under the mask that it is to be combined with. */
    private int logic(MaskLogic node) {
        if (s.cpu.avx512 && node.op() != MaskLogic.Op.OR) {
            boolean subtracts = node.op() == MaskLogic.Op.AND_NOT;
            if (node.y() instanceof VectorCompare compare && isSole(compare)) {
                return compare(compare, compare.isNegated() != subtracts, value(node.x()));
            }
            if (!subtracts && node.x() instanceof VectorCompare compare && isSole(compare)) {
                return compare(compare, compare.isNegated(), value(node.y()));
            }
        }
        return masks(node).combine(node.op(), value(node.x()), value(node.y()));
    }

    private int convert(VectorConvert node) {
        Lanes from = lanes(node.value());
        Lanes to = lanes(node);
        if (!from.isFloating() && !to.isFloating() && to.laneBytes() > from.laneBytes()) {
            VecOp op = LaneConversions.extension(from.shape.lane(), to.shape.lane(), node.isUnsigned());
            return to.emit(to.code(op, readable(node.value(), op.memoryBytes(to.width))));
        }
        return new LaneConversions(from).convert(value(node.value()), to.shape.lane(), node.isUnsigned());
    }
}
