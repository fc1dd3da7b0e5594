package ridge

import (
	"fmt"
	"math"
	"testing"

	"example.com/ridgewalk/matrix"
)

// nearlyDependent returns a category's levels, three parts, and one more column that is their sum
// but for a relative gap.
func nearlyDependent(seed uint64, n, levels int, unit, gap float64) (*matrix.Matrix, []float64) {
	random := seeded(seed)
	x, y := matrix.Zeros(n, levels+4), make([]float64, n)
	for i := range y {
		row, level := x.SharedRow(i), i/4%levels // so that each stripe has every level
		row[level] = 1
		parts := row[levels : levels+3]
		for j := range parts {
			parts[j] = unit * random.Float64()
		}
		row[levels+3] = matrix.Sum(parts) + unit*gap*random.NormFloat64()
		y[i] = float64(level%3) + parts[0]/unit + random.NormFloat64()
	}
	return x, y
}

// The tables have enough columns for the few hard ones to be set apart, and enough rows for a
// fold to trust one check.
func TestOneNearlyDependentColumnAmongMany(t *testing.T) {
	alphas := append(LogSpace(1e-16, 1e4, 6), 0)
	for seed := range uint64(max(6, *rounds/40)) {
		unit, gap := math.Pow10(int(seed%3*3)), math.Pow10(-2-int(seed%7))
		x, y := nearlyDependent(seed, 440, 30, unit, gap)
		x.SharedRow(0)[0] = 1 + 1e-3*float64(seed%2) // the levels add up to 1, or all but do
		for _, options := range [][]Option{nil, {Standardize}} {
			what, folds := fmt.Sprintf("seed %d, %v", seed, options), stripes(len(y), 4)[:2]
			curve, err := CrossValidate(x, y, alphas, folds, options...)
			if err != nil {
				t.Fatal(err)
			}
			wantDigits(t, what+": folds", curve.MSE, refit(t, x, y, alphas, folds, options...), 8)
		}
	}
}

func TestFitWithANearlyDependentColumnIsExact(t *testing.T) {
	for seed, gap := range []float64{1e-3, 1e-5, 1e-8} {
		x, y := nearlyDependent(uint64(seed), 130, 16, 100, gap)
		x = x.ColRange(1, x.Cols()) // so that least squares is unique
		for _, alpha := range []float64{0, 1e-12} {
			want := exact(x, y, alpha)
			wantDigits(t, "Fit", coefficients(mustFit(t, x, y, alpha)), want, 11)
			path, err := FitPath(x, y, []float64{alpha, 1})
			if err != nil {
				t.Fatal(err)
			}
			wantDigits(t, "FitPath", coefficients(path.Models[0]), want, 8)
		}
	}
}

func BenchmarkNearlyDependent(b *testing.B) {
	x, y := nearlyDependent(1, 4000, 700, 1e4, 1e-7)
	for b.Loop() {
		if _, err := CrossValidate(x, y, LogSpace(1e-16, 1e6, 200), stripes(len(y), 10), Standardize); err != nil {
			b.Fatal(err)
		}
	}
}

// powers returns those of a column that lies far from zero, and of an ordinary one.
func powers(seed uint64, n, degree int) (*matrix.Matrix, []float64) {
	random := seeded(seed)
	x, y := matrix.Zeros(n, 2*degree), make([]float64, n)
	for i := range y {
		year, other := float64(1985+random.IntN(36)), random.NormFloat64()
		for k := range degree {
			x.SharedRow(i)[k] = math.Pow(year, float64(k+1))
			x.SharedRow(i)[degree+k] = math.Pow(other, float64(k+1))
		}
		y[i] = math.Sin(year/5) + other + random.NormFloat64()
	}
	return x, y
}

// The last column copies another, so there is a dependent one. The wild row leaves one fold unlike the rest.
func TestFoldsOfPowersAreExact(t *testing.T) {
	alphas := []float64{0, 1e-22, 1e-16, 1e-10, 1e-4, 100}
	for degree := 2; degree <= 5; degree++ {
		for _, wildness := range []float64{1, 1e5} {
			x, y := powers(uint64(degree), 80, degree)
			x.SharedRow(0)[degree] *= wildness
			x = x.Beside(matrix.Column(x.Col(degree)))
			for _, options := range optionSets[:3] {
				folds := stripes(len(y), 4)
				curve, _ := CrossValidate(x, y, alphas, folds, options...)
				what := fmt.Sprintf("degree %d, wildness %g, %v", degree, wildness, options)
				wantDigits(t, what, curve.MSE, exactErrors(x, y, alphas, folds, options...), 8)
			}
		}
	}
}

func BenchmarkPowers(b *testing.B) {
	for _, degree := range []int{3, 6, 12} {
		x, y := powers(1, 60_000, degree)
		b.Run(fmt.Sprint(degree), func(b *testing.B) {
			for b.Loop() {
				if _, err := CrossValidate(x, y, LogSpace(1e-26, 1e9, 200), stripes(len(y), 10), Standardize); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

// twinRows returns a wide table whose first two rows differ by about gap in each column.
func twinRows(seed uint64, n, p int, gap float64) (*matrix.Matrix, []float64) {
	random := seeded(seed)
	x, y := hardship{}.draw(random, n, p)
	for j, v := range x.Row(0) {
		x.SharedRow(1)[j] = v + gap*random.NormFloat64()
	}
	return x, y
}

// In some columns the twins are nearer still by chance, and those must not count as dependent.
func TestWideRowsThatAreEqualToTenDigits(t *testing.T) {
	x, y := twinRows(3, 12, 25, 1e-10)
	alphas, folds := []float64{0, 1e-20}, stripes(12, 12)
	for _, options := range optionSets[:3] {
		want := exactErrors(x, y, alphas, folds, options...)
		folded, _ := CrossValidate(x, y, alphas, folds, options...)
		wantDigits(t, "k-fold", folded.MSE, want, 8)
		left, _ := LeaveOneOut(x, y, alphas, options...)
		wantDigits(t, "leave-one-out", left.MSE, want, 8)
	}
}

// Each of the many tiny alphas needs its correction, though a few would pass without by chance.
func TestWideRowsThatAreEqualToFourDigits(t *testing.T) {
	for seed := range uint64(12) {
		x, y := twinRows(seed, 20, 21, 1e-4)
		for _, options := range optionSets[:2] {
			alphas, _ := DefaultAlphas(x, y, options...)
			folded, _ := CrossValidate(x, y, alphas, stripes(20, 5), options...)
			wantDigits(t, "k-fold", folded.MSE, refit(t, x, y, alphas, stripes(20, 5), options...), 8)
		}
	}
}
