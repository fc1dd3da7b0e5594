// Package data gets numbers ready for regression: two classic data sets, a standard
// scaler, and train/test splits and folds that pick the same rows as scikit-learn.
//
// Standard deviations divide by n. No function changes its arguments.
package data
