package tern.tools.fuzz.bytecode;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import tern.tools.fuzz.program.Form;
import tern.tools.fuzz.program.Routine;
import tern.tools.fuzz.program.Tree;
import tern.tools.fuzz.program.Type;
import tern.tools.fuzz.program.Variable;

/** Writes the bytecode of one routine. Each operation has a line number of its own, to pin down exceptions. */
final class RoutineWriter implements Opcodes {
    private static final String WORLD = "tern/tools/fuzz/world/World";
    private static final int MAX_TABLE_SPAN = 64;

    private final MethodVisitor code;
    private final boolean burnsFuel;
    private final Regions regions;
    private final Slots slots = new Slots();
    private final List<BackEdge> loops = new ArrayList<>();
    private int line;
    /** Values under evaluation, whose operands may be on the stack. */
    private int pendingValues;

    RoutineWriter(MethodVisitor code, boolean burnsFuel) {
        this.code = new BackEdgeFinder(code);
        this.burnsFuel = burnsFuel;
        this.regions = new Regions(this.code);
    }

    List<BackEdge> write(Routine routine) {
        code.visitCode();
        routine.parameters().forEach(slots::add);
        // The profile counts this jump, and so tells whether the interpreter has entered the routine.
        Label start = new Label();
        code.visitJumpInsn(GOTO, start);
        code.visitLabel(start);
        burn();
        tree(routine.body());
        code.visitInsn(routine.result().asm().getOpcode(IRETURN));
        code.visitMaxs(0, 0);
        code.visitEnd();
        return loops;
    }

    private void tree(Tree tree) {
        switch (tree.form()) {
            case Form.Operation operation -> {
                tree.parts().forEach(this::operand);
                newLine();
                operation.code().accept(code);
            }
            case Form.Literal literal -> literal(literal.value());
            case Form.Read(Variable variable) -> read(variable);
            case Form.Assign(Variable variable) -> assign(variable, tree);
            case Form.Increment(Variable variable, int amount) -> {
                if (slots.of(variable) != Slots.NONE) {
                    code.visitIincInsn(slots.of(variable), amount);
                }
            }
            case Form.Declare(Variable variable) -> {
                operand(tree.part(0));
                code.visitVarInsn(variable.type().asm().getOpcode(ISTORE), slots.add(variable));
            }
            case Form.Block _ -> slots.scoped(() -> tree.parts().forEach(this::tree));
            case Form.If _ -> conditional(tree);
            case Form.Switch form -> cases(form, tree);
            case Form.Loop form -> loop(form, tree);
            case Form.Sections(int label) -> sections(label, tree);
            case Form.Jump(int label, int place) -> regions.jump(label, place);
            case Form.Return _ -> slots.scoped(() -> leave(tree.part(0)));
            case Form.Catch form -> tryCatch(form, tree);
            case Form.Finally _ -> tryFinally(tree.part(0), () -> nested(tree.part(1)));
            case Form.Synchronized _ -> slots.scoped(() -> locked(tree));
            case Form.Compare _, Form.Not _, Form.And _ -> throw new IllegalArgumentException("a test has no value");
        }
    }

    private void operand(Tree tree) {
        pendingValues++;
        tree(tree);
        pendingValues--;
    }

    /** A part that may not run, so that what it declares must not outlive it. */
    private void nested(Tree tree) {
        slots.scoped(() -> tree(tree));
    }

    private void newLine() {
        code.visitLineNumber(++line, regions.here());
    }

    private void burn() {
        if (burnsFuel) {
            code.visitMethodInsn(INVOKESTATIC, WORLD, "burn", "()V", false);
        }
    }

    private void literal(@Nullable Object value) {
        switch (value) {
            case null -> code.visitInsn(ACONST_NULL);
            case Integer small when small >= -1 && small <= 5 -> code.visitInsn(ICONST_0 + small);
            case Integer small when small == small.byteValue() -> code.visitIntInsn(BIPUSH, small);
            case Integer small when small == small.shortValue() -> code.visitIntInsn(SIPUSH, small);
            default -> code.visitLdcInsn(value);
        }
    }

