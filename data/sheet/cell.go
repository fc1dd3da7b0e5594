package sheet

import (
	"cmp"
	"math"
	"regexp"
	"strconv"
	"strings"
)

// A kind is what a cell looks like by itself. What it means is for its column to decide.
type kind uint8

const (
	blank   kind = iota // empty, or a mark that the user gave for missing
	marker              // NA and the like: missing among numbers, and a word among words
	word                // any other text
	spelled             // in a sheet only: the cell is kept with its text

	whole       // 1200, or 1 200: the same number under both conventions
	point       // 1.5, or 1,200.5: the decimal mark is a point
	comma       // 1,5, or 1.200,5: the decimal mark is a comma
	eitherPoint // 1.200: 1.2 if the mark is a point, and otherwise 1200
	eitherComma // 1,200: 1.2 if the mark is a comma, and otherwise 1200
	kindCount
)

type cell struct {
	kind    kind
	isLabel bool    // it is a word such as Mean or Total
	value   float64 // for the either kinds, the smaller reading
	unit    string  // a currency or unit around the number
	text    string  // empty for a plain number
}

func (c cell) isNumber() bool { return c.kind >= whole }
func (c cell) isFilled() bool { return c.kind != blank }
func (c cell) isWord() bool   { return c.kind == word }

// number returns the value under a decimal mark, or NaN if the cell has none.
func (c cell) number(decimal rune) float64 {
	switch {
	case !c.isNumber():
		return math.NaN()
	case c.kind == eitherPoint && decimal == ',', c.kind == eitherComma && decimal == '.':
		return math.Round(c.value * 1000)
	}
	return c.value
}

// String returns the cell's text. That of a plain number is written anew.
func (c cell) String() string {
	if c.text != "" || !c.isNumber() {
		return c.text
	}
	text := strconv.FormatFloat(c.value, 'f', -1, 64)
	if c.kind == eitherPoint || c.kind == eitherComma {
		text = strconv.FormatFloat(c.value, 'f', 3, 64)
	}
	if c.kind == comma || c.kind == eitherComma {
		return strings.Replace(text, ".", ",", 1)
	}
	return text
}

// plainNumber reads what nearly all cells are: digits with at most a sign, one decimal
// mark and an exponent. For anything else but a blank it returns spelled.
func plainNumber(text string) (kind, float64) {
	if text == "" {
		return blank, 0
	}
	mark := -1 // the place of the decimal mark
	hasExponent := false
	digits := 0
	mantissa := int64(0) // the digits as one whole number
	for i := range len(text) {
		c := text[i]
		switch {
		case '0' <= c && c <= '9':
			digits++
			mantissa = 10*mantissa + int64(c-'0')
		case (c == '-' || c == '+') && (i == 0 || hasExponent): // the sign is read below
		case (c == '.' || c == ',') && mark < 0:
			mark = i
		case (c == 'e' || c == 'E') && i > 0:
			hasExponent = true
		default:
			return spelled, 0
		}
	}

	k, decimals := whole, 0
	if mark >= 0 {
		decimals = len(text) - 1 - mark
		// A separator of thousands has one to three digits before it, the first not 0, and three after.
		before := digits - decimals
		mayBeThousands := decimals == 3 && !hasExponent && 1 <= before && before <= 3 && text[mark-before] != '0'
		k = kindWithMark(text[mark], mayBeThousands)
	}
	if !hasExponent && 1 <= digits && digits <= 15 {
		// Both numbers are exact, so their quotient is what strconv would find by reading
		// the digits a second time, which is a quarter of the time for a large file.
		if text[0] == '-' {
			mantissa = -mantissa
		}
		return k, float64(mantissa) / math.Pow10(decimals)
	}
	value, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
	if err != nil {
		return spelled, 0
	}
	return k, value
}

// countNumbers counts the words that are numbers with no unit.
func countNumbers(words []string) (count int) {
	for _, word := range words {
		k, _ := ungrouped(word)
		if k >= whole {
			count++
		}
	}
	return count
}

// kindWithMark returns the kind of a number that has one point or one comma.
func kindWithMark(mark byte, mayBeThousands bool) kind {
	switch {
	case mark == '.' && mayBeThousands:
		return eitherPoint
	case mark == '.':
		return point
	case mayBeThousands:
		return eitherComma
	}
	return comma
}

