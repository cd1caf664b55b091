package lint

import (
	"slices"
	"strconv"

	"github.com/yuin/gopher-lua/ast"

	"drl/engine/grid"
)

// checkSquare reports a coord that is written out, off the map, where a square is needed.
func (p *Program) checkSquare(e ast.Expr) {
	call, isCall := p.constant(e).(*ast.FuncCallExpr)
	if !isCall || p.path(call.Func) != "coord.new" || len(call.Args) != 2 || p.mayBeMoved(e) {
		return
	}
	x, hasX := p.wholeNumber(call.Args[0])
	y, hasY := p.wholeNumber(call.Args[1])
	if hasX && hasY && !grid.XY(x, y).OnMap() {
		s := p.siteOf[e]
		if outer, isCall := s.parent.(*ast.FuncCallExpr); isCall {
			s = p.siteOf[outer] // a run may blame any line of it
		}
		p.report(s, e.Line(), "off-map", true, "(%d,%d) is off the map, which runs from (1,1) to (%d,%d)", x, y, grid.Width, grid.Height)
	}
}

// mayBeMoved reports whether a coord in a local may have been changed in place:
// whether anything but the level and the generator gets hold of it.
func (p *Program) mayBeMoved(e ast.Expr) bool {
	v := p.variable(e)
	return v != nil && (p.variable(v.values[0]) != nil || slices.ContainsFunc(v.uses, func(use *site) bool {
		if call, isCall := use.parent.(*ast.FuncCallExpr); isCall && use.role == passed {
			entry := p.callee(call, mostSteps)
			return entry == nil || entry.Owner != "level" && entry.Owner != "generator"
		}
		return use.role != member
	}))
}

func (p *Program) wholeNumber(e ast.Expr) (int, bool) {
	number, isNumber := p.constant(e).(*ast.NumberExpr)
	if !isNumber {
		return 0, false
	}
	n, err := strconv.ParseInt(number.Value, 10, 32)
	return int(n), err == nil
}
