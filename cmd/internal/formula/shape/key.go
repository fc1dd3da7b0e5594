package shape

import (
	"slices"
	"strings"
	"unicode"

	"example.com/ridgewalk/cmd/internal/formula/syntax"
)

// A key tells names apart. The indices of a name are no part of it, but for their number.
type key struct {
	letters, accent, label string
	indices                int
	isRaised               bool // its first index stands above it, as in x^{(i)}
}

// whole returns the key without its indices.
func (k key) whole() key { return key{letters: k.letters, accent: k.accent, label: k.label} }

// squared returns the key of a name such as s² or R², which is defined as a whole.
func (k key) squared() key { return key{letters: k.letters, accent: k.accent + "²", label: k.label} }

func (k key) isPlain() bool { return k == key{letters: k.letters} }

func (k key) isCapital() bool { return strings.IndexFunc(k.letters, unicode.IsUpper) == 0 }

func (k key) isLong() bool { return len([]rune(k.letters)) > 1 }

func (k key) isNumbered() bool { return k.label != "" && strings.Trim(k.label, "0123456789") == "" }

// isSumOfProducts reports whether a name is one such as S_xy, which stands for Σ(xᵢ − x̄)(yᵢ − ȳ).
func (k key) isSumOfProducts() bool {
	isOfPair := slices.Contains([]string{"xx", "xy", "yy"}, strings.ToLower(k.label))
	return (k.letters == "S" || k.letters == "SS") && k.accent == "" && isOfPair
}

// among reports whether the key's letter is one of those in a text.
func (k key) among(letters string) bool { return !k.isLong() && strings.Contains(letters, k.letters) }

// keyOf parts a name into its key and its indices.
func (u *usage) keyOf(name *syntax.Node) (k key, indices []string) {
	k.letters = strings.TrimRightFunc(name.Text, unicode.IsMark)
	k.accent = name.Text[len(k.letters):]
	if len(name.Sup) == 1 && strings.Contains(u.indexLetters, name.Sup) && !k.among("wβθ") {
		indices = append(indices, name.Sup)
		k.isRaised = true
	} else {
		k.label = name.Sup
	}

	var letters []string
	rest := strings.Map(func(r rune) rune {
		if strings.ContainsRune(u.indexLetters, r) {
			letters = append(letters, string(r))
			return -1
		}
		return r
	}, strings.ReplaceAll(name.Sub, ",", ""))
	if k.letters != "I" && len(indices)+len(letters) <= 2 && strings.Trim(rest, "0123456789") == "" {
		indices = append(indices, letters...)
		k.label += rest
	} else {
		k.label += name.Sub
	}
	k.indices = len(indices)
	return k, indices
}

// isNewIndex reports whether the subscript of a variable is a letter from m to t that labels no estimate.
func isNewIndex(subscript string) bool {
	return len(subscript) == 1 && "m" <= subscript && subscript <= "t" && !slices.Contains(bestLabels, subscript)
}

// indexLettersOf returns the letters that are indices where they stand in a subscript.
func indexLettersOf(statements []*syntax.Statement) string {
	letters := "ijklℓ"
	isK := func(n *syntax.Node) bool { return isNamed(n, "k") }
	hasNumberK := false
	for _, s := range statements {
		syntax.New(syntax.List, s.Sides...).Walk(func(n *syntax.Node) {
			if n.Op == syntax.Sum && len(n.Sub) == 1 {
				letters += n.Sub
			}
			if n.Op == syntax.Derivative && len(n.Parts) == 2 && isNewIndex(n.Parts[1].Sub) { // the m of ∂/∂wₘ
				letters += n.Parts[1].Sub
			}
			if n.Op == syntax.Product && n.Text == "" && slices.ContainsFunc(n.Parts, isK) {
				hasNumberK = true
			}
		})
	}
	if hasNumberK { // then β̂ₖ is the estimate for that k
		return strings.Replace(letters, "k", "", 1)
	}
	return letters
}
