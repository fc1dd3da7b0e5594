package syntax

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A plain line has no marks to show where its formulas are. It is cut at its spaces into chunks,
// and each chunk is judged by its own look and by its neighbors.
type chunk struct {
	Span
	text   string
	isWord bool
}

// smallWords are the words that hold a sentence together. None of them is ever a name, though
// many look like a product of two.
var smallWords = setOf(`am an and are as at be because but by do equal equals for from get gets gives go has
	he hence if iff in into is it its let me my no not now of ok on or our since so than that the then
	therefore these this thus to try up us vs we what when where which why with wrt eg ie`)

var (
	// label matches what numbers a line or marks it as an item: "3.", "(b)", "ii)", "•".
	label = regexp.MustCompile(`^\s*(?:(?:` +
		`\d{1,2}[.):]|\(\d{1,2}[a-z]?\)|\[\d{1,2}\]|` + // numbers
		`\(?(?:[a-h]|[ivx]{2,4}|i)\)|[a-h]\.|` + // letters and Roman numerals
		`\p{Lu}\p{Ll}{2,} \d{1,2} [-–—]|` + // Step 3 -
		`[*•·>◦▪]+` + // bullets
		`)\s+)+`)
	// tag matches the number of an equation, at the end of its line.
	tag          = regexp.MustCompile(`\s[-.…]*\s*(?:\((?:\d{1,2}(?:\.\d+)?[a-z]?|\*+|i+)\)|[✓✔∎□■])[.,]?\s*$`)
	abbreviation = regexp.MustCompile(`^(?:[a-zA-Z]\.){1,3}[a-z]$`)
	emoticon     = regexp.MustCompile(`^(?:[:;]-?[()D]|[!?]+|<--+)$`)
	ordinal      = regexp.MustCompile(`^\pL?-th$`)
	contraction  = regexp.MustCompile(`^(?:\pL+-)?(\pL\pL+|I)['’](?:s|t|m|d|ll|ve|re)$`)
	// plainWord matches three letters or more that are small, but for the first, or all capitals.
	plainWord = regexp.MustCompile(`^(?:\p{Latin}[^\P{Ll}\p{Greek}]{2,}(?:\p{Lu}\p{Ll}{2,})*|[A-WYZ]{3,}s?)$`)
	// formulaWord matches those that are a formula all the same: bxi, xiyi, ybar, Xty.
	formulaWord = regexp.MustCompile(`^(?:` +
		`[a-zA-Z]?(?:[xywXY][ij]+)+|` + // with indices
		`[a-zA-Z]{1,2}(?:hat|bar|tilde)|` + // with an accent
		`d?[a-zA-Z]?[Xxyw]t?[xywb]{1,2}` + // a product, with t for a transpose
		`)$`)
)

// plainLine reads a line, or the part of one that lies outside its marked formulas.
func (s *scanner) plainLine(line Span) {
	if line.From == 0 || s.text[line.From-1] == '\n' {
		if s.declaration(line) {
			return
		}
		line.From += len(label.FindString(s.text[line.From:line.To]))
	}
	line.To -= len(tag.FindString(s.text[line.From:line.To]))

	chunks := s.chunksOf(line)
	findWords(chunks)
	for len(chunks) > 0 {
		count := 1
		for count < len(chunks) && chunks[count].isWord == chunks[0].isWord {
			count++
		}
		if chunks[0].isWord {
			s.words(Span{chunks[0].From, chunks[count-1].To})
		} else {
			s.plainFormula(chunks[:count], count < len(chunks))
		}
		chunks = chunks[count:]
	}
}

// chunksOf cuts a line at the spaces that stand outside LaTeX's braces.
func (s *scanner) chunksOf(line Span) []chunk {
	var chunks []chunk
	from, depth := line.From, 0
	for i, r := range s.text[line.From:line.To] + " " {
		at := line.From + i
		switch {
		case r == '{':
			depth++
		case r == '}':
			depth--
		case unicode.IsSpace(r) && (depth <= 0 || at == line.To):
			if at > from {
				chunks = append(chunks, chunk{Span: Span{from, at}, text: s.text[from:at]})
			}
			from = at + utf8.RuneLen(r)
		}
	}
	return chunks
}

// core returns a chunk's text without the punctuation of a sentence around it.
func (c chunk) core() string {
	return strings.TrimRight(strings.TrimLeft(c.text, "([\"“*_`"), ".,;:!?)]\"”*_`")
}

