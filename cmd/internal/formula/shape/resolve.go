package shape

import (
	"errors"
	"math"
	"slices"
	"strconv"
	"strings"

	"example.com/ridgewalk/cmd/internal/formula/syntax"
)

// A resolver gives each name its symbol, statement by statement. Like the parser, it leaves a
// statement that it cannot make sense of by a panic, which statement recovers.
type resolver struct {
	*Scope
	text    *syntax.Text
	usage   *usage
	guess   Guess
	byKey   map[key]*Symbol
	aliases map[string]string
	sizes   map[string]*Symbol // the names of sizes, such as n
	shapes  map[*Symbol][2]string
	limits  map[*Symbol]*syntax.Node // the upper limit of a sum's index

	covariance *syntax.Node
	hasSetting bool
	isSetting  bool // the setting is being resolved, so its spans are not the text's
	at         int  // the statement
	bound      []*Symbol
	free       map[string]*Symbol // the indices that the present chain of statements leaves free
	outside    []string           // the index letters that occur outside the sum that is being resolved
}

// unresolved says why a statement has no meaning.
type unresolved struct{ error }

func (r *resolver) fail(format string, formula *syntax.Node) {
	quoted := formula.String()
	if !r.isSetting {
		quoted = r.text.Quote(formula)
	}
	panic(unresolved{errors.New(strings.Replace(format, "%s", quoted, 1))})
}

func newResolver(setting Setting, text *syntax.Text, guess Guess) *resolver {
	return &resolver{
		Scope:      &Scope{Symbols: []*Symbol{nil}},
		text:       text,
		usage:      usageOf(slices.Concat(setting.Given, setting.Asked)),
		guess:      guess,
		byKey:      map[key]*Symbol{},
		aliases:    map[string]string{},
		sizes:      map[string]*Symbol{},
		shapes:     map[*Symbol][2]string{},
		limits:     map[*Symbol]*syntax.Node{},
		hasSetting: len(setting.Declarations) > 0,
		isSetting:  true,
		at:         -1,
	}
}

// startText goes on from the setting to the text.
func (r *resolver) startText() {
	set := r.usage
	r.usage = usageOf(r.text.Statements)
	r.isSetting = false
	r.findAliases()
	for k, use := range set.uses {
		r.usage.uses[k] |= use &^ (headed | headedFirst)
	}
	r.usage.has |= set.has
}

func (r *resolver) statement(typed *syntax.Statement) (s *Statement) {
	s = &Statement{Statement: typed}
	defer func() {
		failure := recover()
		if failure != nil {
			s.Err = failure.(unresolved) // anything else is a bug, and panics again
		}
		if s.Err != nil {
			s.Sides = nil
			r.noteBrokenDefinition(s)
		}
	}()
	r.bound = nil
	r.outside = r.indicesOutsideSums(syntax.New(syntax.List, typed.Sides...))
	if !typed.Continues() {
		r.free = map[string]*Symbol{}
	}
	switch {
	case typed.Err != nil:
		s.Err = typed.Err
	case r.declares(s), r.defines(s), r.definesSquare(s):
	default:
		s.Sides = r.resolveAll(typed.Sides)
		if !r.statesCovariance(s) {
			r.nameLastSide(s)
		}
	}
	return s
}

func (r *resolver) resolveAll(formulas []*syntax.Node) []*syntax.Node {
	var resolved []*syntax.Node
	for _, formula := range formulas {
		resolved = append(resolved, r.resolve(formula))
	}
	return resolved
}

// resolve returns what a formula means, as a tree with no brackets and with a symbol on each name.
func (r *resolver) resolve(n *syntax.Node) *syntax.Node {
	resolved := *r.meaning(n)
	if n.Op != syntax.Group && resolved.Span == (syntax.Span{}) {
		resolved.Span = n.Span
	}
	if r.isSetting {
		resolved.Span = syntax.Span{}
	}
	if n.Other != nil && !n.Other.Contains(hasOther) {
		resolved.Other = r.resolve(n.Other)
	}
	return &resolved
}

func hasOther(n *syntax.Node) bool { return n.Other != nil }