    private void read(Variable variable) {
        int slot = slots.of(variable);
        if (slot == Slots.NONE) {
            tree(Tree.zero(variable.type()));
        } else {
            code.visitVarInsn(variable.type().asm().getOpcode(ILOAD), slot);
        }
    }

    private void assign(Variable variable, Tree tree) {
        boolean wide = variable.type().asm().getSize() == 2;
        operand(tree.part(0));
        if (tree.type() != Type.VOID) {
            code.visitInsn(wide ? DUP2 : DUP);
        }
        int slot = slots.of(variable);
        if (slot == Slots.NONE) {
            code.visitInsn(wide ? POP2 : POP);
        } else {
            code.visitVarInsn(variable.type().asm().getOpcode(ISTORE), slot);
        }
    }

    /** Jumps if the condition has the given outcome. */
    private void branch(Tree condition, boolean outcome, Label target) {
        switch (condition.form()) {
            case Form.Compare form -> compare(form, condition, outcome, target);
            case Form.Not _ -> branch(condition.part(0), !outcome, target);
            case Form.And _ -> {
                Label skip = new Label();
                branch(condition.part(0), false, outcome ? skip : target);
                branch(condition.part(1), outcome, target);
                code.visitLabel(skip);
            }
            case Form.Literal literal -> {
                code.visitInsn(Boolean.TRUE.equals(literal.value()) ? ICONST_1 : ICONST_0);
                code.visitJumpInsn(outcome ? IFNE : IFEQ, target);
            }
            default -> throw new IllegalArgumentException("not a condition: " + condition.form());
        }
    }

    private void compare(Form.Compare form, Tree tree, boolean outcome, Label target) {
        Type type = tree.part(0).type();
        int test = switch (outcome ? form.relation() : form.relation().negated()) {
            case EQ -> IFEQ;
            case NE -> IFNE;
            case LT -> IFLT;
            case GE -> IFGE;
            case GT -> IFGT;
            case LE -> IFLE;
        };
        operand(tree.part(0));
        if ((type == Type.INT || type.isReference()) && tree.part(1).equals(Tree.zero(type))) {
            code.visitJumpInsn(type == Type.INT ? test : test - IFEQ + IFNULL, target);
            return;
        }
        operand(tree.part(1));
        switch (type) {
            case LONG -> code.visitInsn(LCMP);
            case FLOAT -> code.visitInsn(form.nanIsGreater() ? FCMPG : FCMPL);
            case DOUBLE -> code.visitInsn(form.nanIsGreater() ? DCMPG : DCMPL);
            default -> test += (type == Type.INT ? IF_ICMPEQ : IF_ACMPEQ) - IFEQ;
        }
        code.visitJumpInsn(test, target);
    }

    private void conditional(Tree tree) {
        Label otherwise = new Label();
        Label end = new Label();
        branch(tree.part(0), false, otherwise);
        nested(tree.part(1));
        if (!tree.part(2).equals(Tree.NOTHING)) {
            code.visitJumpInsn(GOTO, end);
        }
        code.visitLabel(otherwise);
        nested(tree.part(2));
        code.visitLabel(end);
    }

    private void cases(Form.Switch form, Tree tree) {
        List<Integer> keys = form.keys();
        List<Label> arms = labels(keys.size() + 1);
        operand(tree.part(0));
        long span = (long) keys.getLast() - keys.getFirst() + 1;
        if (span <= MAX_TABLE_SPAN) {
            Label[] table = new Label[(int) span];
            for (int offset = 0; offset < span; offset++) {
                int arm = keys.indexOf(keys.getFirst() + offset);
                table[offset] = arm < 0 ? arms.getLast() : arms.get(arm);
            }
            code.visitTableSwitchInsn(keys.getFirst(), keys.getLast(), arms.getLast(), table);
        } else {
            code.visitLookupSwitchInsn(
                    arms.getLast(),
                    keys.stream().mapToInt(Integer::intValue).toArray(),
                    arms.subList(0, keys.size()).toArray(Label[]::new));
        }
        Label end = new Label();
        for (int arm = 0; arm < arms.size(); arm++) {
            code.visitLabel(arms.get(arm));
            nested(tree.part(arm + 1));
            if (!form.fallsThrough()) {
                code.visitJumpInsn(GOTO, end);
            }
        }
        code.visitLabel(end);
    }

