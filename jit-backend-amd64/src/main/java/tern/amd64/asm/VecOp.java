package tern.amd64.asm;

import static tern.amd64.asm.Encoding.ALL;
import static tern.amd64.asm.Encoding.AVX;
import static tern.amd64.asm.Encoding.B1;
import static tern.amd64.asm.Encoding.B16;
import static tern.amd64.asm.Encoding.B2;
import static tern.amd64.asm.Encoding.B32;
import static tern.amd64.asm.Encoding.B4;
import static tern.amd64.asm.Encoding.B8;
import static tern.amd64.asm.Encoding.BY_LANE;
import static tern.amd64.asm.Encoding.COMMUTES;
import static tern.amd64.asm.Encoding.EIGHTH;
import static tern.amd64.asm.Encoding.EVEX;
import static tern.amd64.asm.Encoding.EW1;
import static tern.amd64.asm.Encoding.HALF;
import static tern.amd64.asm.Encoding.IB;
import static tern.amd64.asm.Encoding.M0F;
import static tern.amd64.asm.Encoding.M38;
import static tern.amd64.asm.Encoding.M3A;
import static tern.amd64.asm.Encoding.MR;
import static tern.amd64.asm.Encoding.MVR;
import static tern.amd64.asm.Encoding.NARROWS;
import static tern.amd64.asm.Encoding.P66;
import static tern.amd64.asm.Encoding.PF2;
import static tern.amd64.asm.Encoding.PF3;
import static tern.amd64.asm.Encoding.QUARTER;
import static tern.amd64.asm.Encoding.RVM;
import static tern.amd64.asm.Encoding.SSE;
import static tern.amd64.asm.Encoding.VEX;
import static tern.amd64.asm.Encoding.VM;
import static tern.amd64.asm.Encoding.W1;
import static tern.amd64.asm.Encoding.X1;
import static tern.amd64.asm.Encoding.X2;
import static tern.amd64.asm.Encoding.X3;
import static tern.amd64.asm.Encoding.X4;
import static tern.amd64.asm.Encoding.X6;

import org.jspecify.annotations.Nullable;

/** The instructions on vector and mask registers, named without the {@code v} that VEX and EVEX add. */
public enum VecOp {
    // Moves. A name's part after the underscore only tells forms apart.
    MOVSS(ALL | PF3 | M0F | 0x10 | B4),
    MOVSS_STORE(ALL | PF3 | M0F | 0x11 | MR | B4),
    MOVSD(ALL | PF2 | M0F | 0x10 | B8 | EW1),
    MOVSD_STORE(ALL | PF2 | M0F | 0x11 | MR | B8 | EW1),
    MOVAPS(ALL | M0F | 0x28),
    MOVUPS(ALL | M0F | 0x10),
    MOVUPS_STORE(ALL | M0F | 0x11 | MR),
    MOVD(ALL | P66 | M0F | 0x6E | B4),
    MOVD_STORE(ALL | P66 | M0F | 0x7E | MR | B4),
    MOVQ(ALL | P66 | M0F | 0x6E | B8 | W1),
    MOVQ_STORE(ALL | P66 | M0F | 0x7E | MR | B8 | W1),
    MOVDQU(ALL | PF3 | M0F | 0x6F, "movdqu32"),
    MOVDQU_STORE(ALL | PF3 | M0F | 0x7F | MR, "movdqu32"),
    MOVDQU8(EVEX | PF2 | M0F | 0x6F),
    MOVDQU8_STORE(EVEX | PF2 | M0F | 0x7F | MR),
    MOVDQU16(EVEX | PF2 | M0F | 0x6F | W1),
    MOVDQU16_STORE(EVEX | PF2 | M0F | 0x7F | MR | W1),
    MOVDQU32(EVEX | PF3 | M0F | 0x6F),
    MOVDQU32_STORE(EVEX | PF3 | M0F | 0x7F | MR),
    MOVDQU64(EVEX | PF3 | M0F | 0x6F | W1),
    MOVDQU64_STORE(EVEX | PF3 | M0F | 0x7F | MR | W1),
    PMASKMOVD(VEX | P66 | M38 | 0x8C | RVM),
    PMASKMOVD_STORE(VEX | P66 | M38 | 0x8E | MVR),
    PMASKMOVQ(VEX | P66 | M38 | 0x8C | RVM | W1),
    PMASKMOVQ_STORE(VEX | P66 | M38 | 0x8E | MVR | W1),

