package lint

import (
	"maps"
	"slices"

	"github.com/yuin/gopher-lua/ast"
)

// checkArrival reports a name given to player:exit that no script sets, or only the builders of other levels.
func (p *Program) checkArrival(where, arrival ast.Expr) {
	set := p.declared.arrivals
	for _, c := range p.choices(arrival) {
		name, isLiteral := c.expr.(*ast.StringExpr)
		if !isLiteral || name.Value == "" {
			continue
		}
		p.usedAsID[name] = true
		to, _ := p.text(where)
		if !p.has(set, name.Value) {
			p.report(p.siteOf(name), placeOf(name), "unknown-arrival", !c.overwritten && len(set.computed) == 0,
				"no level:set_arrival names %q%s", name.Value, suggest(name.Value, slices.Sorted(maps.Keys(set.names))))
		} else if others := p.levelsSetting(name.Value); !c.indirect && to != "" && others != nil && !slices.Contains(others, to) {
			p.report(p.siteOf(name), placeOf(name), "unknown-arrival", false, "the arrival %q is set by the level %q, not by %q",
				name.Value, others[0], to)
		}
	}
}

// levelsSetting lists the levels whose definitions set an arrival; nil if it may be set elsewhere too.
func (p *Program) levelsSetting(name string) (ids []string) {
	if len(p.declared.arrivals.computed) > 0 {
		return nil
	}
	for _, s := range p.declared.references["set_arrival"] {
		call, isCall := s.expr.(*ast.FuncCallExpr)
		if !isCall {
			return nil
		}
		if slices.ContainsFunc(p.choices(argument(call, 0)), func(c choice) bool { return literal(c.expr) == name }) {
			if ids = append(ids, s.file.levelAt(call.Line())); slices.Contains(ids, "") {
				return nil
			}
		}
	}
	return ids
}
