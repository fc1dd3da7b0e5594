package matrix

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

func random(seed uint64, rows, cols int) *Matrix {
	source, m := rand.New(rand.NewPCG(seed, 0)), Zeros(rows, cols)
	for i := range m.values {
		m.values[i] = source.NormFloat64()
	}
	return m
}

// wantNear allows each entry an error of tolerance times (its size + floor).
func wantNear(t *testing.T, what string, got, want *Matrix, tolerance, floor float64) {
	t.Helper()
	if got == nil || got.Shape() != want.Shape() {
		t.Fatalf("%s: got %v, want a %s matrix", what, got, want.Shape())
	}
	for i, v := range want.values {
		if !(math.Abs(got.values[i]-v) <= tolerance*(math.Abs(v)+floor)) {
			t.Fatalf("%s: entry %d is %v, want %v", what, i, got.values[i], v)
		}
	}
}

func TestArithmeticByHand(t *testing.T) {
	values := []float64{1, 2, 3, 4, 5, 6}
	a := New(2, 3, values)
	values[0] = 99 // New took a copy
	wantNear(t, "transpose", a.Transpose(), New(3, 2, []float64{1, 4, 2, 5, 3, 6}), 0, 0)
	wantNear(t, "product", a.Mul(a.Transpose()), New(2, 2, []float64{14, 32, 32, 77}), 0, 0)
	wantNear(t, "sum", a.Add(a.Scale(2)), New(2, 3, []float64{3, 6, 9, 12, 15, 18}), 0, 0)
	wantNear(t, "vector", column(a.MulVec([]float64{1, 0, -1})), column([]float64{-2, -2}), 0, 0)
	wantNear(t, "picked", a.PickRows([]int{1}).PickCols([]int{2, 0}), New(1, 2, []float64{6, 4}), 0, 0)
	wantNear(t, "argument", a, FromRows([][]float64{{1, 2, 3}, {4, 5, 6}}), 0, 0)
}

func TestLargeProductsEqualTheTextbookLoop(t *testing.T) {
	for _, size := range [][3]int{{1, 1, 1}, {7, 300, 25}, {97, 129, 49}, {200, 3, 130}, {201, 257, 263}} {
		a, b := random(1, size[0], size[1]), random(2, size[1], size[2])
		var columns [][]float64
		for j := range b.cols {
			columns = append(columns, a.MulVec(b.Col(j)))
		}
		want := FromRows(columns).Transpose()
		wantNear(t, "Mul", a.Mul(b), want, 1e-13, 10)
		wantNear(t, "View.Mul", View{Of: a}.Mul(b), want, 1e-13, 10)
		wantNear(t, "TransposeMul", a.Transpose().TransposeMul(b), want, 1e-13, 10)
		wantNear(t, "RowProducts", View{Of: a}.RowProducts(), a.Mul(a.Transpose()), 1e-13, 10)
	}
}

func TestInverseFollowsTheScale(t *testing.T) {
	for _, c := range [][2][]float64{
		{{4, 7, 2, 6}, {0.6, -0.7, -0.2, 0.4}},
		{{2e-14, 1e-14, 1e-14, 3e-14}, {0.6e14, -0.2e14, -0.2e14, 0.4e14}},
		{{1e12, 0, 0, 1e-12}, {1e-12, 0, 0, 1e12}},
		{{1e-20, 1, 1, 1}, {-1, 1, 1, -1e-20}},
		{{1e-20, 1, -1, 1}, {1, -1, 1, 1e-20}},
		{{1e20, 1e20, 1, 2}, {2e-20, -1, -1e-20, 1}},
		{{2e24, 1, 1, 1e-24}, {1e-24, -1, -1, 2e24}},
		{{0, 1, 1, 0}, {0, 1, 1, 0}},
	} {
		m := New(2, 2, c[0])
		got, _ := m.Inverse()
		wantNear(t, fmt.Sprint(c[0]), got, New(2, 2, c[1]), 1e-14, 0)
		wantNear(t, "argument", m, New(2, 2, c[0]), 0, 0)
	}
	for n := range 40 {
		m := random(uint64(n), n, n)
		inverse, err := m.Inverse()
		if err != nil {
			t.Fatal(err)
		}
		wantNear(t, "m·m⁻¹", m.Mul(inverse), Identity(n), 1e-11, 1)
	}
}

func TestSingularMatrices(t *testing.T) {
	cases := []*Matrix{
		Zeros(2, 2),
		New(2, 2, []float64{1, 2, 2, 4}),
		New(2, 2, []float64{1, math.NaN(), 2, 4}),
		New(3, 3, []float64{.1, .2, .3, .4, .5, .6, .7, .8, .9}),
		New(3, 3, []float64{.3, 0, 0, .1, 0, 0, .7, .2, .9}),
	}
	for n := 2; n < 60; n++ {
		cases = append(cases, random(uint64(n), n, n-1).Mul(random(uint64(n+99), n-1, n)))
	}
	for _, m := range cases {
		for _, scale := range []float64{1, 1e-30, 1e30} {
			if _, err := m.Scale(scale).Inverse(); !errors.Is(err, ErrSingular) {
				t.Errorf("%g times\n%v\ngave %v", scale, m, err)
			}
		}
	}
}

