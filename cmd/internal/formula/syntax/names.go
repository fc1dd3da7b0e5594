package syntax

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Nothing in a run of letters shows that Xw is a product and RSS is one name. The rest of the text
// does: a long name is one that the text defines or declares. Every other run is cut into Greek
// letters, functions and single letters.

// A speller cuts the runs of letters in one text.
type speller struct {
	source    string
	longNames map[string]bool
	isKIndex  bool // the k of wk is an index, as the text has sums and no number k
	isTLetter bool // the T of gT is no transpose
	hasLoneT  bool // nor is the t of Xt
	// wordsAreNames follows the rule of the project's own pages, that two small letters are a word.
	wordsAreNames bool
}

// LongestName is how many bytes a name may have.
const LongestName = 24

// sumOfSquares matches RSS, SSE, MSE and their like, which books use with no definition.
var sumOfSquares = regexp.MustCompile(`^(?:[A-Z]?SS[A-Z]?|R?MSE|GCV)$`)

// sumOfProducts matches the Sxy that is typed for S_xy.
var sumOfProducts = regexp.MustCompile(`^SS?(?:xx|xy|yy|XX|XY|YY)$`)

// cutNames replaces each lettersToken by names, functions and signs.
func (sp *speller) cutNames(tokens []token) []token {
	sp.isKIndex = slices.ContainsFunc(tokens, func(t token) bool {
		return t.is("∑") || t.kind == lettersToken && (spelledSigns[t.text] == "∑" || strings.Contains(t.text, "Σ"))
	})
	for i, t := range tokens {
		if t.kind == lettersToken && t.text[0] == 'k' && !tokenAt(tokens, i-1).is("{", ",", "[") {
			sp.isKIndex = false
		}
	}
	sp.isTLetter = hasLetterT(tokens)
	sp.hasLoneT = sp.longNames["t"] || slices.ContainsFunc(tokens, func(t token) bool { return t.text == "t" })
	if !sp.wordsAreNames { // on the pages, Xv = … defines nothing
		sp.findLongNames(tokens)
	}
	var cut []token
	labelEnd := -1 // the last token of the subscript that is being passed
	for i, t := range tokens {
		if t.is("_") && tokenAt(tokens, i+1).is("{") && tokenAt(cut, len(cut)-1).kind == nameToken {
			labelEnd = max(labelEnd, closerOf(tokens, i+1))
		}
		isRaised := tokenAt(tokens, i-2).is("^") && tokenAt(tokens, i+1).is("}")
		isRaisedWord := isRaised && len(t.text) > 2 && isWord(t.text)
		switch {
		case t.kind != lettersToken:
			cut = append(cut, t)
		case accents[t.text] != "" && t.spaced && tokenAt(cut, len(cut)-1).kind == nameToken: // y bar
			cut[len(cut)-1].text += accents[t.text]
			cut[len(cut)-1].To = t.To
		case isTimesSign(tokens, i):
			t.kind, t.text = signToken, "×"
			cut = append(cut, t)
		case sumOfProducts.MatchString(t.text) && !sp.longNames[t.text]:
			cut = appendLabeled(cut, t)
		case (i < labelEnd || isRaisedWord) && greek[t.text] == "" && !strings.Contains(t.text, "Σ"):
			t.kind = nameToken
			cut = append(cut, t)
		default:
			cut = sp.appendPieces(cut, t, tokenAt(tokens, i+1))
		}
	}
	cut = withoutArg(cut)
	findSums(cut)
	sp.findDerivatives(cut)
	return cut
}

// isTimesSign reports whether token i is the x of 1.5 x 4.
func isTimesSign(tokens []token, i int) bool {
	x, next := tokens[i], tokenAt(tokens, i+1)
	return x.text == "x" && x.spaced && next.spaced && next.kind == numberToken && tokenAt(tokens, i-1).kind == numberToken
}

// hasLetterT reports whether a T stands where no transpose could: with a subscript, or after a sign.
func hasLetterT(tokens []token) bool {
	for i, t := range tokens {
		if t.kind != lettersToken || isWord(t.text) {
			continue
		}
		hasSubscript := strings.HasSuffix(t.text, "T") && tokenAt(tokens, i+1).is("_")
		followsSign := tokenAt(tokens, i-1).is("=", "+", "-", "*", "/", "(") && !tokenAt(tokens, i-2).is("^")
		startsTerm := t.text == "T" && followsSign
		if hasSubscript || startsTerm {
			return true
		}
	}
	return false
}

