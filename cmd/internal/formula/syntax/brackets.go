package syntax

import "slices"

// This is the part of the grammar for brackets, matrices, norms and fractions.

// brackets = "(" row {";" row} ")", or the same with other brackets
func (p *parser) brackets() *Node {
	if !p.sees(openers...) {
		p.unexpected("a bracket")
	}
	if p.onlyNumbers {
		return p.numbers()
	}
	opener := p.take()
	closer := closers[slices.Index(openers, opener.text)]
	wasInNorm, wasInList := p.inNorm, p.inList
	p.inNorm = false
	p.inList = opener.is("[")

	rows := []*Node{p.row()}
	for p.accept(";") && !p.sees(closer) {
		rows = append(rows, p.row())
	}
	if p.accept(over) {
		rows[0].Parts[0] = p.fractionOf(opener.From, rows[0].Parts[0], p.sum())
	}
	if !p.accept(closer) {
		p.unexpected("a closing " + closer)
	}
	p.inNorm, p.inList = wasInNorm, wasInList

	entries := rows[0].Parts
	switch {
	case opener.is("⟨") && len(entries) == 2:
		return p.call(opener.From, "inner", entries...)
	case opener.is("⟨") && len(entries) == 1: // as physicists write a mean
		return p.call(opener.From, "mean", entries...)
	case len(rows) == 1 && len(entries) == 1:
		return p.group(opener, entries[0])
	}
	if len(rows) == 1 && opener.is("[") && !slices.ContainsFunc(entries, isNoRow) { // NumPy's [[1, 2], [3, 4]]
		rows = nil
		for _, entry := range entries {
			rows = append(rows, entry.Parts[0])
		}
	}
	blocks := p.node(opener.From, Blocks, rows...)
	blocks.Text = opener.text
	return p.withOtherBlocks(blocks)
}

func isNoRow(n *Node) bool { return n.Op != Blocks || n.Text != "[" || len(n.Parts) != 1 }

// row = sum {"," sum} | sum "|" sum
func (p *parser) row() *Node {
	from := p.next().From
	entries := []*Node{p.sum()}
	separator := ""
	for {
		switch {
		case p.seesLoneBar():
			separator = p.take().text
		case p.accept(","), p.startsEntry(entries[len(entries)-1]):
		default:
			row := p.node(from, List, entries...)
			row.Text = separator
			return row
		}
		entries = append(entries, p.sum())
	}
}

// startsEntry reports whether a space parts the next token from the entry before it, as it does in
// [1 2], [1 -2] and [1 X].
func (p *parser) startsEntry(before *Node) bool {
	if p.onlyNumbers {
		return p.startsNumber(before)
	}
	next := p.next()
	if !p.inList || !next.spaced || before.Has(Name) {
		return false
	}
	if next.is("+", "-") {
		next = p.peek(1)
		return next.kind == numberToken && !next.spaced
	}
	return next.kind == numberToken || next.kind == nameToken && before.IsNumber(1) && p.peek(1).is("]")
}

func (p *parser) group(opener token, inside *Node) *Node {
	group := p.node(opener.From, Group, inside)
	group.Text = opener.text
	spread := p.spread(New(Blocks, New(List, inside)))
	if opener.is("[") && spread != nil {
		return either(group, spread)
	}
	return group
}

// withOtherBlocks adds the second reading of a matrix: (a, b) may be a column, and the spaces of
// [A B; C D] may part its blocks.
func (p *parser) withOtherBlocks(blocks *Node) *Node {
	if blocks.Text == "(" && len(blocks.Parts) == 1 {
		var rows []*Node
		for _, entry := range blocks.Parts[0].Parts {
			rows = append(rows, New(List, entry))
		}
		return either(blocks, New(Blocks, rows...))
	}
	spread := p.spread(blocks)
	if spread != nil {
		return either(blocks, spread)
	}
	return blocks
}

// spread returns a matrix with each product cut into blocks at its spaces, or nil if none has any.
func (p *parser) spread(blocks *Node) *Node {
	var rows []*Node
	isChanged := false
	for _, row := range blocks.Parts {
		var entries []*Node
		for _, entry := range row.Parts {
			factors := entry.Factors()
			start := 0
			for i := 1; i < len(factors); i++ {
				from := factors[i].From
				if from > 0 && p.source[from-1] == ' ' {
					entries = append(entries, NewProduct(factors[start:i]...))
					start, isChanged = i, true
				}
			}
			entries = append(entries, NewProduct(factors[start:]...))
		}
		rows = append(rows, New(List, entries...))
	}
	if !isChanged {
		return nil
	}
	return New(Blocks, rows...)
}

// seesLoneBar reports whether the next token is a bar with no partner, as in [A | I] and E[y | X].
func (p *parser) seesLoneBar() bool {
	if !p.sees("|") || p.inNorm {
		return false
	}
	bars, depth := 0, 0
	for _, t := range p.tokens[p.at:] {
		depth += t.nesting()
		if depth < 0 || depth == 0 && t.is(relations...) {
			break
		}
		if depth == 0 && t.is("|") {
			bars++
		}
	}
	return bars%2 == 1
}

// norm = "‖" sum "‖" | "|" sum "|"
func (p *parser) norm() *Node {
	bar := p.take()
	wasInNorm := p.inNorm
	p.inNorm = true
	inside := p.sum()
	if !p.accept("|", "‖") {
		p.unexpected("a closing " + bar.text)
	}
	p.inNorm = wasInNorm
	next := p.next()
	if next.kind == numberToken && !next.spaced {
		p.fail("only the ordinary length ‖v‖ is known, and its square is written ‖v‖^2")
	}
	norm := p.node(bar.From, Norm, inside)
	norm.Text = bar.text
	return norm
}

// fraction = "\frac" "{" sum "}" "{" sum "}", unless it is a derivative
func (p *parser) fraction() *Node {
	from := p.take().From
	if p.next().kind == numberToken { // ½
		return p.fractionOf(from, p.number(), p.number())
	}
	above, below := p.script(), p.script()
	if above[0].is("∂") && below[0].is("∂") {
		return p.leibniz(from, above, below)
	}
	return p.fractionOf(from, p.within(above, (*parser).sum), p.within(below, (*parser).sum))
}

func (p *parser) fractionOf(from int, above, below *Node) *Node {
	quotient := p.node(from, Quotient, above, below)
	quotient.Text = "frac"
	return quotient
}
