package view

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"example.com/ridgewalk/cmd/internal/fitting/reading"
	"example.com/ridgewalk/cmd/internal/render/text"
)

// Choices hold all that the user has set for a fit, as it was typed. One choice can put another out of
// force, as a new header does those of the old columns. None erases another, so that whatever is tried
// and taken back loses nothing.
type Choices struct {
	Rule string // the flag that sets alpha, or 1se, or "" for the least error

	flags       reading.Settings
	targets     []string // the latest is last
	isFileNewer bool     // the test file was chosen after the test share
}

var (
	columnFlags   = []string{"number", "category", "drop"} // each lists the columns that have one use
	alphaFlags    = []string{"alpha", "df", "lambda", "k"} // each gives alpha by a number
	testFileFlags = []string{"test", "test-skip", "test-keep"}
	lineFlags     = []string{"skip", "keep", "test-skip", "test-keep"}
)

// set leaves out a flag whose control is blank or off. That of the rule stays, as it needs a value.
func (c *Choices) set(flag, value string) {
	isOff := value == "" || value == "false"
	switch {
	case flag == "target":
		c.targets = append(c.targets, value)
	case isOff && flag != c.Rule:
		c.flags.Del(flag)
	default:
		c.flags.Set(flag, value)
	}
}

// setTest sets the test file or the test share. The lines of an earlier file mean nothing for a new one.
func (c *Choices) setTest(flag, value string) {
	c.isFileNewer = flag == "test"
	if c.isFileNewer {
		c.flags.Del("test-skip")
		c.flags.Del("test-keep")
	}
	c.set(flag, value)
}

// setUse puts a column on the list of one of the columnFlags, or for "" on none.
func (c *Choices) setUse(column, use string) {
	for _, flag := range columnFlags {
		c.flags[flag] = slices.DeleteFunc(c.flags[flag], func(other string) bool { return other == column })
	}
	if slices.Contains(columnFlags, use) {
		c.flags.Add(use, column)
	}
}

// setRule changes how alpha is chosen. A rule that takes a number starts at 1.
func (c *Choices) setRule(rule string) {
	c.Rule = rule
	if c.RuleHasValue() && c.flags.Get(rule) == "" {
		c.flags.Set(rule, "1")
	}
}

// RuleHasValue reports whether the rule for alpha is one that takes a number.
func (c *Choices) RuleHasValue() bool { return slices.Contains(alphaFlags, c.Rule) }

// accept follows an offer.
func (c *Choices) accept(offered reading.Settings) {
	c.targets = append(c.targets, offered["target"]...)
	offered.Del("target")
	for _, flag := range lineFlags {
		for k, lines := range offered[flag] {
			offered[flag][k] = strings.ReplaceAll(lines, ",", ", ") // as its field is to show them
		}
	}
	reading.Accept(c.flags, offered)
}

// typed returns the text of a flag's field.
func (c *Choices) typed(flag string) string { return strings.Join(c.flags[flag], ", ") }

// inForce returns the flags that apply to a table, as a command line would give them.
func (c *Choices) inForce(table reading.File) reading.Settings {
	settings := reading.Settings{}
	for flag, values := range c.flags {
		if !c.isOverruled(flag) {
			settings[flag] = plainValues(flag, values)
		}
	}
	if c.Rule == "1se" {
		settings.Set("alpha", c.Rule)
	}
	target := c.latestTarget(table)
	if target != "" {
		settings.Set("target", target)
	}
	isNoFeature := func(handle string) bool { return handle == target || !hasColumn(table, handle) }
	for _, flag := range columnFlags {
		settings[flag] = slices.DeleteFunc(settings[flag], isNoFeature)
	}
	maps.DeleteFunc(settings, func(_ string, values []string) bool { return len(values) == 0 })
	return settings
}

// isOverruled reports whether a flag belongs to another rule for alpha, or to the older source of test rows.
func (c *Choices) isOverruled(flag string) bool {
	switch {
	case slices.Contains(alphaFlags, flag):
		return flag != c.Rule
	case slices.Contains(testFileFlags, flag):
		return c.flags.Has("test-size") && !c.isFileNewer
	case flag == "test-size":
		return c.flags.Has("test") && c.isFileNewer
	}
	return false
}

// latestTarget passes over those that the table does not have.
func (c *Choices) latestTarget(table reading.File) string {
	for _, handle := range slices.Backward(c.targets) {
		if handle == "" || hasColumn(table, handle) {
			return handle
		}
	}
	return ""
}

// hasColumn takes a column's name or its number. A table that is still unread may have any.
func hasColumn(table reading.File, handle string) bool {
	return table.Names == nil || slices.Contains(table.Names, table.Named([]string{handle})[0])
}

// plainValues rewrites what was typed as its flag wants it. What cannot be read is left for the flag to refuse.
func plainValues(flag string, typed []string) (plain []string) {
	if slices.Contains(lineFlags, flag) {
		typed = strings.FieldsFunc(strings.Join(typed, ","), func(c rune) bool { return c == ',' })
	}
	for _, value := range typed {
		switch {
		case flag == "test-size" || slices.Contains(alphaFlags, flag):
			plain = append(plain, plainNumber(value))
		case flag == "test" || slices.Contains(columnFlags, flag): // names are not typed
			plain = append(plain, value)
		case strings.TrimSpace(value) != "":
			plain = append(plain, strings.TrimSpace(value))
		}
	}
	return plain
}

// plainNumber writes a number with a decimal point, from any form that the page's other fields take.
func plainNumber(typed string) string {
	typed = strings.TrimSpace(typed)
	_, plainErr := strconv.ParseFloat(typed, 64)
	number, err := parseNumber(typed)
	if plainErr == nil || err != nil {
		return typed
	}
	return text.Exact(number)
}
