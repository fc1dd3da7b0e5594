// Package data gets numbers ready for regression: two classic data sets, a standard
// scaler, train/test splits and folds that pick the same rows as scikit-learn, and a
// reader for tables as people save them.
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
// Its rules are in docs/your-data.md. What it leaves out, it lists in [Sheet.Notices];
// where it would have to guess, it returns a [CellError].
//
// Standard deviations divide by n. No function changes its arguments.
package data
