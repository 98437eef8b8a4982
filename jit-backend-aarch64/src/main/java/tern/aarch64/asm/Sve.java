package tern.aarch64.asm;

import static tern.aarch64.asm.Sizing.ELEMENT;
import static tern.aarch64.asm.Sizing.LANE;
import static tern.aarch64.asm.Sizing.NONE;
import static tern.aarch64.asm.Sizing.SVE_MEMORY;
import static tern.aarch64.asm.Sizing.SVE_SHIFT;

/** The instructions of the Scalable Vector Extension. None needs SVE2. */
public final class Sve {
    private static final String THREE = " Zd, Zn, Zm";
    private static final String BITS = " zUd.d, zUn.d, zUm.d";
    private static final String MERGING = " Zd, pU10:3/m, Zd, Zn";
    private static final String UNARY = " Zd, pU10:3/m, Zn";
    private static final String COMPARE = " P0:4, pU10:3/z, Zn, Zm";
    private static final String REDUCE = " Fd, pU10:3, Zn";
    private static final String LOGIC = " pU0:4.b, pU10:4/z, pU5:4.b, pU16:4.b";

    public static final Op ADD = new Op("add" + THREE, 0x04200000, LANE);
    public static final Op SUB = new Op("sub" + THREE, 0x04200400, LANE);
    public static final Op AND = new Op("and" + BITS, 0x04203000);
    public static final Op ORR = new Op("orr" + BITS, 0x04603000);
    public static final Op EOR = new Op("eor" + BITS, 0x04A03000);
    public static final Op FADD = new Op("fadd" + THREE, 0x65000000, LANE, 2, 3);
    public static final Op FSUB = new Op("fsub" + THREE, 0x65000400, LANE, 2, 3);
    public static final Op FMUL = new Op("fmul" + THREE, 0x65000800, LANE, 2, 3);

    public static final Op ADD_MERGING = new Op("add" + MERGING, 0x04000000, LANE);
    public static final Op SUB_MERGING = new Op("sub" + MERGING, 0x04010000, LANE);
    public static final Op MUL_MERGING = new Op("mul" + MERGING, 0x04100000, LANE);
    public static final Op SMAX_MERGING = new Op("smax" + MERGING, 0x04080000, LANE);
    public static final Op SMIN_MERGING = new Op("smin" + MERGING, 0x040A0000, LANE);
    public static final Op SMULH_MERGING = new Op("smulh" + MERGING, 0x04120000, LANE);
    public static final Op UMULH_MERGING = new Op("umulh" + MERGING, 0x04130000, LANE);
    public static final Op ORR_MERGING = new Op("orr" + MERGING, 0x04180000, LANE);
    public static final Op EOR_MERGING = new Op("eor" + MERGING, 0x04190000, LANE);
    public static final Op AND_MERGING = new Op("and" + MERGING, 0x041A0000, LANE);
    public static final Op ASR_MERGING = new Op("asr" + MERGING, 0x04108000, LANE);
    public static final Op LSR_MERGING = new Op("lsr" + MERGING, 0x04118000, LANE);
    public static final Op LSL_MERGING = new Op("lsl" + MERGING, 0x04138000, LANE);
    public static final Op FADD_MERGING = new Op("fadd" + MERGING, 0x65008000, LANE, 2, 3);
    public static final Op FSUB_MERGING = new Op("fsub" + MERGING, 0x65018000, LANE, 2, 3);
    public static final Op FMUL_MERGING = new Op("fmul" + MERGING, 0x65028000, LANE, 2, 3);
    public static final Op FMAX_MERGING = new Op("fmax" + MERGING, 0x65068000, LANE, 2, 3);
    public static final Op FMIN_MERGING = new Op("fmin" + MERGING, 0x65078000, LANE, 2, 3);
    public static final Op FDIV_MERGING = new Op("fdiv" + MERGING, 0x650D8000, LANE, 2, 3);

    // The field of a right shift holds the lane's width less the count.
    public static final Op LSL = new Op("lsl Zd, Zn, #U16:6", 0x04209C00, SVE_SHIFT);
    public static final Op ASR = new Op("asr Zd, Zn, #N16:6", 0x04209000, SVE_SHIFT);
    public static final Op LSR = new Op("lsr Zd, Zn, #N16:6", 0x04209400, SVE_SHIFT);

    public static final Op ABS = new Op("abs" + UNARY, 0x0416A000, LANE);
    public static final Op NEG = new Op("neg" + UNARY, 0x0417A000, LANE);
    public static final Op CLZ = new Op("clz" + UNARY, 0x0419A000, LANE);
    public static final Op CNT = new Op("cnt" + UNARY, 0x041AA000, LANE);
    public static final Op NOT = new Op("not" + UNARY, 0x041EA000, LANE);
    public static final Op REVB = new Op("revb" + UNARY, 0x05248000, LANE, 1, 3);
    public static final Op RBIT = new Op("rbit" + UNARY, 0x05278000, LANE);
    public static final Op FABS = new Op("fabs" + UNARY, 0x041CA000, LANE, 2, 3);
    public static final Op FNEG = new Op("fneg" + UNARY, 0x041DA000, LANE, 2, 3);
    public static final Op FSQRT = new Op("fsqrt" + UNARY, 0x650DA000, LANE, 2, 3);
    public static final Op FRINTN = new Op("frintn" + UNARY, 0x6500A000, LANE, 2, 3);
    public static final Op FRINTP = new Op("frintp" + UNARY, 0x6501A000, LANE, 2, 3);
    public static final Op FRINTM = new Op("frintm" + UNARY, 0x6502A000, LANE, 2, 3);

