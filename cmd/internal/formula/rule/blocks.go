package rule

import (
	"slices"
	"strconv"

	"example.com/ridgewalk/cmd/internal/formula/shape"
	"example.com/ridgewalk/cmd/internal/formula/syntax"
)

// A matrix of blocks is a sum, with a place on either side of each block: [A; B] is E₁A + E₂B. Here
// E₁ is [I; 0] and E₂ is [0; I], so that E₁ᵀE₁ = I and E₁ᵀE₂ = 0. The usual rules then do the rest.

func (n *normalizer) blocksOf(node *syntax.Node) form {
	var blocks []form
	heights, widths := make([]bool, len(node.Parts)), make([]bool, len(node.Parts[0].Parts)) // more than one
	for i, row := range node.Parts {
		giveUpIf(len(row.Parts) != len(widths))
		for j, formula := range row.Parts {
			block := n.of(formula)
			blocks = append(blocks, block)
			heights[i] = heights[i] || block.rows != shape.One
			widths[j] = widths[j] || block.cols != shape.One
		}
	}
	for i, row := range node.Parts { // a row of zeros is as the others are
		if !slices.ContainsFunc(row.Parts, func(block *syntax.Node) bool { return block.Op != syntax.Zero }) {
			heights[i] = slices.Contains(heights, true)
		}
	}
	rowPlaces, columnPlaces := placesFor(heights), placesFor(widths)
	whole := form{rows: sizeOf(heights), cols: sizeOf(widths)}
	if len(blocks) > 1 && !n.may(Blocks) {
		a := closed(operation, "blocks "+strconv.Itoa(len(widths)), whole.rows, whole.cols, blocks...)
		a.op = node
		return alone(a)
	}
	for k, block := range blocks {
		i, j := k/len(widths), k%len(widths)
		if block.isNumber() && heights[i] && !widths[j] { // the first column of [1, X]
			block = n.expand(block, alone(onesOf(n.samples())))
		}
		if len(rowPlaces) > 1 {
			block = n.expand(alone(rowPlaces[i]), block)
		}
		if len(columnPlaces) > 1 {
			block = n.expand(block, alone(columnPlaces[j].flipped()))
		}
		whole = whole.plus(form{block.terms, whole.rows, whole.cols})
	}
	return whole
}

func sizeOf(areLarge []bool) shape.Dim {
	if len(areLarge) == 1 && !areLarge[0] {
		return shape.One
	}
	return unsized
}

// placesFor returns the places of some rows of blocks, of which each is or is not higher than one.
func placesFor(areLarge []bool) []*atom {
	places := make([]*atom, len(areLarge))
	for i, isLarge := range areLarge {
		places[i] = newLeaf(place, "entry "+strconv.Itoa(i+1), unsized, shape.One)
		if isLarge {
			places[i] = newLeaf(place, "block "+strconv.Itoa(i+1), unsized, unsized)
		}
		places[i].places = places
	}
	return places
}

// outerPlaces returns the places into which a term's rows and its columns are parted, or nil.
func outerPlaces(t term) (rows, cols []*atom) {
	if len(t.matrices) == 0 {
		return nil, nil
	}
	first, last := t.matrices[0], t.matrices[len(t.matrices)-1]
	if !first.isTransposed {
		rows = first.places
	}
	if last.isTransposed {
		cols = last.places
	}
	return rows, cols
}

func isInBlocks(f form) bool {
	return slices.ContainsFunc(f.terms, func(t term) bool {
		rows, cols := outerPlaces(t)
		return rows != nil || cols != nil
	})
}

// inBlocks parts all terms of a sum into blocks, if some are: beside [a, b; c, d], I is [1, 0; 0, 1].
func (n *normalizer) inBlocks(f form) form {
	var rowPlaces, columnPlaces []*atom
	for _, t := range f.terms {
		rows, cols := outerPlaces(t)
		if rows != nil {
			rowPlaces = rows
		}
		if cols != nil {
			columnPlaces = cols
		}
	}
	if rowPlaces == nil && columnPlaces == nil {
		return f
	}
	parted := n.expand(n.identityIn(rowPlaces), f, n.identityIn(columnPlaces))
	return form{parted.terms, f.rows, f.cols}
}

// identityIn returns I as E₁E₁ᵀ + E₂E₂ᵀ + ….
func (n *normalizer) identityIn(places []*atom) form {
	if places == nil {
		return number(1)
	}
	var sum form
	for _, p := range places {
		sum = sum.plus(unreduced([]*atom{p, p.flipped()}))
	}
	return sum
}
