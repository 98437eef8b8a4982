/** The register allocator, its reference maps, and the checker that distrusts both. */
@NullMarked
package tern.regalloc;

import org.jspecify.annotations.NullMarked;