    // Where the widths differ, the narrower number is in the low half of the wider lane.
    public static final Op SCVTF_INT = new Op("scvtf" + UNARY, 0x6594A000, NONE, 2, 2);
    public static final Op SCVTF_LONG = new Op("scvtf" + UNARY, 0x65D6A000, NONE, 3, 3);
    public static final Op FCVTZS_FLOAT = new Op("fcvtzs" + UNARY, 0x659CA000, NONE, 2, 2);
    public static final Op FCVTZS_DOUBLE = new Op("fcvtzs" + UNARY, 0x65DEA000, NONE, 3, 3);
    public static final Op FCVTZS_DOUBLE_TO_INT = new Op("fcvtzs zUd.s, pU10:3/m, zUn.d", 0x65D8A000);
    public static final Op FCVT_TO_DOUBLE = new Op("fcvt zUd.d, pU10:3/m, zUn.s", 0x65CBA000);
    public static final Op FCVT_TO_FLOAT = new Op("fcvt zUd.s, pU10:3/m, zUn.d", 0x65CAA000);

    public static final Op CMPHS = new Op("cmphs" + COMPARE, 0x24000000, LANE);
    public static final Op CMPHI = new Op("cmphi" + COMPARE, 0x24000010, LANE);
    public static final Op CMPGE = new Op("cmpge" + COMPARE, 0x24008000, LANE);
    public static final Op CMPGT = new Op("cmpgt" + COMPARE, 0x24008010, LANE);
    public static final Op CMPEQ = new Op("cmpeq" + COMPARE, 0x2400A000, LANE);
    public static final Op CMPNE = new Op("cmpne" + COMPARE, 0x2400A010, LANE);
    public static final Op FCMGE = new Op("fcmge" + COMPARE, 0x65004000, LANE, 2, 3);
    public static final Op FCMGT = new Op("fcmgt" + COMPARE, 0x65004010, LANE, 2, 3);
    public static final Op FCMEQ = new Op("fcmeq" + COMPARE, 0x65006000, LANE, 2, 3);
    public static final Op FCMNE = new Op("fcmne" + COMPARE, 0x65006010, LANE, 2, 3);

    public static final Op UADDV = new Op("uaddv dUd, pU10:3, Zn", 0x04012000, LANE);
    public static final Op SMAXV = new Op("smaxv" + REDUCE, 0x04082000, LANE);
    public static final Op SMINV = new Op("sminv" + REDUCE, 0x040A2000, LANE);
    public static final Op ORV = new Op("orv" + REDUCE, 0x04182000, LANE);
    public static final Op EORV = new Op("eorv" + REDUCE, 0x04192000, LANE);
    public static final Op ANDV = new Op("andv" + REDUCE, 0x041A2000, LANE);

    public static final Op SEL = new Op("sel Zd, pU10:4, Zn, Zm", 0x0520C000, LANE);
    public static final Op DUP = new Op("dup Zd, Sn", 0x05203800, LANE);
    public static final Op DUP_FIRST = new Op("dup Zd, Zn[0]", 0x05202000, ELEMENT);
    public static final Op INDEX = new Op("index Zd, #0, #1", 0x04214000, LANE);
    public static final Op TBL = new Op("tbl Zd, {Zn}, Zm", 0x05203000, LANE);
    public static final Op COMPACT = new Op("compact Zd, pU10:3, Zn", 0x05218000, LANE, 2, 3);
    public static final Op SUNPKLO = new Op("sunpklo Zd, Yn", 0x05303800, LANE, 1, 3);
    public static final Op UUNPKLO = new Op("uunpklo Zd, Yn", 0x05323800, LANE, 1, 3);
    public static final Op UZP1 = new Op("uzp1" + THREE, 0x05206800, LANE);
    public static final Op UZP2 = new Op("uzp2" + THREE, 0x05206C00, LANE);

    public static final Op PTRUE = new Op("ptrue pU0:4.b, B5:5", 0x2518E000);
    public static final Op PFALSE = new Op("pfalse pU0:4.b", 0x2518E400);
    public static final Op PTEST = new Op("ptest pU10:4, pU5:4.b", 0x2550C000);
    public static final Op WHILELO = new Op("whilelo P0:4, Wn, Wm", 0x25200C00, LANE);
    public static final Op AND_PREDICATES = new Op("and" + LOGIC, 0x25004000);
    public static final Op BIC_PREDICATES = new Op("bic" + LOGIC, 0x25004010);
    public static final Op ORR_PREDICATES = new Op("orr" + LOGIC, 0x25804000);
    public static final Op PUNPKLO = new Op("punpklo pU0:4.h, pU5:4.b", 0x05304000);
    public static final Op UZP1_PREDICATES = new Op("uzp1 P0:4, P5:4, P16:4", 0x05204800, LANE);

    public static final Op LD1 = new Op("ld1^ {Zd}, pU10:3/z, [An, #I16:4, mul vl]", 0xA400A000, SVE_MEMORY);
    public static final Op ST1 = new Op("st1^ {Zd}, pU10:3, [An, #I16:4, mul vl]", 0xE400E000, SVE_MEMORY);
    public static final Op LD1_INDEXED = new Op("ld1^ {Zd}, pU10:3/z, [An, Xm, lsl #%]", 0xA4004000, SVE_MEMORY);
    public static final Op ST1_INDEXED = new Op("st1^ {Zd}, pU10:3, [An, Xm, lsl #%]", 0xE4004000, SVE_MEMORY);
    public static final Op LDR = new Op("ldr zUd, [An]", 0x85804000);
    public static final Op STR = new Op("str zUd, [An]", 0xE5804000);
    public static final Op LDR_PREDICATE = new Op("ldr pU0:4, [An]", 0x85800000);
    public static final Op STR_PREDICATE = new Op("str pU0:4, [An]", 0xE5800000);

    private Sve() {}
}
