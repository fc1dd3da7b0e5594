package topics

import (
	"fmt"
	"strconv"
	"strings"

	"example.com/ridgewalk/cmd/internal/render/text"
	"example.com/ridgewalk/ridge"
)

// describeFolds says which rows are in each fold, counting from 1. The larger folds come first.
func describeFolds(folds [][]int) string {
	var lists []string
	for _, fold := range folds {
		var rows []string
		for _, i := range fold {
			rows = append(rows, strconv.Itoa(i+1))
		}
		lists = append(lists, "("+strings.Join(rows, ", ")+")")
	}
	sentence := fmt.Sprintf("The %d folds hold the rows %s.", len(folds), text.List(lists))
	if len(folds[0]) == len(folds[len(folds)-1]) {
		return sentence
	}
	return sentence + " Each counts by its share of the rows, in their error and in its standard error."
}

// describeChoice says what the folds make of increasing alphas. It names a winner only if the
// table shows one.
func describeChoice(c ridge.Curve) string {
	best := c.Best()
	tied := tiedAlphas(c)
	switch {
	case len(tied) > 1:
		return fmt.Sprintf("Their least error is a tie between the alphas %s, so they choose none.", text.List(tied))
	case c.AtEdge():
		side := "larger"
		if best == 0 {
			side = "smaller"
		}
		return fmt.Sprintf("Their error is still falling at the table's edge, %s, so a %s $α$ may be better.",
			number(c.Alphas[best]), side)
	}
	return fmt.Sprintf("Their error is least at $α = %s$, "+
		"and the table's largest $α$ within one standard error of that is %s.",
		number(c.Alphas[best]), number(c.Alphas[c.OneStdErr()]))
}

// tiedAlphas returns the alphas whose error is the least, or too near it for the table to tell.
func tiedAlphas(c ridge.Curve) []string {
	const lastDigit = 1e-5 // the most that a sixth digit is worth, as a share of its number
	least := c.MSE[c.Best()]
	var tied []string
	for a, mse := range c.MSE {
		if mse <= least*(1+lastDigit) {
			tied = append(tied, number(c.Alphas[a]))
		}
	}
	return tied
}
