package tern.aarch64;

import static tern.aarch64.Registers.FP;
import static tern.aarch64.Registers.LR;
import static tern.aarch64.asm.Assembler.SP;

import tern.aarch64.asm.Assembler;
import tern.aarch64.asm.Base;
import tern.code.Linkage;

/** Saves and restores the frame pointer and the return address, which are the top of every frame. */
record FrameRecord(Assembler asm, Cpu cpu, Linkage linkage) {
    void push() {
        if (cpu.signsReturns) {
            asm.emit(Base.PACIAZ);
        }
        asm.emit(Base.STP_PRE, 3, FP, LR, SP, -2);
        if (linkage.keepsFramePointer) {
            asm.add(FP, SP, 0);
        }
    }

    void pop() {
        asm.emit(Base.LDP_POST, 3, FP, LR, SP, 2);
        if (cpu.signsReturns) {
            asm.emit(Base.AUTIAZ);
        }
    }
}
