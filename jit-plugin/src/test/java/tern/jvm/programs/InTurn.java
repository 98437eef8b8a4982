package tern.jvm.programs;

/** Runs several programs in one JVM, so that they share the cost of warming the compiler up. */
public final class InTurn {
    private InTurn() {}

    public static void main(String[] programs) throws ReflectiveOperationException {
        for (String program : programs) {
            Class.forName(program).getMethod("main", String[].class).invoke(null, (Object) new String[0]);
        }
    }
}
