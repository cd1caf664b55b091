package lint

import (
	"slices"

	"github.com/yuin/gopher-lua/ast"
)

// actingFlags are those for which the engine runs a cell's OnAct.
var actingFlags = []string{"CF_OPENABLE", "CF_CLOSABLE", "CF_PUSHABLE"}

// checkActing warns of a cell's OnAct that nothing runs. The stock locked door has one, as DoomRL's does.
func (p *Program) checkActing(cell *ast.TableExpr) {
	s, hook, flags := p.siteOf(cell), fieldOf(cell, "OnAct"), fieldOf(cell, "flags")
	if p.typeOf(hook) != "function" || s.file.Library || s.holder != nil || !p.isStockGlobal("register_cell") || p.mayActOtherwise() {
		return
	}
	if list, isTable := flags.(*ast.TableExpr); flags != nil && (!isTable || slices.ContainsFunc(list.Fields, p.mayBeActingFlag)) {
		return
	}
	p.reportOdd(hook, "OnAct never runs, as the cell has none of the flags CF_OPENABLE, CF_CLOSABLE and CF_PUSHABLE")
}

func (p *Program) mayBeActingFlag(f *ast.Field) bool {
	name := p.global(f.Value)
	return f.Key != nil || declaredAPI().members[""][name] == nil || slices.Contains(actingFlags, name)
}

// mayActOtherwise reports whether scripts may run an OnAct themselves, or change a cell's flags.
func (p *Program) mayActOtherwise() bool {
	d := &p.declared
	return len(d.references["act"])+len(d.references["OnAct"])+len(d.unread) > 0 || d.written["flags"] ||
		slices.ContainsFunc(actingFlags, func(flag string) bool {
			return slices.ContainsFunc(d.references[flag], func(s *site) bool {
				_, listed := s.parent.(*ast.TableExpr)
				return !listed && (s.role != member || p.siteOf(s.parent).role == assigned)
			})
		})
}
