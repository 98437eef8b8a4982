package tern.aarch64.asm;

import static tern.aarch64.asm.Sizing.BIT_FIELD;
import static tern.aarch64.asm.Sizing.BIT_NUMBER;
import static tern.aarch64.asm.Sizing.FLOAT;
import static tern.aarch64.asm.Sizing.MEMORY;
import static tern.aarch64.asm.Sizing.NONE;
import static tern.aarch64.asm.Sizing.WORD;
import static tern.aarch64.asm.Sizing.WORD_AND_FLOAT;

/** The scalar instructions, apart from the loads and stores of {@link Transfer}. */
public final class Base {
    // How a second operand is shifted or extended.
    public static final int LSL = 0;
    public static final int LSR = 1;
    public static final int ASR = 2;
    public static final int UXTB = 0;
    public static final int UXTH = 1;
    public static final int UXTW = 2;
    public static final int SXTB = 4;
    public static final int SXTH = 5;
    public static final int SXTW = 6;

    private static final String IMMEDIATE = "Sn, #U10:12, lsl #Q22:1";
    private static final String SHIFTED = "Rm, T22:2 #U10:6";
    private static final String EXTENDED = "Sn, Wm, E13:3 #U10:3";

    public static final Op ADD = new Op("add Rd, Rn, " + SHIFTED, 0x0B000000, WORD);
    public static final Op SUB = new Op("sub Rd, Rn, " + SHIFTED, 0x4B000000, WORD);
    public static final Op SUBS = new Op("subs Rd, Rn, " + SHIFTED, 0x6B000000, WORD);
    public static final Op CMP = new Op("cmp Rn, " + SHIFTED, 0x6B00001F, WORD);
    public static final Op CMN = new Op("cmn Rn, " + SHIFTED, 0x2B00001F, WORD);
    public static final Op ADD_IMMEDIATE = new Op("add Sd, " + IMMEDIATE, 0x11000000, WORD);
    public static final Op SUB_IMMEDIATE = new Op("sub Sd, " + IMMEDIATE, 0x51000000, WORD);
    public static final Op CMP_IMMEDIATE = new Op("cmp " + IMMEDIATE, 0x7100001F, WORD);
    public static final Op CMN_IMMEDIATE = new Op("cmn " + IMMEDIATE, 0x3100001F, WORD);
    public static final Op ADD_EXTENDED = new Op("add Sd, " + EXTENDED, 0x0B200000, WORD);
    public static final Op SUB_EXTENDED = new Op("sub Sd, " + EXTENDED, 0x4B200000, WORD);
    public static final Op CMP_EXTENDED = new Op("cmp " + EXTENDED, 0x6B20001F, WORD);
    public static final Op CMP_SP = new Op("cmp sp, Xm", 0xEB2063FF);

    public static final Op AND = new Op("and Rd, Rn, " + SHIFTED, 0x0A000000, WORD);
    public static final Op BIC = new Op("bic Rd, Rn, " + SHIFTED, 0x0A200000, WORD);
    public static final Op ORR = new Op("orr Rd, Rn, " + SHIFTED, 0x2A000000, WORD);
    public static final Op ORN = new Op("orn Rd, Rn, " + SHIFTED, 0x2A200000, WORD);
    public static final Op EOR = new Op("eor Rd, Rn, " + SHIFTED, 0x4A000000, WORD);
    public static final Op EON = new Op("eon Rd, Rn, " + SHIFTED, 0x4A200000, WORD);
    public static final Op TST = new Op("tst Rn, " + SHIFTED, 0x6A00001F, WORD);
    public static final Op AND_IMMEDIATE = new Op("and Sd, Rn, #M10:13", 0x12000000, WORD);
    public static final Op ORR_IMMEDIATE = new Op("orr Sd, Rn, #M10:13", 0x32000000, WORD);
    public static final Op EOR_IMMEDIATE = new Op("eor Sd, Rn, #M10:13", 0x52000000, WORD);
    public static final Op TST_IMMEDIATE = new Op("tst Rn, #M10:13", 0x7200001F, WORD);

    public static final Op MOV = new Op("mov Rd, Rm", 0x2A0003E0, WORD);
    public static final Op MOVZ = new Op("movz Rd, #U5:16, lsl #K21:2", 0x52800000, WORD);
    public static final Op MOVN = new Op("movn Rd, #U5:16, lsl #K21:2", 0x12800000, WORD);
    public static final Op MOVK = new Op("movk Rd, #U5:16, lsl #K21:2", 0x72800000, WORD);

