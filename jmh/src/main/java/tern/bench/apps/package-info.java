/** Benchmarks on real libraries, whose every operation checks its result. */
@NullMarked
package tern.bench.apps;

import org.jspecify.annotations.NullMarked;
