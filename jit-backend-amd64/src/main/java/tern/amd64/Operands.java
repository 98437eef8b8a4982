package tern.amd64;

import jdk.vm.ci.meta.VMConstant;
import org.jspecify.annotations.Nullable;
import tern.amd64.asm.Reg;
import tern.graph.Constant;
import tern.graph.FrameArea;
import tern.graph.FrameState;
import tern.graph.Node;
import tern.hotspot.ObjectLayout;
import tern.nodes.Access;
import tern.nodes.Binary;
import tern.nodes.BinaryOp;
import tern.nodes.Convert;
import tern.nodes.Load;
import tern.nodes.Uncompress;
import tern.stamp.Kind;

/** Finds the cheapest form for an operand: an immediate, an addressing mode, a folded load, or a plain value. */
final class Operands {
    /** Each user of a value asks about all the others, which must not take quadratic time. */
    private static final int MAX_ABSORBERS = 256;

    private static final int MAX_SHIFT = 3;

    private final Amd64Selector s;
    private final ObjectLayout layout;

    /** For each {@link Uncompress}, once it is known: whether its users can do without it. */
    private final @Nullable Boolean[] staysCompressed;

    Operands(Amd64Selector selector) {
        this.s = selector;
        this.layout = selector.compilation().vm().layout();
        this.staysCompressed = new Boolean[selector.compilation().graph().nodeLimit()];
    }

    /** The size of a scalar in a register. */
    static int size(Node node) {
        return node.kind().bits() / Byte.SIZE;
    }

    static boolean isSmallLiteral(Node node) {
        return Constant.isLiteral(node) && Constant.bitsOf(node) == (int) Constant.bitsOf(node);
    }

    /** The node as this operation, if nothing else needs it, so that folding it saves an instruction. */
    static @Nullable Binary sole(Node node, BinaryOp op) {
        return node instanceof Binary binary && binary.op() == op && node.userCount() == 1 ? binary : null;
    }

    /** The immediate that a constant can be. */
    static @Nullable Input immediate(Node node) {
        if (isSmallLiteral(node)) {
            return Input.immediate((int) Constant.bitsOf(node));
        }
        return node instanceof Constant constant && constant.patched() instanceof VMConstant pointer && size(node) == 4
                ? Input.patched(pointer)
                : null;
    }

    /** The value of a node, for an instruction that reads no more than the node's own width. */
    int low(Node node) {
        boolean truncates = node instanceof Convert convert
                && convert.op() == Convert.Op.CAST
                && node.kind() == Kind.INT
                && convert.value().kind() == Kind.LONG;
        return s.value(truncates && node.userCount() == 1 ? node.input(0) : node);
    }

    Input register(Node node) {
        return Input.register(low(node));
    }

    Input registerOrImmediate(Node node) {
        Input immediate = immediate(node);
        return immediate != null ? immediate : register(node);
    }

    /** An operand for the r/m field: a folded load, a floating-point constant's data, a slot or a register. */
    Input readable(Node node) {
        if (folds(node)) {
            return memory((Load) node);
        }
        if (node.kind().isFloating() && Constant.isLiteral(node) && !Constant.is(node, 0)) {
            return Input.data(VectorConstant.repeat(Constant.bitsOf(node), size(node), size(node)));
        }
        return Input.any(low(node));
    }

    /** The second operand of integer arithmetic. */
    Input source(Node node) {
        Input immediate = immediate(node);
        return immediate != null ? immediate : readable(node);
    }

    /** Whether a node is a load of its full width that the instruction being selected can perform. */
    boolean folds(Node node) {
        Load load = foldable(node);
        return load != null && load.type().bytes() == size(node);
    }

    /**
     * The node as a load, of any width, that the instruction being selected can perform. A raw load may fault, and
     * the VM can step over only the plainest instructions.
     */
    @Nullable
    Load foldable(Node node) {
        return node instanceof Load load && !load.isRaw() && s.canFold(load) ? load : null;
    }

    /** The address of an access, for the instruction that performs it. */
    Input memory(Access access) {
        Sum sum = new Sum(access.base(), access.index(), access.scale(), access.offset());
        sum.absorbAddressArithmetic();
        return sum.toInput().performing(access);
    }

    /** The memory at a LONG address. */
    Input memory(Node address, int offset) {
        Sum sum = new Sum(address, null, 0, offset);
        sum.absorbAddressArithmetic();
        return sum.toInput();
    }

    /** An addition as an address for {@code lea}, if that does the work of more than one instruction. */
    @Nullable
    Input asAddress(Binary addition) {
        boolean hasOffset = isSmallLiteral(addition.y());
        int offset = hasOffset ? (int) addition.constant() : 0;
        Binary pair = hasOffset ? sole(addition.x(), BinaryOp.ADD) : addition;
        if (pair == null) {
            return isScaled(addition.x()) ? scaled(Input.NONE, (Binary) addition.x(), offset) : null;
        }
        if (isScaled(pair.y())) {
            return scaled(low(pair.x()), (Binary) pair.y(), offset);
        }
        if (isScaled(pair.x())) {
            return scaled(low(pair.y()), (Binary) pair.x(), offset);
        }
        boolean isPlain = hasOffset && !(pair.y() instanceof Constant) && !folds(pair.x()) && !folds(pair.y());
        return isPlain ? Input.memory(low(pair.x()), low(pair.y()), 0, offset) : null;
    }

    private static boolean isScaled(Node node) {
        return node.userCount() == 1 && shiftOf(node) > 0;
    }

