/** The classes that generated programs share with the fuzzer. */
@NullMarked
package tern.tools.fuzz.world;

import org.jspecify.annotations.NullMarked;