// looksLikeWord judges a chunk alone.
func (c chunk) looksLikeWord() bool {
	core := c.core()
	match := contraction.FindStringSubmatch(core)
	if match != nil {
		return match[1] == "I" || isWord(match[1])
	}
	if abbreviation.MatchString(core) || ordinal.MatchString(core) || emoticon.MatchString(c.text) {
		return true
	}
	parts := strings.FieldsFunc(core, func(r rune) bool { return r == '-' || r == '/' })
	if len(parts) == 1 {
		return isWord(parts[0])
	}
	if strings.Contains(core, "/") { // and/or, but not cost/dw
		isOfFormula := func(part string) bool { return !isWord(part) || part[0] == 'd' }
		return len(parts) > 0 && !slices.ContainsFunc(parts, isOfFormula)
	}
	isLongWord := func(part string) bool { return len(part) > 3 && isWord(part) }
	hasSign := strings.ContainsFunc(strings.Join(parts, ""), isNoLetter)
	return slices.ContainsFunc(parts, isLongWord) && !hasSign // R-squared
}

func isNoLetter(r rune) bool {
	return !unicode.IsLetter(r) && !unicode.IsDigit(r)
}

func isWord(letters string) bool {
	if isSmallWord(letters) {
		return true
	}
	if letters != "" && !strings.ContainsFunc(letters, isOfFormulas) {
		return true // it is in another script
	}
	letters = withoutDiacritics(letters)
	return plainWord.MatchString(letters) && !formulaWord.MatchString(letters) && !spellsGreek(letters)
}

// withoutDiacritics takes off the marks that some systems store apart from their letters, as in
// "donné". On fewer than four letters, a hat or a bar is likelier to be a formula's, and stays.
func withoutDiacritics(word string) string {
	bare := strings.Map(func(r rune) rune {
		if unicode.IsMark(r) {
			return -1
		}
		return r
	}, word)
	if utf8.RuneCountInString(bare) < 4 && strings.ContainsAny(word, Hat+Bar+Tilde+"\u0305") {
		return word
	}
	return bare
}

// isOfFormulas reports whether a character may occur in a formula.
func isOfFormulas(r rune) bool {
	return !unicode.In(r, unicode.Cyrillic, unicode.Han, unicode.Hiragana, unicode.Katakana,
		unicode.Hangul, unicode.Arabic, unicode.Hebrew)
}

// isSmallWord allows a capital at the start.
func isSmallWord(letters string) bool {
	first, size := utf8.DecodeRuneInString(letters)
	return smallWords[string(unicode.ToLower(first))+letters[size:]]
}

// spellsGreek reports whether letters are little more than a Greek letter's name: beta, Xtheta, betahat.
func spellsGreek(letters string) bool {
	for _, ending := range []string{"hat", "bar"} {
		letters = strings.TrimSuffix(letters, ending)
	}
	if greek[letters] != "" {
		return true
	}
	for spelling := range greek {
		if len(spelling) >= 4 && len(letters) <= len(spelling)+1 && strings.Contains(letters, spelling) {
			return true
		}
	}
	return false
}

