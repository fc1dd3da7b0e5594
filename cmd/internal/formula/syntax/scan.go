package syntax

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A scanner cuts formulas into tokens. Whatever follows a ^ or a _ comes out between braces or
// brackets, so the parser need not know how far x_ij or X^TX reaches.
type scanner struct {
	text     string
	tokens   []token
	inRemark int // how many brackets the words so far have left open

	// The rest is about the formula that is being read.
	at, end     int
	marked      bool
	backslashes int
	isLaTeX     bool
	first       int // its first token
	depth       int // of arguments within arguments
	inMatrix    []bool
	spaced      bool
	bold        bool
	accent      string // for the next letter
	pending     int    // where the markup before the next token starts, or −1
}

// formula reads the formula at a span.
func (s *scanner) formula(span Span, marked bool) {
	text := s.text[span.From:span.To]
	if len(text) > 4 && strings.HasPrefix(text, "**") && strings.HasSuffix(text, "**") { // Markdown's bold
		span = Span{span.From + 2, span.To - 2}
	}
	s.at, s.end = span.From, span.To
	s.marked = marked
	s.backslashes = strings.Count(text, `\`)
	s.isLaTeX = marked || s.backslashes > 0
	s.first = len(s.tokens)
	s.spaced, s.bold = true, false
	s.accent, s.pending, s.inMatrix = "", -1, nil
	for s.at < s.end {
		s.next()
	}
	s.tokens = append(s.tokens, token{kind: lineToken, Span: Span{span.To, span.To}})
}

func (s *scanner) rest() string { return s.text[s.at:s.end] }

// peek returns the next character, and its length.
func (s *scanner) peek() (rune, int) {
	r, size := utf8.DecodeRuneInString(s.rest())
	return ordinary(r), size
}

// last returns the formula's latest token.
func (s *scanner) last() token { return tokenAt(s.tokens[s.first:], len(s.tokens)-s.first-1) }

// emit takes so many bytes as a token.
func (s *scanner) emit(kind tokenKind, text string, length int) {
	span := Span{s.at, s.at + length}
	t := token{kind: kind, text: text, Span: span, spaced: s.spaced, bold: s.bold, marked: s.marked}
	if s.pending >= 0 {
		t.From = s.pending
	}
	s.tokens = append(s.tokens, t)
	s.at += length
	s.spaced = false
	s.pending = -1
	if kind != signToken {
		s.bold = false
	}
}

// pass goes over markup that belongs with the next token, as \mathbf{ does with the X after it.
func (s *scanner) pass(length int) {
	if s.pending < 0 {
		s.pending = s.at
	}
	s.at += length
}

// skip goes over so many bytes that count as a space.
func (s *scanner) skip(length int) {
	s.at += length
	s.spaced = true
}

var (
	numeral = regexp.MustCompile(`^(?:\d+(?:\.\d+)?|\.\d+)(?:[eE][-+]?\d+)?`)
	library = regexp.MustCompile(`^(?:(?:np|numpy|linalg|torch|la)\.)+`)
	method  = regexp.MustCompile(`^\.(?:T\b|transpose\(\)|dot\b)`)
)

// next reads one token, or passes over something that makes none.
func (s *scanner) next() {
	r, size := s.peek()
	switch {
	case r == '\n':
		s.emit(lineToken, "\n", size)
		s.spaced = true
	case r == '~' && !s.isLaTeX && !strings.HasPrefix(s.rest(), "~="):
		s.emit(signToken, "∼", size)
	case unicode.IsSpace(r) || strings.ContainsRune("$`\"“”", r) || r == '~' && s.isLaTeX:
		s.skip(size)
	case unicode.Is(unicode.Cf, r): // invisible
		s.at += size
	case r == '\\':
		s.command()
	case r == '{' || r == '}':
		s.brace(r, size)
	case r == '𝔼':
		s.emit(functionToken, "E", size)
	case r == '𝟏' || r == '𝟙':
		s.bold = true
		s.emit(numberToken, "1", size)
	case vulgarFractions[r] != "":
		s.vulgarFraction(vulgarFractions[r], size)
	case raised[r] != 0:
		s.smallCharacters("^", raised)
	case lowered[r] != 0:
		s.smallCharacters("_", lowered)
	case r == 'ˆ': // of the letter after it
		s.accent = Hat
		s.pass(size)
	case isLetter(r):
		s.letters(s.end)
	case '０' <= s.rawRune() && s.rawRune() <= '９':
		s.emit(numberToken, string(r), size)
	case r == '.' && method.MatchString(s.rest()):
		s.method(method.FindString(s.rest()))
	case (r == '.' || unicode.IsDigit(r)) && numeral.MatchString(s.rest()):
		digits := numeral.FindString(s.rest())
		s.emit(numberToken, digits, len(digits))
	default:
		s.sign()
	}
}

