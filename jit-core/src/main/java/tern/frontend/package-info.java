/** Turns bytecode into the graph by abstract interpretation, inlining callees as it meets them. */
@NullMarked
package tern.frontend;

import org.jspecify.annotations.NullMarked;
