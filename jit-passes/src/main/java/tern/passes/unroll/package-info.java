/** Unrolling and strip mining of the counted loops that were not vectorized. */
@NullMarked
package tern.passes.unroll;

import org.jspecify.annotations.NullMarked;
