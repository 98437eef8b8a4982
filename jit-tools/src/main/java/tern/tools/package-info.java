/** Tools that drive the compiler. They run as applications of their own, never on another one's compile path. */
@NullMarked
package tern.tools;

import org.jspecify.annotations.NullMarked;