    // Floating point.
    ADDSS(ALL | PF3 | M0F | 0x58 | RVM | B4 | COMMUTES),
    ADDSD(ALL | PF2 | M0F | 0x58 | RVM | B8 | EW1 | COMMUTES),
    ADDPS(ALL | M0F | 0x58 | RVM | COMMUTES),
    ADDPD(ALL | P66 | M0F | 0x58 | RVM | EW1 | COMMUTES),
    MULSS(ALL | PF3 | M0F | 0x59 | RVM | B4 | COMMUTES),
    MULSD(ALL | PF2 | M0F | 0x59 | RVM | B8 | EW1 | COMMUTES),
    MULPS(ALL | M0F | 0x59 | RVM | COMMUTES),
    MULPD(ALL | P66 | M0F | 0x59 | RVM | EW1 | COMMUTES),
    SUBSS(ALL | PF3 | M0F | 0x5C | RVM | B4),
    SUBSD(ALL | PF2 | M0F | 0x5C | RVM | B8 | EW1),
    SUBPS(ALL | M0F | 0x5C | RVM),
    SUBPD(ALL | P66 | M0F | 0x5C | RVM | EW1),
    MINSS(ALL | PF3 | M0F | 0x5D | RVM | B4),
    MINSD(ALL | PF2 | M0F | 0x5D | RVM | B8 | EW1),
    MINPS(ALL | M0F | 0x5D | RVM),
    MINPD(ALL | P66 | M0F | 0x5D | RVM | EW1),
    DIVSS(ALL | PF3 | M0F | 0x5E | RVM | B4),
    DIVSD(ALL | PF2 | M0F | 0x5E | RVM | B8 | EW1),
    DIVPS(ALL | M0F | 0x5E | RVM),
    DIVPD(ALL | P66 | M0F | 0x5E | RVM | EW1),
    MAXSS(ALL | PF3 | M0F | 0x5F | RVM | B4),
    MAXSD(ALL | PF2 | M0F | 0x5F | RVM | B8 | EW1),
    MAXPS(ALL | M0F | 0x5F | RVM),
    MAXPD(ALL | P66 | M0F | 0x5F | RVM | EW1),
    SQRTSS(ALL | PF3 | M0F | 0x51 | RVM | B4),
    SQRTSD(ALL | PF2 | M0F | 0x51 | RVM | B8 | EW1),
    SQRTPS(ALL | M0F | 0x51),
    SQRTPD(ALL | P66 | M0F | 0x51 | EW1),
    CMPSS(ALL | PF3 | M0F | 0xC2 | RVM | IB | B4),
    CMPSD(ALL | PF2 | M0F | 0xC2 | RVM | IB | B8 | EW1),
    CMPPS(ALL | M0F | 0xC2 | RVM | IB),
    CMPPD(ALL | P66 | M0F | 0xC2 | RVM | IB | EW1),
    ANDPS(ALL | M0F | 0x54 | RVM | COMMUTES),
    ANDNPS(ALL | M0F | 0x55 | RVM),
    ORPS(ALL | M0F | 0x56 | RVM | COMMUTES),
    XORPS(ALL | M0F | 0x57 | RVM | COMMUTES),
    UCOMISS(ALL | M0F | 0x2E | B4),
    UCOMISD(ALL | P66 | M0F | 0x2E | B8 | EW1),
    ROUNDPS(ALL | P66 | M3A | 0x08 | IB, "rndscaleps"),
    ROUNDPD(ALL | P66 | M3A | 0x09 | IB | EW1, "rndscalepd"),
    ROUNDSS(ALL | P66 | M3A | 0x0A | IB | RVM | B4, "rndscaless"),
    ROUNDSD(ALL | P66 | M3A | 0x0B | IB | RVM | B8 | EW1, "rndscalesd"),
    FMADD213SS(AVX | P66 | M38 | 0xA9 | RVM | B4),
    FMADD213SD(AVX | P66 | M38 | 0xA9 | RVM | B8 | W1),
    FMADD213PS(AVX | P66 | M38 | 0xA8 | RVM),
    FMADD213PD(AVX | P66 | M38 | 0xA8 | RVM | W1),
    FMADD231SS(AVX | P66 | M38 | 0xB9 | RVM | B4),
    FMADD231SD(AVX | P66 | M38 | 0xB9 | RVM | B8 | W1),
    FMADD231PS(AVX | P66 | M38 | 0xB8 | RVM),
    FMADD231PD(AVX | P66 | M38 | 0xB8 | RVM | W1),

