/** The AMD64 back end: instruction selection, frames, calling conventions and the stubs that compiled code shares. */
@NullMarked
package tern.amd64;

import org.jspecify.annotations.NullMarked;
