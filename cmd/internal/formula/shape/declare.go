package shape

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"example.com/ridgewalk/cmd/internal/formula/syntax"
)

// This is the part of the resolver for statements that give a name's shape or kind:
//
//	A: m×n        A ∈ ℝ^{m×n}        A is an m×n matrix        A is symmetric

const (
	largestSize = 12 // of a dimension that is given as a numeral
	mostSizes   = 6  // that have names
)

// oneByOne is the declared shape of a number.
var oneByOne = [2]string{"1", "1"}

// declares reads a statement if it is a declaration, and reports whether it is.
func (r *resolver) declares(s *Statement) bool {
	if s.Declaration != nil {
		s.Kind = Declaration
		s.Head, s.Err = r.declare(s.Declaration)
		return true
	}
	typed := s.Statement.Sides
	if r.isSetting || typed[0].Op != syntax.Name && sizesIn(typed[0]) == nil {
		return false
	}
	space := r.spaceOf(r.at)
	switch {
	case space != nil:
		s.Kind = Remark
		sizes := sizesOfSpace(space)
		if sizes != nil {
			r.declareInPassing(typed[0], sizes)
		}
		return true
	case len(typed) == 2 && s.Relations[1] == "∼" && isUsualNoise(typed[1]):
		s.Kind = Remark
		return true
	case s.IsAlone() && s.InSentence && typed[0].Op == syntax.Name:
		r.declareInWords(s)
		s.Kind = Remark
		return true
	case s.IsAlone() && s.InSentence:
		s.Kind = Remark
		return true
	}
	return false
}

// spaceOf returns the ℝⁿ of "u, v ∈ ℝⁿ", for the statement that is u or the one that starts with v.
// It returns nil for any other. A capital is not listed with a small letter: "given X, y ∈ ℝⁿ".
func (r *resolver) spaceOf(at int) *syntax.Node {
	s := r.text.Statements[at]
	if len(s.Sides) == 2 && s.Relations[1] == "∈" {
		return s.Sides[1]
	}
	if !s.IsAlone() || at+1 == len(r.text.Statements) {
		return nil
	}
	next := r.text.Statements[at+1]
	if next.Err != nil || next.Declaration != nil || next.From < s.To {
		return nil
	}
	name, nextName := s.Sides[0], next.Sides[0]
	areNames := name.Op == syntax.Name && nextName.Op == syntax.Name
	areAlike := key{letters: name.Text}.isCapital() == key{letters: nextName.Text}.isCapital()
	if !areNames || !areAlike || strings.Trim(r.text.Source[s.To:next.From], " ${}") != "," {
		return nil
	}
	return r.spaceOf(at + 1)
}

// isUsualNoise reports whether a distribution is N(…, σ²) or N(…, σ²I), which is assumed anyway.
func isUsualNoise(distribution *syntax.Node) bool {
	factors := distribution.Factors()
	if len(factors) != 2 || factors[1].Op != syntax.Blocks {
		return false
	}
	arguments := syntax.Arguments(factors[1])
	return !arguments[len(arguments)-1].Contains(func(n *syntax.Node) bool {
		return n.Op == syntax.Name && n.Text != "σ" && n.Text != "I"
	})
}

func (r *resolver) declare(d *syntax.Declaration) (*Symbol, error) {
	k, _ := r.keyOf(d.Name)
	k = k.whole()
	if r.isSetting {
		k.label = d.Name.Sup + d.Name.Sub
	}
	sizes := [2]string{r.canonical(key{letters: d.Rows}).letters, r.canonical(key{letters: d.Cols}).letters}
	var kinds Kinds
	for _, word := range d.Kinds {
		kinds |= kindNamed(word)
	}
	old := r.byKey[k]
	if old != nil && old.IsDeclared && r.shapes[old] == sizes && kinds&^old.Kinds == 0 && !r.isSetting {
		return old, nil // the text repeats what is known
	}
	if err := r.objectionTo(k, sizes, kinds); err != nil {
		return nil, err
	}
	for _, size := range sizes {
		if _, err := strconv.Atoi(size); err != nil {
			r.size(key{letters: size})
		}
	}
	s := r.use(k, d.Name)
	s.IsDeclared = true
	s.Kinds |= kinds
	s.Rows = Dim(len(sizes[0])) // not One, until finish sets it
	if sizes[0] == "1" {
		s.Rows = One
	}
	r.shapes[s] = sizes
	if s.Is(Noise) {
		r.Noise = &Randomness{Symbol: s}
	}
	return s, nil
}

