package lint

import (
	"fmt"
	"slices"

	"github.com/yuin/gopher-lua/ast"

	"drl/engine/grid"
)

// checkArea warns of an area that is written out with its numbers in the wrong order.
func (p *Program) checkArea(s *site, call *ast.FuncCallExpr) {
	r, written := p.writtenArea(call)
	if !written || r.B == (grid.Coord{}) || p.mayBeReshaped(s) { // one that ends at (0,0) is meant to be empty
		return
	}
	fits := func(r grid.Area) bool { return r.Proper() && r == r.Clip() }
	sorted := grid.Area{A: grid.XY(min(r.A.X, r.B.X), min(r.A.Y, r.B.Y)), B: grid.XY(max(r.A.X, r.B.X), max(r.A.Y, r.B.Y))}
	byAxis := grid.Area{A: grid.XY(r.A.X, r.B.X), B: grid.XY(r.A.Y, r.B.Y)}
	transposed := grid.Area{A: grid.XY(r.A.Y, r.A.X), B: grid.XY(r.B.Y, r.B.X)}
	var fault string
	switch {
	case !r.Proper():
		fault = "is empty, as its first corner is not the top left one"
	case r.A.X > grid.Width || r.A.Y > grid.Height:
		fault = "lies off the map"
	case r.B.Y > grid.Height+1 && fits(transposed):
		fault = "reaches far below the map"
	default:
		return
	}
	hint, readings := "; the order is x1, y1, x2, y2", []grid.Area{sorted, byAxis, transposed}
	if i := slices.IndexFunc(readings, fits); i >= 0 {
		hint += ": did you mean " + corners(readings[i]) + "?"
	}
	p.report(s, placeOf(call), "odd-area", false, "the area %s %s%s", corners(r), fault, hint)
}

func corners(r grid.Area) string { return fmt.Sprintf("(%d,%d,%d,%d)", r.A.X, r.A.Y, r.B.X, r.B.Y) }

func (p *Program) writtenArea(call *ast.FuncCallExpr) (r grid.Area, written bool) {
	var hasA, hasB bool
	switch {
	case p.path(call.Func) != "area.new":
	case len(call.Args) == 2:
		r.A, hasA = p.writtenCoord(call.Args[0])
		r.B, hasB = p.writtenCoord(call.Args[1])
	case len(call.Args) == 4:
		r.A, hasA = p.writtenPair(call.Args[:2])
		r.B, hasB = p.writtenPair(call.Args[2:])
	}
	return r, hasA && hasB
}

// reshapers are the methods of an area that mend it, or show that the author expects it to be odd.
var reshapers = []string{"fix", "proper", "clamp", "expand", "expanded"}

// mayBeReshaped reports whether a new area may be only a starting value, or something to compare with.
func (p *Program) mayBeReshaped(s *site) bool {
	uses := []*site{s}
	if s.holder != nil {
		uses = s.holder.uses
	}
	return isCompared(s) || p.declared.written["a"] || p.declared.written["b"] || slices.ContainsFunc(uses, func(use *site) bool {
		call, isCall := use.parent.(*ast.FuncCallExpr)
		return isCall && slices.Contains(reshapers, p.calledName(call))
	})
}