    public static final Op SBFM = new Op("sbfm Rd, Rn, #U16:6, #U10:6", 0x13000000, BIT_FIELD);
    public static final Op UBFM = new Op("ubfm Rd, Rn, #U16:6, #U10:6", 0x53000000, BIT_FIELD);
    public static final Op EXTR = new Op("extr Rd, Rn, Rm, #U10:6", 0x13800000, BIT_FIELD);
    public static final Op LSLV = new Op("lsl Rd, Rn, Rm", 0x1AC02000, WORD);
    public static final Op LSRV = new Op("lsr Rd, Rn, Rm", 0x1AC02400, WORD);
    public static final Op ASRV = new Op("asr Rd, Rn, Rm", 0x1AC02800, WORD);
    public static final Op RORV = new Op("ror Rd, Rn, Rm", 0x1AC02C00, WORD);
    public static final Op RBIT = new Op("rbit Rd, Rn", 0x5AC00000, WORD);
    public static final Op CLZ = new Op("clz Rd, Rn", 0x5AC01000, WORD);
    public static final Op REV_INT = new Op("rev Wd, Wn", 0x5AC00800);
    public static final Op REV_LONG = new Op("rev Xd, Xn", 0xDAC00C00);

    public static final Op MUL = new Op("mul Rd, Rn, Rm", 0x1B007C00, WORD);
    public static final Op MADD = new Op("madd Rd, Rn, Rm, Ra", 0x1B000000, WORD);
    public static final Op MSUB = new Op("msub Rd, Rn, Rm, Ra", 0x1B008000, WORD);
    public static final Op SMADDL = new Op("smaddl Xd, Wn, Wm, Xa", 0x9B200000);
    public static final Op SMSUBL = new Op("smsubl Xd, Wn, Wm, Xa", 0x9B208000);
    public static final Op SMULH = new Op("smulh Xd, Xn, Xm", 0x9B407C00);
    public static final Op UMULH = new Op("umulh Xd, Xn, Xm", 0x9BC07C00);
    public static final Op SDIV = new Op("sdiv Rd, Rn, Rm", 0x1AC00C00, WORD);
    public static final Op UDIV = new Op("udiv Rd, Rn, Rm", 0x1AC00800, WORD);

    public static final Op CSEL = new Op("csel Rd, Rn, Rm, C12:4", 0x1A800000, WORD);
    public static final Op CSINC = new Op("csinc Rd, Rn, Rm, C12:4", 0x1A800400, WORD);
    public static final Op CSINV = new Op("csinv Rd, Rn, Rm, C12:4", 0x5A800000, WORD);
    public static final Op CSNEG = new Op("csneg Rd, Rn, Rm, C12:4", 0x5A800400, WORD);
    public static final Op CCMP = new Op("ccmp Rn, Rm, #U0:4, C12:4", 0x7A400000, WORD);
    public static final Op CCMP_IMMEDIATE = new Op("ccmp Rn, #Um, #U0:4, C12:4", 0x7A400800, WORD);

    public static final Op B = new Op("b #@0:26", 0x14000000);
    public static final Op BL = new Op("bl #@0:26", 0x94000000);
    public static final Op B_COND = new Op("b.C0:4 #@5:19", 0x54000000);
    public static final Op ADR = new Op("adr Xd, #@5:19", 0x10000000);
    public static final Op LDR_LITERAL = new Op("ldr Wd, #@5:19", 0x18000000);
    public static final Op CBZ = new Op("cbz Rd, #@5:19", 0x34000000, WORD);
    public static final Op CBNZ = new Op("cbnz Rd, #@5:19", 0x35000000, WORD);
    public static final Op TBZ = new Op("tbz Rd, #U19:6, #@5:14", 0x36000000, BIT_NUMBER);
    public static final Op TBNZ = new Op("tbnz Rd, #U19:6, #@5:14", 0x37000000, BIT_NUMBER);

    public static final Op BR = new Op("br Xn", 0xD61F0000);
    public static final Op BLR = new Op("blr Xn", 0xD63F0000);
    public static final Op RET = new Op("ret", 0xD65F03C0);
    public static final Op NOP = new Op("nop", 0xD503201F);
    public static final Op YIELD = new Op("yield", 0xD503203F);
    public static final Op PACIAZ = new Op("paciaz", 0xD503231F);
    public static final Op AUTIAZ = new Op("autiaz", 0xD503239F);
    public static final Op ISB = new Op("isb", 0xD5033FDF);
    public static final Op DMB = new Op("dmb ish", 0xD5033BBF);
    public static final Op DMB_LOADS = new Op("dmb ishld", 0xD50339BF);
    public static final Op DMB_STORES = new Op("dmb ishst", 0xD5033ABF);

