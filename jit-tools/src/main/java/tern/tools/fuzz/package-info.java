/** The differential fuzzer: runs generated programs under Tern and in the interpreter, and compares all they do. */
@NullMarked
package tern.tools.fuzz;

import org.jspecify.annotations.NullMarked;
