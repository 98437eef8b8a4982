/** What the kernels, the applications and the report share. */
@NullMarked
package tern.bench;

import org.jspecify.annotations.NullMarked;
