/** The operations of the graph. Each says what it means, what is known of its value, and how it simplifies. */
@NullMarked
package tern.nodes;

import org.jspecify.annotations.NullMarked;
