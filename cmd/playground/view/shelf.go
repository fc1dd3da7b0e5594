package view

import (
	"cmp"
	"fmt"
	"strconv"

	"example.com/ridgewalk/cmd/internal/homework/algebra"
)

// A Shelf holds the teachers' problems that were typed here, or came in links. Each has a place,
// counted from 1, under which the browser keeps its text and its working. So two with one name stay apart.
type Shelf struct {
	*memory
	place int // of the problem in use, or 0

	read struct { // the last text that was read, as checking its key takes a while
		text    string
		problem algebra.Problem
		err     error
	}
}

func problemKey(place int) string { return keyPrefix + "problem/" + strconv.Itoa(place) }

// count returns how many places are taken.
func (s *Shelf) count() int {
	count := 0
	for s.has(problemKey(count + 1)) {
		count++
	}
	return count
}

// Text returns the problem in use, with its key if it was typed with one.
func (s *Shelf) Text() string { return s.stored[problemKey(s.place)] }

func (s *Shelf) add(text string) {
	s.place = s.count() + 1
	s.keep(problemKey(s.place), text)
}

func (s *Shelf) edit(text string) {
	if s.place == 0 {
		s.place = s.count() + 1
	}
	s.keep(problemKey(s.place), text)
}

// take goes to a place. With none named, it stays, or goes to the last. It reports whether a problem is there.
func (s *Shelf) take(named string) bool {
	place, isNamed := whole(named, 1, s.count())
	if isNamed {
		s.place = place
	}
	s.place = cmp.Or(s.place, s.count())
	return s.place > 0
}

// receive takes a problem from a link. If the shelf has it already, that copy is used, with its key and its working.
func (s *Shelf) receive(text string) {
	for place := s.count(); place > 0; place-- {
		kept := s.stored[problemKey(place)]
		if kept == text || algebra.Split(kept).Problem == text {
			s.place = place
			return
		}
	}
	s.add(text)
}

// A shelved problem is an entry of the list.
type shelved struct {
	Value, Label string
}

// Others lists the problems besides the one that the list's last entry leads to.
func (s *Shelf) Others() (others []shelved) {
	for place := 1; place <= s.count(); place++ {
		name := algebra.Split(s.stored[problemKey(place)]).Name()
		if name != "" && place != cmp.Or(s.place, s.count()) {
			others = append(others, shelved{fmt.Sprint(ownChoice, " ", place), fmt.Sprintf("%.60s (%d)", name, place)})
		}
	}
	return others
}

func (s *Shelf) assignment() (assignment, error) {
	text := s.Text()
	if text != s.read.text || text == "" {
		s.read.text = text
		s.read.problem, s.read.err = algebra.ReadProblem(text)
		if s.read.err == nil {
			s.read.err = s.read.problem.CheckKey()
		}
	}
	a := assignment{problem: s.read.problem, key: problemKey(s.place) + "/working"}
	a.working = s.stored[a.key]
	if !s.has(a.key) { // stored answers may have the working under the problem's name
		a.working = s.stored[keyPrefix+"algebra/own/"+algebra.Split(text).Name()]
	}
	return a, s.read.err
}
