package tern.amd64.asm;

/** What the r/m field of an instruction can name: a register or a place in memory. */
public sealed interface Operand permits Reg, Address {}
