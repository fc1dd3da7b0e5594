package data

import (
	_ "embed"
	"strconv"
	"strings"

	"example.com/ridgewalk/matrix"
)

// A Set is a data set that comes with the package.
type Set struct {
	Table
	Name         string
	Target       string            // the column to predict
	Descriptions map[string]string // of each column
	Credit       string
}

//go:embed sets/boston.csv
var bostonCSV string

//go:embed sets/diabetes.csv
var diabetesCSV string

// Boston returns house prices in 506 census tracts around Boston in 1970.
//
// Use it to follow the article, not to learn about housing: column B is computed from
// the share of Black residents, and 16 prices are capped. See docs/boston.md.
func Boston() Set {
	return Set{
		Table: embedded(bostonCSV), Name: "Boston", Target: "MEDV",
		Credit: "Harrison and Rubinfeld (1978), Hedonic housing prices and the demand for clean air",
		Descriptions: map[string]string{
			"CRIM":    "crimes per person in the town",
			"ZN":      "percent of residential land in lots over 25,000 sq ft",
			"INDUS":   "percent of the town's acres in non-retail business",
			"CHAS":    "1 if the tract borders the Charles River, else 0",
			"NOX":     "nitrogen oxides in the air, parts per 10 million",
			"RM":      "mean rooms per dwelling",
			"AGE":     "percent of owner-occupied homes built before 1940",
			"DIS":     "weighted distance to five centers of employment",
			"RAD":     "index of access to radial highways",
			"TAX":     "property tax per $10,000 of value",
			"PTRATIO": "pupils per teacher in the town",
			"B":       "1000(s − 0.63)², where s is the share of Black residents",
			"LSTAT":   "percent of residents that the authors class as lower status",
			"MEDV":    "median home value in $1000s, capped at 50",
		},
	}
}

// Diabetes returns ten measurements of 442 patients, in their original units, and how
// far the disease had progressed a year later.
func Diabetes() Set {
	return Set{
		Table: embedded(diabetesCSV), Name: "Diabetes", Target: "progression",
		Credit: "Efron, Hastie, Johnstone and Tibshirani (2004), Least angle regression",
		Descriptions: map[string]string{
			"age":         "age in years",
			"sex":         "sex, coded 1 or 2",
			"bmi":         "body mass index",
			"bp":          "mean blood pressure",
			"s1":          "total serum cholesterol",
			"s2":          "low-density lipoproteins",
			"s3":          "high-density lipoproteins",
			"s4":          "total cholesterol over high-density lipoproteins",
			"s5":          "possibly the logarithm of serum triglycerides",
			"s6":          "blood sugar",
			"progression": "progress of the disease after one year",
		},
	}
}

// embedded parses one of the package's own files, which hold only plain numbers.
func embedded(text string) Table {
	lines := strings.Fields(text)
	names := strings.Split(lines[0], ",")
	var values []float64
	for cell := range strings.SplitSeq(strings.Join(lines[1:], ","), ",") {
		v, err := strconv.ParseFloat(cell, 64)
		if err != nil {
			panic("data: an embedded set is damaged: " + err.Error())
		}
		values = append(values, v)
	}
	return Table{names, matrix.Wrap(len(lines)-1, len(names), values)}
}
