package tern.compiler;

/** The share of the heap that one compilation may use. */
public interface Room {
    /** For a JVM that runs no application beside the compiler. */
    Room UNLIMITED = new Room() {
        @Override
        public boolean claim(long bytes) {
            return true;
        }
    };

    /** Asks for this much in all, in place of any earlier claim. A refusal ends the compilation. */
    boolean claim(long bytes);
}