    // Conversions.
    CVTSI2SS(ALL | PF3 | M0F | 0x2A | RVM | B4),
    CVTSI2SS_LONG(ALL | PF3 | M0F | 0x2A | RVM | B8 | W1),
    CVTTSS2SI(ALL | PF3 | M0F | 0x2C | B4),
    CVTTSS2SI_LONG(ALL | PF3 | M0F | 0x2C | B4 | W1),
    CVTSI2SD(ALL | PF2 | M0F | 0x2A | RVM | B4),
    CVTSI2SD_LONG(ALL | PF2 | M0F | 0x2A | RVM | B8 | W1),
    CVTTSD2SI(ALL | PF2 | M0F | 0x2C | B8),
    CVTTSD2SI_LONG(ALL | PF2 | M0F | 0x2C | B8 | W1),
    CVTSS2SD(ALL | PF3 | M0F | 0x5A | RVM | B4),
    CVTSD2SS(ALL | PF2 | M0F | 0x5A | RVM | B8 | EW1),
    CVTPS2PD(ALL | M0F | 0x5A | HALF),
    CVTPD2PS(ALL | P66 | M0F | 0x5A | NARROWS | EW1),
    CVTDQ2PS(ALL | M0F | 0x5B),
    CVTDQ2PD(ALL | PF3 | M0F | 0xE6 | HALF),
    CVTQQ2PS(EVEX | M0F | 0x5B | NARROWS | W1),
    CVTQQ2PD(EVEX | PF3 | M0F | 0xE6 | W1),
    CVTTPS2DQ(ALL | PF3 | M0F | 0x5B),
    CVTTPD2DQ(ALL | P66 | M0F | 0xE6 | NARROWS | EW1),
    CVTTPS2QQ(EVEX | P66 | M0F | 0x7A | HALF),
    CVTTPD2QQ(EVEX | P66 | M0F | 0x7A | W1),
    CVTPH2PS(AVX | P66 | M38 | 0x13 | HALF),
    CVTPS2PH(AVX | P66 | M3A | 0x1D | MR | HALF | IB),
    PMOVSXBW(ALL | P66 | M38 | 0x20 | HALF),
    PMOVSXBD(ALL | P66 | M38 | 0x21 | QUARTER),
    PMOVSXBQ(ALL | P66 | M38 | 0x22 | EIGHTH),
    PMOVSXWD(ALL | P66 | M38 | 0x23 | HALF),
    PMOVSXWQ(ALL | P66 | M38 | 0x24 | QUARTER),
    PMOVSXDQ(ALL | P66 | M38 | 0x25 | HALF),
    PMOVZXBW(ALL | P66 | M38 | 0x30 | HALF),
    PMOVZXBD(ALL | P66 | M38 | 0x31 | QUARTER),
    PMOVZXBQ(ALL | P66 | M38 | 0x32 | EIGHTH),
    PMOVZXWD(ALL | P66 | M38 | 0x33 | HALF),
    PMOVZXWQ(ALL | P66 | M38 | 0x34 | QUARTER),
    PMOVZXDQ(ALL | P66 | M38 | 0x35 | HALF),
    PMOVWB(EVEX | PF3 | M38 | 0x30 | MR | HALF),
    PMOVDB(EVEX | PF3 | M38 | 0x31 | MR | QUARTER),
    PMOVQB(EVEX | PF3 | M38 | 0x32 | MR | EIGHTH),
    PMOVDW(EVEX | PF3 | M38 | 0x33 | MR | HALF),
    PMOVQW(EVEX | PF3 | M38 | 0x34 | MR | QUARTER),
    PMOVQD(EVEX | PF3 | M38 | 0x35 | MR | HALF),
    PACKSSWB(ALL | P66 | M0F | 0x63 | RVM),
    PACKSSDW(ALL | P66 | M0F | 0x6B | RVM),
    PACKUSWB(ALL | P66 | M0F | 0x67 | RVM),
    PACKUSDW(ALL | P66 | M38 | 0x2B | RVM),

