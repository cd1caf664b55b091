package lint

import (
	"slices"

	"github.com/yuin/gopher-lua/ast"
)

// noteStores ties each value that is put into a table, by an assignment or by
// table.insert, to the constructors that the table may have come from.
func (p *Program) noteStores() {
	for _, s := range p.sites {
		var into ast.Expr
		var field ast.Field
		switch e := s.expr.(type) {
		case *ast.AttrGetExpr:
			into, field.Value = e.Object, s.value
			if key, fixed := p.constant(e.Key).(ast.ConstExpr); fixed {
				field.Key = key
			}
		case *ast.FuncCallExpr:
			if p.path(e.Func) == "table.insert" && len(e.Args) > 1 {
				into, field.Value = e.Args[0], e.Args[len(e.Args)-1]
			}
		}
		if field.Value == nil {
			continue
		}
		for _, c := range p.choices(into) {
			if t, isTable := c.expr.(*ast.TableExpr); isTable {
				p.stores[t] = append(p.stores[t], &field)
			}
		}
	}
}

// storedElements returns what is put into a table after it is made, other than under a name.
func (p *Program) storedElements(t *ast.TableExpr) (values []ast.Expr) {
	for _, f := range p.stores[t] {
		if literal(f.Key) == "" {
			values = append(values, f.Value)
		}
	}
	return values
}

// allFields returns the fields that a table is written with, and those that it is given later.
func (p *Program) allFields(t *ast.TableExpr) []*ast.Field {
	return slices.Concat(t.Fields, p.stores[t])
}
