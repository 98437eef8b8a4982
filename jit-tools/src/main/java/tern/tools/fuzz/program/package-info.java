/** Generated programs as small typed trees, which can be listed and shrunk. */
@NullMarked
package tern.tools.fuzz.program;

import org.jspecify.annotations.NullMarked;