    // Integer lanes.
    PADDB(ALL | P66 | M0F | 0xFC | RVM | COMMUTES),
    PADDW(ALL | P66 | M0F | 0xFD | RVM | COMMUTES),
    PADDD(ALL | P66 | M0F | 0xFE | RVM | COMMUTES),
    PADDQ(ALL | P66 | M0F | 0xD4 | RVM | EW1 | COMMUTES),
    PSUBB(ALL | P66 | M0F | 0xF8 | RVM),
    PSUBW(ALL | P66 | M0F | 0xF9 | RVM),
    PSUBD(ALL | P66 | M0F | 0xFA | RVM),
    PSUBQ(ALL | P66 | M0F | 0xFB | RVM | EW1),
    PMULLW(ALL | P66 | M0F | 0xD5 | RVM | COMMUTES),
    PMULLD(ALL | P66 | M38 | 0x40 | RVM | COMMUTES),
    PMULLQ(EVEX | P66 | M38 | 0x40 | RVM | W1 | COMMUTES),
    PMULUDQ(ALL | P66 | M0F | 0xF4 | RVM | EW1 | COMMUTES),
    PMULDQ(ALL | P66 | M38 | 0x28 | RVM | EW1 | COMMUTES),
    PMINSB(ALL | P66 | M38 | 0x38 | RVM | COMMUTES),
    PMINSW(ALL | P66 | M0F | 0xEA | RVM | COMMUTES),
    PMINSD(ALL | P66 | M38 | 0x39 | RVM | COMMUTES),
    PMINSQ(EVEX | P66 | M38 | 0x39 | RVM | W1 | COMMUTES),
    PMAXSB(ALL | P66 | M38 | 0x3C | RVM | COMMUTES),
    PMAXSW(ALL | P66 | M0F | 0xEE | RVM | COMMUTES),
    PMAXSD(ALL | P66 | M38 | 0x3D | RVM | COMMUTES),
    PMAXSQ(EVEX | P66 | M38 | 0x3D | RVM | W1 | COMMUTES),
    PMINUB(ALL | P66 | M0F | 0xDA | RVM | COMMUTES),
    PMINUW(ALL | P66 | M38 | 0x3A | RVM | COMMUTES),
    PMINUD(ALL | P66 | M38 | 0x3B | RVM | COMMUTES),
    PMINUQ(EVEX | P66 | M38 | 0x3B | RVM | W1 | COMMUTES),
    PMAXUB(ALL | P66 | M0F | 0xDE | RVM | COMMUTES),
    PMAXUW(ALL | P66 | M38 | 0x3E | RVM | COMMUTES),
    PMAXUD(ALL | P66 | M38 | 0x3F | RVM | COMMUTES),
    PMAXUQ(EVEX | P66 | M38 | 0x3F | RVM | W1 | COMMUTES),
    PABSB(ALL | P66 | M38 | 0x1C),
    PABSW(ALL | P66 | M38 | 0x1D),
    PABSD(ALL | P66 | M38 | 0x1E),
    PABSQ(EVEX | P66 | M38 | 0x1F | W1),
    POPCNTB(EVEX | P66 | M38 | 0x54),
    POPCNTD(EVEX | P66 | M38 | 0x55),
    POPCNTQ(EVEX | P66 | M38 | 0x55 | W1),
    POPCNTW(EVEX | P66 | M38 | 0x54 | W1),
    PLZCNTD(EVEX | P66 | M38 | 0x44),
    PLZCNTQ(EVEX | P66 | M38 | 0x44 | W1),
    PAND(ALL | P66 | M0F | 0xDB | RVM | COMMUTES, "pandd"),
    PANDQ(EVEX | P66 | M0F | 0xDB | RVM | W1 | COMMUTES),
    PANDN(ALL | P66 | M0F | 0xDF | RVM, "pandnd"),
    PANDNQ(EVEX | P66 | M0F | 0xDF | RVM | W1),
    POR(ALL | P66 | M0F | 0xEB | RVM | COMMUTES, "pord"),
    PORQ(EVEX | P66 | M0F | 0xEB | RVM | W1 | COMMUTES),
    PXOR(ALL | P66 | M0F | 0xEF | RVM | COMMUTES, "pxord"),
    PXORQ(EVEX | P66 | M0F | 0xEF | RVM | W1 | COMMUTES),
    PTERNLOGD(EVEX | P66 | M3A | 0x25 | RVM | IB),
    PSADBW(ALL | P66 | M0F | 0xF6 | RVM | COMMUTES),

