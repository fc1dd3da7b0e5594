package shape

import (
	"slices"
	"strings"

	"example.com/ridgewalk/cmd/internal/formula/syntax"
)

// alike has the letters that books use for one and the same thing.
var alike = []string{"wβθb", "αλa", "yY", "nNm", "GΓ", "DΣ", "εe", "σs"}

// With no setting, only so many of those groups are joined. A text that has both ε and e, or both
// n and m, means two things by them.
const alikeInAnyText = 3

// findAliases decides which letters are another spelling of which. In a setting, a letter stands for
// the one of its group that is set, unless the text defines it.
func (r *resolver) findAliases() {
	for i, group := range alike {
		var set, written []string
		for _, letter := range strings.Split(group, "") {
			switch {
			case r.isSetLetter(letter):
				set = append(set, letter)
			case r.letterUses(letter) != 0:
				written = append(written, letter)
			}
		}
		for _, letter := range written {
			switch {
			case len(set) > 0 && !r.isOwnLetter(letter, set[0]):
				r.aliases[letter] = set[0]
			case len(set) == 0 && i < alikeInAnyText && r.mayJoin(letter, written):
				r.aliases[letter] = written[0]
			}
		}
	}
	for k, use := range r.usage.uses {
		r.usage.uses[r.canonical(k)] |= use &^ headedFirst
	}
}

func (r *resolver) isSetLetter(letter string) bool {
	return slices.ContainsFunc(r.Symbols[1:], func(s *Symbol) bool {
		return s.key.letters == letter && s.key.accent != syntax.Bar
	})
}

// letterUses gathers the uses of a letter, whatever its accent and its subscript.
func (r *resolver) letterUses(letter string) uses {
	var all uses
	for k, use := range r.usage.uses {
		if k.letters == letter {
			all |= use
		}
	}
	return all
}

// isOwnLetter reports whether the text gives a letter a meaning of its own, as in b = Xᵀy.
func (r *resolver) isOwnLetter(letter, set string) bool {
	isDeclared := slices.ContainsFunc(r.text.Statements, func(s *syntax.Statement) bool {
		return s.Declaration != nil && s.Declaration.Name.Text == letter
	})
	isSize := r.byKey[key{letters: set}] != nil && r.byKey[key{letters: set}].Role == Size
	isDefinedBeside := r.usage.is(key{letters: letter}, headedFirst) && (isSize || r.usage.is(key{letters: set}, occurs))
	return isDeclared || isDefinedBeside
}

// mayJoin reports whether a letter is another spelling of the first one that the text uses. Letters
// that share a statement are different things, and b is a weight only where it follows a matrix.
func (r *resolver) mayJoin(letter string, written []string) bool {
	for _, other := range written {
		if other != letter && r.usage.together[[2]string{letter, other}] {
			return false
		}
	}
	use := r.letterUses(letter)
	switch letter {
	case "b":
		mayBeIntercept := r.usage.is(key{letters: "b"}, occurs) || r.usage.is(key{letters: "b", label: "0"}, occurs)
		return use&afterMatrix != 0 || !mayBeIntercept
	case "a":
		return use&(transposed|headedFirst) == 0
	}
	return true
}

func (r *resolver) canonical(k key) key {
	alias, found := r.aliases[k.letters]
	joined := key{letters: k.letters + k.label, accent: k.accent}
	switch {
	case r.byKey[k] != nil:
	case k.label != "" && k.indices == 0 && r.byKey[joined] != nil && r.byKey[joined].IsSet: // X_c for a problem's Xc
		return joined
	case found:
		k.letters = alias
	}
	return k
}

// keyOf parts a name into its key, in the letter that the scope uses, and its indices.
func (r *resolver) keyOf(name *syntax.Node) (key, []string) {
	k, indices := r.usage.keyOf(name)
	return r.canonical(k), indices
}

// lookUp returns the symbol with a key, and makes it if it is new.
func (r *resolver) lookUp(k key, name *syntax.Node) *Symbol {
	if r.byKey[k] == nil {
		r.byKey[k] = r.newSymbol(k, name)
	}
	return r.byKey[k]
}

// named is lookUp for a name that the text may not have.
func (r *resolver) named(k key) *Symbol {
	return r.lookUp(k, newName(k.letters+k.accent, k.label))
}

// use returns the symbol for a name that the text has, and notes how its author spells it.
func (r *resolver) use(k key, name *syntax.Node) *Symbol {
	s := r.lookUp(k, name)
	if s.FirstUse < 0 {
		s.FirstUse = r.at
	}
	own, _ := r.keyOf(name)
	if own == s.key && r.at >= 0 && s.Name.Span == (syntax.Span{}) {
		s.spell(name)
	}
	return s
}

