/** Uses a loop's trip count to drop its bounds checks and needless polls. */
@NullMarked
package tern.passes.bounds;

import org.jspecify.annotations.NullMarked;