    // Shifts: by an immediate, by the low word of a register, and lane by lane.
    PSLLW_IMM(ALL | P66 | M0F | 0x71 | X6 | VM | IB),
    PSLLW(ALL | P66 | M0F | 0xF1 | RVM | B16),
    PSLLD_IMM(ALL | P66 | M0F | 0x72 | X6 | VM | IB),
    PSLLD(ALL | P66 | M0F | 0xF2 | RVM | B16),
    PSLLQ_IMM(ALL | P66 | M0F | 0x73 | X6 | VM | IB | EW1),
    PSLLQ(ALL | P66 | M0F | 0xF3 | RVM | B16 | EW1),
    PSRLW_IMM(ALL | P66 | M0F | 0x71 | X2 | VM | IB),
    PSRLW(ALL | P66 | M0F | 0xD1 | RVM | B16),
    PSRLD_IMM(ALL | P66 | M0F | 0x72 | X2 | VM | IB),
    PSRLD(ALL | P66 | M0F | 0xD2 | RVM | B16),
    PSRLQ_IMM(ALL | P66 | M0F | 0x73 | X2 | VM | IB | EW1),
    PSRLQ(ALL | P66 | M0F | 0xD3 | RVM | B16 | EW1),
    PSRAW_IMM(ALL | P66 | M0F | 0x71 | X4 | VM | IB),
    PSRAW(ALL | P66 | M0F | 0xE1 | RVM | B16),
    PSRAD_IMM(ALL | P66 | M0F | 0x72 | X4 | VM | IB),
    PSRAD(ALL | P66 | M0F | 0xE2 | RVM | B16),
    PSRAQ_IMM(EVEX | P66 | M0F | 0x72 | X4 | VM | IB | W1),
    PSRAQ(EVEX | P66 | M0F | 0xE2 | RVM | B16 | W1),
    PSLLVW(EVEX | P66 | M38 | 0x12 | RVM | W1),
    PSLLVD(AVX | P66 | M38 | 0x47 | RVM),
    PSLLVQ(AVX | P66 | M38 | 0x47 | RVM | W1),
    PSRLVW(EVEX | P66 | M38 | 0x10 | RVM | W1),
    PSRLVD(AVX | P66 | M38 | 0x45 | RVM),
    PSRLVQ(AVX | P66 | M38 | 0x45 | RVM | W1),
    PSRAVW(EVEX | P66 | M38 | 0x11 | RVM | W1),
    PSRAVD(AVX | P66 | M38 | 0x46 | RVM),
    PSRAVQ(EVEX | P66 | M38 | 0x46 | RVM | W1),
    PROLD_IMM(EVEX | P66 | M0F | 0x72 | X1 | VM | IB),
    PROLVD(EVEX | P66 | M38 | 0x15 | RVM),
    PRORVD(EVEX | P66 | M38 | 0x14 | RVM),
    PROLQ_IMM(EVEX | P66 | M0F | 0x72 | X1 | VM | IB | W1),
    PROLVQ(EVEX | P66 | M38 | 0x15 | RVM | W1),
    PRORVQ(EVEX | P66 | M38 | 0x14 | RVM | W1),
    PSRLDQ(ALL | P66 | M0F | 0x73 | X3 | VM | IB),

