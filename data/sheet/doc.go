// Package sheet reads tables as people save them.
//
// [Read] takes both of these files for the same table:
//
//	area,rent             Rents in March
//	52.5,1200             Area; Rent
//	80,1650.5             m²;
//	                      52,5; 1.200,00 €
//	                      80;   1.650,50 €
//	                      Total; 2.850,50 €
//
// Its rules are in docs/reference.md. No number is discarded on a guess: in doubt, the file is
// read as it stands. Every guess is a [Notice] and every error a [Refusal], and both carry
// the [Remedy] that overrules them.
//
// A file goes through these stages:
//
//   - read.go leads the way. layout.go finds the separator and the header, preamble.go checks
//     that it is one, header.go takes its names, and choose.go the columns to use.
//   - split.go cuts the text into cells, and rows.go stores them.
//   - cell.go says what a cell looks like by itself, and column.go counts that for each column.
//   - summaries.go leaves out totals, and guess.go and dates.go tell numbers from labels,
//     names and dates. lookalikes.go finds labels that only seem the same.
//   - numbers.go and units.go check that a column's numbers are of one style.
//   - prepare.go makes the features to fit to, and encode.go those for a fitted model.
package sheet
