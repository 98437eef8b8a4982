package tern.options;

import jdk.vm.ci.meta.ResolvedJavaMethod;

/** Selects methods as {@code -XX:CompileCommand} does: {@code pkg.Class::method}, with * at either end of a part. */
public final class MethodPattern {
    private static final String SEPARATOR = "::";

    private final String text;
    private final Part holder;
    private final Part name;

    private MethodPattern(String text, Part holder, Part name) {
        this.text = text;
        this.holder = holder;
        this.name = name;
    }

    /**
     * Reads a pattern. HotSpot's other spelling, {@code pkg/Class.method}, is understood too, and a lone * stands for
     * every method.
     *
     * @throws IllegalArgumentException saying what is wrong with {@code text}
     */
    public static MethodPattern parse(String text) {
        String pattern = text.strip();
        if (pattern.equals("*")) {
            pattern = "*::*";
        }
        int holderEnd = pattern.indexOf(SEPARATOR);
        int nameStart = holderEnd + SEPARATOR.length();
        if (holderEnd < 0) {
            holderEnd = pattern.indexOf('.');
            nameStart = holderEnd + 1;
            if (holderEnd < 0 || pattern.indexOf('.', nameStart) >= 0) {
                throw new IllegalArgumentException("'::' must separate the class from the method");
            }
        }
        Part holder = Part.parse(pattern.substring(0, holderEnd).replace('/', '.'), "class");
        return new MethodPattern(pattern, holder, Part.parse(pattern.substring(nameStart), "method"));
    }

    public boolean matches(ResolvedJavaMethod method) {
        return name.matches(method.getName())
                && holder.matches(method.getDeclaringClass().toJavaName());
    }

    /** Whether this selects the method {@code methodName} of the class with the binary name {@code className}. */
    public boolean matches(String className, String methodName) {
        return name.matches(methodName) && holder.matches(className);
    }

    @Override
    public String toString() {
        return text;
    }

    /** One side of the separator: a literal that may be open at its start, its end or both. */
    private record Part(String literal, boolean openStart, boolean openEnd) {
        static Part parse(String text, String role) {
            String literal = text.strip();
            if (literal.isEmpty()) {
                throw new IllegalArgumentException("the " + role + " is missing");
            }
            boolean openStart = literal.startsWith("*");
            literal = literal.substring(openStart ? 1 : 0);
            boolean openEnd = literal.endsWith("*");
            literal = literal.substring(0, literal.length() - (openEnd ? 1 : 0));
            for (int i = 0; i < literal.length(); i++) {
                char c = literal.charAt(i);
                if (c == '*') {
                    throw new IllegalArgumentException("'*' may stand only at either end of the " + role);
                }
                if (":(),; ".indexOf(c) >= 0) {
                    throw new IllegalArgumentException("the " + role + " cannot hold '" + c + "'");
                }
            }
            return new Part(literal, openStart, openEnd);
        }

        boolean matches(String name) {
            if (openStart) {
                return openEnd ? name.contains(literal) : name.endsWith(literal);
            }
            return openEnd ? name.startsWith(literal) : name.equals(literal);
        }
    }
}
