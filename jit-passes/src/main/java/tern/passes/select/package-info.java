/** The choice between a branch and a select, from their costs and the branch's measured predictability. */
@NullMarked
package tern.passes.select;

import org.jspecify.annotations.NullMarked;
