/** Removes loops that only count. */
@NullMarked
package tern.passes.empty;

import org.jspecify.annotations.NullMarked;
