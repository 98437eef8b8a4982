/** What the loop phases know of a loop: its invariants, induction variables and trip count. */
@NullMarked
package tern.passes.loop;

import org.jspecify.annotations.NullMarked;
