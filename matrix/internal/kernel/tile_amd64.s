//go:build !purego

#include "textflag.h"

// Both routines are plainTile's loop. A row of the tile is three vector registers.
// For each of the k terms they load 3 vectors of b, and then, row by row, copy one
// number of a into every lane of a register and do 3 fused multiply-adds.
//
//	CX  terms left     SI  a     DI  b     DX  c     BX  c's stride in bytes

#define CLEAR(op, s0, s1, s2) \
	op s0, s0, s0; \
	op s1, s1, s1; \
	op s2, s2, s2

// s += a[i] · b
#define ROW(i, ai, b0, b1, b2, s0, s1, s2) \
	VBROADCASTSD (8*i)(SI), ai; \
	VFMADD231PD  b0, ai, s0;    \
	VFMADD231PD  b1, ai, s1;    \
	VFMADD231PD  b2, ai, s2

// c += s, then on to the next row of c. A vector is w bytes wide.
#define STORE(w, s0, s1, s2) \
	VADDPD  (DX), s0, s0;      \
	VADDPD  (w)(DX), s1, s1;   \
	VADDPD  (2*w)(DX), s2, s2; \
	VMOVUPD s0, (DX);          \
	VMOVUPD s1, (w)(DX);       \
	VMOVUPD s2, (2*w)(DX);     \
	ADDQ    BX, DX

// func tile8x24(k int, a, b, c *float64, stride int)
TEXT ·tile8x24(SB), NOSPLIT, $0-40
	MOVQ k+0(FP), CX
	MOVQ a+8(FP), SI
	MOVQ b+16(FP), DI
	MOVQ c+24(FP), DX
	MOVQ stride+32(FP), BX
	SHLQ $3, BX
	CLEAR(VPXORQ, Z4, Z5, Z6)
	CLEAR(VPXORQ, Z7, Z8, Z9)
	CLEAR(VPXORQ, Z10, Z11, Z12)
	CLEAR(VPXORQ, Z13, Z14, Z15)
	CLEAR(VPXORQ, Z16, Z17, Z18)
	CLEAR(VPXORQ, Z19, Z20, Z21)
	CLEAR(VPXORQ, Z22, Z23, Z24)
	CLEAR(VPXORQ, Z25, Z26, Z27)

term:
	VMOVUPD (DI), Z0
	VMOVUPD 64(DI), Z1
	VMOVUPD 128(DI), Z2
	ROW(0, Z3, Z0, Z1, Z2, Z4, Z5, Z6)
	ROW(1, Z3, Z0, Z1, Z2, Z7, Z8, Z9)
	ROW(2, Z3, Z0, Z1, Z2, Z10, Z11, Z12)
	ROW(3, Z3, Z0, Z1, Z2, Z13, Z14, Z15)
	ROW(4, Z3, Z0, Z1, Z2, Z16, Z17, Z18)
	ROW(5, Z3, Z0, Z1, Z2, Z19, Z20, Z21)
	ROW(6, Z3, Z0, Z1, Z2, Z22, Z23, Z24)
	ROW(7, Z3, Z0, Z1, Z2, Z25, Z26, Z27)
	ADDQ    $192, SI
	ADDQ    $192, DI
	DECQ    CX
	JNZ     term

	STORE(64, Z4, Z5, Z6)
	STORE(64, Z7, Z8, Z9)
	STORE(64, Z10, Z11, Z12)
	STORE(64, Z13, Z14, Z15)
	STORE(64, Z16, Z17, Z18)
	STORE(64, Z19, Z20, Z21)
	STORE(64, Z22, Z23, Z24)
	STORE(64, Z25, Z26, Z27)
	VZEROUPPER
	RET

// func tile4x12(k int, a, b, c *float64, stride int)
TEXT ·tile4x12(SB), NOSPLIT, $0-40
	MOVQ k+0(FP), CX
	MOVQ a+8(FP), SI
	MOVQ b+16(FP), DI
	MOVQ c+24(FP), DX
	MOVQ stride+32(FP), BX
	SHLQ $3, BX
	CLEAR(VXORPD, Y4, Y5, Y6)
	CLEAR(VXORPD, Y7, Y8, Y9)
	CLEAR(VXORPD, Y10, Y11, Y12)
	CLEAR(VXORPD, Y13, Y14, Y15)

term:
	VMOVUPD (DI), Y0
	VMOVUPD 32(DI), Y1
	VMOVUPD 64(DI), Y2
	ROW(0, Y3, Y0, Y1, Y2, Y4, Y5, Y6)
	ROW(1, Y3, Y0, Y1, Y2, Y7, Y8, Y9)
	ROW(2, Y3, Y0, Y1, Y2, Y10, Y11, Y12)
	ROW(3, Y3, Y0, Y1, Y2, Y13, Y14, Y15)
	ADDQ    $192, SI
	ADDQ    $192, DI
	DECQ    CX
	JNZ     term

	STORE(32, Y4, Y5, Y6)
	STORE(32, Y7, Y8, Y9)
	STORE(32, Y10, Y11, Y12)
	STORE(32, Y13, Y14, Y15)
	VZEROUPPER
	RET

// func cpuid(leaf uint32) (eax, ebx, ecx uint32)
TEXT ·cpuid(SB), NOSPLIT, $0-20
	MOVL leaf+0(FP), AX
	XORL CX, CX
	CPUID
	MOVL AX, eax+8(FP)
	MOVL BX, ebx+12(FP)
	MOVL CX, ecx+16(FP)
	RET

// func savedRegisters() uint32
TEXT ·savedRegisters(SB), NOSPLIT, $0-4
	XORL CX, CX
	XGETBV
	MOVL AX, ret+0(FP)
	RET
