/** The one vector IR. Masks are values; a masked-off lane of memory is neither read nor written, and cannot fault. */
@NullMarked
package tern.nodes.vector;

import org.jspecify.annotations.NullMarked;
