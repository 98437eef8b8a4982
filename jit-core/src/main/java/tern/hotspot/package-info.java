/** Tern's view of the running HotSpot VM: its object layout, its data structures and its runtime functions. */
@NullMarked
package tern.hotspot;

import org.jspecify.annotations.NullMarked;
