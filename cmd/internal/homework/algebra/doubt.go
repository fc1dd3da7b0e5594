package algebra

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"example.com/ridgewalk/cmd/internal/formula/eval"
	"example.com/ridgewalk/cmd/internal/formula/shape"
	"example.com/ridgewalk/cmd/internal/formula/syntax"
)

// A claim that is false as we read it may be true as its author means it. Each doubt looks for one
// sign of that, and returns what to tell the student, or "".
type doubt func(c *checker, q claim) string

// strongDoubts stop any blame.
var strongDoubts = []doubt{
	(*checker).hasNewSymbol, (*checker).hasUnlinkedSymbols, (*checker).outrunsSum, (*checker).hasLooseIndex,
	(*checker).isRounded, (*checker).hasNoModel, (*checker).isRescaled, (*checker).isWithoutPenalty, (*checker).isFlat,
	(*checker).isInLimit, (*checker).hasPrimedObjective, (*checker).followsUnreadInLine,
}

// weakDoubts stop it only where no shape is wrong and no small edit repairs the line.
var weakDoubts = []doubt{(*checker).restsOnCustom, (*checker).restsOnWords, (*checker).restsOnUnread}

func (c *checker) firstDoubt(doubts []doubt, q claim) string {
	for _, d := range doubts {
		cause := d(c, q)
		if cause != "" {
			return cause
		}
	}
	return ""
}

// hasNewSymbol finds a symbol that nothing has introduced, and that only one side has.
func (c *checker) hasNewSymbol(q claim) string {
	left, right := c.In(q.left), c.In(q.right)
	for _, s := range shape.With(shape.Data, slices.Concat(left, right)) {
		isNew := !s.IsSet && !s.IsDeclared && !s.Is(shape.Unknown) && c.firstUseOf(s) >= c.count
		isUsual := s == c.Custom.Design || s == c.Custom.Target || s == c.Custom.Penalty && c.main == nil
		isOfModel := c.Noise != nil && !c.Noise.IsAssumed && s == c.Noise.Deviation
		if isNew && !isUsual && !isOfModel && slices.Contains(left, s) != slices.Contains(right, s) {
			return fmt.Sprintf("%[1]s is new here, and the line is not true of every %[1]s. "+
				"Define it above, or declare it, as in “A: n×p”.", c.quote(s.Name))
		}
	}
	return ""
}

// firstUseOf counts xᵢ as a use of x.
func (c *checker) firstUseOf(s *shape.Symbol) int {
	first := s.FirstUse
	for _, family := range shape.With(shape.Family, c.Symbols) {
		if c.Of(family.Formula) == s && (first < 0 || family.FirstUse >= 0 && family.FirstUse < first) {
			first = family.FirstUse
		}
	}
	return first
}

// hasUnlinkedSymbols finds two symbols, such as X and X₁, of which one may be made of the other.
func (c *checker) hasUnlinkedSymbols(q claim) string {
	data := c.dataIn(q.left, q.right)
	all := data
	m := c.minimum()
	if m != nil && c.isAboutMinimum(q) {
		all = slices.Concat(data, m.data, m.Unknowns)
	}
	for _, a := range data {
		for _, b := range all {
			if mayBeLinked(a, b) && c.firstUseOf(a) > c.firstUseOf(b) {
				return fmt.Sprintf("Nothing says what %s has to do with %s, "+
					"and if they are unrelated the line is not true.", c.quote(a.Name), c.quote(b.Name))
			}
		}
	}
	return ""
}

func mayBeLinked(a, b *shape.Symbol) bool {
	isOfData := strings.ContainsAny(a.Letter(), "xXyY") // x may be X less its mean
	isAlike := a.Letter() == b.Letter() || isOfData && strings.EqualFold(a.Letter(), b.Letter())
	areSiblings := a.Label() != "" && b.Label() != "" && a.IsNumber() && b.IsNumber() // b₀ and b₁
	return isAlike && !areSiblings && !a.IsDeclared && !b.IsDeclared
}

// outrunsSum finds a sum's index in a later term, where the sum has ended: Σᵢ aᵢ + bᵢ.
func (c *checker) outrunsSum(q claim) (cause string) {
	q.both().Contains(func(n *syntax.Node) bool {
		if n.Op == syntax.Add {
			cause = c.indexPastSum(n.Parts)
		}
		return cause != ""
	})
	return cause
}

func (c *checker) indexPastSum(terms []*syntax.Node) string {
	for i, term := range terms {
		for _, index := range c.FreeIndices(terms[i+1:]...) {
			isItsSum := func(n *syntax.Node) bool { return n.Op == syntax.Sum && n.Sub == index.Letter() }
			if term.Contains(isItsSum) {
				return fmt.Sprintf("A sum ends at the next + or −, so a term with %s is left outside it. "+
					"Put brackets around all that is summed.", index.Letter())
			}
		}
	}
	return ""
}

