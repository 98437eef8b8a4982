/** The AArch64 encoder: tables of instruction forms, and an assembler that fills in their fields. */
@NullMarked
package tern.aarch64.asm;

import org.jspecify.annotations.NullMarked;
