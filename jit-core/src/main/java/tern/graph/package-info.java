/** The sea of nodes: a skeleton of blocks with fixed nodes, pure nodes that float, and the analyses of its control flow. */
@NullMarked
package tern.graph;

import org.jspecify.annotations.NullMarked;