// objectionTo says why a name cannot be declared so, or returns nil.
func (r *resolver) objectionTo(k key, sizes [2]string, kinds Kinds) error {
	for _, size := range sizes {
		if err := r.objectionToSize(size); err != nil {
			return err
		}
	}
	old := r.byKey[k]
	isOwnSize := k.isPlain() && slices.Contains(sizes[:], k.letters)
	lacksDeviation := r.isSetting && r.shapes[r.byKey[key{letters: "σ"}]] != oneByOne
	switch {
	case old != nil && !old.isOpen(), isOwnSize:
		return fmt.Errorf("the name %s has a meaning already", k.letters+k.accent+k.label)
	case kinds&Symmetric != 0 && sizes[0] != sizes[1]:
		return errors.New("a symmetric matrix is square")
	case kinds&Wide != 0 && (sizes[0] == sizes[1] || slices.Contains(sizes[:], "1")):
		return errors.New("a wide matrix has two different sizes")
	case kinds&Unknown != 0 && kinds&^(Unknown|Positive) != 0:
		return errors.New("an unknown may be positive, and is of no other kind")
	case kinds&Noise != 0 && (lacksDeviation || r.Noise != nil):
		return errors.New("there can be one noise, and its deviation goes above it, as σ: positive number")
	}
	return nil
}

func (r *resolver) objectionToSize(size string) error {
	count, err := strconv.Atoi(size)
	isNumeral := err == nil
	namesake := r.byKey[key{letters: size}]
	isTaken := namesake != nil && !namesake.isOpen()
	switch {
	case isNumeral && (count < 1 || count > largestSize):
		return fmt.Errorf("a size that is a numeral is from 1 to %d", largestSize)
	case !isNumeral && r.sizes[size] == nil && (len(r.sizes) == mostSizes || isTaken):
		return fmt.Errorf("there can be %d sizes, with names that no symbol has", mostSizes)
	}
	return nil
}

// size returns the symbol for a size, such as n.
func (r *resolver) size(k key) *Symbol {
	s := r.named(k)
	if s.Role == Data && !s.IsDeclared {
		s.Role, s.Kinds = Size, 0
		r.sizes[k.letters] = s
	}
	return s
}

// sizesIn reads "m×n", "n x p" and "n×(p + 1)", or returns nil.
func sizesIn(n *syntax.Node) []string {
	n = ungrouped(n)
	parts := n.Parts
	switch {
	case n.Op != syntax.Product:
		return nil
	case len(parts) == 3 && parts[1].Op == syntax.Name && parts[1].Text == "x":
		parts = []*syntax.Node{parts[0], parts[2]}
	case n.Text != "×":
		return nil
	}
	rows, cols := sizeIn(parts[0]), sizeIn(parts[1])
	if rows == "" || cols == "" {
		return nil
	}
	return []string{rows, cols}
}

func sizeIn(n *syntax.Node) string {
	n = ungrouped(n)
	isName := n.Op == syntax.Name && n.Sub == ""
	if isName || n.Op == syntax.Number && n.Value() <= largestSize && !strings.Contains(n.Text, ".") {
		return n.Text
	}
	if n.Op == syntax.Add && len(n.Parts) == 2 && n.Parts[1].IsNumber(1) && n.Parts[0].Op == syntax.Name {
		return "(" + n.Parts[0].Text + "+1)"
	}
	return ""
}