// findWords sets isWord on each chunk of a line. What looks like a word is a name or a function
// if it is used as one: "loss = …", "RSS + penalty", "grad J".
func findWords(chunks []chunk) {
	looks := make([]bool, len(chunks)+2)
	for i, c := range chunks {
		looks[i] = c.looksLikeWord()
	}
	for i, c := range chunks {
		var before, after chunk
		if i > 0 {
			before = chunks[i-1]
		}
		if i+1 < len(chunks) {
			after = chunks[i+1]
		}
		core := c.core()
		wordFollows, wordFollowsNext := looks[i+1], looks[i+2]
		isLast := !strings.HasSuffix(c.text, core) || after.text == "" // of its clause
		isBeforeSign := !isLast && startsWithSign(after.text)
		isAfterSign := endsWithSign(before.text) && !isPointer(before.text)
		isAfterFormula := i > 0 && !before.isWord && !endsClause(before.text)
		isAfterLetter := isAfterFormula && utf8.RuneCountInString(before.text) == 1
		isBetweenFormulas := isAfterFormula && !isLast && !wordFollows
		isPrefix := prefixes[strings.TrimPrefix(core, "-")]
		isOperator := isPrefix && !isLast

		switch {
		case core == "a" || core == "A" || core == "I":
			isArticle := wordFollows && !isLast && !slices.Contains([]string{"is", "be", "has", "and"}, after.core())
			chunks[i].isWord = isArticle && (i == 0 || before.isWord || c.text != core || endsClause(before.text))
		case (core == "My" || core == "By") && startsWithRelation(after.text): // the only small words like Xy
		case startsWithRelation(before.text) && len(core) == 2 && isLast: // e = My
		case !looks[i] || isSmallWord(core):
			chunks[i].isWord = looks[i]
		case isBetweenFormulas && slices.Contains(operators, spelledSigns[c.text]): // A times B
		case isAfterLetter && accents[core] != "" && (isLast || !wordFollows): // y bar
		case before.text == "d" || before.text == "∂": // d cost / d theta
		case isBeforeSign && (startsWithRelation(after.text) || !wordFollowsNext || !before.isWord): // loss = …
			chunks[i].isWord = isDash(after.text) && wordFollowsNext
		case isAfterSign && (isLast || !wordFollows || isPrefix): // … + penalty
		case isOperator && (!wordFollows || core == "arg" || after.text == "det" ||
			strings.ToUpper(after.text) == after.text): // grad J
			isArticle := slices.Contains([]string{"the", "a", "this"}, strings.ToLower(before.text))
			chunks[i].isWord = isArticle && before.isWord
		default:
			chunks[i].isWord = true
		}
	}
}

// prefixes are the words that are also written before a formula, with no bracket.
var prefixes = setOf("sum SUM grad nabla log exp sqrt det min max arg argmin argmax")

func isDash(text string) bool { return signs[text] == "-" }

// isPointer reports whether a sign may only lead from a formula to the words about it.
func isPointer(text string) bool {
	return isDash(text) || slices.Contains([]string{"--", "<-", "←", "/", "|"}, text)
}

func endsClause(text string) bool { return strings.ContainsAny(text[len(text)-1:], ".,;:") }

func startsWithRelation(text string) bool {
	return strings.HasPrefix(text, "=") && !strings.Contains(text, ">") || slices.Contains(relations, signs[text])
}

func startsWithSign(text string) bool {
	return startsWithRelation(text) || slices.Contains(operators, signs[text])
}

func endsWithSign(text string) bool {
	last, _ := utf8.DecodeLastRuneInString(text)
	isEmphasis := strings.HasSuffix(text, "**")
	return !isEmphasis && (last == '=' || slices.Contains(operators, signs[string(last)]))
}

// plainFormula reads the chunks between two stretches of words. A dash or a bracket at their edge
// may belong to the sentence, as in "w = 0 - a guess" and "w = 0 (X is square)".
func (s *scanner) plainFormula(chunks []chunk, wordsFollow bool) {
	if wordsFollow && isPointer(chunks[len(chunks)-1].text) {
		chunks = chunks[:len(chunks)-1]
	}
	if len(chunks) == 0 {
		return
	}
	span := Span{chunks[0].From, chunks[len(chunks)-1].To}
	for i := len(chunks) - 1; i >= 0 && (wordsFollow || !s.endsLine(span)); i-- {
		if strings.HasPrefix(chunks[i].text, "(") && unclosed(s.text[chunks[i].From:span.To]) > 0 {
			s.formula(Span{span.From, chunks[i].From}, false)
			s.words(Span{chunks[i].From, chunks[i].From + 1})
			span.From = chunks[i].From + 1
			break
		}
	}
	text := strings.TrimRight(s.text[span.From:span.To], ".,;:!?\"”")
	if strings.HasSuffix(text, ")") && unclosed(text) < 0 && s.inRemark > 0 {
		s.formula(Span{span.From, span.From + len(text) - 1}, false)
		s.words(Span{span.From + len(text) - 1, span.To})
		return
	}
	s.formula(span, false)
}

// endsLine reports whether nothing follows a span on its line.
func (s *scanner) endsLine(span Span) bool {
	rest := strings.TrimLeft(s.text[span.To:], " \t")
	return rest == "" || rest[0] == '\n'
}

// unclosed returns how many more round brackets a text opens than it closes.
func unclosed(text string) int { return strings.Count(text, "(") - strings.Count(text, ")") }

// words adds a stretch of words as one token.
func (s *scanner) words(span Span) {
	text := s.text[span.From:span.To]
	s.inRemark = max(0, s.inRemark+unclosed(text))
	s.tokens = append(s.tokens, token{kind: wordsToken, text: text, Span: span})
}
