package tern.tools.fuzz.world;

import org.jspecify.annotations.Nullable;

/** The way into a program, without the cost of reflection. */
public interface Entry {
    /** Calls the program's main routine. Primitives go in and come out boxed. */
    @Nullable
    Object enter(@Nullable Object[] arguments);

    /** An instance of the program's class with this number, which is loaded now if need be. */
    Cell create(int kind);
}
