/** What the shared phases may ask of an instruction set. */
@NullMarked
package tern.target;

import org.jspecify.annotations.NullMarked;
