/** Removes loads whose value is already known. */
@NullMarked
package tern.passes.loads;

import org.jspecify.annotations.NullMarked;
