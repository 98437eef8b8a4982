package tern.frontend.bytecode;

import static org.assertj.core.api.Assertions.assertThat;

import jdk.vm.ci.meta.ResolvedJavaMethod;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tern.graph.Meter;
import tern.hotspot.Vm;

class NestingTest {
    /** One wrong entry in the table of stack effects would make some paths disagree, or leave a slot at a return. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "java.lang.FdLibm$Pow",
                "java.lang.Math",
                "java.lang.Long",
                "java.lang.Float",
                "java.lang.Double",
                "java.math.BigDecimal",
                "java.math.MutableBigInteger",
                "java.util.DualPivotQuicksort",
                "java.util.Arrays",
                "java.util.regex.Pattern",
                "java.util.concurrent.ConcurrentHashMap",
                "java.util.GregorianCalendar",
                "java.io.ObjectInputStream",
                "java.util.BitSet"
            })
    void stackAndLocksBalanceInLibraryCode(String name) throws ClassNotFoundException {
        for (ResolvedJavaMethod method : new Vm().type(Class.forName(name)).getDeclaredMethods()) {
            if (method.hasBytecodes()) {
                MethodBody body = new MethodBody(method, 0, Meter.NONE);
                assertThat(Nesting.ofStack(body).isBalanced())
                        .as("stack of %s", method)
                        .isTrue();
                assertThat(body.obstacle()).as("obstacle in %s", method).isNull();
            }
        }
    }
}