    private void loop(Form.Loop form, Tree tree) {
        List<Label> places = labels(2);
        Label test = new Label();
        if (form.layout() == Form.Layout.JUMP_TO_TEST) {
            code.visitJumpInsn(GOTO, test);
        }
        Label head = regions.here();
        burn();
        if (form.layout() == Form.Layout.TEST_FIRST) {
            branch(tree.part(0), false, places.get(Form.Loop.BREAK));
        }
        regions.withTargets(form.label(), places, () -> nested(tree.part(1)));
        code.visitLabel(places.get(Form.Loop.CONTINUE));
        nested(tree.part(2));
        code.visitLabel(test);
        if (form.layout() == Form.Layout.TEST_FIRST) {
            code.visitJumpInsn(GOTO, head);
        } else {
            branch(tree.part(0), true, head);
        }
        code.visitLabel(places.get(Form.Loop.BREAK));
    }

    private void sections(int label, Tree tree) {
        List<Label> places = labels(tree.parts().size());
        regions.withTargets(label, places, () -> {
            for (int place = 0; place < places.size(); place++) {
                code.visitLabel(places.get(place));
                burn();
                nested(tree.part(place));
            }
        });
    }

    private void leave(Tree value) {
        org.objectweb.asm.Type type = value.type().asm();
        operand(value);
        int slot = slots.addTemporary(value.type());
        code.visitVarInsn(type.getOpcode(ISTORE), slot);
        regions.leave(0, () -> {
            code.visitVarInsn(type.getOpcode(ILOAD), slot);
            code.visitInsn(type.getOpcode(IRETURN));
        });
    }

    private void tryCatch(Form.Catch form, Tree tree) {
        Label handler = new Label();
        Label end = new Label();
        String exception = org.objectweb.asm.Type.getInternalName(form.exception());
        regions.guard(() -> nested(tree.part(0)), () -> {}, handler, exception);
        code.visitJumpInsn(GOTO, end);
        code.visitLabel(handler);
        if (form.drops()) {
            code.visitInsn(POP);
        } else {
            code.visitMethodInsn(INVOKESTATIC, WORLD, "caught", "(Ljava/lang/Throwable;)V", false);
        }
        nested(tree.part(1));
        code.visitLabel(end);
    }

    private void tryFinally(Tree body, Runnable cleanup) {
        Label handler = new Label();
        Label end = new Label();
        regions.guard(() -> nested(body), cleanup, handler, null);
        code.visitJumpInsn(GOTO, end);
        code.visitLabel(handler);
        slots.scoped(() -> {
            int exception = slots.addTemporary(Type.OBJECT);
            code.visitVarInsn(ASTORE, exception);
            cleanup.run();
            code.visitVarInsn(ALOAD, exception);
            code.visitInsn(ATHROW);
        });
        code.visitLabel(end);
    }

    private void locked(Tree tree) {
        operand(tree.part(0));
        int lock = slots.addTemporary(Type.OBJECT);
        code.visitInsn(DUP);
        code.visitVarInsn(ASTORE, lock);
        newLine();
        code.visitInsn(MONITORENTER);
        tryFinally(tree.part(1), () -> {
            code.visitVarInsn(ALOAD, lock);
            code.visitInsn(MONITOREXIT);
        });
    }

    private static List<Label> labels(int count) {
        return Stream.generate(Label::new).limit(count).toList();
    }

    private final class BackEdgeFinder extends MethodVisitor {
        private final Set<Label> passed = new HashSet<>();

        BackEdgeFinder(MethodVisitor next) {
            super(ASM9, next);
        }

        @Override
        public void visitLabel(Label label) {
            passed.add(label);
            super.visitLabel(label);
        }

        @Override
        public void visitJumpInsn(int opcode, Label target) {
            if (pendingValues == 0 && passed.contains(target)) {
                loops.add(new BackEdge(regions.here().getOffset(), target.getOffset()));
            }
            super.visitJumpInsn(opcode, target);
        }
    }
}