    // Comparisons and blends with masks in vector registers. The blends name their mask in the immediate's high half.
    PCMPEQB(SSE | VEX | P66 | M0F | 0x74 | RVM | COMMUTES),
    PCMPEQW(SSE | VEX | P66 | M0F | 0x75 | RVM | COMMUTES),
    PCMPEQD(SSE | VEX | P66 | M0F | 0x76 | RVM | COMMUTES),
    PCMPEQQ(SSE | VEX | P66 | M38 | 0x29 | RVM | COMMUTES),
    PCMPGTB(SSE | VEX | P66 | M0F | 0x64 | RVM),
    PCMPGTW(SSE | VEX | P66 | M0F | 0x65 | RVM),
    PCMPGTD(SSE | VEX | P66 | M0F | 0x66 | RVM),
    PCMPGTQ(SSE | VEX | P66 | M38 | 0x37 | RVM),
    PTEST(SSE | VEX | P66 | M38 | 0x17),
    PMOVMSKB(SSE | VEX | P66 | M0F | 0xD7),
    MOVMSKPS(SSE | VEX | M0F | 0x50),
    MOVMSKPD(SSE | VEX | P66 | M0F | 0x50),
    BLENDVPS(VEX | P66 | M3A | 0x4A | RVM | IB),
    BLENDVPD(VEX | P66 | M3A | 0x4B | RVM | IB),
    PBLENDVB(VEX | P66 | M3A | 0x4C | RVM | IB),

    // The same with mask registers.
    PCMPB(EVEX | P66 | M3A | 0x3F | RVM | IB),
    PCMPW(EVEX | P66 | M3A | 0x3F | RVM | IB | W1),
    PCMPD(EVEX | P66 | M3A | 0x1F | RVM | IB),
    PCMPQ(EVEX | P66 | M3A | 0x1F | RVM | IB | W1),
    PCMPUB(EVEX | P66 | M3A | 0x3E | RVM | IB),
    PCMPUW(EVEX | P66 | M3A | 0x3E | RVM | IB | W1),
    PCMPUD(EVEX | P66 | M3A | 0x1E | RVM | IB),
    PCMPUQ(EVEX | P66 | M3A | 0x1E | RVM | IB | W1),
    PTESTMB(EVEX | P66 | M38 | 0x26 | RVM),
    PTESTMW(EVEX | P66 | M38 | 0x26 | RVM | W1),
    PTESTMD(EVEX | P66 | M38 | 0x27 | RVM),
    PTESTMQ(EVEX | P66 | M38 | 0x27 | RVM | W1),
    PTESTNMB(EVEX | PF3 | M38 | 0x26 | RVM),
    PTESTNMW(EVEX | PF3 | M38 | 0x26 | RVM | W1),
    PTESTNMD(EVEX | PF3 | M38 | 0x27 | RVM),
    PTESTNMQ(EVEX | PF3 | M38 | 0x27 | RVM | W1),
    PBLENDMB(EVEX | P66 | M38 | 0x66 | RVM),
    PBLENDMW(EVEX | P66 | M38 | 0x66 | RVM | W1),
    PBLENDMD(EVEX | P66 | M38 | 0x64 | RVM),
    PBLENDMQ(EVEX | P66 | M38 | 0x64 | RVM | W1),
    PMOVM2B(EVEX | PF3 | M38 | 0x28),
    PMOVM2W(EVEX | PF3 | M38 | 0x28 | W1),
    PMOVM2D(EVEX | PF3 | M38 | 0x38),
    PMOVM2Q(EVEX | PF3 | M38 | 0x38 | W1),
    PCOMPRESSD(EVEX | P66 | M38 | 0x8B | MR | BY_LANE),
    PCOMPRESSQ(EVEX | P66 | M38 | 0x8B | MR | BY_LANE | W1),

