/** One compilation, from request to installed code. */
@NullMarked
package tern.compiler;

import org.jspecify.annotations.NullMarked;