    private Input scaled(int base, Binary shift, int offset) {
        return Input.memory(base, low(shift.x()), shiftOf(shift), offset);
    }

    /** The count of a left shift that an address can do, or 0. */
    private static int shiftOf(Node node) {
        Binary shift = Binary.withConstant(node, BinaryOp.SHL);
        return shift != null && shift.constant() > 0 && shift.constant() <= MAX_SHIFT ? (int) shift.constant() : 0;
    }

    /** Whether a value serves only to compute addresses, so that it vanishes if they absorb it. */
    static boolean onlyAddresses(Node node) {
        if (node.userCount() > MAX_ABSORBERS) {
            return false;
        }
        for (int i = 0; i < node.userCount(); i++) {
            if (!(node.user(i) instanceof Access access && (access.base() == node || access.index() == node))) {
                return false;
            }
        }
        return true;
    }

    /** Whether every user of an {@link Uncompress} can work with the compressed reference. */
    boolean staysCompressed(Uncompress node) {
        Boolean known = staysCompressed[node.id()];
        if (known == null) {
            known = true;
            for (int i = 0; i < node.userCount() && known; i++) {
                Node user = node.user(i);
                known = FrameState.isPart(user) || (user instanceof Access access && decodes(access, node));
            }
            staysCompressed[node.id()] = known;
        }
        return known;
    }

    private boolean decodes(Access access, Uncompress node) {
        for (int i = 1; i < access.inputCount(); i++) {
            if (access.optionalInput(i) == node) {
                return false;
            }
        }
        if (layout.referenceBase == 0 && layout.referenceShift == 0) {
            return true;
        }
        // The base of a raw access may be null, which must then count as zero.
        boolean keepsNull = layout.referenceBase == 0 || !access.isRaw();
        return keepsNull && access.index() == null && layout.referenceShift <= MAX_SHIFT;
    }

    /** {@code base + (index << shift) + offset}, while it takes in the nodes that compute its parts. */
    private final class Sum {
        private Node base;
        private @Nullable Node index;
        private int shift;
        private int offset;

        Sum(Node base, @Nullable Node index, int shift, int offset) {
            this.base = base;
            this.index = index;
            this.shift = shift;
            this.offset = offset;
        }

        void absorbAddressArithmetic() {
            while (base instanceof Binary sum && sum.op() == BinaryOp.ADD && vanishes(sum)) {
                if (addToOffset(sum.y(), 0)) {
                    base = sum.x();
                } else if (index == null) {
                    boolean swaps = shiftOf(sum.x()) > 0;
                    base = swaps ? sum.y() : sum.x();
                    index = swaps ? sum.x() : sum.y();
                    shift = 0;
                } else {
                    break;
                }
            }
            for (Node part = index; part != null; part = simplerIndex(part)) {
                index = part;
            }
            if (index != null
                    && Constant.isLiteral(index)
                    && Constant.bitsOf(index) >= 0
                    && addToOffset(index, shift)) {
                index = null;
            }
        }

        /** What is left of the index once its outermost operation is absorbed; null if it cannot be. */
        private @Nullable Node simplerIndex(Node part) {
            if (part.kind() == Kind.INT) {
                // Only an access's own int index is known not to be negative. If its other term is not either, the
                // sum did not wrap.
                Binary sum = onlyAddresses(part) ? Binary.withConstant(part, BinaryOp.ADD) : null;
                boolean exact = sum != null && sum.x().range().isNonNegative() && addToOffset(sum.y(), shift);
                return exact ? part.input(0) : null;
            }
            if (!vanishes(part)) {
                return null;
            }
            if (part instanceof Convert convert && convert.op() == Convert.Op.ZERO_EXTEND) {
                return convert.value();
            }
            if (shiftOf(part) > 0 && shift + shiftOf(part) <= MAX_SHIFT) {
                shift += shiftOf(part);
                return part.input(0);
            }
            Binary sum = Binary.withConstant(part, BinaryOp.ADD);
            return sum != null && addToOffset(sum.y(), shift) ? sum.x() : null;
        }

        private static boolean vanishes(Node node) {
            return node.userCount() == 1 || onlyAddresses(node);
        }

        private boolean addToOffset(Node term, int scale) {
            if (!isSmallLiteral(term)) {
                return false;
            }
            long bits = Constant.bitsOf(term);
            long total = offset + (bits << scale);
            if (total != (int) total) {
                return false;
            }
            offset = (int) total;
            return true;
        }

        Input toInput() {
            int indexValue = index == null ? Input.NONE : s.value(index);
            int scale = index == null ? 0 : shift;
            if (base instanceof Uncompress reference && staysCompressed(reference)) {
                int narrow = s.value(reference.value());
                return layout.referenceBase == 0 && layout.referenceShift == 0
                        ? Input.memory(narrow, indexValue, scale, offset)
                        : Input.memory(s.pinned(Registers.HEAP_BASE), narrow, layout.referenceShift, offset);
            }
            if (base instanceof FrameArea) {
                return Input.memory(s.pinned(Reg.RSP), indexValue, scale, offset + s.areaOffset(base));
            }
            if (index != null && addToOffset(base, 0)) {
                return scale == 0
                        ? Input.memory(indexValue, Input.NONE, 0, offset)
                        : Input.memory(Input.NONE, indexValue, scale, offset);
            }
            return Input.memory(s.value(base), indexValue, scale, offset);
        }
    }
}
