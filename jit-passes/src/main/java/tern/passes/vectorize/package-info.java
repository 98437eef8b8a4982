/** The loop vectorizer: runs the iterations of a counted loop side by side, with masks in place of its branches. */
@NullMarked
package tern.passes.vectorize;

import org.jspecify.annotations.NullMarked;