    public static final Op LDAR = new Op("ldar~ Rd, [An]", 0x08DFFC00, MEMORY);
    public static final Op STLR = new Op("stlr~ Rd, [An]", 0x089FFC00, MEMORY);
    public static final Op LDAXR = new Op("ldaxr~ Rd, [An]", 0x085FFC00, MEMORY);
    public static final Op STLXR = new Op("stlxr~ Wm, Rd, [An]", 0x0800FC00, MEMORY);
    public static final Op CASAL = new Op("casal~ Rm, Rd, [An]", 0x08E0FC00, MEMORY);
    public static final Op SWPAL = new Op("swpal~ Rm, Rd, [An]", 0x38E08000, MEMORY);
    public static final Op LDADDAL = new Op("ldaddal~ Rm, Rd, [An]", 0x38E00000, MEMORY);
    public static final Op PRFM_STORE = new Op("prfm pstl1keep, [An, #O10:12]", 0xF9800010, NONE, 3, 3);
    public static final Op STR_POST = new Op("str Xd, [An], #I12:9", 0xF8000400);
    public static final Op STP_PRE = new Op("stp Rd, Ra, [An, #J15:7]!", 0x29800000, WORD);
    public static final Op STP_POST = new Op("stp Rd, Ra, [An], #J15:7", 0x28800000, WORD);
    public static final Op LDP_POST = new Op("ldp Rd, Ra, [An], #J15:7", 0x28C00000, WORD);

    public static final Op FADD = new Op("fadd Fd, Fn, Fm", 0x1E202800, FLOAT);
    public static final Op FSUB = new Op("fsub Fd, Fn, Fm", 0x1E203800, FLOAT);
    public static final Op FMUL = new Op("fmul Fd, Fn, Fm", 0x1E200800, FLOAT);
    public static final Op FDIV = new Op("fdiv Fd, Fn, Fm", 0x1E201800, FLOAT);
    public static final Op FMAX = new Op("fmax Fd, Fn, Fm", 0x1E204800, FLOAT);
    public static final Op FMIN = new Op("fmin Fd, Fn, Fm", 0x1E205800, FLOAT);
    public static final Op FMADD = new Op("fmadd Fd, Fn, Fm, Fa", 0x1F000000, FLOAT);
    public static final Op FMSUB = new Op("fmsub Fd, Fn, Fm, Fa", 0x1F008000, FLOAT);
    public static final Op FMOV = new Op("fmov Fd, Fn", 0x1E204000, FLOAT);
    public static final Op FABS = new Op("fabs Fd, Fn", 0x1E20C000, FLOAT);
    public static final Op FNEG = new Op("fneg Fd, Fn", 0x1E214000, FLOAT);
    public static final Op FSQRT = new Op("fsqrt Fd, Fn", 0x1E21C000, FLOAT);
    public static final Op FRINTN = new Op("frintn Fd, Fn", 0x1E244000, FLOAT);
    public static final Op FRINTP = new Op("frintp Fd, Fn", 0x1E24C000, FLOAT);
    public static final Op FRINTM = new Op("frintm Fd, Fn", 0x1E254000, FLOAT);
    public static final Op FCMP = new Op("fcmp Fn, Fm", 0x1E202000, FLOAT);
    public static final Op FCMP_ZERO = new Op("fcmp Fn, #0.0", 0x1E202008, FLOAT);
    public static final Op FCCMP = new Op("fccmp Fn, Fm, #U0:4, C12:4", 0x1E200400, FLOAT);
    public static final Op FCSEL = new Op("fcsel Fd, Fn, Fm, C12:4", 0x1E200C00, FLOAT);
    public static final Op FMOV_IMMEDIATE = new Op("fmov Fd, #D13:8", 0x1E201000, FLOAT);
    public static final Op FMOV_TO_GENERAL = new Op("fmov Rd, Fn", 0x1E260000, WORD_AND_FLOAT);
    public static final Op FMOV_FROM_GENERAL = new Op("fmov Fd, Rn", 0x1E270000, WORD_AND_FLOAT);
    public static final Op FCVT_TO_DOUBLE = new Op("fcvt dUd, sUn", 0x1E22C000);
    public static final Op FCVT_TO_FLOAT = new Op("fcvt sUd, dUn", 0x1E624000);
    public static final Op FCVTZS_TO_INT = new Op("fcvtzs Wd, Fn", 0x1E380000, FLOAT);
    public static final Op FCVTZS_TO_LONG = new Op("fcvtzs Xd, Fn", 0x9E380000, FLOAT);
    public static final Op SCVTF_FROM_INT = new Op("scvtf Fd, Wn", 0x1E220000, FLOAT);
    public static final Op SCVTF_FROM_LONG = new Op("scvtf Fd, Xn", 0x9E220000, FLOAT);
    public static final Op MOVI_ZERO = new Op("movi vUd.2d, #0", 0x6F00E400);

    private Base() {}
}