func (r *resolver) meaning(n *syntax.Node) *syntax.Node {
	switch n.Op {
	case syntax.Number:
		return r.number(n)
	case syntax.Name:
		return r.name(n)
	case syntax.Dots:
		r.fail("What %s leaves out is not known. Write a sum, as in sum_i x_i.", n)
	case syntax.Group:
		return r.group(n)
	case syntax.Product:
		return r.product(n)
	case syntax.Transpose:
		return r.transpose(n)
	case syntax.Power:
		return r.power(n)
	case syntax.Norm:
		if n.Sub != "" && n.Sub != "2" && n.Sub != "F" {
			r.fail("Only the ordinary length ‖v‖ is known, and %s is another.", n)
		}
	case syntax.Call:
		return r.call(n)
	case syntax.Derivative:
		return r.derivative(n)
	case syntax.Sum:
		return r.sum(n)
	case syntax.Least:
		return r.least(n)
	case syntax.Blocks:
		return r.blocks(n)
	}
	return n.With(r.resolveAll(n.Parts)...)
}

func (r *resolver) number(n *syntax.Node) *syntax.Node {
	switch {
	case n.Value() == 0 && strings.Trim(n.Text, "0.") == "":
		return syntax.New(syntax.Zero)
	case n.IsNumber(1) && (n.Bold || n.Sub != ""):
		return r.sized(syntax.Ones, n.Sub)
	case n.Sub != "":
		r.fail("What the subscript of %s means is not known.", n)
	}
	return n
}

// sized returns an I or a column of ones. A subscript that names no size, as in I_d, says nothing.
func (r *resolver) sized(op syntax.Op, subscript string) *syntax.Node {
	n := &syntax.Node{Op: op, Sub: subscript}
	letter, _, _ := strings.Cut(subscript, "×")
	k := r.canonical(key{letters: letter})
	looksLikeSize := letter != "" && (k.among("nmpN") || r.usage.is(k, counting))
	isUsual := looksLikeSize && !r.hasSetting && !r.named(k).Is(Unknown)
	if (r.sizes[k.letters] != nil || isUsual) && r.size(k).Role == Size {
		n.Parts = []*syntax.Node{r.size(k).Name}
	}
	return n
}

func (r *resolver) name(n *syntax.Node) *syntax.Node {
	k, indices := r.keyOf(n)
	isDefined := r.usage.is(k, headedFirst)
	switch {
	case r.byKey[k] != nil && k.indices == 0:
	case n.Text == "I" || n.Text == "Id":
		return r.sized(syntax.Identity, n.Sub)
	case n.Text == "ones":
		return r.sized(syntax.Ones, n.Sub)
	case n.Text == "π" && k.isPlain():
		return syntax.NewNumber(math.Pi)
	case k.isPlain() && r.indexNamed(n.Text, false) != nil:
		r.fail("The index %s is used as a number, and that cannot be judged.", n)
	case n.Sup == "*" && k.isCapital() && r.estimated(k) == nil && !isDefined: // the adjoint
		return syntax.New(syntax.Transpose, r.resolve(newName(n.Text, n.Sub)))
	case k.indices > 0:
		return r.entry(n, k, indices)
	case r.timesOnes(k):
		return syntax.New(syntax.Product, r.resolve(newName(n.Text, "")), syntax.New(syntax.Ones))
	case r.isNumberedEntry(k) && !isDefined:
		parts := []*syntax.Node{r.byKey[key{letters: k.letters}].Name}
		for _, digit := range k.label {
			parts = append(parts, &syntax.Node{Op: syntax.Number, Text: string(digit)})
		}
		return &syntax.Node{Op: syntax.Entry, Text: n.Text, Sub: n.Sub, Parts: parts}
	}
	s := r.use(k, n)
	return &syntax.Node{Op: syntax.Name, Text: n.Text, Sub: n.Sub, Sup: n.Sup, Symbol: s.ID}
}

