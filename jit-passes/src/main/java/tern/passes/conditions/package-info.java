/** Removes the branches and guards that a dominating test has already decided. */
@NullMarked
package tern.passes.conditions;

import org.jspecify.annotations.NullMarked;
