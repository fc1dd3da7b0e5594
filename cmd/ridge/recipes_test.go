package main

import (
	"strings"
	"testing"

	"example.com/ridgewalk/cmd/internal/testkit/golden"
)

// Recorded for testdata/lab.csv, with a column for each of the three kinds. Each list starts
// with the intercept. The recipes are those that were run, and gave alpha2 in every tool.
var peers = []struct {
	flags   string
	recipes []string
	alpha2  []float64 // scikit-learn 1.9.0, statsmodels 0.14.6, MASS 7.3-66 and glmnet 5.0
	lambda5 []float64 // glmnet 5.0
}{
	{
		"",
		[]string{
			"glmnet(X, y, alpha = 0, lambda = 2.406859, thresh = 1e-20, maxit = 1e8) MASS lm.ridge(y ~ X, lambda = 2)",
			"s = np.std(X, axis=0) fit = Ridge(alpha=2).fit(X / s, y) w, b = fit.coef_ / s, fit.intercept_",
			"s = np.std(X, axis=0) model = OLS(y - y.mean(), (X - X.mean(axis=0)) / s)",
			"fit = model.fit_regularized(alpha=0.25, L1_wt=0) w = fit.params / s b = y.mean() - X.mean(axis=0) @ w",
		},
		[]float64{15.743064, 1.511791, -1.0162944, 1.7691521, -2.1308079, 0.71548626},
		[]float64{18.8579518, 1.23932549, -0.818339814, 2.12270225, -2.41543807, 0.717276264},
	},
	{
		"-no-scale",
		[]string{
			"lambda = 2.406859, thresh = 1e-20, maxit = 1e8, standardize = FALSE, intercept = TRUE) scikit-learn",
			"scikit-learn fit = Ridge(alpha=2).fit(X, y) w, b = fit.coef_, fit.intercept_",
			"statsmodels model = OLS(y - y.mean(), (X - X.mean(axis=0)))",
			"fit = model.fit_regularized(alpha=0.25, L1_wt=0) w = fit.params b = y.mean() - X.mean(axis=0) @ w",
		},
		[]float64{11.525839, 1.9229492, -1.417247, 0.27073396, -0.71355822, 0.44282425},
		[]float64{11.6125593, 1.90559274, -1.38388194, 0.216325941, -0.526588358, 0.310262417},
	},
	{
		"-no-intercept",
		[]string{
			"lambda = 8.653937, thresh = 1e-20, maxit = 1e8, standardize = TRUE, intercept = FALSE) scikit-learn",
			"fit = Ridge(alpha=2, fit_intercept=False).fit(X / s, y) w, b = fit.coef_ / s,",
			"model = OLS(y, X / s) fit = model.fit_regularized(alpha=0.25, L1_wt=0) w = fit.params / s",
		},
		[]float64{0, 2.0462709, -0.51314848, 6.9776532, 2.5654736, 4.4691957},
		[]float64{0, 2.07034356, -0.73795828, 7.53422094, 3.73222185, 5.55479719},
	},
	{
		"-no-scale -no-intercept",
		[]string{
			"lambda = 8.653937, thresh = 1e-20, maxit = 1e8, standardize = FALSE, intercept = FALSE) scikit-learn",
			"fit = Ridge(alpha=2, fit_intercept=False).fit(X, y) w, b = fit.coef_,",
			"model = OLS(y, X) fit = model.fit_regularized(alpha=0.25, L1_wt=0) w = fit.params",
		},
		[]float64{0, 2.4485517, -0.95392624, 1.3655127, 0.23650614, 0.73725293},
		[]float64{0, 2.42513143, -0.970460114, 1.9893989, 0.585599678, 1.22523403},
	},
}

func TestRecipesGiveThePeersModels(t *testing.T) {
	for _, peer := range peers {
		golden.Says(t, golden.Output(t, run, strings.Fields(fitLab+"-code -alpha 2 "+peer.flags)...), peer.recipes...)
		golden.Near(t, peer.flags, labFit(t, "-alpha 2 "+peer.flags).coefficients(), peer.alpha2, 1e-6)

		got := labFit(t, "-lambda 5 "+peer.flags)
		golden.Near(t, "-lambda "+peer.flags, got.coefficients(), peer.lambda5, 1e-6)
		golden.Near(t, "glmnet_lambda "+peer.flags, []float64{got.GlmnetLambda}, []float64{5}, 1e-12)
	}
}

func TestNoRecipeIsOfferedThatWouldFail(t *testing.T) {
	for flags, unfit := range map[string]string{
		"-drop age,kind": "lm.ridge", // one column
		"-alpha 0":       "glmnet(",  // least squares is not unique
	} {
		out := golden.Output(t, run, strings.Fields(fitLab+"-code "+flags)...)
		if strings.Contains(out, unfit) {
			t.Errorf("%s:\n%s", flags, out)
		}
	}
	golden.Says(t, golden.Output(t, run, strings.Fields(fitLab+"-code -drop age,kind")...), "glmnet(cbind(X, 0), y")
}

// Python would divide by the column's deviation of 0, and glmnet would give it no weight.
func TestAColumnOfOnesGetsOnlyCodeThatIsRight(t *testing.T) {
	const table = "one,x,y\n1,1,2\n1,2,5\n1,4,7\n"
	args := strings.Fields("fit - -target y -alpha 1 -no-intercept -code")
	golden.Says(t, golden.Run(run, table, args...).Out, "No code is given")
	out := golden.Run(run, table, append(args, "-no-scale")...).Out
	golden.Says(t, out, "Ridge(alpha=1, fit_intercept=False).fit(X, y)")
	if strings.Contains(out, "glmnet") {
		t.Error(out)
	}
}

func TestCodeIsPrintedOnlyOnRequest(t *testing.T) {
	out := golden.Output(t, run, strings.Fields(fitLab)...)
	if strings.Contains(out, "glmnet") || strings.Contains(out, "MATLAB") {
		t.Error(out)
	}
	golden.Says(t, golden.Run(run, "", strings.Fields(fitLab+"-code -json")...).Err, "not both")
}
