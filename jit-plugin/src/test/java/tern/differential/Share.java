package tern.differential;

import java.lang.reflect.Method;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Runs every n-th differential test without JUnit's launcher, so that each mode of the VM can take a share of them. */
public final class Share {
    private static final List<Object> SUITES = List.of(
            new BytecodesTest(),
            new FramesTest(),
            new LibraryTest(),
            new LoopsTest(),
            new OsrTest(),
            new VarHandlesTest());

    private Share() {}

    /** Takes the first test's number and the stride. It prints the name of each test, and ends at a failure. */
    public static void main(String[] args) throws Throwable {
        int first = Integer.parseInt(args[0]);
        int stride = Integer.parseInt(args[1]);
        List<DynamicTest> tests = SUITES.stream().flatMap(Share::testsOf).toList();
        for (int i = first; i < tests.size(); i += stride) {
            System.out.println(tests.get(i).getDisplayName());
            tests.get(i).getExecutable().execute();
        }
    }

    private static Stream<DynamicTest> testsOf(Object suite) {
        return Stream.of(suite.getClass().getDeclaredMethods())
                .filter(method -> method.isAnnotationPresent(TestFactory.class))
                .sorted(Comparator.comparing(Method::getName))
                .flatMap(factory -> {
                    try {
                        return ((Stream<?>) factory.invoke(suite)).map(DynamicTest.class::cast);
                    } catch (ReflectiveOperationException e) {
                        throw new LinkageError(factory.toString(), e);
                    }
                });
    }
}