// isNumberedEntry reports whether a name such as w₂ or A₁₂ is an entry of a declared w or A. The
// sizes of A must be numerals, since otherwise A₁₂ is as likely a block.
func (r *resolver) isNumberedEntry(k key) bool {
	whole := r.byKey[key{letters: k.letters}]
	if whole == nil || !whole.IsDeclared || whole.IsNumber() || k.accent != "" {
		return false
	}
	rows, cols := r.shapes[whole][0], r.shapes[whole][1]
	switch len(k.label) {
	case 1:
		return k.label == "1" || k.label == "2" || cols == "1" && isPlaceIn(k.label, rows)
	case 2:
		return cols != "1" && isPlaceIn(k.label[:1], rows) && isPlaceIn(k.label[1:], cols)
	}
	return false
}

// isPlaceIn reports whether a digit numbers a place in a dimension whose size is a numeral.
func isPlaceIn(digit, size string) bool {
	place, _ := strconv.Atoi(digit) // which is 0 for a letter
	count, _ := strconv.Atoi(size)
	return 1 <= place && place <= count
}

// timesOnes reports whether a name such as b1 is a number times the column of ones. It is, where
// there is a b and no b0 or b2.
func (r *resolver) timesOnes(k key) bool {
	number := key{letters: k.letters, accent: k.accent}
	hasSibling := r.usage.is(key{letters: k.letters, accent: k.accent, label: "0"}, occurs) ||
		r.usage.is(key{letters: k.letters, accent: k.accent, label: "2"}, occurs)
	if k.label != "1" || hasSibling || r.usage.is(k, headed|variable|transposed) {
		return false
	}
	known := r.byKey[number]
	if known != nil && known.IsDeclared {
		return r.shapes[known] == oneByOne
	}
	isUsedAsNumber := r.usage.is(number, occurs) && !r.usage.is(number, transposed|afterMatrix)
	return k.accent == syntax.Bar || k.among("bacαμ") && isUsedAsNumber
}

func (r *resolver) group(n *syntax.Node) *syntax.Node {
	inside := r.resolve(n.Parts[0])
	if n.Sub == "" {
		return inside
	}
	k, indices := r.usage.keyOf(newName("x", n.Sub))
	if k.indices == 0 || k.label != "" {
		r.fail("What the subscript of %s means is not known.", n)
	}
	parts := slices.Insert(r.indexNames(indices), 0, inside)
	return &syntax.Node{Op: syntax.Entry, Sub: n.Sub, Parts: parts, Span: n.Span}
}

// blocks gives a row such as the 0 of [y; 0] a size of its own, for its place to settle.
func (r *resolver) blocks(n *syntax.Node) *syntax.Node {
	rows := r.resolveAll(n.Parts)
	for _, row := range rows {
		if len(row.Parts) == 1 && row.Parts[0].Op == syntax.Zero && n.Has(syntax.Name) {
			row.Symbol = r.add(Size, &syntax.Node{Op: syntax.Name}).ID
		}
	}
	return n.With(rows...)
}

// transpose knows that the prime of J' is a derivative, and that 1' is a row of ones.
func (r *resolver) transpose(n *syntax.Node) *syntax.Node {
	if n.Parts[0].IsNumber(1) {
		return n.With(r.sized(syntax.Ones, n.Parts[0].Sub))
	}
	if n.Parts[0].IsNumber(11) { // nobody transposes eleven
		return syntax.New(syntax.Product, syntax.New(syntax.Ones), n.With(syntax.New(syntax.Ones)))
	}
	if r.isPrimedFunction(n) {
		return r.derivativeOf(r.resolve(n.Parts[0]), nil)
	}
	return n.With(r.resolve(n.Parts[0]))
}

// isPrimedFunction reports whether a transpose is the J' that means a derivative.
func (r *resolver) isPrimedFunction(n *syntax.Node) bool {
	if n.Op != syntax.Transpose || n.Base().Op != syntax.Name {
		return false
	}
	k, _ := r.keyOf(n.Base())
	s := r.byKey[k]
	if s == nil || !s.IsFunction || k.among("HMP") { // H(λ) is a matrix
		return false
	}
	isPrime := r.isSetting || n.To == 0 || !strings.ContainsAny(r.text.Source[n.From:n.To], "Tᵀ⊤")
	return isPrime && (len(r.variablesOf(s.Name)) > 0 || s.Role == Unstated)
}

