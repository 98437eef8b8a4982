package tern.aarch64.asm;

import static tern.aarch64.asm.Sizing.ELEMENT;
import static tern.aarch64.asm.Sizing.FLOAT;
import static tern.aarch64.asm.Sizing.LANE;
import static tern.aarch64.asm.Sizing.SHIFT;

/** The Advanced SIMD instructions, on whole registers. One that changes the lanes' width has the narrower size. */
public final class Neon {
    private static final String THREE = " Vd, Vn, Vm";
    private static final String TWO = " Vd, Vn";
    private static final String BITS = " vUd.16b, vUn.16b";

    public static final Op ADD = new Op("add" + THREE, 0x4E208400, LANE);
    public static final Op SUB = new Op("sub" + THREE, 0x6E208400, LANE);
    public static final Op MUL = new Op("mul" + THREE, 0x4E209C00, LANE, 0, 2);
    public static final Op SMAX = new Op("smax" + THREE, 0x4E206400, LANE, 0, 2);
    public static final Op SMIN = new Op("smin" + THREE, 0x4E206C00, LANE, 0, 2);
    public static final Op SSHL = new Op("sshl" + THREE, 0x4E204400, LANE);
    public static final Op USHL = new Op("ushl" + THREE, 0x6E204400, LANE);
    public static final Op CMEQ = new Op("cmeq" + THREE, 0x6E208C00, LANE);
    public static final Op CMGT = new Op("cmgt" + THREE, 0x4E203400, LANE);
    public static final Op CMGE = new Op("cmge" + THREE, 0x4E203C00, LANE);
    public static final Op CMHI = new Op("cmhi" + THREE, 0x6E203400, LANE);
    public static final Op CMHS = new Op("cmhs" + THREE, 0x6E203C00, LANE);
    public static final Op ADDP = new Op("addp" + THREE, 0x4E20BC00, LANE);
    public static final Op UMAXP = new Op("umaxp" + THREE, 0x6E20A400, LANE, 0, 2);

    public static final Op UZP1 = new Op("uzp1" + THREE, 0x4E001800, LANE);
    public static final Op UZP2 = new Op("uzp2" + THREE, 0x4E005800, LANE);
    public static final Op TBL = new Op("tbl vUd.16b, {vUn.16b}, vUm.16b", 0x4E000000);

    public static final Op AND = new Op("and" + BITS + ", vUm.16b", 0x4E201C00);
    public static final Op BIC = new Op("bic" + BITS + ", vUm.16b", 0x4E601C00);
    public static final Op ORR = new Op("orr" + BITS + ", vUm.16b", 0x4EA01C00);
    public static final Op EOR = new Op("eor" + BITS + ", vUm.16b", 0x6E201C00);
    public static final Op BSL = new Op("bsl" + BITS + ", vUm.16b", 0x6E601C00);
    public static final Op BIT = new Op("bit" + BITS + ", vUm.16b", 0x6EA01C00);
    public static final Op BIF = new Op("bif" + BITS + ", vUm.16b", 0x6EE01C00);
    public static final Op NOT = new Op("not" + BITS, 0x6E205800);
    public static final Op CNT = new Op("cnt" + BITS, 0x4E205800);
    public static final Op RBIT = new Op("rbit" + BITS, 0x6E605800);
    public static final Op REV16 = new Op("rev16" + BITS, 0x4E201800);
    public static final Op REV32 = new Op("rev32" + BITS, 0x6E200800);
    public static final Op REV64 = new Op("rev64" + BITS, 0x4E200800);

    public static final Op NEG = new Op("neg" + TWO, 0x6E20B800, LANE);
    public static final Op ABS = new Op("abs" + TWO, 0x4E20B800, LANE);
    public static final Op CLZ = new Op("clz" + TWO, 0x6E204800, LANE, 0, 2);

    // The field of a right shift holds the lane's width less the count.
    public static final Op SHL = new Op("shl" + TWO + ", #U16:6", 0x4F005400, SHIFT);
    public static final Op SSHR = new Op("sshr" + TWO + ", #N16:6", 0x4F000400, SHIFT);
    public static final Op USHR = new Op("ushr" + TWO + ", #N16:6", 0x6F000400, SHIFT);

    public static final Op SXTL = new Op("sxtl Ld, Hn", 0x0F00A400, SHIFT, 0, 2);
    public static final Op UXTL = new Op("uxtl Ld, Hn", 0x2F00A400, SHIFT, 0, 2);
    public static final Op XTN = new Op("xtn Hd, Ln", 0x0E212800, LANE, 0, 2);
    public static final Op SQXTN = new Op("sqxtn Hd, Ln", 0x0E214800, LANE, 0, 2);
    public static final Op UADDLP = new Op("uaddlp Ld, Vn", 0x6E202800, LANE, 0, 2);
    public static final Op ADDV = new Op("addv Fd, Vn", 0x4E31B800, LANE, 0, 2);
    public static final Op SMAXV = new Op("smaxv Fd, Vn", 0x4E30A800, LANE, 0, 2);
    public static final Op SMINV = new Op("sminv Fd, Vn", 0x4E31A800, LANE, 0, 2);

    public static final Op FADD = new Op("fadd" + THREE, 0x4E20D400, FLOAT);
    public static final Op FSUB = new Op("fsub" + THREE, 0x4EA0D400, FLOAT);
    public static final Op FMUL = new Op("fmul" + THREE, 0x6E20DC00, FLOAT);
    public static final Op FDIV = new Op("fdiv" + THREE, 0x6E20FC00, FLOAT);
    public static final Op FMAX = new Op("fmax" + THREE, 0x4E20F400, FLOAT);
    public static final Op FMIN = new Op("fmin" + THREE, 0x4EA0F400, FLOAT);
    public static final Op FCMEQ = new Op("fcmeq" + THREE, 0x4E20E400, FLOAT);
    public static final Op FCMGE = new Op("fcmge" + THREE, 0x6E20E400, FLOAT);
    public static final Op FCMGT = new Op("fcmgt" + THREE, 0x6EA0E400, FLOAT);
    public static final Op FABS = new Op("fabs" + TWO, 0x4EA0F800, FLOAT);
    public static final Op FNEG = new Op("fneg" + TWO, 0x6EA0F800, FLOAT);
    public static final Op FSQRT = new Op("fsqrt" + TWO, 0x6EA1F800, FLOAT);
    public static final Op FRINTN = new Op("frintn" + TWO, 0x4E218800, FLOAT);
    public static final Op FRINTM = new Op("frintm" + TWO, 0x4E219800, FLOAT);
    public static final Op FRINTP = new Op("frintp" + TWO, 0x4EA18800, FLOAT);
    public static final Op SCVTF = new Op("scvtf" + TWO, 0x4E21D800, FLOAT);
    public static final Op FCVTZS = new Op("fcvtzs" + TWO, 0x4EA1B800, FLOAT);
    public static final Op FCVTL = new Op("fcvtl vUd.2d, vUn.2s", 0x0E617800);
    public static final Op FCVTN = new Op("fcvtn vUd.2s, vUn.2d", 0x0E616800);

    public static final Op DUP = new Op("dup Vd, Rn", 0x4E000C00, ELEMENT);
    public static final Op DUP_LANE = new Op("dup Vd, vUn.$[U16:4]", 0x4E000400, ELEMENT);
    public static final Op UMOV = new Op("umov Wd, vUn.$[U16:4]", 0x0E003C00, ELEMENT, 0, 2);
    public static final Op UMOV_LONG = new Op("umov Xd, vUn.$[U16:4]", 0x4E003C00, ELEMENT, 3, 3);

    private Neon() {}
}
