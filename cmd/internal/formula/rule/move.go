package rule

// A Move is what was done to both sides of an equation. Each may come with a constant factor.
type Move int

const (
	NoMove     Move = iota // each side was only rewritten
	Scaled                 // by a constant factor, and no more
	Transposed             // and perhaps terms were moved as well
	Shifted                // terms went from one side to the other
	Isolated               // likewise, with a constant factor other than −1
	Multiplied             // by a matrix, or divided by a sum
	Stacked                // an equation for each entry became one for a column
	Picked                 // the reverse of that
	Combined               // a multiple of another equation was added
)

var moveWordings = map[Move]Wording{
	Scaled: {"a constant factor", "both sides divided by the same number",
		"Divide both sides by the same number.",
		"Both sides may be multiplied or divided by any number but 0."},
	Transposed: {"transposing both sides", "both sides transposed",
		"Transpose both sides.",
		"If A = B, then Aᵀ = Bᵀ."},
	Shifted: {"moving terms", "terms moved to the other side",
		"Move terms to the other side.",
		"A term changes its sign as it crosses the =."},
	Isolated: {"moving terms", "terms moved, and both sides divided by a number",
		"Move terms to the other side, and divide by a number.",
		"A term changes its sign as it crosses the =, and both sides may be divided by any number but 0."},
	Multiplied: {"multiplying both sides", "both sides multiplied",
		"Multiply both sides.",
		"Both sides may be multiplied by the same thing, from the same side. An inverse undoes a matrix: A⁻¹A = I."},
	Stacked: {"stacking entries", "the entries stacked into a column",
		"You have every entry: write them as one column.",
		"Two columns are equal if each entry of the one equals that of the other."},
	Picked: {"one entry", "one entry of each side",
		"Take one entry of each side.",
		"Equal columns have equal entries."},
	Combined: {"combining equations", "the equations combined",
		"Subtract a multiple of one equation from the other, so that a term cancels.",
		"A multiple of one equation may be added to another."},
}

func (m Move) shiftsTerms() bool { return m == Shifted || m == Isolated }

// Wording returns the words for a move.
func (m Move) Wording() Wording { return moveWordings[m] }
