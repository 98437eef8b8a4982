/** HotSpot's operations, written once for all instruction sets as raw loads, stores, compare-and-swaps and calls. */
@NullMarked
package tern.lower;

import org.jspecify.annotations.NullMarked;
