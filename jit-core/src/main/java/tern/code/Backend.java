package tern.code;

import tern.compiler.Compilation;
import tern.lir.Lir;
import tern.lir.RegisterFile;

/** What an instruction set adds to code generation. One instance serves all compilations. */
public interface Backend {
    RegisterFile registers();

    Selector selector(Compilation compilation);

    /** The emitter for LIR that is allocated already. */
    Emitter emitter(Compilation compilation, Lir lir);
}
