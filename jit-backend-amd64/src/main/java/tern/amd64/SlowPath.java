package tern.amd64;

import tern.code.Label;

/** The rare part of an instruction, which is emitted after the last block and jumps back when it is done. */
abstract class SlowPath implements Runnable {
    private final Amd64Emitter emitter;
    private final Label entry;
    private final Label resume;

    SlowPath(Amd64Emitter emitter, Label entry, Label resume) {
        this.emitter = emitter;
        this.entry = entry;
        this.resume = resume;
    }

    abstract void emit();

    @Override
    public final void run() {
        emitter.bind(entry);
        emit();
        emitter.asm.jump(resume);
    }
}
