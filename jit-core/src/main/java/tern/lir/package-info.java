/** The low-level IR: machine instructions in SSA form, whose operands are described by role. */
@NullMarked
package tern.lir;

import org.jspecify.annotations.NullMarked;
