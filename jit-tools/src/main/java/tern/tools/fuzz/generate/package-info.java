/** Makes a program from a seed. */
@NullMarked
package tern.tools.fuzz.generate;

import org.jspecify.annotations.NullMarked;
