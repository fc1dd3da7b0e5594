// Package solve is the production solver behind package ridge. None of it is needed to
// understand ridge regression.
//
// # The problem (problem.go, units.go, sample.go)
//
// A [Problem] sums the data once, fold by fold where those sums are smaller than the folds, and
// never changes. A sample is the rows that one model is fitted to: all, or all but a fold.
// Centering and scaling turn its X into Z, on the fly, and leave one task:
//
//	minimize ‖y − Zv‖² + α‖v‖²
//
// # Three forms (form.go, rows.go, reduce.go)
//
// Each is a symmetric system (M + αI)s = t, with a way from s to v.
//
//	form      M      t     v     for
//	columns   ZᵀZ    Zᵀy   s     more rows than columns
//	rows      ZZᵀ    y     Zᵀs   more columns than rows
//	reduced   RRᵀ    Qᵀy   Rᵀs   dependent columns, or nearly: Z = QR, with a row of R for
//	                             each independent column
//
// The first two are the products of the data. They lose log₁₀ κ digits, where κ is the
// condition number of M + αI at the alpha asked for, not that of M. The reduced form gives the
// shortest solution at α = 0. The columns that are well apart get their rows of R from ZᵀZ. Only
// the rest need QR, which loses half as many digits but is far slower. A column within 1e-13 of the
// span of the others, or within the rounding of their values, counts as dependent.
//
// sample.forms offers the forms, the quickest first, and each task takes the first that serves.
//
// # One alpha (refine.go, precise.go)
//
// Factor M + αI by Cholesky, solve, and then correct: compute what is left of the equations
// from the rows themselves, in doubled precision, and solve for that. Each round gains the
// digits that one solve gives. A products form is tried if its estimated κ is below 1e13, and
// given up if the rounds do not converge.
//
// # Many alphas (decompose.go, spectrum.go, folds.go, basis.go, hat.go, leaveoneout.go)
//
// Make M tridiagonal once, after which each alpha costs O(r²). That errs by a rounding of M's
// largest eigenvalue, so here κ is taken without scaling. In the reduced form, a few directions
// that are far larger or smaller than the rest are first split off, and get their own scale. If κ is
// still too large, Jacobi's method takes over.
//
// A solution with κ below 1e6 has ten digits, and is used as it is. Above that, a path corrects
// each alpha as a single fit does. For an error estimate the bound κ·ε is often far too gloomy, so
// the error is measured:
//
//   - A fold corrects its smallest alpha, then the next, until that no longer changes the
//     estimate. Errors tend to fall as alpha grows, so from there on it checks only now and then.
//   - On tall data, corrections soon cost more than a basis: Z in nearly orthonormal columns, found
//     once in doubled precision. In it, every fold is exact at every alpha. The folds start there if
//     that is sure to pay, and otherwise go there when their corrections have cost as much.
//   - Leave-one-out measures at the smallest alpha. If that fails, it sharpens the eigenvectors
//     or, in the end, turns Z onto its principal directions in doubled precision, which leaves
//     an easy problem with the same answer.
//
// Only the degrees of freedom, leverages and standard errors need eigenvalues. They come from
// the same tridiagonal matrix, on first need.
package solve