// sizesOfSpace reads ℝ, ℝⁿ and ℝ^{m×n}, or returns nil.
func sizesOfSpace(space *syntax.Node) []string {
	switch {
	case space.Base().Text != "R":
		return nil
	case space.Op != syntax.Power:
		return []string{cmp.Or(space.Sup, "1"), "1"}
	case sizeIn(space.Parts[1]) != "":
		return []string{sizeIn(space.Parts[1]), "1"}
	}
	return sizesIn(space.Parts[1])
}

// declareInPassing takes a shape that a sentence mentions, unless it clashes with what is known.
func (r *resolver) declareInPassing(name *syntax.Node, sizes []string) {
	k, _ := r.keyOf(name)
	if k.indices > 0 && sizes[0] != "1" {
		r.usage.uses[k] |= transposed
	}
	if k.indices > 0 || name.Op != syntax.Name || name.Text == "I" {
		return
	}
	if r.estimated(k) == nil && !r.usage.is(k, headedFirst) {
		_, _ = r.declare(&syntax.Declaration{Name: name, Rows: sizes[0], Cols: sizes[1]})
	}
}

var (
	isA            = regexp.MustCompile(`^(?:is|be|being|are)\b`)
	isOfSize       = regexp.MustCompile(`^(?:is|be|has)(?: (?:an?|the|of|size|shape|dimensions?|matrix|vector))*$`)
	saysProjection = regexp.MustCompile(`^(?:idempotent|project)`)
	kindsInWords   = map[string]Kinds{
		"symmetric": Symmetric, "definite": Symmetric, "covariance": Symmetric, "diagonal": Diagonal,
		"orthonormal": Orthonormal, "orthogonal": Orthonormal,
	}
)

// declareInWords reads what a sentence says of the name that it mentions.
func (r *resolver) declareInWords(s *Statement) {
	name := s.Statement.Sides[0]
	sizes := r.sizesAfter(s)
	if sizes != nil {
		r.declareInPassing(name, sizes)
	}
	k, _ := r.keyOf(name)
	if !k.isCapital() || k.indices > 0 || k.letters == "I" || strings.Contains(s.Lead, "non") {
		return
	}
	words := wordsAbout(s)
	if slices.ContainsFunc(words, saysProjection.MatchString) { // none can be drawn, so it needs a formula
		if r.named(k).isOpen() {
			r.named(k).Role = Unstated
		}
		return
	}
	for _, word := range words {
		kind := kindsInWords[strings.Trim(word, ".:;)")]
		if kind == 0 {
			continue
		}
		symbol := r.named(k)
		isAboutGram := kind == Symmetric && k.letters == "X" // it is XᵀX that is symmetric
		if !symbol.IsSet && symbol.Role == Data && !isAboutGram {
			symbol.Kinds |= kind
		}
	}
}

// sizesAfter returns the m and n of "A is an m×n matrix", where the statement is the A, or nil.
func (r *resolver) sizesAfter(s *Statement) []string {
	if r.at+1 == len(r.text.Statements) || !isOfSize.MatchString(strings.TrimSpace(s.Tail)) {
		return nil
	}
	next := r.text.Statements[r.at+1]
	if !next.IsAlone() || next.Err != nil {
		return nil
	}
	return sizesIn(next.Sides[0])
}

// wordsAbout returns the words that may describe a name, as in "a symmetric matrix A" and "A is diagonal".
func wordsAbout(s *Statement) []string {
	before := strings.Fields(strings.TrimSuffix(strings.TrimSpace(s.Lead), " matrix"))
	words := before[max(0, len(before)-1):]
	clause, _, _ := strings.Cut(s.Tail, ",")
	isDenial := strings.Contains(clause, "not") || strings.Contains(clause, "n't")
	if isA.MatchString(clause) && !isDenial {
		words = append(words, strings.Fields(clause)...)
	}
	return words
}
