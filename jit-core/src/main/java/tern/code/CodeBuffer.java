package tern.code;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Collects machine code, little-endian. Branches and paddings are kept aside as spans without a size. {@link #finish}
 * starts every branch at its shortest and lengthens those that do not reach until all do; since a branch never
 * shrinks again, that ends even though paddings come and go.
 */
public final class CodeBuffer {
    private final List<Span> spans = new ArrayList<>();
    private byte[] bytes = new byte[512];
    private int size;

    /** For each count of spans, the bytes that they take. */
    private int[] growth = {0};

    /** An instruction that names a label. Distances count from the instruction's first byte to the label. */
    public interface Branch {
        /** The size of the shortest form that reaches so far. */
        int size(int distance);

        /** Writes the form of the given size, which may be longer than the distance needs. */
        void write(CodeBuffer out, int distance, int size);
    }

    /** Writes bytes that do nothing when they run. */
    public interface Filler {
        void fill(CodeBuffer out, int bytes);
    }

    private abstract static class Span {
        int bytesBefore;
        int size;

        /** The size that the span needs when it starts at {@code offset}. */
        abstract int measure(int offset);

        abstract void write(CodeBuffer out);
    }

    private final class BranchSpan extends Span {
        private final Label target;
        private final Branch form;

        BranchSpan(Label target, Branch form) {
            this.target = target;
            this.form = form;
            this.size = form.size(0);
        }

        @Override
        int measure(int offset) {
            return Math.max(size, form.size(offset(target) - offset));
        }

        @Override
        void write(CodeBuffer out) {
            form.write(out, offset(target) - out.size, size);
        }
    }

    private final class DistanceSpan extends Span {
        private final Label from;
        private final Label to;

        DistanceSpan(Label from, Label to) {
            this.from = from;
            this.to = to;
            this.size = Integer.BYTES;
        }

        @Override
        int measure(int offset) {
            return size;
        }

        @Override
        void write(CodeBuffer out) {
            out.emit32(offset(to) - offset(from));
        }
    }

    private static final class PaddingSpan extends Span {
        private final int alignment;
        private final int skew;
        private final int limit;
        private final Filler filler;

        PaddingSpan(int alignment, int skew, int limit, Filler filler) {
            this.alignment = alignment;
            this.skew = skew;
            this.limit = limit;
            this.filler = filler;
        }

        @Override
        int measure(int offset) {
            int padding = -(offset + skew) & (alignment - 1);
            return padding <= limit ? padding : 0;
        }

        @Override
        void write(CodeBuffer out) {
            if (size > 0) {
                filler.fill(out, size);
            }
        }
    }

    public void emit8(int value) {
        if (size == bytes.length) {
            bytes = Arrays.copyOf(bytes, 2 * size);
        }
        bytes[size++] = (byte) value;
    }

    public void emit16(int value) {
        emit8(value);
        emit8(value >> 8);
    }

    public void emit32(int value) {
        emit16(value);
        emit16(value >> 16);
    }

    public void emit64(long value) {
        emit32((int) value);
        emit32((int) (value >> 32));
    }

    public void bind(Label label) {
        if (label.isBound()) {
            throw new IllegalStateException("label is bound twice");
        }
        label.bytesBefore = size;
        label.spansBefore = spans.size();
    }

    /** A new label, bound to the end of the code so far. */
    public Label here() {
        Label label = new Label();
        bind(label);
        return label;
    }

    /** Whether nothing but branches and paddings was emitted since {@code label}. */
    public boolean isAt(Label label) {
        return label.bytesBefore == size;
    }

    /** Emits a branch, or any other instruction that needs its distance to a label. */
    public void branch(Label target, Branch form) {
        add(new BranchSpan(target, form));
    }

    /** Emits {@code to - from} as four bytes: an entry of a jump table. */
    public void emitDistance(Label from, Label to) {
        add(new DistanceSpan(from, to));
    }

    /** Pads so that the byte {@code skew} bytes further on lies at a multiple of {@code alignment}, a power of two. */
    public void align(int alignment, int skew, Filler filler) {
        add(new PaddingSpan(alignment, skew, alignment, filler));
    }

    /** Pads to a multiple of {@code alignment}, unless that takes more than {@code limit} bytes. */
    public void alignWithin(int alignment, int limit, Filler filler) {
        add(new PaddingSpan(alignment, 0, limit, filler));
    }

    private void add(Span span) {
        span.bytesBefore = size;
        spans.add(span);
    }

    /** Where a label is in the code that {@link #finish} returned. */
    public int offset(Label label) {
        if (!label.isBound()) {
            throw new IllegalStateException("label is not bound");
        }
        return label.bytesBefore + growth[label.spansBefore];
    }

    /** Sizes the branches and paddings, and returns the code. */
    public byte[] finish() {
        growth = new int[spans.size() + 1];
        do {
            place();
        } while (lengthenBranches());
        CodeBuffer out = new CodeBuffer();
        out.bytes = new byte[size + growth[spans.size()] + 1];
        int copied = 0;
        for (Span span : spans) {
            out.append(bytes, copied, span.bytesBefore);
            copied = span.bytesBefore;
            int end = out.size + span.size;
            span.write(out);
            if (out.size != end) {
                throw new IllegalStateException("a branch or padding of " + span.size + " bytes took another size");
            }
        }
        out.append(bytes, copied, size);
        return Arrays.copyOf(out.bytes, out.size);
    }

    private void place() {
        for (int i = 0; i < spans.size(); i++) {
            Span span = spans.get(i);
            if (span instanceof PaddingSpan) {
                span.size = span.measure(span.bytesBefore + growth[i]);
            }
            growth[i + 1] = growth[i] + span.size;
        }
    }

    private boolean lengthenBranches() {
        boolean changed = false;
        for (int i = 0; i < spans.size(); i++) {
            Span span = spans.get(i);
            int needed = span.measure(span.bytesBefore + growth[i]);
            changed |= needed != span.size;
            span.size = needed;
        }
        return changed;
    }

    private void append(byte[] source, int from, int to) {
        System.arraycopy(source, from, bytes, size, to - from);
        size += to - from;
    }
}