    // Lanes changing places. The _GENERAL forms read a general register.
    PBROADCASTB(AVX | P66 | M38 | 0x78 | B1),
    PBROADCASTB_GENERAL(EVEX | P66 | M38 | 0x7A | B1),
    PBROADCASTW(AVX | P66 | M38 | 0x79 | B2),
    PBROADCASTW_GENERAL(EVEX | P66 | M38 | 0x7B | B2),
    PBROADCASTD(AVX | P66 | M38 | 0x58 | B4),
    PBROADCASTD_GENERAL(EVEX | P66 | M38 | 0x7C | B4),
    PBROADCASTQ(AVX | P66 | M38 | 0x59 | B8 | EW1),
    PBROADCASTQ_GENERAL(EVEX | P66 | M38 | 0x7C | B8 | W1),
    PEXTRB(ALL | P66 | M3A | 0x14 | MR | IB | B1),
    PEXTRW(ALL | P66 | M3A | 0x15 | MR | IB | B2),
    PEXTRD(ALL | P66 | M3A | 0x16 | MR | IB | B4),
    PEXTRQ(ALL | P66 | M3A | 0x16 | MR | IB | B8 | W1),
    PINSRB(ALL | P66 | M3A | 0x20 | RVM | IB | B1),
    PINSRW(ALL | P66 | M0F | 0xC4 | RVM | IB | B2),
    PSHUFB(ALL | P66 | M38 | 0x00 | RVM),
    PSHUFD(ALL | P66 | M0F | 0x70 | IB),
    PERMQ_IMM(AVX | P66 | M3A | 0x00 | IB | W1),
    PERMB(EVEX | P66 | M38 | 0x8D | RVM),
    PERMW(EVEX | P66 | M38 | 0x8D | RVM | W1),
    PERMD(AVX | P66 | M38 | 0x36 | RVM),
    PERMQ(EVEX | P66 | M38 | 0x36 | RVM | W1),
    PERMT2W(EVEX | P66 | M38 | 0x7D | RVM | W1),
    PERMT2D(EVEX | P66 | M38 | 0x7E | RVM),
    EXTRACTI128(AVX | P66 | M3A | 0x39 | MR | IB | B16, "extracti32x4"),
    EXTRACTI64X4(EVEX | P66 | M3A | 0x3B | MR | IB | B32 | W1),

    // Mask registers. The two-source operations are encoded as 32 bytes wide, the others as 16.
    KMOVQ(VEX | M0F | 0x90 | B8 | W1),
    KMOVQ_STORE(VEX | M0F | 0x91 | MR | B8 | W1),
    KMOVQ_FROM(VEX | PF2 | M0F | 0x92 | B8 | W1),
    KMOVQ_TO(VEX | PF2 | M0F | 0x93 | B8 | W1),
    KANDQ(VEX | M0F | 0x41 | RVM | W1 | COMMUTES),
    KANDNQ(VEX | M0F | 0x42 | RVM | W1),
    KORQ(VEX | M0F | 0x45 | RVM | W1 | COMMUTES),
    KXNORQ(VEX | M0F | 0x46 | RVM | W1 | COMMUTES),
    KXORQ(VEX | M0F | 0x47 | RVM | W1 | COMMUTES),
    KNOTB(VEX | P66 | M0F | 0x44),
    KNOTW(VEX | M0F | 0x44),
    KNOTD(VEX | P66 | M0F | 0x44 | W1),
    KNOTQ(VEX | M0F | 0x44 | W1),
    KORTESTB(VEX | P66 | M0F | 0x98),
    KORTESTW(VEX | M0F | 0x98),
    KORTESTD(VEX | P66 | M0F | 0x98 | W1),
    KORTESTQ(VEX | M0F | 0x98 | W1);

    final int encoding;

    /** The mnemonic under EVEX, where it differs. */
    final @Nullable String evexName;

    VecOp(int encoding) {
        this(encoding, null);
    }

    VecOp(int encoding, @Nullable String evexName) {
        this.encoding = encoding;
        this.evexName = evexName;
    }

    public boolean commutes() {
        return Encoding.has(encoding, COMMUTES);
    }

    /** Whether the instruction exists without AVX-512. */
    public boolean hasVex() {
        return Encoding.has(encoding, VEX);
    }

    /** Whether the instruction takes two sources beside its destination. */
    public boolean isBinary() {
        return Encoding.form(encoding) == RVM;
    }

    /** Whether a mask picks between the two sources, instead of limiting which lanes are written. */
    public boolean isBlend() {
        return this == PBLENDMB || this == PBLENDMW || this == PBLENDMD || this == PBLENDMQ;
    }

    /** How many bytes the instruction reads or writes in memory when it is {@code bytes} wide. */
    public int memoryBytes(int bytes) {
        return Encoding.operandBytes(encoding, bytes);
    }
}
