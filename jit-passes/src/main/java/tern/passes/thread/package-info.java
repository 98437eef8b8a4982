/** Branch threading: sends an edge that decides the next test straight to its outcome. */
@NullMarked
package tern.passes.thread;

import org.jspecify.annotations.NullMarked;
