package tern.jvm;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The ways in which generated code makes a method huge. Each writes the method's source for any number of parts. */
enum Shape {
    ARITHMETIC(5900, n -> repeat(n, "x = x * y + (x >>> 7); ")),
    ARRAY_STORES(5900, n -> repeat(n, "a[#] = x += y; ")),
    ARRAY_SUMS(7000, n -> repeat(n, "x += a[#]; ")),
    CALLS(7000, n -> repeat(n, "x = step(x, #); ")),
    BRANCHES(3900, n -> repeat(n, "if (x > #) { x ^= y; sink = x; } ")),
    SELECTS(4300, n -> repeat(n, "x = x > y ? x - y : #; ")),
    EXITS(5900, n -> repeat(n, "if (x == #) { return #; } ")),
    LATE_PATHS(3900, n -> repeat(n, "if (x >> 12 == #) { y += sink; } ")),
    ELSE_IFS(500, n -> repeat(n, "if (x == #) { y += a[#]; } else ") + "{ y = 0; }"),
    LOOPS(2300, n -> repeat(n, "for (int i = 0; i < y; i++) { a[i] += x; } ")),
    NESTED_LOOPS(400, n -> repeat(n, "for (int i# = 0; i# < y; i#++) { x += a[i#]; ") + "}".repeat(n)),
    LOOP_BODY(3900, n -> "for (int i = 0; i < y; i++) { " + repeat(n, "x += a[i + #] ^ x; ") + "}"),
    DENSE_SWITCH(3900, n -> "switch (x) { " + repeat(n, "case #: y += #; break; ") + "}"),
    SPARSE_SWITCH(2900, n -> "switch (x) { " + repeat(n, "case # * 97: y += #; break; ") + "}"),
    STATE_MACHINE(2300, n -> "while (y-- > 0) { switch (x) { " + repeat(n, "case #: x = a[#] + 1; break; ") + "} }"),
    LOCALS(3300, n -> repeat(n, "int v# = a[#]; ") + "sink = 0; " + repeat(n, "x ^= v#; ")),
    LOCALS_OVER_CALLS(2900, n -> repeat(n, "int v# = opaque(#); ") + repeat(n, "x ^= v#; ")),
    LOCALS_OVER_BRANCHES(
            1600, n -> repeat(n, "int v# = y; ") + repeat(n, "if (x > #) { v# = sink; } ") + repeat(n, "x ^= v#; ")),
    HANDLERS(3300, n -> repeat(n, "try { x = opaque(x); } catch (RuntimeException e) { y++; } ")),
    NESTED_HANDLERS(400, n -> "try { x = opaque(x); ".repeat(n) + repeat(n, "} catch (Error e#) { y += #; } ")),
    LOCKS(1900, n -> repeat(n, "synchronized (a) { x += sink; } ")),
    ALLOCATIONS(3300, n -> repeat(n, "kept = new Object[] {kept}; ")),
    LOCAL_OBJECTS(2300, n -> repeat(n, "{ int[] p = {x, y}; x = p[0] * p[1]; } ")),
    VECTOR_CHAIN(
            5900,
            n -> "for (int i = 0; i < y; i++) { int t = a[i]; " + repeat(n, "t = t * x ^ (t >> 3); ") + "a[i] = t; }"),
    VECTOR_BRANCHES(
            2900,
            n -> "for (int i = 0; i < y; i++) { int t = a[i]; " + repeat(n, "if (t > x) { t -= #; } ") + "a[i] = t; }"),
    INVARIANTS(5900, n -> "for (int i = 0; i < y; i++) { int t = x; " + repeat(n, "t = a[t] + #; ") + "sink += t; }"),
    SUMS(8200, n -> repeat(n, "x += y + #; ")),
    FLAGS(2400, n -> repeat(n, "{ boolean b = x > # && y < x; if (b) { x = sink; } } ")),
    OBJECT_OVER_BRANCHES(2900, n -> "int[] p = {x}; " + repeat(n, "if (y > #) { p[0] += opaque(y); } ") + "x = p[0]; "),
    OBJECTS_OVER_CALLS(1900, n -> repeat(n, "int[] p# = {opaque(x)}; ") + repeat(n, "x ^= p#[0]; ")),
    NESTED_LOCKS(200, n -> "synchronized (kept) { x = opaque(x); ".repeat(n) + "}".repeat(n)),
    CASTS(3900, n -> repeat(n, "x += ((CharSequence) kept).length(); "));

    /** The number of parts that brings the method near the 64 KB limit, or near the depth that javac can take. */
    final int mostParts;

    @SuppressWarnings("ImmutableEnumChecker") // The functions hold no state.
    private final IntFunction<String> body;

    Shape(int mostParts, IntFunction<String> body) {
        this.mostParts = mostParts;
        this.body = body;
    }

    /** Whether locals and code grow together, so that the frames of all safepoints take their product. */
    boolean isQuadratic() {
        return name().startsWith("LOCALS") || name().startsWith("NESTED") || this == OBJECTS_OVER_CALLS;
    }

    /** Compiles the class {@code Huge}, whose method {@code run} has this shape, into a new folder. */
    Path compile(Path scratch, int parts) throws IOException {
        Path folder = Files.createDirectory(scratch.resolve(name() + parts));
        String source = """
                public class Huge {
                    static Class<?>[] resolved = {Error.class, RuntimeException.class};
                    static int sink;
                    static Object kept = "";
                    static int step(int x, int k) { return x * 31 + k; }
                    static int opaque(int x) { return Integer.toString(x).length(); }
                    public static int run(int[] a, int x, int y) { %s return x + y; }
                    public static void main(String[] args) {
                        int[] a = new int[10_000];
                        int sum = 0;
                        for (int i = 0; i < Integer.parseInt(args[0]); i++) { sum += run(a, i, 1); }
                        System.out.println(sum);
                    }
                }
                """.formatted(body.apply(parts));
        Tools.run("javac", "-proc:none", "-cp", folder, Files.writeString(folder.resolve("Huge.java"), source));
        return folder;
    }

    /** Copies of a text, with each copy's number in place of {@code #}. */
    private static String repeat(int count, String text) {
        return IntStream.range(0, count)
                .mapToObj(i -> text.replace("#", Integer.toString(i)))
                .collect(Collectors.joining());
    }
}