// findLongNames adds the runs that stand alone before an =, as in RSS = … and cost(w) = …. One such
// as Xw is a product all the same, if it was used before or if each of its letters occurs elsewhere.
func (sp *speller) findLongNames(tokens []token) {
	firstUse := map[string]int{}
	runsWith := map[rune]map[string]bool{} // the runs in which a letter occurs
	for i, t := range tokens {
		_, isSeen := firstUse[t.text]
		if t.kind != lettersToken || isSeen {
			continue
		}
		firstUse[t.text] = i
		// The c of Xc is not that of yc, and the t of XtX not that of Xty.
		length := utf8.RuneCountInString(t.text)
		isNewName := isHead(tokens, i) && (length > 2 || length == 2 && !strings.ContainsAny(t.text[1:], "wxb"))
		isKnown := isWord(t.text) || greek[t.text] != "" || functions[t.text] != ""
		if isKnown || isNewName {
			continue
		}
		for _, r := range t.text {
			if runsWith[r] == nil {
				runsWith[r] = map[string]bool{}
			}
			runsWith[r][t.text] = true
		}
	}
	for i, t := range tokens {
		if t.kind != lettersToken || len(t.text) > LongestName || !isHead(tokens, i) || !mayBeLongName(t.text) {
			continue
		}
		if sp.isTransposedProduct(t.text) {
			continue
		}
		_, hasRest := firstUse[t.text[1:]]
		if t.text[0] == 'd' && (hasRest || len(t.text) == 2 && t.text != "df") { // a differential
			continue
		}
		hasOwnLetter := strings.ContainsFunc(t.text, func(r rune) bool {
			others := len(runsWith[r])
			if runsWith[r][t.text] {
				others--
			}
			return others == 0
		})
		isShort := utf8.RuneCountInString(t.text) == 2
		isUsualProduct := isShort && strings.ContainsAny(t.text[1:], "wxbβθ") && tokenAt(tokens, i+1).is("=")
		if isWord(t.text) && !isShort || hasOwnLetter && !isUsualProduct && (!isShort || firstUse[t.text] == i) {
			sp.longNames[t.text] = true
		}
	}
}

// isTransposedProduct reports whether a run is declared letters with a T among them, as XTy is.
func (sp *speller) isTransposedProduct(run string) bool {
	isOther := func(r rune) bool { return r != 'T' && !sp.longNames[string(r)] }
	return strings.Index(run, "T") > 0 && !strings.ContainsFunc(run, isOther)
}

// isHead reports whether token i starts a statement, with at most a subscript and a bracket
// between it and the =.
func isHead(tokens []token, i int) bool {
	before := tokenAt(tokens, i-1)
	startsFormula := before.kind == lineToken || before.kind == wordsToken || before.kind == endToken
	if !startsFormula && !before.is(",", ";", ":", "⇒", wideGap) {
		return false
	}
	i++
	if tokenAt(tokens, i).is("_") {
		i = closerOf(tokens, i+1) + 1
	}
	if tokenAt(tokens, i).is("(") {
		i = closerOf(tokens, i) + 1
	}
	return tokenAt(tokens, i).is("=")
}

// mayBeLongName reports whether a run means nothing yet.
func mayBeLongName(run string) bool {
	isKnown := functions[run] != "" || spelledSigns[run] != "" || spellsGreek(run)
	hasOtherLetters := strings.ContainsFunc(run, func(r rune) bool { return r > unicode.MaxASCII })
	isIndexed := len(run) == 2 && strings.ContainsAny(run[1:], "ijTI")
	isAccented := strings.HasSuffix(run, "hat") || strings.HasSuffix(run, "bar") || strings.HasSuffix(run, "tilde")
	return len(run) > 1 && !isKnown && !hasOtherLetters && !isIndexed && !isAccented
}

// appendPieces cuts one run, and appends its pieces.
func (sp *speller) appendPieces(cut []token, run, next token) []token {
	start := len(cut)
	at := run.From
	for rest := run.text; rest != ""; {
		previous := tokenAt(cut, len(cut)-1)
		isJoined := len(cut) > start || !run.spaced && previous.endsOperand()
		kind, text, length := sp.piece(rest, len(cut) == start, next)
		isLabel := len(cut) > start && sp.isFlattenedLabel(previous, rest)
		if isLabel {
			kind, text, length = nameToken, rest, len(rest)
		}

		piece := run
		piece.kind, piece.text = kind, text
		piece.spaced = run.spaced && len(cut) == start
		piece.Span = Span{at, sp.after(at, rest[:length], run.To)}
		rest = rest[length:]
		if rest == "" {
			piece.To = run.To
		}
		at = piece.To

		isAfterName := len(cut) > start && previous.kind == nameToken
		switch {
		case isAfterName && accents[text] != "":
			cut[len(cut)-1].text += accents[text]
			cut[len(cut)-1].To = piece.To
		case isJoined && text == "T" && !sp.longNames["T"] && !sp.isTLetter &&
			previous.kind != numberToken: // Xᵀ, copied from a page
			piece.kind, piece.text = signToken, "'"
			cut = append(cut, piece)
		case isAfterName && text == "t" && previous.text == "X" && !sp.hasLoneT: // XtX, from code
			piece.kind, piece.text = signToken, "'"
			cut = append(cut, piece)
		case isLabel, (isAfterName || len(cut) > start && previous.is("}")) && sp.isIndex(text):
			cut = appendIndex(cut, piece)
		default:
			cut = append(cut, piece)
		}
	}
	return cut
}

