package ownformula

import (
	"errors"
	"strings"

	"example.com/ridgewalk/cmd/internal/formula/shape"
	"example.com/ridgewalk/cmd/internal/formula/syntax"
)

// The rows are centered, so they also go by the names Xc and yc.
var declarations = []string{"X: n×p", "y: n×1", "Xc: n×p", "yc: n×1", "α: positive number"}

// read parses a formula, which may start with "w =", and finds the symbol of each of its names.
func read(typed string) (*syntax.Node, *shape.Reading, error) {
	afterLastEquals := typed[strings.LastIndex(typed, "=")+1:]
	if len(afterLastEquals) > syntax.LongestStatement {
		return nil, nil, errors.New("that is too long for a formula")
	}
	var setting shape.Setting
	for _, line := range declarations {
		declaration, err := syntax.ParseDeclaration(line)
		if err != nil {
			return nil, nil, err
		}
		setting.Declarations = append(setting.Declarations, declaration)
	}
	statement := syntax.ReadFormula(strings.Trim(afterLastEquals, "$ ."), "X", "y", "Xc", "yc", "α")
	switch {
	case statement != nil && statement.Err != nil:
		return nil, nil, statement.Err
	case statement == nil || len(statement.Sides) != 1:
		return nil, nil, errors.New("type one formula, made of X, y, α and I")
	}
	setting.Asked = []*syntax.Statement{statement}
	reading := shape.Infer(setting, syntax.Read(""), shape.Guess{})
	resolved := reading.Asked[0]
	if resolved.Err != nil {
		return nil, nil, resolved.Err
	}
	return resolved.Sides[0], reading, nil
}
