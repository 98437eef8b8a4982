package tern.amd64;

import tern.amd64.asm.VecOp;
import tern.nodes.vector.Shuffle;

/** Constant shuffles: of bytes within 128 bits, and beyond that of words or double words. */
record Shuffles(Lanes lanes, Shuffle node) {
    /** In a byte shuffle's control, gives a zero. */
    private static final int ZERO = 0x80;

    int emit(int x, int y) {
        boolean oneSource = node.x() == node.y();
        if (lanes.width == 16) {
            return oneSource
                    ? lanes.op(VecOp.PSHUFB, x, bytesFrom(0, 2))
                    : lanes.op(
                            VecOp.POR,
                            lanes.op(VecOp.PSHUFB, x, bytesFrom(0, 1)),
                            lanes.op(VecOp.PSHUFB, y, bytesFrom(1, 2)));
        }
        boolean words = lanes.laneBytes() == 2;
        int control = indexes(words ? 2 : 4);
        if (oneSource) {
            return lanes.op(words ? VecOp.PERMW : VecOp.PERMD, control, x);
        }
        if (lanes.cpu.avx512) {
            int result = lanes.s.temp(lanes.type);
            lanes.s.emit(lanes.code(words ? VecOp.PERMT2W : VecOp.PERMT2D, Input.register(y))
                    .after(control)
                    .overwriting(x, result));
            return result;
        }
        return new Masks(lanes)
                .blend(takenFromY(), lanes.op(VecOp.PERMD, control, y), lanes.op(VecOp.PERMD, control, x));
    }

    /** The control that takes the lanes which come from the sources numbered {@code from} up to {@code to}. */
    private int bytesFrom(int from, int to) {
        int count = lanes.shape.length();
        byte[] control = new byte[lanes.width];
        for (int at = 0; at < lanes.shape.bytes(); at++) {
            int source = node.source(at / lanes.laneBytes());
            boolean taken = source >= from * count && source < to * count;
            control[at] = (byte) (taken ? source % count * lanes.laneBytes() + at % lanes.laneBytes() : ZERO);
        }
        return lanes.constant(control);
    }

    /** The index of each unit of {@code size} bytes. With one source, the CPU ignores the bit that names the second. */
    private int indexes(int size) {
        int units = lanes.laneBytes() / size;
        byte[] control = new byte[lanes.width];
        for (int unit = 0; unit < lanes.width / size; unit++) {
            control[unit * size] = (byte) (node.source(unit / units) * units + unit % units);
        }
        return lanes.constant(control);
    }

    private int takenFromY() {
        byte[] mask = new byte[lanes.width];
        for (int at = 0; at < mask.length; at++) {
            mask[at] = (byte) (node.source(at / lanes.laneBytes()) >= lanes.shape.length() ? -1 : 0);
        }
        return lanes.constant(mask);
    }
}
