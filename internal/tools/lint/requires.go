package lint

import (
	"path"
	"slices"
	"strings"

	"github.com/yuin/gopher-lua/ast"

	"drl/lua"
)

// followRequires marks the files that a loaded one asks for, even in a branch
// that loading has not taken.
func (p *Program) followRequires() {
	for more := true; more; {
		more = false
		for _, s := range p.declared.requires {
			name, _ := p.text(argument(s.expr.(*ast.FuncCallExpr), 0))
			_, wanted, _ := strings.Cut(strings.ReplaceAll(name, `\`, "/"), ":")
			for _, f := range p.files {
				if s.file.loaded && !f.loaded && strings.EqualFold(f.Path, strings.TrimSuffix(path.Clean(wanted), ".lua")+".lua") {
					f.loaded, more = true, true
				}
			}
		}
	}
}

// StrayLevel returns the first level of a file that nothing can require, and where it is written; or "".
func (p *Program) StrayLevel(fileName string) (id string, at lua.Position) {
	f := p.fileNamed(fileName)
	if f == nil || f.loaded || len(f.levels) == 0 || p.declared.unread["require"] ||
		slices.ContainsFunc(p.declared.references["require"], p.mayRequireAnything) {
		return "", at
	}
	return f.levels[0].id, lua.Position{File: f.Name, Line: f.levels[0].from}
}

// mayRequireAnything reports whether a use of require is other than a call with a name that is written out.
func (p *Program) mayRequireAnything(s *site) bool {
	if s.role != called {
		return true
	}
	_, fixed := p.text(argument(s.parent.(*ast.FuncCallExpr), 0))
	return !fixed
}
