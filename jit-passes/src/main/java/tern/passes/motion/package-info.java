/** Hoisting: moves work that is the same in every iteration in front of its loop. */
@NullMarked
package tern.passes.motion;

import org.jspecify.annotations.NullMarked;
