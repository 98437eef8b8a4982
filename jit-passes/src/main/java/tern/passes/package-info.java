/** The optimization phases, one package each, and their order. */
@NullMarked
package tern.passes;

import org.jspecify.annotations.NullMarked;
