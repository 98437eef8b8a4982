/** Turns programs into class files. */
@NullMarked
package tern.tools.fuzz.bytecode;

import org.jspecify.annotations.NullMarked;
