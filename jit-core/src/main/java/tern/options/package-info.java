/** What the user asked of the compiler, and the channel on which it answers. */
@NullMarked
package tern.options;

import org.jspecify.annotations.NullMarked;
