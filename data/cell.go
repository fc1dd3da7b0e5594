package data

import (
	"math"
	"regexp"
	"strconv"
	"strings"
	"unicode"
)

// A kind is what a cell looks like by itself. What it means is for its column to decide.
type kind uint8

const (
	blank    kind = iota
	marker        // NA and the like: missing among numbers, and a word among words
	word          // any other text
	infinite      // never allowed among numbers
	spelled       // in a block only: the cell is kept with its text

	whole       // 1200, or 1 200: the same number under both conventions
	point       // 1.5, or 1,200.5: the decimal mark is a point
	comma       // 1,5, or 1.200,5: the decimal mark is a comma
	eitherPoint // 1.200: 1.2 if the mark is a point, and otherwise 1200
	eitherComma // 1,200: 1.2 if the mark is a comma, and otherwise 1200
	kindCount
)

type cell struct {
	kind  kind
	value float64 // for the either kinds, the smaller reading
	unit  string  // a currency sign or unit around the number
	text  string  // empty for a plain number
}

func (c cell) isNumber() bool { return c.kind >= whole }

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
	if c.text != "" || c.kind == blank {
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
	mark, exponent := -1, false
	for i := range len(text) {
		switch c := text[i]; {
		case c-'0' <= 9 || i == 0 && (c == '-' || c == '+'):
		case (c == '.' || c == ',') && mark < 0:
			mark = i
		case c|0x20 == 'e' && i > 0, exponent && (c == '-' || c == '+'):
			exponent = true
		default:
			return spelled, 0
		}
	}
	if text == "" {
		return blank, 0
	}
	k := whole
	if mark >= 0 {
		k = point
		if text[mark] == ',' {
			k, text = comma, text[:mark]+"."+text[mark+1:]
		}
		// One to three digits, the first not 0, and three more after the mark.
		if mark == len(text)-4 && !exponent {
			if before := strings.TrimLeft(text[:mark], "+-"); len(before) >= 1 && len(before) <= 3 && before[0] != '0' {
				k += eitherPoint - point
			}
		}
	}
	value, err := strconv.ParseFloat(text, 64)
	if err != nil {
		return spelled, 0
	}
	return k, value
}

var (
	missingMark  = regexp.MustCompile(`(?i)^(na|n/a|<na>|-?nan|null|\?|#n/?[avd]|#[\pL/0]+[!?]|err:\d+)$`)
	infinity     = regexp.MustCompile(`(?i)^[-+]?(inf|infinity|∞|[\d.,]+e\+?\d{3,})$`)
	currencySign = regexp.MustCompile(`^([A-Z]{0,2}\p{Sc}|USD|EUR|GBP|CHF|JPY|CNY|INR|CAD|AUD|SEK|NOK|DKK|PLN|BRL|kr\.?|Rs\.?|Fr\.)$`)
	unitName     = regexp.MustCompile(`^[\pL%‰°\p{Sc}"'′″][\pL%°\p{Sc}/·^²³. ]{0,11}[23]?$`)
	spaces       = strings.NewReplacer("\u00a0", " ", "\u202f", " ", "\u2009", " ", "−", "-", "–", "-", "’", "'")
)

// classify reads any trimmed cell.
func classify(text string) cell {
	if k, v := plainNumber(text); k != spelled {
		return cell{kind: k, value: v, text: text}
	}
	if c, ok := dressedNumber(spaces.Replace(text)); ok {
		c.text = text
		return c
	}
	switch {
	case missingMark.MatchString(text):
		return cell{kind: marker, text: text}
	case infinity.MatchString(spaces.Replace(text)):
		return cell{kind: infinite, text: text}
	}
	return cell{kind: word, text: text}
}

// dressedNumber reads a number as a spreadsheet displays it: with thousands separators,
// a currency before it or a unit after it, and brackets or a minus on either side.
func dressedNumber(text string) (cell, bool) {
	first, last := strings.IndexFunc(text, isDigit), strings.LastIndexFunc(text, isDigit)
	if first < 0 {
		return cell{}, false
	}
	if last > first && unicode.IsLetter(rune(text[last-1])) && text[last-1]|0x20 != 'e' { // as in m2
		last = strings.LastIndexFunc(text[:last], isDigit)
	}
	if first > 0 && (text[first-1] == '.' || text[first-1] == ',') && !currencySign.MatchString(text[:first]) {
		first--
	}
	before, after := strings.TrimPrefix(text[:first], "'"), text[last+1:] // Excel marks text with '
	sign := 1.0
	for _, marks := range [][2]string{{"(", ")"}, {"-", ""}, {"", "-"}, {"+", ""}} {
		if strings.Contains(before, marks[0]) && (strings.HasSuffix(after, marks[1]) || strings.HasPrefix(after, marks[1])) {
			before, after = strings.Replace(before, marks[0], "", 1), strings.Replace(after, marks[1], "", 1)
			if marks[0] != "+" {
				sign = -1
			}
			break
		}
	}
	before, after = strings.TrimSpace(before), strings.TrimSpace(after)
	if before != "" && !currencySign.MatchString(before) || after != "" && !unitName.MatchString(after) {
		return cell{}, false
	}
	k, value := ungrouped(text[first : last+1])
	return cell{kind: k, value: sign * value, unit: strings.TrimSpace(before + " " + after)}, k != spelled
}

func isDigit(r rune) bool { return '0' <= r && r <= '9' }

// ungrouped reads digits whose first separator, unless it is the only one, is for thousands.
// Groups have three digits, or two before the last, as in India.
func ungrouped(digits string) (kind, float64) {
	at := strings.IndexAny(digits, "., '")
	if k, value := plainNumber(digits); k != spelled || at < 1 || at > 3 || digits[0] == '0' {
		return k, value
	}
	separator := digits[at]
	groups := strings.Split(digits, string(separator))
	for i, group := range groups[1:] {
		size := len(group) - len(strings.TrimLeftFunc(group, isDigit))
		if isLast := i == len(groups)-2; isLast && size != 3 || !isLast && (size != len(group) || size < 2 || size > 3) {
			return spelled, 0
		}
	}
	k, value := plainNumber(strings.Join(groups, ""))
	if shown, ok := map[byte]kind{',': point, '.': comma}[separator]; ok && k != spelled {
		k = shown
	}
	return k, value
}
