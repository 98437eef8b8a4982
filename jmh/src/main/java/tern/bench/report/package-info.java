/** Races the compilers on the benchmarks and prints the results side by side. */
@NullMarked
package tern.bench.report;

import org.jspecify.annotations.NullMarked;
