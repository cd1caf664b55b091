package lint

import (
	"slices"
	"strings"

	"github.com/yuin/gopher-lua/ast"

	"drl/api"
)

func (f *file) isLater() bool { return f.dialect == api.LaterDialect }

// formOf returns, of the ways to call a function in a file, the first that the arguments fit; or else the usual one.
func (p *Program) formOf(call *ast.FuncCallExpr, entry *api.Entry) *api.Entry {
	if len(entry.Forms) == 0 {
		return entry
	}
	usual, args := entry.In(p.siteOf(call).file.dialect), call.Args
	if entry.Kind == api.MethodEntry && call.Receiver == nil && len(args) > 0 {
		args = args[1:]
	}
	misfits := func(form *api.Entry) (count int) {
		for i, param := range form.Params {
			if param.Name == "..." {
				return count
			} else if i < len(args) && !p.fits(args[i], param.Types...) && (p.typeOf(args[i]) != "nil" || !param.Optional) ||
				i >= len(args) && !param.Optional && !openEnded(args) {
				count++
			}
		}
		return count + max(len(args)-len(form.Params), 0)
	}
	best := usual
	for i := range entry.Forms {
		if form := &entry.Forms[i]; form.Dialect == "" && misfits(form) < misfits(best) {
			best = form
		}
	}
	return best
}

// reportElsewhere reports a name of another version, if it is one under any of the prefixes.
func (p *Program) reportElsewhere(s *site, at place, certain bool, name string, prefixes ...string) bool {
	for _, prefix := range prefixes {
		if code, what := api.Elsewhere(prefix + name); code != "" {
			p.report(s, at, code, certain, "%s is %s", name, what)
			return true
		}
	}
	return false
}

// hasByDialect reports whether a global that nothing declares has a value in a file all the same.
func (f *file) hasByDialect(global string) bool {
	return f.isLater() && strings.HasPrefix(global, "SPRITE_")
}

// isStyleCell reports whether a translation's cell stands for one of the level's style.
func isStyleCell(id ast.Expr) bool {
	return slices.Contains([]string{"FLOOR", "WALL", "DOOR"}, literal(id))
}

// forOtherGame reports whether a mod is loaded that may use the ids of a game that is not ours.
func (p *Program) forOtherGame() bool {
	return slices.ContainsFunc(p.runtimes, (*api.Runtime).ForOtherGame)
}