func (r *resolver) newSymbol(k key, name *syntax.Node) *Symbol {
	unknown := r.estimated(k)
	if unknown != nil && r.usage.is(k, variable|parameter) {
		return unknown // whoever differentiates by ŵ means w
	}
	s := r.add(Data, name.Placed(r.spanOf(name)))
	s.key = k
	s.IsSet = r.isSetting
	switch {
	case unknown != nil:
		s.Role, s.EstimateOf = Estimate, unknown
		r.HasEstimates = true
	case k.indices > 0:
		s.Role = Family
	case r.looksUnknown(k):
		s.Kinds |= Unknown
	}
	return s
}

// Labels say that a name is some best value of its letter, or that it is none.
var (
	bestLabels = strings.Fields(`* opt optimal optimum best min est sol solution final ml mle map
		ols ls lse lin linear ridge r rr reg gls wls λ α k`)
	updateLabels = strings.Fields("new next old prev t+1 k+1 n+1 i+1 t-1 k-1")
)

// estimated returns the unknown of which a name such as ŵ, w* or w_ridge is the best value, or nil.
func (r *resolver) estimated(k key) *Symbol {
	plain := key{letters: k.letters}
	isMarked := k.accent == syntax.Hat || k.accent == "" && slices.Contains(bestLabels, strings.ToLower(k.label))
	if k.isNumbered() {
		plain.label = k.label
	}
	isLeftOut := strings.ContainsAny(k.label, "([-") // a fit without row i
	if !isMarked || k.indices > 0 || isLeftOut || r.isSetting {
		return nil
	}
	known := r.byKey[plain]
	if known != nil && known.IsSet {
		if !known.Is(Unknown) {
			return nil
		}
		return known
	}
	hasUsualLetter := k.among("wβθbB") || k.among("aαmcx") && k.accent != ""
	if !r.looksUnknown(plain) && !hasUsualLetter && !r.usage.is(k, afterMatrix|variable|parameter) {
		return nil
	}
	unknown := r.named(plain)
	if unknown.Role != Data {
		return nil
	}
	unknown.Kinds |= Unknown
	r.usage.uses[plain] |= r.usage.uses[k] &^ (headed | headedFirst | occurs)
	return unknown
}

// looksUnknown reports whether a name is one that a derivation solves for. The penalty's strength
// is not, though one may differentiate by it.
func (r *resolver) looksUnknown(k key) bool {
	switch {
	case r.hasSetting || k.accent != "" || k.indices > 0:
		return false
	case k.among("λ"), k.among("αa") && r.hasWeights(), k.among("σ") && !r.usage.is(k, variable):
		return false
	case r.usage.is(k, headedFirst) && (k.among("rez") || !k.among("wβθbx") && r.hasWeights()):
		// It is the z = Xw − y of a chain rule.
		return false
	case r.usage.is(k, variable):
		return true
	case r.letterUses(k.letters)&perRow != 0:
		return false
	case r.usage.is(k, parameter):
		isHeldFixed := k.isCapital() && r.usage.has&variable != 0 // the D of L(D, W), where only W varies
		return !k.among("Xy") && !isHeldFixed && !(k.letters == "x" && r.hasFamily("x"))
	case k.among("wβθ") && k.label == "":
		hasOtherWeights := r.letterUses("β")|r.letterUses("θ") != 0 && r.aliases["β"] == "" && r.aliases["θ"] == ""
		return k.letters != "w" || !hasOtherWeights // beside β, w weights the rows
	case k.among("wβθb") && k.isNumbered():
		return !r.usage.is(key{letters: k.letters}, transposed|afterMatrix)
	}
	hasTarget := r.letterUses("y")|r.letterUses("Y") != 0
	isWeight := !r.hasWeights() && (hasTarget || !k.isCapital()) || k.letters == "b" && hasTarget
	return k.label == "" && r.usage.is(k, afterMatrix) && !k.among("yYXAIεe") && isWeight
}

// hasWeights reports whether the text has a column of weights with one of the usual letters.
func (r *resolver) hasWeights() bool {
	return (r.letterUses("w")|r.letterUses("β")|r.letterUses("θ"))&(transposed|afterMatrix) != 0
}

// hasFamily reports whether the text puts an index on a letter.
func (r *resolver) hasFamily(letter string) bool {
	for k := range r.usage.uses {
		if k.letters == letter && k.indices > 0 {
			return true
		}
	}
	return false
}

// looksLikeObjective reports whether a name is one that books give to what they minimize.
func looksLikeObjective(k key) bool {
	isWord := k.isLong() && !strings.ContainsAny(k.letters[:1], "XyHA")
	return k.indices == 0 && k.accent == "" && (k.among("JLfFℓ") || isWord)
}