func (r *resolver) power(n *syntax.Node) *syntax.Node {
	base, exponent := n.Parts[0], n.Parts[1]
	if isNamed(exponent, "H") {
		r.fail("Complex numbers are not known, so neither is %s.", n)
	}
	if base.Op == syntax.Name && base.Text == "e" && base.Sub == "" && exponent.Op != syntax.Number {
		return syntax.NewCall("exp", r.resolve(exponent))
	}
	k, _ := r.keyOf(base)
	if n.IsPower(2) && base.Op == syntax.Name && r.byKey[k.squared()] != nil {
		return r.byKey[k.squared()].Name.Placed(syntax.Span{})
	}
	numeral, isOne := fractionIn(exponent)
	if isOne {
		return n.With(r.resolve(base), numeral)
	}
	return n.With(r.resolve(base), r.resolve(exponent))
}

// fractionIn works out a power such as −1/2.
func fractionIn(exponent *syntax.Node) (numeral *syntax.Node, isOne bool) {
	sign := 1.0
	exponent = ungrouped(exponent)
	if exponent.Op == syntax.Negate {
		sign, exponent = -1, ungrouped(exponent.Parts[0])
	}
	if exponent.Op != syntax.Quotient || !exponent.Parts[0].IsNumber(1) || !exponent.Parts[1].IsNumber(2) {
		return nil, false
	}
	return syntax.NewNumber(sign / 2), true
}

// product finds the calls among a product's factors, and the columns of ones.
func (r *resolver) product(n *syntax.Node) *syntax.Node {
	var factors []*syntax.Node
	for i := 0; i < len(n.Parts); i++ {
		factor := n.Parts[i]
		if i+1 < len(n.Parts) && n.Text == "" {
			call := r.application(factor, n.Parts[i+1])
			if call != nil {
				factors = append(factors, call)
				i++
				continue
			}
		}
		if factor.IsNumber(1) && r.isOnes(n.Parts, i) {
			factors = append(factors, r.sized(syntax.Ones, factor.Sub).Placed(r.spanOf(factor)))
			continue
		}
		factors = append(factors, r.resolve(factor))
	}
	if len(factors) == 1 {
		return factors[0]
	}
	return n.With(factors...)
}

func (r *resolver) spanOf(n *syntax.Node) syntax.Span {
	if r.isSetting {
		return syntax.Span{}
	}
	return n.Span
}

// isOnes reports whether the numeral 1 among some factors is a column of ones. Nobody writes X'1
// for X', or 1x̄' for x̄'. But X'X 1/n has the number.
func (r *resolver) isOnes(factors []*syntax.Node, i int) bool {
	if i > 0 {
		before := factors[i-1]
		isBracketed := before.Op == syntax.Group && before.Has(syntax.Name)
		return before.Op == syntax.Transpose || r.isIntercept(before) || isBracketed
	}
	after, base := factors[1], factors[1].Base()
	isOnesOrMean := base.IsNumber(1) || strings.Contains(base.Text, syntax.Bar) || base.Text == "μ"
	return after.Op == syntax.Transpose && isOnesOrMean || r.isIntercept(after)
}

// isIntercept reports whether a factor may be a number that is added to every prediction.
func (r *resolver) isIntercept(factor *syntax.Node) bool {
	if factor.Op != syntax.Name {
		return false
	}
	k, _ := r.keyOf(factor)
	s := r.byKey[k]
	if s != nil && s.IsDeclared {
		return s.Is(Unknown) && r.shapes[s] == oneByOne
	}
	return k.accent == syntax.Bar || k.label == "0" || k.among("bμ") && !r.usage.is(k, transposed|afterMatrix)
}

// least resolves an argmin. A plain min only says that its formula is the objective.
func (r *resolver) least(n *syntax.Node) *syntax.Node {
	objective := r.resolve(n.Parts[0])
	if !strings.HasPrefix(n.Text, "arg") {
		return objective
	}
	variables := r.resolveAll(n.Parts[1:])
	for _, v := range variables {
		s := r.Of(v)
		if s == nil || s.Role != Data {
			r.fail("%s is no variable.", v)
		}
	}
	if variables == nil {
		for _, s := range r.variablesOf(objective) {
			variables = append(variables, s.Name)
		}
	}
	if len(variables) != 1 {
		r.fail("It is not clear which one variable %s stands for.", n)
	}
	return n.With(objective, variables[0])
}
