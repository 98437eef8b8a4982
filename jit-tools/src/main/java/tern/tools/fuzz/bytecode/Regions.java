package tern.tools.fuzz.bytecode;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** The constructs around the code being written: where jumps go, and what they must undo on the way. */
final class Regions {
    private final MethodVisitor code;
    private final List<Region> open = new ArrayList<>();

    private sealed interface Region {}

    private record Targets(int label, List<Label> places) implements Region {}

    /** @param bounds the starts and ends, in turn, of the ranges that the handler covers */
    private record Guarded(Runnable cleanup, List<Label> bounds) implements Region {}

    Regions(MethodVisitor code) {
        this.code = code;
    }

    Label here() {
        Label label = new Label();
        code.visitLabel(label);
        return label;
    }

    void withTargets(int label, List<Label> places, Runnable body) {
        open.add(new Targets(label, places));
        body.run();
        open.removeLast();
    }

    /** Writes a body under a handler, with a cleanup after it and on every jump out of it. */
    void guard(Runnable body, Runnable cleanup, Label handler, @Nullable String exception) {
        List<Label> bounds = new ArrayList<>(List.of(here()));
        open.add(new Guarded(cleanup, bounds));
        body.run();
        open.removeLast();
        bounds.add(here());
        for (int index = 0; index < bounds.size(); index += 2) {
            if (bounds.get(index).getOffset() < bounds.get(index + 1).getOffset()) {
                code.visitTryCatchBlock(bounds.get(index), bounds.get(index + 1), handler, exception);
            }
        }
        cleanup.run();
    }

    void jump(int label, int place) {
        for (int depth = open.size() - 1; depth >= 0; depth--) {
            if (open.get(depth) instanceof Targets targets && targets.label == label) {
                leave(depth + 1, () -> code.visitJumpInsn(Opcodes.GOTO, targets.places.get(place)));
                return;
            }
        }
    }

    /** Leaves all regions but the outermost {@code depth}. A cleanup is outside the range of its own handler. */
    void leave(int depth, Runnable transfer) {
        if (open.size() == depth) {
            transfer.run();
            return;
        }
        Region innermost = open.removeLast();
        if (innermost instanceof Guarded guarded) {
            guarded.bounds.add(here());
            guarded.cleanup.run();
            leave(depth, transfer);
            guarded.bounds.add(here());
        } else {
            leave(depth, transfer);
        }
        open.add(innermost);
    }
}
