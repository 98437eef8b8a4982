package tern.amd64.asm;

import static tern.amd64.asm.Encoding.B1;
import static tern.amd64.asm.Encoding.B2;
import static tern.amd64.asm.Encoding.B4;
import static tern.amd64.asm.Encoding.B8;
import static tern.amd64.asm.Encoding.COMMUTES;
import static tern.amd64.asm.Encoding.IB;
import static tern.amd64.asm.Encoding.M0F;
import static tern.amd64.asm.Encoding.M38;
import static tern.amd64.asm.Encoding.M3A;
import static tern.amd64.asm.Encoding.NONE;
import static tern.amd64.asm.Encoding.P66;
import static tern.amd64.asm.Encoding.PF2;
import static tern.amd64.asm.Encoding.PF3;
import static tern.amd64.asm.Encoding.RMV;
import static tern.amd64.asm.Encoding.RVM;
import static tern.amd64.asm.Encoding.VEX;
import static tern.amd64.asm.Encoding.VM;
import static tern.amd64.asm.Encoding.X0;
import static tern.amd64.asm.Encoding.X1;
import static tern.amd64.asm.Encoding.X2;
import static tern.amd64.asm.Encoding.X3;
import static tern.amd64.asm.Encoding.X4;
import static tern.amd64.asm.Encoding.X5;
import static tern.amd64.asm.Encoding.X6;
import static tern.amd64.asm.Encoding.X7;

/** The instructions on general registers. Each row gives the forms that the instruction has. */
public enum IntOp {
    // The columns: register <- r/m, r/m <- register, with an immediate, and r/m alone.
    ADD(0x03 | COMMUTES, 0x01, 0x81 | X0, NONE),
    OR(0x0B | COMMUTES, 0x09, 0x81 | X1, NONE),
    ADC(0x13 | COMMUTES, 0x11, 0x81 | X2, NONE),
    SBB(0x1B, 0x19, 0x81 | X3, NONE),
    AND(0x23 | COMMUTES, 0x21, 0x81 | X4, NONE),
    SUB(0x2B, 0x29, 0x81 | X5, NONE),
    XOR(0x33 | COMMUTES, 0x31, 0x81 | X6, NONE),
    CMP(0x3B, 0x39, 0x81 | X7, NONE),
    TEST(NONE, 0x85, 0xF7 | X0, NONE),
    MOV(0x8B, 0x89, 0xC7 | X0, NONE),
    LEA(0x8D),
    XCHG(NONE, 0x87, NONE, NONE),
    XADD(NONE, M0F | 0xC1, NONE, NONE),
    CMPXCHG(NONE, M0F | 0xB1, NONE, NONE),
    BT(NONE, M0F | 0xA3, M0F | 0xBA | X4 | IB, NONE),
    BTS(NONE, M0F | 0xAB, M0F | 0xBA | X5 | IB, NONE),
    BTR(NONE, M0F | 0xB3, M0F | 0xBA | X6 | IB, NONE),
    BTC(NONE, M0F | 0xBB, M0F | 0xBA | X7 | IB, NONE),

    // Without an immediate, these take their count from cl.
    ROL(NONE, NONE, 0xC1 | X0 | IB, 0xD3 | X0),
    ROR(NONE, NONE, 0xC1 | X1 | IB, 0xD3 | X1),
    SHL(NONE, NONE, 0xC1 | X4 | IB, 0xD3 | X4),
    SHR(NONE, NONE, 0xC1 | X5 | IB, 0xD3 | X5),
    SAR(NONE, NONE, 0xC1 | X7 | IB, 0xD3 | X7),

    NOT(NONE, NONE, NONE, 0xF7 | X2),
    NEG(NONE, NONE, NONE, 0xF7 | X3),
    MUL(NONE, NONE, NONE, 0xF7 | X4),
    IMUL(M0F | 0xAF | COMMUTES, NONE, 0x69, 0xF7 | X5),
    DIV(NONE, NONE, NONE, 0xF7 | X6),
    IDIV(NONE, NONE, NONE, 0xF7 | X7),
    INC(NONE, NONE, NONE, 0xFF | X0),
    DEC(NONE, NONE, NONE, 0xFF | X1),

    MOVZX_BYTE(M0F | 0xB6 | B1),
    MOVZX_WORD(M0F | 0xB7 | B2),
    MOVSX_BYTE(M0F | 0xBE | B1),
    MOVSX_WORD(M0F | 0xBF | B2),
    MOVSXD(0x63 | B4),
    BSF(M0F | 0xBC),
    BSR(M0F | 0xBD),
    POPCNT(PF3 | M0F | 0xB8),
    TZCNT(PF3 | M0F | 0xBC),
    LZCNT(PF3 | M0F | 0xBD),

    ANDN(VEX | M38 | 0xF2 | RVM),
    BLSR(VEX | M38 | 0xF3 | X1 | VM),
    BLSMSK(VEX | M38 | 0xF3 | X2 | VM),
    BLSI(VEX | M38 | 0xF3 | X3 | VM),
    BZHI(VEX | M38 | 0xF5 | RMV),
    PEXT(VEX | PF3 | M38 | 0xF5 | RVM),
    PDEP(VEX | PF2 | M38 | 0xF5 | RVM),
    SHLX(VEX | P66 | M38 | 0xF7 | RMV),
    SARX(VEX | PF3 | M38 | 0xF7 | RMV),
    SHRX(VEX | PF2 | M38 | 0xF7 | RMV),
    RORX(NONE, NONE, VEX | PF2 | M3A | 0xF0 | IB, NONE),

    // These ignore the operand size.
    CALL(NONE, NONE, NONE, 0xFF | X2 | B8),
    JMP(NONE, NONE, NONE, 0xFF | X4 | B8),
    PREFETCHNTA(NONE, NONE, NONE, M0F | 0x18 | X0 | B1),
    PREFETCHT0(NONE, NONE, NONE, M0F | 0x18 | X1 | B1),
    PREFETCHT2(NONE, NONE, NONE, M0F | 0x18 | X3 | B1),
    PREFETCHW(NONE, NONE, NONE, M0F | 0x0D | X1 | B1);

    final int load;
    final int store;
    final int immediate;
    final int single;

    IntOp(int load) {
        this(load, NONE, NONE, NONE);
    }

    IntOp(int load, int store, int immediate, int single) {
        this.load = load;
        this.store = store;
        this.immediate = immediate;
        this.single = single;
    }

    public boolean commutes() {
        return load != NONE && Encoding.has(load, COMMUTES);
    }
}
