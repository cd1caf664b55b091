package lint

import (
	"slices"
	"strings"

	"github.com/yuin/gopher-lua/ast"

	"drl/api"
	"drl/lua"
)

// checkDefinition warns of what a registration accepts, but what will not work as meant.
func (p *Program) checkDefinition(call *ast.FuncCallExpr) {
	noun, _, t := p.registration(call)
	if t == nil {
		return
	}
	p.checkValues(noun, t)
	if noun == "cell" {
		p.checkActing(t)
	}
	if flags, isTable := fieldOf(t, "flags").(*ast.TableExpr); isTable {
		for _, flag := range elements(flags) {
			p.checkFlag(flag, noun)
		}
	}
	for _, f := range t.Fields {
		fn, isFunction := f.Value.(*ast.FunctionExpr)
		if hook := declaredAPI().fields[noun][literal(f.Key)]; isFunction && hook != nil {
			p.checkParameters(fn, hook)
		}
	}
}

// flagGroups gives the group of constants that the flags of each type come from.
var flagGroups = map[string]string{
	"being": "being flag", "player": "being flag", "item": "item flag", "cell": "cell flag", "level": "level flag",
	"missile": "missile flag",
}

// checkFlag warns of a flag of another type's, whose number means something else here.
func (p *Program) checkFlag(e ast.Expr, typ string) {
	flag, wanted := declaredAPI().members[""][p.global(e)], flagGroups[typ]
	if flag != nil && wanted != "" && flag.Kind == api.ConstantEntry && flag.Owner != wanted && strings.HasSuffix(flag.Owner, " flag") {
		p.report(p.siteOf(e), placeOf(e), "wrong-flag", false, "%s is %s; here its number is taken for %s", flag.Name, describe(flag.Owner),
			describe(wanted))
	}
}

// checkParameters warns of a hook's parameter that has the name of another of them.
// A "being" is let pass, as scripts call any being that.
func (p *Program) checkParameters(fn *ast.FunctionExpr, hook *api.Entry) {
	for i, name := range fn.ParList.Names {
		if place := slices.IndexFunc(hook.Params, func(param api.Param) bool { return param.Name == name }); place >= 0 && place != i &&
			name != "being" {
			var names []string
			for _, param := range hook.Params {
				names = append(names, param.Name)
			}
			p.report(p.siteOf(fn), placeOf(fn), "parameter-order", false, "%s is given (%s), so %s must be its parameter %d", hook.Name,
				strings.Join(names, ", "), name, place+1)
			return
		}
	}
}

// isState reports whether a function is written in the states of a register_ai.
func (p *Program) isState(fn *site) bool {
	states := p.siteOf(fn.parent)
	return states != nil && states.field == "states" && p.blueprintOf(states) == "ai"
}

// checkNextState warns of a state that an AI returns, and that no AI has or could be given.
func (p *Program) checkNextState(s *site, next *ast.StringExpr) {
	d, name := &p.declared, next.Value
	if !s.returned || s.in == nil || !p.isState(s.in.site) || d.compared[name] || d.written[name] {
		return
	}
	for _, ai := range p.runtimes[0].Prototypes("ais") {
		if states, isTable := ai.RawGetString("states").(*lua.Table); isTable && states.RawGetString(name) != lua.Nil {
			return
		}
	}
	var known []string
	states := s.in.site.parent.(*ast.TableExpr)
	_, ai, _ := p.registration(p.siteOf(p.siteOf(states).parent).parent.(*ast.FuncCallExpr))
	for _, f := range states.Fields {
		known = append(known, literal(f.Key))
	}
	p.report(s, placeOf(next), "unknown-state", false, "the AI %q has no state %q%s", ai, name, suggest(name, known))
}
