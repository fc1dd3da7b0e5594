package view

import (
	"errors"
	"fmt"
	"math"
	"net/url"
	"strconv"
	"strings"

	"example.com/ridgewalk/cmd/internal/homework/algebra"
	"example.com/ridgewalk/cmd/internal/render/text"
)

// docs/playground.md describes the link. Users keep links, so every later release must open this version.
const (
	linkVersion = "1"
	longestLink = 1 << 19 // bytes; more than the largest table with every field full
)

// Link returns the fragment of a URL that opens what the page shows, without a student's answers. The
// view comes last, which gives away a link that was cut short.
func (s *State) Link() string {
	fields := []string{"v=" + linkVersion}
	if s.View == "course" {
		return strings.Join(append(fields, s.fieldsOf("course"), "view=course"), "&")
	}
	fields = append(fields, s.fieldsOf("points"), s.fieldsOf("derivation"))
	if s.Algebra.Choice != mainChoice {
		fields = append(fields, "problem="+s.Algebra.Choice)
	}
	if s.Algebra.Choice == ownChoice {
		fields = append(fields, "own="+url.QueryEscape(algebra.Split(s.Algebra.Own.Text()).Problem)) // never the key
	}
	return strings.Join(append(fields, "view="+s.View), "&")
}

// fieldsOf writes the state of one of the keptViews.
func (s *State) fieldsOf(view string) string {
	p, d, c := s.Points, s.Derivation, s.Course
	var fields []string
	switch view {
	case "points":
		fields = []string{
			"points=" + writePoints(p.All),
			"degree=" + strconv.Itoa(p.Degree),
			"noise=" + text.Exact(p.Noise),
			"sample=" + strconv.Itoa(p.Sample),
			"alpha=" + url.QueryEscape(p.Alpha.Typed),
			"lasso=" + strconv.FormatBool(p.Lasso),
		}
	case "derivation":
		fields = []string{
			"table=" + joinGrid(d.Table),
			"table-alpha=" + url.QueryEscape(d.Alpha.Typed),
			"topic=" + d.Topic,
			"reasons=" + strconv.FormatBool(d.Reasons),
			"stage=" + strconv.Itoa(d.Stage),
		}
	case "course":
		fields = []string{"level=" + c.Level.Name}
		if c.Homework != nil {
			fields = append(fields, "homework="+c.Homework[0].Name+","+c.Homework[len(c.Homework)-1].Name)
		}
	}
	return strings.Join(fields, "&")
}

// open takes the state from a link: all of it, or with a notice none.
func (s *State) open(link string) {
	linked := newState(s.Course.Desk)
	// What no link holds stays as it is.
	linked.Worksheet = s.Worksheet
	linked.Data = s.Data
	linked.past = s.past
	linked.recall()

	if err := linked.read(link); err != nil {
		s.Notice = "The link was not opened: " + err.Error() + "."
		return
	}
	*s = *linked
	if s.View == "course" && link != "" {
		s.keepView()
	}
}

func (s *State) read(link string) error {
	if link == "" {
		return nil
	}
	first, fields, _ := strings.Cut(link[:min(len(link), longestLink)], "&")
	version, hasVersion := strings.CutPrefix(first, "v=")
	_, isLater := whole(version, 2, math.MaxInt)
	if hasVersion && isLater {
		return errors.New("it was made by a later version of the playground")
	}
	view, isComplete := strings.CutPrefix(fields[strings.LastIndex(fields, "&")+1:], "view=")
	if !hasVersion || version != linkVersion || !isComplete {
		return errors.New("it is damaged, or was cut short")
	}
	// What a link leaves out is the same for everyone. But one to the course leaves the other views alone.
	if view == "course" {
		s.Course = newCourse(s.Course.Desk)
	} else {
		s.Points, s.Derivation = newPoints(), newDerivation()
		s.Algebra.Choice = mainChoice
	}
	return s.readFields(fields)
}

func (s *State) readFields(fields string) error {
	for field := range strings.SplitSeq(fields, "&") {
		name, value, _ := strings.Cut(field, "=")
		if !s.readField(name, value) {
			return fmt.Errorf("it is damaged at %.20q", name)
		}
	}
	return nil
}

// readField sets one part of the state, and reports whether the field was sound.
func (s *State) readField(name, value string) (ok bool) {
	p, d := &s.Points, &s.Derivation
	switch name {
	case "points":
		p.All, ok = readPoints(value)
	case "degree":
		p.Degree, ok = whole(value, 1, highestDegree)
	case "noise":
		p.Noise, ok = within(value, 0, mostNoise)
	case "sample":
		p.Sample, ok = whole(value, 1, math.MaxInt32)
	case "alpha":
		p.Alpha.Typed, ok = unescape(value)
	case "lasso":
		p.Lasso, ok = readSwitch(value)
	case "table":
		d.Table, ok = readTable(value)
	case "table-alpha":
		d.Alpha.Typed, ok = unescape(value)
	case "topic":
		d.Topic = value
		ok = isTopic(value)
	case "reasons":
		d.Reasons, ok = readSwitch(value)
	case "stage":
		d.Stage, ok = whole(value, lastStage, highestStage)
	case "problem":
		ok = s.Algebra.choose(value)
	case "own":
		value, ok = unescape(value)
		if ok {
			s.Algebra.Own.receive(value)
		}
	case "level":
		ok = s.Course.open(value)
	case "homework":
		ok = s.Course.setHomework(value)
	case "view":
		s.View = value
		ok = isView(value)
	}
	return ok
}
