package lint

import (
	"strings"
	"unicode/utf8"

	"github.com/yuin/gopher-lua/ast"

	"drl/api"
	"drl/engine/gen"
	"drl/engine/grid"
	"drl/lua"
)

// MapSquare is one character of a map that a script draws.
type MapSquare struct {
	Char rune
	// InMap counts from (1,1). OnLevel is zero unless the place of the map is written out.
	InMap, OnLevel grid.Coord
	// Legend is the character's entry as it is written, or "".
	Legend string
}

// SquareAt returns the square of a map whose character comes right after the cursor.
func SquareAt(before, after string, runtimes []*api.Runtime) (square MapSquare, found bool) {
	p := newProgram(nil, newDeclarations(nil), runtimes)
	f := p.read(api.File{}, lua.Recover("", []byte(before+marker+after)), true)
	p.declareAll()
	for _, s := range p.sites {
		drawn, legend, corner := p.mapOf(s)
		above, rest, marked := strings.Cut(literal(drawn), marker)
		if square.Char, _ = utf8.DecodeRuneInString(rest); !marked || rest == "" || square.Char <= ' ' {
			continue
		}
		rows := gen.MapRows(above + "x")
		square.InMap = grid.XY(utf8.RuneCountInString(rows[len(rows)-1]), len(rows))
		if corner != (grid.Coord{}) {
			square.OnLevel = corner.Add(square.InMap).Sub(grid.XY(1, 1))
		}
		if t, isTable := p.constant(legend).(*ast.TableExpr); isTable {
			for _, field := range t.Fields {
				if span := f.Fields[field]; literal(field.Key) == string(square.Char) {
					square.Legend = f.Text[span.From:span.To]
				}
			}
		}
		return square, true
	}
	return square, false
}

// mapOf returns the map that a call stamps or registers, with its legend and its top left square.
func (p *Program) mapOf(s *site) (drawn, legend ast.Expr, corner grid.Coord) {
	call, isCall := s.expr.(*ast.FuncCallExpr)
	if !isCall {
		return nil, nil, corner
	} else if noun, _, t := p.registration(call); noun == "vault" && t != nil {
		return p.constant(fieldOf(t, "map")), fieldOf(t, "legend"), corner
	}
	if entry := p.callee(call, mostSteps); entry != nil {
		for i, param := range entry.Params {
			switch arg := argument(call, i); param.Name {
			case "map":
				drawn = p.constant(arg)
			case "translation":
				legend = arg
			case "x":
				corner.X, _ = p.wholeNumber(arg)
			case "y":
				corner.Y, _ = p.wholeNumber(arg)
			}
		}
	}
	if corner.X == 0 || corner.Y == 0 {
		corner = grid.Coord{}
	}
	return drawn, legend, corner
}