var (
	// A mark has no letter or digit, or is a spreadsheet's error, or is what some program writes.
	missingMark = regexp.MustCompile(`^([^\pL\pN\x{FFFD}]+|#[^\p{Ll}\d]\P{Ll}*|` +
		`(?i:n[./]?a\.?|<na>|-?nan|null|none|missing|#n/a|err:\d+)|\\N)$`)

	// A number's digits, and the text before and after them. Excel marks text with '.
	numberParts = regexp.MustCompile(`^'?(\D*\pL\.\D*?|\D*?)([.,]?\d(?:[\d.,' ]*\d)?(?:[eE][-+]?\d+)?)(.*)$`)
	// Groups have three digits, or two before the last, as in India.
	groups = regexp.MustCompile(`^[1-9]\d{0,2}(_\d{2,3})*_\d{3}([^\d_]|$)`)

	// U+FFFD stands for a byte that is not UTF-8, such as Windows' € or ².
	currencySign = regexp.MustCompile(`^[A-Z]{0,2}\p{Sc}$`)
	unitBefore   = regexp.MustCompile(`^([A-Z]{0,2}\p{Sc}|\x{FFFD}|[A-Z]{3}-?|\pL\p{Ll}\.?)$`)
	unitAfter    = regexp.MustCompile(`^(-?\pL|[%％‰°\p{Sc}"'′″\x{FFFD}])` +
		`[\pL%°\p{Sc}/·^²³. \x{FFFD}]{0,11}[23]?$`)

	// A dash may stand for no cents, as in 12.- and 12,-.
	noCents = regexp.MustCompile(`(\d[.,])(--?|—)`)
	// The hyphen of LOT-4 joins a code to its number.
	hyphenedCode = regexp.MustCompile(`^[A-Z]{3}-$`)

	// plainSigns replaces typographers' spaces, minus signs and apostrophes.
	plainSigns = strings.NewReplacer("\u00a0", " ", "\u202f", " ", "\u2009", " ", "−", "-", "–", "-", "’", "'")
)

// classify reads any trimmed cell.
func classify(text string) cell {
	k, v := plainNumber(text)
	if k != spelled {
		return cell{kind: k, value: v, text: text}
	}
	plain := plainSigns.Replace(text)
	if strings.ContainsAny(plain, "-—") {
		plain = noCents.ReplaceAllString(plain, "${1}00")
	}
	c, isNumber := dressedNumber(plain)
	if !isNumber {
		c = cell{kind: word}
		if missingMark.MatchString(text) {
			c.kind = marker
		}
	}
	c.text = escape(text)
	c.isLabel = len(text) < 40 && (c.isWord() || c.unit == "%") && labelOf(text) != ""
	return c
}

// dressedNumber reads a number as a spreadsheet displays it: with thousands separators,
// a currency before it or a unit after it, and brackets or a minus on either side.
func dressedNumber(text string) (cell, bool) {
	parts := numberParts.FindStringSubmatch(text)
	if parts == nil { // $ - is an accountant's zero
		unit := strings.Trim(text, " -")
		return cell{kind: whole, unit: unit}, unit != text && isCurrency(unit)
	}
	sign, before, after := cutSign(parts[1], parts[3])
	before, after = strings.TrimSpace(before), strings.TrimSpace(after)
	k, value := ungrouped(parts[2])
	fitsBefore := before == "" || unitBefore.MatchString(before)
	fitsAfter := after == "" || unitAfter.MatchString(after)
	hasDigits := k != spelled && parts[2] != "000" // (000) and '000 are units
	unit := strings.TrimSpace(before + " " + after)
	return cell{kind: k, value: sign * value, unit: escape(unit)}, hasDigits && fitsBefore && fitsAfter
}

// cutSign takes the sign out of the text around a number. The hyphen of 2-bed is none.
func cutSign(before, after string) (sign float64, restBefore, restAfter string) {
	cut := func(text, mark string) string { return strings.Replace(text, mark, "", 1) }
	switch {
	case strings.Contains(before, "(") && (strings.HasPrefix(after, ")") || strings.HasSuffix(after, ")")):
		return -1, cut(before, "("), cut(after, ")")
	case hyphenedCode.MatchString(before) && !isCurrency(before[:3]):
		return 1, before, after
	case strings.Contains(before, "-"):
		return -1, cut(before, "-"), after
	case strings.HasSuffix(after, "-") || strings.HasPrefix(after, "-") && !unitAfter.MatchString(after):
		return -1, before, cut(after, "-")
	}
	return 1, cut(before, "+"), after
}

// ungrouped reads digits whose first separator, unless it is the only one, is for thousands.
func ungrouped(digits string) (kind, float64) {
	at := strings.IndexAny(digits, "., '")
	k, value := plainNumber(digits)
	if k != spelled || at < 1 {
		return k, value
	}
	separator := digits[at : at+1]
	k, value = plainNumber(strings.ReplaceAll(digits, separator, ""))
	if k == spelled || !groups.MatchString(strings.ReplaceAll(digits, separator, "_")) {
		return spelled, 0
	}
	markBeside := map[string]kind{",": point, ".": comma} // the decimal mark that goes with each separator
	return cmp.Or(markBeside[separator], k), value
}
