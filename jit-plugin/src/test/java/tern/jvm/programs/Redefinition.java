package tern.jvm.programs;

import java.io.InputStream;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassTransform;
import java.lang.classfile.Opcode;
import java.lang.classfile.instruction.OperatorInstruction;
import java.lang.instrument.ClassDefinition;
import java.lang.instrument.Instrumentation;
import java.util.concurrent.FutureTask;

/** Its own agent. It redefines a method that is inlined into one loop that is running, and into one that is not. */
public final class Redefinition {
    private static Instrumentation instrumentation;
    private static volatile long spins;

    private static final class Rule {
        static int apply(int x) {
            return x + 1;
        }
    }

    static int total(int count) {
        int total = 0;
        for (int i = 0; i < count; i++) {
            total = Rule.apply(total);
        }
        return total;
    }

    /** Compiled, its test is always true, so only a deoptimization can end it. */
    static int spin() {
        long count = 0;
        while (Rule.apply(0) > 0) {
            spins = ++count;
        }
        return Rule.apply(0);
    }

    private static byte[] subtractingRule() throws Exception {
        try (InputStream in = Rule.class.getResourceAsStream("Redefinition$Rule.class")) {
            ClassFile format = ClassFile.of();
            return format.transformClass(
                    format.parse(in.readAllBytes()),
                    ClassTransform.transformingMethodBodies((code, element) -> code.with(
                            element instanceof OperatorInstruction ? OperatorInstruction.of(Opcode.ISUB) : element)));
        }
    }

    public static void premain(String options, Instrumentation given) {
        instrumentation = given;
    }

    public static void main(String[] args) throws Exception {
        ClassDefinition change = new ClassDefinition(Rule.class, subtractingRule());
        System.out.println(lastOfManyTotals());
        FutureTask<Integer> spinner = new FutureTask<>(Redefinition::spin);
        new Thread(spinner).start();
        while (spins < 5_000_000) {
            Thread.sleep(1);
        }
        instrumentation.redefineClasses(change);
        System.out.println(total(10));
        System.out.println(spinner.get());
        System.out.println(lastOfManyTotals());
    }

    private static int lastOfManyTotals() {
        int last = 0;
        for (int i = 0; i < 50_000; i++) {
            last = total(10);
        }
        return last;
    }
}
