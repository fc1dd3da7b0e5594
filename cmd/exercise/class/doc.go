// Package class takes a pile of submissions to a gradebook. It has one rule: a mark is entered
// only when it is certain whose work it is, that all of the work was read, and what scale it is
// on. Every other cell stays as it was, and the teacher is told why.
//
// A pile goes through these files in order:
//
//	pile.go, search.go    the submissions, and the works in each
//	owner.go, name.go     whose each submission is, by the ids and names in the roster
//	entry.go, book.go     each submission's marks, and the doubts about them
//	attempts.go           which attempts count, and one result for a homework of several parts
//	scale.go              what the gradebook's column is out of
//	gradebook.go          the roster (roster.go) with that column filled in
//	report.go             or without a roster, a table with a column for each mark
//	replace.go            whether either may be written over an older file
//	summary.go            what the teacher is told
//	feedback.go           what each student is told
//
// The package knows no course site, and does not judge the work itself.
package class