func (s *scanner) rawRune() rune {
	r, _ := utf8.DecodeRuneInString(s.rest())
	return r
}

func isLetter(r rune) bool {
	isSmall := unicode.Is(unicode.Lm, r) // as ᵀ is
	return !isSmall && (unicode.IsLetter(r) || unicode.IsMark(r))
}

// letters reads a run of letters with their accents, up to a limit.
func (s *scanner) letters(limit int) {
	name := library.FindString(s.rest())
	if name != "" {
		s.pass(len(name))
		return
	}
	var run strings.Builder
	length := 0
	for _, typed := range s.text[s.at:limit] {
		r := ordinary(typed)
		if r == 'ˆ' && isHatOfLetterBefore(run.String(), s.text[s.at+length+len("ˆ"):limit]) {
			run.WriteString(Hat)
			length += len("ˆ")
			continue
		}
		if !isLetter(r) || r == '𝟏' {
			break
		}
		plain, found := lookalikes[r]
		if found {
			run.WriteString(plain)
		} else {
			run.WriteRune(r)
		}
		run.WriteString(s.takeAccent())
		length += utf8.RuneLen(typed)
	}
	s.emit(lettersToken, run.String(), length)
}

// isHatOfLetterBefore decides where a loose ˆ belongs. PDFs put it on either side of its letter.
func isHatOfLetterBefore(before, after string) bool {
	next, _ := utf8.DecodeRuneInString(after)
	return !isLetter(next) || strings.HasSuffix(before, "β") || strings.HasSuffix(before, "θ")
}

func (s *scanner) takeAccent() string {
	accent := s.accent
	s.accent = ""
	return accent
}

func (s *scanner) method(typed string) {
	if typed == dotMethod {
		s.emit(signToken, dotMethod, len(typed))
	} else {
		s.emit(signToken, "'", len(typed))
	}
}

// vulgarFraction reads ½ as the fraction that LaTeX would write.
func (s *scanner) vulgarFraction(denominator string, size int) {
	s.emit(signToken, fraction, 0)
	s.emit(numberToken, "1", 0)
	s.emit(numberToken, denominator, size)
}

// smallCharacters reads a run of raised or lowered characters as a power or a subscript.
func (s *scanner) smallCharacters(sign string, plainForms map[rune]rune) {
	s.emit(signToken, sign, 0)
	s.emit(signToken, "{", 0)
	for {
		r, size := s.peek()
		plain := plainForms[r]
		last := s.last()
		switch {
		case r == 'ᵀ' && last.is("-"):
			s.emit(nameToken, "T", size)
		case plain == 0:
			s.emit(signToken, "}", 0)
			return
		case unicode.IsDigit(plain) && last.kind == numberToken:
			s.tokens[len(s.tokens)-1].text += string(plain)
			s.tokens[len(s.tokens)-1].To += size
			s.at += size
		case unicode.IsDigit(plain):
			s.emit(numberToken, string(plain), size)
		case unicode.IsLetter(plain):
			s.emit(nameToken, string(plain), size)
		default:
			s.emit(signToken, string(plain), size)
		}
	}
}

