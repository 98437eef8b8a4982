/** The AMD64 instruction tables and the encoder that turns them into bytes and listing text. */
@NullMarked
package tern.amd64.asm;

import org.jspecify.annotations.NullMarked;
