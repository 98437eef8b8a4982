/** A method's bytecode, decoded by ASM, with its blocks, loops and live locals. */
@NullMarked
package tern.frontend.bytecode;

import org.jspecify.annotations.NullMarked;