// hasLooseIndex finds an index that is free on one side only, so that a sum may be implied.
func (c *checker) hasLooseIndex(q claim) string {
	left, right := c.FreeIndices(q.left), c.FreeIndices(q.right)
	for _, index := range slices.Concat(left, right) {
		isOnBoth := slices.Contains(left, index) && slices.Contains(right, index)
		if !isOnBoth && (len(left)+len(right) > 1 || !c.isAboutMinimum(q) || !isZero(q.left) && !isZero(q.right)) {
			return fmt.Sprintf("The index %[1]s is on one side only, and the line is not true for each %[1]s. "+
				"A factor with %[1]s may be missing. "+
				"Or if a sum is meant, write sum_%[1]s, with brackets around its terms.", index.Letter())
		}
	}
	return ""
}

// isRounded finds decimals that are right as far as they go.
func (c *checker) isRounded(q claim) string {
	hasDecimals := q.both().Contains(func(n *syntax.Node) bool {
		_, decimals, _ := strings.Cut(n.Text, ".")
		return n.Op == syntax.Number && len(decimals) >= 2 && n.From < n.To
	})
	if !hasDecimals {
		return ""
	}
	var condition *eval.Condition
	m := c.minimum()
	if m != nil && c.isAboutMinimum(q) {
		condition = m.Condition
	}
	compared := c.compare(q.left, q.right, condition)
	if compared.Outcome == eval.Different && compared.Gap < 0.01 {
		return "The sides agree only roughly. If the decimals are rounded, write fractions."
	}
	return ""
}

// hasNoModel finds claims about the true weights or the noise that the working has not prepared.
func (c *checker) hasNoModel(q claim) string {
	hasMean := c.Has(q.both(), shape.IsOverNoise)
	hasModel := c.Noise != nil && !c.Noise.IsAssumed
	if q.isMixed && !hasMean && !hasModel && !c.hasEstimateValue(syntax.New(syntax.List, c.statement.Sides...)) {
		return "It has an estimate beside the weights themselves, and nothing says how they are related. " +
			"State a model above it, such as y = Xw + ε."
	}
	if hasMean && c.unreadAt > 0 && !c.setting.isProblem {
		return fmt.Sprintf("It is not true of the usual noise, "+
			"but line %d, which was not read, may say that this is another.", c.unreadAt)
	}
	if !hasMean || c.Noise == nil || c.Noise.Mean == nil {
		return ""
	}
	var inMeans []*syntax.Node
	q.both().Walk(func(n *syntax.Node) {
		if shape.IsOverNoise(n) {
			inMeans = append(inMeans, n.Parts...)
		}
	})
	for _, u := range c.Unknowns(inMeans...) {
		isItself := slices.ContainsFunc(inMeans, func(n *syntax.Node) bool { return c.Of(n) == u })
		if isItself || !slices.Contains(c.In(c.Noise.Mean), u) {
			return fmt.Sprintf("%s is read as a fixed column, and so the line is not true. "+
				"If it is the estimate, give it a hat.", c.quote(u.Name))
		}
	}
	if q.right.IsPower(2) && q.left.IsCall("Var") {
		return "The variance of a column is a matrix. If each entry has this variance, multiply by I."
	}
	return ""
}

// isRescaled finds an objective that is written again with another constant factor, such as ½.
func (c *checker) isRescaled(q claim) string {
	s := c.Of(q.left)
	if s == nil || !s.IsFunction || s.IsSet || !q.leftIsHere || c.statement.Prose == "" {
		return ""
	}
	for _, factor := range []*syntax.Node{syntax.NewNumber(2), syntax.NewNumber(0.5)} {
		if c.agree(syntax.NewProduct(factor, q.left), q.right) {
			return fmt.Sprintf("This is %s times the %s above. "+
				"If it is a new objective, give it a new name.", factor, c.quote(q.left))
		}
	}
	return ""
}

// isFlat finds the derivative of a name that, as it was read, does not depend on the variable.
func (c *checker) isFlat(q claim) string {
	first := c.chain.sides[0]
	isOfName := first.Op == syntax.Derivative && c.Of(first.Parts[0]) != nil
	if !isOfName || !c.agree(c.asUnknowns(first), syntax.New(syntax.Zero)) {
		return ""
	}
	name, variable := c.quote(first.Parts[0]), c.quote(first.Parts[1])
	return fmt.Sprintf("As the lines above were read, %s does not change with %s.", name, variable)
}

