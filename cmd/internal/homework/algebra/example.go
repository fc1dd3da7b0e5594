package algebra

import (
	"fmt"
	"slices"
	"strings"

	"example.com/ridgewalk/cmd/internal/formula/eval"
	"example.com/ridgewalk/cmd/internal/formula/shape"
	"example.com/ridgewalk/cmd/internal/formula/syntax"
	"example.com/ridgewalk/cmd/internal/render/text"
)

// example finds small whole numbers on which the two sides differ. It tries the smallest sizes first.
func (c *checker) example(q claim, m *minimum) Finding {
	example := byExample(fmt.Sprintf("%s and %s differ on random numbers.", c.quote(q.left), c.quote(q.right)))
	if !c.explains {
		return example
	}
	if len(c.inForce) > 0 {
		return example // whole numbers would hardly meet what is assumed
	}
	var condition *eval.Condition
	if m != nil {
		condition = m.Condition
	}
	c.spend(&c.explaining, repairBudget, func() {
		for try := range uint64(24) {
			w := c.universe.TinyWorld(try, min(2, 1+int(try/4))).Where(condition)
			if w == nil {
				continue
			}
			compared := w.Compare(q.left, q.right)
			if compared.Outcome == eval.Different {
				example = c.tellExample(compared.World, q, m)
				return
			}
		}
	})
	return example
}

func byExample(message string) Finding {
	return Finding{Verdict: Wrong, Why: "example", Slip: "a wrong line, with no diagnosis", Message: message}
}

// tellExample writes out the world's numbers, and the claim's two sides in it.
func (c *checker) tellExample(w *eval.World, q claim, m *minimum) Finding {
	involved := []*syntax.Node{q.left, q.right}
	if m != nil {
		involved = append(involved, m.Objective)
	}
	if c.Has(q.both(), shape.IsOverNoise) {
		involved = append(involved, c.Noise.Deviation.Name)
	}
	var given, solved []string
	for _, s := range c.In(involved...) {
		if s.Role != shape.Data && s.Role != shape.Size {
			continue
		}
		entry := c.quote(s.Name) + " = " + c.written(w, s.Name)
		if c.isAveragedOut(s, q) {
			entry = fmt.Sprintf("%s of shape %d×%d", c.quote(s.Name), w.Size(s.Rows), w.Size(s.Cols))
		}
		if m != nil && slices.Contains(m.Unknowns, s) {
			solved = append(solved, entry)
		} else {
			given = append(given, entry)
		}
	}
	for _, index := range c.FreeIndices(q.left, q.right) {
		given = append(given, fmt.Sprintf("%s = %d", index.Letter(), w.IndexValue(index)+1))
	}
	values := fmt.Sprintf("Then %s is %s", c.quote(q.left), c.written(w, q.left))
	if !isWorkedOut(q.right) {
		values += fmt.Sprintf(", but %s is %s", c.quote(q.right), c.written(w, q.right))
	}
	values += "."
	if solved != nil {
		values = "The " + m.String() + " is at " + strings.Join(solved, ", ") + ". " + values
	}
	if given == nil { // all the data are numbers, so these values are the answer
		return byExample("The sides differ.").withRepair(values)
	}
	return byExample("The sides differ. Take " + strings.Join(given, ", ") + ". " + values)
}

// isAveragedOut reports whether a symbol is noise that stands only within means, so that it has no one value.
func (c *checker) isAveragedOut(s *shape.Symbol, q claim) bool {
	matters := func(side *syntax.Node) bool { return c.worlds[0].DependsOn(side, s, nil) }
	return s.Is(shape.Noise) && c.Has(q.both(), shape.IsOverNoise) && !matters(q.left) && !matters(q.right)
}

// written writes a formula's value row by row, as a student would type it.
func (c *checker) written(w *eval.World, n *syntax.Node) string {
	v := w.Evaluate(n)
	if v.Fault != nil {
		return "unknown"
	}
	var rows []string
	for row := range slices.Chunk(v.Rounded(), v.Cols()) {
		var entries []string
		for _, entry := range row {
			entries = append(entries, strings.ReplaceAll(text.Fraction(entry), "-", "−"))
		}
		rows = append(rows, strings.Join(entries, ", "))
	}
	switch {
	case c.worlds[0].Evaluate(n).IsIdentity():
		return strings.TrimPrefix(rows[0]+"·I", "1·")
	case v.IsNumber():
		return rows[0]
	}
	return "[" + strings.Join(rows, "; ") + "]"
}
