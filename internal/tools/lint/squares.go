package lint

import (
	"slices"

	"github.com/yuin/gopher-lua/ast"

	"drl/engine/grid"
)

// checkSquare reports a coord that is written out, off the map, where a square is needed.
func (p *Program) checkSquare(e ast.Expr) {
	if at, written := p.writtenCoord(e); written && !at.OnMap() {
		s := p.siteOf(e)
		if outer, isCall := s.parent.(*ast.FuncCallExpr); isCall {
			s = p.siteOf(outer) // a run may blame any line of it
		}
		p.report(s, placeOf(e), "off-map", true, "(%d,%d) is off the map, which runs from (1,1) to (%d,%d)", at.X, at.Y,
			grid.Width, grid.Height)
	}
}

// writtenCoord returns the coord that an expression always is.
func (p *Program) writtenCoord(e ast.Expr) (grid.Coord, bool) {
	call, isCall := p.constant(e).(*ast.FuncCallExpr)
	if !isCall || p.path(call.Func) != "coord.new" || len(call.Args) != 2 || p.mayBeMoved(e) {
		return grid.Coord{}, false
	}
	return p.writtenPair(call.Args)
}

func (p *Program) writtenPair(pair []ast.Expr) (grid.Coord, bool) {
	x, hasX := p.wholeNumber(pair[0])
	y, hasY := p.wholeNumber(pair[1])
	return grid.XY(x, y), hasX && hasY
}

// mayBeMoved reports whether a coord in a local may have been changed in place:
// whether anything but the level, the generator and area.new gets hold of it.
func (p *Program) mayBeMoved(e ast.Expr) bool {
	v := p.variable(e)
	return v != nil && (p.variable(v.values[0]) != nil || slices.ContainsFunc(v.uses, func(use *site) bool {
		if call, isCall := use.parent.(*ast.FuncCallExpr); isCall && use.role == passed {
			entry := p.callee(call, mostSteps)
			return entry == nil || entry.Owner != "level" && entry.Owner != "generator" && entry.FullName() != "area.new"
		}
		return use.role != member
	}))
}