func TestRowOperationsReplayTheElimination(t *testing.T) {
	m := random(3, 6, 6)
	tableau := m.Beside(Identity(6))
	inverse, _ := m.Eliminate(func(op RowOp) { tableau = op.Apply(tableau) })
	wantNear(t, "[I | m⁻¹]", tableau, Identity(6).Beside(inverse), 1e-14, 1)
}

func TestMisusePanicsWithTheSizes(t *testing.T) {
	a := Zeros(2, 3)
	for says, misuse := range map[string]func(){
		"Mul: wrong shape: 2×3 and 2×3":    func() { a.Mul(a) },
		"Add: wrong shape: 2×3 and 3×2":    func() { a.Add(a.Transpose()) },
		"MulVec: wrong shape: 2×3 and 1×1": func() { a.MulVec([]float64{1}) },
		"Inverse: wrong shape: 2×3":        func() { a.Inverse() },
		"At: (0, 3) is outside a 2×3":      func() { a.At(0, 3) },
		"New: 1 values for a 2×2":          func() { New(2, 2, []float64{1}) },
		"row 1 has 2 values, row 0 has 1":  func() { FromRows([][]float64{{1}, {1, 2}}) },
	} {
		func() {
			defer func() {
				if got := fmt.Sprint(recover()); !strings.Contains(got, says) {
					t.Errorf("panic %q, want %q", got, says)
				}
			}()
			misuse()
		}()
	}
}

func TestCholeskyAndQRSkipDependentColumns(t *testing.T) {
	x := random(4, 30, 5).Mul(random(5, 5, 8))
	gram, y := x.Transpose().Mul(x), random(6, 30, 1).values
	qr, qty := x.QR(y, slices.Repeat([]float64{1e-13}, 8))
	for name, e := range map[string]Echelon{"Cholesky": gram.Cholesky(1e-10), "QR": qr} {
		if len(e.Pivots) != 5 {
			t.Errorf("%s: rank %d, want 5", name, len(e.Pivots))
		}
		wantNear(t, name, e.R.Transpose().Mul(e.R), gram, 1e-12, 100)
		v := gram.MulVec(y[:8])
		wantNear(t, name+" solve", column(gram.MulVec(e.Solve(v))), column(v), 1e-11, 100)
	}
	wantNear(t, "RᵀQᵀy", column(qr.R.Transpose().MulVec(qty)), column(x.Transpose().MulVec(y)), 1e-13, 100)
}

func TestConditionOfTwoNearColumns(t *testing.T) {
	// Columns with correlation c have eigenvalues 1 ± c once scaled.
	got := New(2, 2, []float64{100, 9.999, 9.999, 1}).Cholesky(0).Condition()
	if math.Abs(got/1e4-1) > 0.01 {
		t.Errorf("Condition = %v, want 1e4", got)
	}
}

func TestEigen(t *testing.T) {
	for n := range 30 {
		x := random(uint64(n), 2*n, n)
		m := x.Transpose().Mul(x)
		for name, method := range map[string]func() Eigen{"Eigen": m.Eigen, "jacobi": m.jacobi} {
			e := method()
			values, u := e.Values, e.Mul(Identity(n))
			for _, b := range []*Matrix{random(1, n, 2), random(2, n, 40)} {
				wantNear(t, name+": UᵀU·b", e.TransposeMul(e.Mul(b)), b, 1e-13, 1)
			}
			diagonal := Zeros(n, n)
			for i, v := range values {
				diagonal.row(i)[i] = v
			}
			wantNear(t, name+": UUᵀ", u.Mul(u.Transpose()), Identity(n), 1e-13, 1)
			wantNear(t, name+": UᵀΛU", u.Transpose().Mul(diagonal).Mul(u), m, 1e-13, 100)
		}
	}
	// The small eigenvalue is det/trace = 1e30/2e30 to thirty digits.
	values := New(2, 2, []float64{2e30, 1e15, 1e15, 1}).Eigen().Values
	wantNear(t, "graded", column(values), column([]float64{2e30, 0.5}), 1e-15, 0)
}

func TestMomentsFarFromZero(t *testing.T) {
	x, y := column([]float64{1e15 + 1, 1e15 + 2, 1e15 + 2, 1e15 + 6}), []float64{1, 3, 2, 6}
	for name, m := range map[string]Moments{
		"whole":  x.Moments(y, nil, true),
		"merged": x.Moments(y, []int{3, 0, 1}, true).Merge(x.Moments(y, []int{2}, true)),
	} {
		wantNear(t, name, m.Products, New(2, 2, []float64{14.75, 14, 14, 14}), 1e-15, 0)
		wantNear(t, name, column([]float64{m.Mean[0].Add(-1e15).Float(), m.Mean[1].Float()}), column([]float64{2.75, 3}), 1e-15, 0)
		wantNear(t, name, column(m.Squares), column(x.Moments(y, nil, false).Squares), 1e-15, 0)
	}
}

func BenchmarkMul(b *testing.B) {
	for _, n := range []int{40, 100, 1000} {
		m := random(1, n, n)
		b.Run(fmt.Sprint(n), func(b *testing.B) {
			for b.Loop() {
				m.Mul(m)
			}
		})
	}
}

func BenchmarkInverse(b *testing.B) {
	for _, n := range []int{14, 200} {
		m := random(1, n, n)
		b.Run(fmt.Sprint(n), func(b *testing.B) {
			for b.Loop() {
				m.Inverse()
			}
		})
	}
}
