/** A testing aid that makes rare paths common. */
@NullMarked
package tern.passes.stress;

import org.jspecify.annotations.NullMarked;