// sign reads the longest sign that comes next, so that ==> is not taken for == and >.
func (s *scanner) sign() {
	var typed strings.Builder
	sign, length := "", 0
	for i, r := range s.rest() {
		typed.WriteRune(ordinary(r))
		usual, found := signs[typed.String()]
		if found {
			sign, length = usual, i+utf8.RuneLen(r)
		}
		if utf8.RuneCountInString(typed.String()) == longestSign {
			break
		}
	}
	if sign == "" {
		_, size := s.peek()
		s.emit(unknownToken, s.rest()[:size], size)
		return
	}
	s.emitSign(sign, length)
}

// emitSign takes a sign, and whatever that sign needs after it.
func (s *scanner) emitSign(sign string, length int) {
	isInMatrix := len(s.inMatrix) > 0 && s.inMatrix[len(s.inMatrix)-1]
	switch {
	case sign == "&" && isInMatrix:
		s.emit(signToken, ",", length)
	case sign == "&":
		s.skip(length)
	case sign == rowEnd && isInMatrix:
		s.emit(signToken, ";", length)
	case sign == rowEnd:
		s.emit(lineToken, rowEnd, length+len(rowSpacing.FindString(s.rest()[length:])))
	case sign == "|" && s.last().is("|"): // the halves of a double bar
		s.at += length
		s.pending = -1
		s.tokens[len(s.tokens)-1].text = "‖"
		s.tokens[len(s.tokens)-1].To = s.at
	case sign == "^" || sign == "_":
		owner := s.last()
		s.emit(signToken, sign, length)
		s.script(sign, owner)
	case sign == fraction:
		s.emit(signToken, sign, length)
		s.argument()
		s.argument()
	case sign == "√" && s.rest()[0] == '\\':
		s.emit(signToken, sign, length)
		s.argument()
	default:
		s.emit(signToken, sign, length)
	}
}

var rowSpacing = regexp.MustCompile(`^\[[\d.]+(?:pt|mm|cm|em|ex)\]`)

var (
	plainExponent = regexp.MustCompile(`^(?:(?:[-−–]\s?)?\d+(?:\.\d+)?|[-−–]T)`)
	asciiLetters  = regexp.MustCompile(`^[A-Za-z]+`)
	// indicesBeforeName matches the two indices of A_kjw_j, and the name after them.
	indicesBeforeName = regexp.MustCompile(`^[ijkl]{2}[A-Za-z]_`)
	// longSubscript matches the letters that are all one subscript: the indices of X_ij, and the
	// label of w_ridge. Those of x_iy_i and x_iw are not.
	longSubscript = regexp.MustCompile(`^(?:[ijkl]{2}|m[ijk]|[ijk]m|ls|ml|[a-z]{3,}|[A-Z]{3,}|LS|ML|[A-Z][a-z]{3,})$`)
)

// script reads what follows a ^ or a _. LaTeX would take one character, but people who type x_ij
// or A^-1 mean more.
func (s *scanner) script(sign string, owner token) {
	s.skipSpaces()
	length := 0
	letters := asciiLetters.FindString(s.rest())
	switch {
	case strings.HasPrefix(s.rest(), "("):
		return
	case sign == "^":
		length = len(plainExponent.FindString(s.rest()))
		isTranspose := strings.HasPrefix(letters, "T") || strings.HasPrefix(letters, "t")
		if len(letters) >= 3 && longSubscript.MatchString(letters) && !isTranspose {
			length = len(letters)
		}
	case letters == "":
		length = len(s.rest()) - len(strings.TrimLeft(s.rest(), "0123456789"))
	case greek[letters] != "":
		length = len(letters)
	case indicesBeforeName.MatchString(s.rest()):
		length = 2
	case longSubscript.MatchString(letters) && !owner.is("∇", "∂", "∑"):
		length = len(letters)
	}
	if length == 0 {
		s.argument()
		return
	}
	s.between("{", "}", Span{s.at, s.at + length})
}

func (s *scanner) skipSpaces() {
	s.at = s.end - len(strings.TrimLeft(s.rest(), " \t"))
}
