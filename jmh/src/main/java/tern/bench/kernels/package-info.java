/** Hot loops as people write them, grouped by the phase that should speed them up. */
@NullMarked
package tern.bench.kernels;

import org.jspecify.annotations.NullMarked;