// hasPrimedObjective finds the S' that may be a derivative.
func (c *checker) hasPrimedObjective(q claim) string {
	if q.left.Op != syntax.Transpose || c.Of(q.left.Base()) == nil || !c.isObjective(q.left) {
		return ""
	}
	return c.quote(q.left) + " is read as a transpose. For a derivative, name the variable, as in dJ/dw."
}

// followsUnreadInLine finds a line whose start may be a condition for the rest.
func (c *checker) followsUnreadInLine(claim) string {
	if c.unreadAt != c.line {
		return ""
	}
	return "It is not true by itself, but it may rest on the start of the line."
}

// givesExample reports whether a claim puts in numbers for what stands for any data, as n = 5 does.
func (c *checker) givesExample(q claim) bool {
	if isZero(q.right) || q.right.Has(syntax.Name, syntax.Entry, syntax.Identity, syntax.Ones) {
		return false
	}
	name := c.Of(q.left)
	isRandom := len(c.dataIn(q.left)) > len(c.Unknowns(q.left)) || name != nil && name.Role == shape.Size
	isGivenValue := name != nil && q.leftIsHere && len(c.Unknowns(q.left)) == 0
	isArithmetic := !isWorkedOut(q.right)
	return isRandom && (isGivenValue || isArithmetic)
}

var tendsTo = regexp.MustCompile(`(→|->|\\to|\\rightarrow)\s*\+?(∞|\\infty|inf|0\+?\s*[$,:;a-z])`)

// isInLimit finds a limit in the line, such as λ → ∞.
func (c *checker) isInLimit(claim) string {
	before := c.text.Source[:c.statement.To]
	after, _, _ := strings.Cut(c.text.Source[c.statement.To:], "\n")
	if tendsTo.MatchString(before[strings.LastIndex(before, "\n")+1:] + after + ";") {
		return "It is not true as it stands, and a limit cannot be judged."
	}
	return ""
}

var noPenalty = regexp.MustCompile(
	`(?i)\b(ols|least.squares|without|unregulari\w+|no (penalty|regulari\w+)|linear regression)\b`)

// isWithoutPenalty finds a line that its words set apart as one about least squares.
func (c *checker) isWithoutPenalty(q claim) string {
	words := c.statement.Prose + c.statement.Tail
	if len(c.leastSquares) == 0 || !noPenalty.MatchString(words) || !c.isAboutMinimum(q) {
		return ""
	}
	if c.agree(q.left, q.right, c.leastSquares[0].Condition) {
		return "It is true of least squares, but not at the minimum of the objective above. " +
			"If that is meant, give it an objective of its own."
	}
	return ""
}

// restsOnCustom finds a symbol whose meaning was guessed.
func (c *checker) restsOnCustom(q claim) string {
	symbols := c.In(q.left, q.right)
	m := c.minimumFor(q)
	if m != nil {
		symbols = append(symbols, shape.With(shape.Index, c.In(m.Objective))...)
	}
	for _, s := range symbols {
		switch {
		case s.IsAssumed && s.Role == shape.Index:
			return "It is not true if each sum runs over all its entries, and other ranges are not known."
		case s.IsAssumed:
			return fmt.Sprintf("It is not true with the usual meaning of %s. Define that above.", c.quote(s.Name))
		}
	}
	if c.Has(q.both(), shape.IsOverNoise) && (c.Noise.IsAssumed || len(c.FreeIndices(q.left, q.right)) > 1) {
		return "It is not true if the noise has independent entries, each with mean 0 and variance σ², " +
			"and nothing else is random. No other model is known."
	}
	return ""
}

var specialCase = regexp.MustCompile(`(?i)ortho(normal|gonal)|cent(er|re)|standardi[sz]|normali[sz]|` +
	`(zero|0) mean|mean (of )?(zero|0)|deviations from|weighted means|sum to (one|1)|through the origin|` +
	`column of (ones|1)|constant (term|column)|(includes?|has|contains?) an intercept|(is|be|were) square|square matrix`)

// restsOnWords finds words that tell of a special case.
func (c *checker) restsOnWords(claim) string {
	words := specialCase.FindString(c.text.Words)
	if words != "" && !c.setting.isProblem {
		return fmt.Sprintf("It is not true of all data. It may be of those that the words describe (“%s”), "+
			"but only a formula can be assumed, as in “assume X'X = I”.", words)
	}
	return ""
}

// restsOnUnread finds an earlier line that may have said what this one needs.
func (c *checker) restsOnUnread(claim) string {
	if c.unreadAt == 0 || c.setting.isProblem {
		return ""
	}
	return fmt.Sprintf("It is not true by itself, but it may rest on line %d, which was not read.", c.unreadAt)
}
