/** The AArch64 back end: instruction selection for scalars, NEON and SVE, frames and stubs. */
@NullMarked
package tern.aarch64;

import org.jspecify.annotations.NullMarked;