// after returns where the letters end that start at a place. A letter that was typed as another
// character, such as 𝐗, may have any length.
func (sp *speller) after(at int, letters string, limit int) int {
	i := strings.Index(sp.source[at:limit], letters)
	if i >= 0 && !strings.HasPrefix(sp.source[at:], `\`) {
		return at + i + len(letters)
	}
	at += strings.LastIndexByte(sp.source[at:limit], '{') + 1
	_, size := utf8.DecodeRuneInString(sp.source[at:limit])
	return at + size
}

// piece returns the first piece of what is left of a run, and how many bytes it takes.
func (sp *speller) piece(rest string, isFirst bool, next token) (kind tokenKind, text string, length int) {
	switch {
	case sp.longNames[rest] || sumOfSquares.MatchString(rest):
		return nameToken, rest, len(rest)
	case rest == "ones" || rest == "Id":
		return nameToken, rest, len(rest)
	case functions[rest] != "" && (isFirst || next.is("(", "[")):
		return functionToken, functions[rest], len(rest)
	case isFirst && rest == "arg":
		return functionToken, rest, len(rest)
	case spelledSigns[rest] != "":
		return signToken, spelledSigns[rest], len(rest)
	case isFirst && sp.isSumOfNames(rest):
		return signToken, "∑", len("sum")
	case isFirst && (sp.isOneWord(rest) || len(rest) > 4 && isWord(rest) && next.is("(")): // MMULT(…)
		return nameToken, rest, len(rest)
	}
	for length = min(len(rest), LongestName); length > 1; length-- {
		start := rest[:length]
		switch {
		case sp.longNames[start] || !isFirst && accents[start] != "":
			return nameToken, start, length
		case greek[start] != "" && (length > 2 || start == rest && isFirst):
			return nameToken, greek[start], length
		case spelledSigns[start] == "∇":
			return signToken, "∇", length
		}
	}
	_, length = utf8.DecodeRuneInString(rest)
	length = len(rest) - len(strings.TrimLeftFunc(rest[length:], unicode.IsMark))
	return nameToken, rest[:length], length
}

// isSumOfNames reports whether a run is the word sum before declared letters and their indices, as sumxi is.
func (sp *speller) isSumOfNames(run string) bool {
	names, isSum := strings.CutPrefix(run, "sum")
	isOther := func(r rune) bool { return !sp.longNames[string(r)] && !sp.isIndex(string(r)) }
	return isSum && names != "" && sp.longNames[names[:1]] && !strings.ContainsFunc(names, isOther)
}

var pageWord = regexp.MustCompile(`^[A-Z]?[a-z]{2,}$`)

// isOneWord reports whether a run is too like a word to be a product: the penalty of RSS + penalty.
func (sp *speller) isOneWord(run string) bool {
	if sp.wordsAreNames {
		return pageWord.MatchString(run)
	}
	isDerivative := run[0] == 'd' && (sp.longNames[run[1:]] || sumOfSquares.MatchString(run[1:]))
	hasLongName := sp.longNames[run[:min(2, len(run))]] || sp.longNames[run[1:]]
	isLongWord := len(run) >= 4 && strings.ToUpper(run) != run && isWord(run)
	return isLongWord && !isDerivative && !hasLongName && functions[run[1:]] == ""
}

// isFlattenedLabel reports whether the rest of a run was a subscript before it was copied from a
// page, as that of β̂ridge was.
func (sp *speller) isFlattenedLabel(name token, rest string) bool {
	isEstimate := name.kind == nameToken && strings.HasSuffix(name.text, Hat)
	return isEstimate && len(rest) > 2 && isWord(rest) && mayBeLongName(rest) && !sp.longNames[rest]
}

// isIndex reports whether a letter that is joined to the one before it is its index, as in xi.
func (sp *speller) isIndex(letter string) bool {
	return !sp.longNames[letter] && (letter == "i" || letter == "j" || letter == "k" && sp.isKIndex)
}

// appendIndex adds the i of xi as if x_{i} had been typed.
func appendIndex(cut []token, index token) []token {
	sign := func(text string, at int) token { return token{text: text, Span: Span{at, at}} }
	if cut[len(cut)-1].is("}") {
		return append(cut[:len(cut)-1], index, sign("}", index.To))
	}
	return append(cut, sign("_", index.From), sign("{", index.From), index, sign("}", index.To))
}

// appendLabeled adds Sxy as if S_{xy} had been typed.
func appendLabeled(cut []token, run token) []token {
	name, label := run, run
	name.kind, label.kind = nameToken, nameToken
	name.text, label.text = run.text[:len(run.text)-2], run.text[len(run.text)-2:]
	name.To = max(run.From, run.To-2)
	label.From, label.spaced = name.To, false
	return appendIndex(append(cut, name), label)
}

// withoutArg makes one token of "arg min".
func withoutArg(tokens []token) []token {
	for i, t := range tokens {
		next := tokenAt(tokens, i+1)
		if t.kind == functionToken && t.text == "arg" && next.kind == functionToken {
			tokens[i+1].text = "arg" + next.text
			tokens[i+1].From = t.From
		}
	}
	return slices.DeleteFunc(tokens, func(t token) bool { return t.kind == functionToken && t.text == "arg" })
}

// findSums decides whether the letter Σ is a sum. It is a matrix if the text anywhere uses it as
// no sum can be used: in Σ⁻¹, in UΣVᵀ, or with nothing after it.
func findSums(tokens []token) {
	hasIndex := func(i int) bool {
		index := tokenAt(tokens, i+3)
		return tokenAt(tokens, i+1).is("_") && (index.isName("i", "j", "k") || tokenAt(tokens, i+4).is("="))
	}
	isMatrix := false
	for i, t := range tokens {
		if !t.isName("Σ") || hasIndex(i) {
			continue
		}
		next := tokenAt(tokens, i+1)
		isOperand := next.kind == nameToken || next.kind == numberToken || next.kind == functionToken
		startsTerm := isOperand || next.is("(", "[", "|", "‖", "-", fraction)
		isIndexed := tokenAt(tokens, i+2).is("_")
		isAfterTranspose := tokenAt(tokens, i-1).is("'") && next.kind == nameToken
		if !startsTerm || (next.isName("U", "V") || isAfterTranspose) && !isIndexed {
			isMatrix = true
		}
	}
	for i, t := range tokens {
		if t.isName("Σ") && (hasIndex(i) || !isMatrix) {
			tokens[i].kind, tokens[i].text = signToken, "∑"
		}
	}
}

// findDerivatives turns d and δ into ∂ where both halves of a fraction start with one. A d that is
// joined to a name elsewhere makes a differential, such as dw, unless the text has a name d.
func (sp *speller) findDerivatives(tokens []token) {
	isD := func(i int) bool { return tokenAt(tokens, i).isName("d", "δ") || tokenAt(tokens, i).is("∂") }
	for i, t := range tokens {
		below := denominatorOf(tokens, i)
		variable := tokenAt(tokens, below+1)
		if !isD(i) || below < 0 || !isD(below) || variable.kind != nameToken && !variable.is("(", "{", "^") {
			continue
		}
		if variable.is("^") && !t.is("∂") { // d²/d² is no derivative
			continue
		}
		for _, j := range []int{i, below} {
			tokens[j].kind, tokens[j].text = signToken, "∂"
		}
	}
	for i, t := range tokens {
		next := tokenAt(tokens, i+1)
		startsRun := t.spaced || tokenAt(tokens, i-1).kind != nameToken
		touchesName := next.kind == nameToken && !next.spaced
		if t.isName("d") && startsRun && touchesName && !sp.longNames["d"] && !sp.wordsAreNames {
			tokens[i].kind, tokens[i].text = signToken, "d"
		}
	}
}

// denominatorOf returns the first token below the line, in the fraction that token i may start, or −1.
func denominatorOf(tokens []token, i int) int {
	if !tokens[i].isName("d", "δ") && !tokens[i].is("∂") || tokenAt(tokens, i+1).is("_") {
		return -1
	}
	if tokenAt(tokens, i-1).is("{") && tokenAt(tokens, i-2).is(fraction) {
		return closerOf(tokens, i-1) + 2
	}
	tokens = tokens[:min(len(tokens), i+LongestStatement)]
	for i++; i < len(tokens); i++ {
		t := tokens[i]
		switch {
		case t.is("/", over) && tokenAt(tokens, i+1).is("("):
			return i + 2
		case t.is("/", over):
			return i + 1
		case t.is(openers...):
			i = closerOf(tokens, i)
		case t.kind == lineToken || t.is("+", "-", "=") || t.is(closers...):
			return -1
		}
	}
	return -1
}
