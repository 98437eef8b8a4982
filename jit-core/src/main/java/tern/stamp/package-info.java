/** What the compiler knows about a value: its kind, integer range and bits, nullness and type. */
@NullMarked
package tern.stamp;

import org.jspecify.annotations.NullMarked;
