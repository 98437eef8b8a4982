package tern.jvm.programs;

import java.io.IOException;

/** Prints its arguments, copies its input to standard error, and exits with an unusual code. */
public final class Echo {
    public static final int EXIT_CODE = 42;

    public static void main(String[] args) throws IOException {
        for (String arg : args) {
            System.out.println("[" + arg + "]");
        }
        System.in.transferTo(System.err);
        System.exit(EXIT_CODE);
    }
}
