package tern.tools.fuzz.bytecode;

/** A backward jump with nothing on the operand stack, at which the interpreter could hand a loop over. */
public record BackEdge(int bci, int targetBci) {}
