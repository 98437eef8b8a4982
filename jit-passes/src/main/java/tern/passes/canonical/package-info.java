/** Local simplification to a fixed point. */
@NullMarked
package tern.passes.canonical;

import org.jspecify.annotations.NullMarked;
