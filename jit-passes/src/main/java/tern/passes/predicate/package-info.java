/** If-conversion: computes both sides of a branch and selects the result. */
@NullMarked
package tern.passes.predicate;

import org.jspecify.annotations.NullMarked;
