package view

import (
	"net/url"
	"strings"

	"example.com/ridgewalk/cmd/internal/render/text"
	"example.com/ridgewalk/cmd/internal/teach/steps"
)

// These functions read and write the values of a link's fields.

func unescape(value string) (string, bool) {
	typed, err := url.QueryUnescape(value)
	return typed, err == nil
}

func readSwitch(value string) (isOn, ok bool) {
	return value == "true", value == "true" || value == "false"
}

func readTable(value string) (Table, bool) {
	rows, ok := splitGrid(value, steps.MaxRows)
	if !ok || len(rows) == 0 {
		return nil, false
	}
	table := Table(rows)
	return table, 1 <= table.features() && table.features() <= steps.MaxFeatures
}

func writePoints(points []Point) string {
	var rows [][]string
	for _, at := range points {
		rows = append(rows, []string{text.Exact(at.X), text.Exact(at.Y)})
	}
	return joinGrid(rows)
}

func readPoints(value string) (points []Point, ok bool) {
	rows, ok := splitGrid(value, mostPoints)
	if !ok {
		return nil, false
	}
	for _, row := range rows {
		if len(row) != 2 {
			return nil, false
		}
		x, hasX := within(row[0], -edgeX, edgeX)
		y, hasY := within(row[1], -edgeY, edgeY)
		if !hasX || !hasY {
			return nil, false
		}
		points = append(points, pointAt(x, y))
	}
	return points, true
}

// joinGrid writes rows of cells as 1,2;3,4.
func joinGrid(rows [][]string) string {
	var lines []string
	for _, row := range rows {
		var cells []string
		for _, cell := range row {
			cells = append(cells, url.QueryEscape(cell))
		}
		lines = append(lines, strings.Join(cells, ","))
	}
	return strings.Join(lines, ";")
}

// splitGrid undoes joinGrid, and reports whether the rows are few enough and of one length.
func splitGrid(value string, mostRows int) (rows [][]string, ok bool) {
	if value == "" {
		return nil, true
	}
	for line := range strings.SplitSeq(value, ";") {
		row := strings.Split(line, ",")
		for j := range row {
			row[j], ok = unescape(row[j])
			if !ok {
				return nil, false
			}
		}
		rows = append(rows, row)
		if len(rows) > mostRows || len(row) != len(rows[0]) {
			return nil, false
		}
	}
	return rows, true
}
