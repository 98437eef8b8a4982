/** Escape analysis: objects that no other code can see become plain values, and their locks go. */
@NullMarked
package tern.passes.escape;

import org.jspecify.annotations.NullMarked;
