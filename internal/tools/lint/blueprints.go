package lint

import (
	"maps"
	"slices"
	"strings"

	"github.com/yuin/gopher-lua/ast"

	"drl/api"
	"drl/lua"
)

// registration reads register_noun "id" { fields }, in either of its forms. The
// noun is "" for any other call, and the id if it is computed.
func (p *Program) registration(call *ast.FuncCallExpr) (noun, id string, fields *ast.TableExpr) {
	head, definition := call, argument(call, 1)
	if inner, curried := call.Func.(*ast.FuncCallExpr); curried {
		head, definition = inner, argument(call, 0)
	}
	name := p.global(head.Func)
	noun, isRegister := strings.CutPrefix(name, "register_")
	if !isRegister || registries[noun] == "" || definition == nil {
		return "", "", nil
	}
	id, _ = p.text(argument(head, 0))
	fields, _ = p.constant(definition).(*ast.TableExpr)
	return noun, id, fields
}

// blueprintOf returns the noun of the registration that a value is a field of, or "".
func (p *Program) blueprintOf(s *site) string {
	if t, inTable := s.parent.(*ast.TableExpr); inTable {
		if call, isCall := p.siteOf(t).parent.(*ast.FuncCallExpr); isCall {
			noun, _, _ := p.registration(call)
			return noun
		}
	}
	return ""
}

// checkBlueprint checks a definition that loading has not checked already.
func (p *Program) checkBlueprint(s *site, call *ast.FuncCallExpr) {
	noun, _, t := p.registration(call)
	if t == nil || p.hasRegistered(s) || !p.isStockGlobal("register_"+noun) || len(p.declared.references["blueprints"]) > 0 {
		return
	}
	schema := declaredAPI().fields[noun]
	for _, f := range t.Fields {
		name := literal(f.Key)
		switch field := schema[name]; {
		case name == "":
		case field == nil:
			p.checkField(noun, f)
		case name == "ai_type" && literal(f.Value) != "":
			p.checkIDs(f.Value, "ais", true)
		case strings.HasPrefix(field.Type, "id(") && literal(f.Value) != "":
			p.checkIDs(f.Value, strings.Trim(field.Type[len("id"):], "()"), true)
		}
	}
}

func (p *Program) checkField(noun string, f *ast.Field) {
	name, s := literal(f.Key), p.siteOf(f.Key)
	derived := slices.ContainsFunc(p.runtimes[0].Prototypes(registries[noun]), func(proto api.Prototype) bool {
		return proto.RawGetString(name) != lua.Nil
	})
	if derived || p.typeOf(f.Value) == "nil" || p.reportElsewhere(s, placeOf(f.Key), true, name, "hook.") {
		return
	}
	what := "field"
	if p.typeOf(f.Value) == "function" {
		what = "hook"
	}
	known := slices.Collect(maps.Keys(declaredAPI().fields[noun]))
	hint := suggest(name, known)
	hint.text = api.FieldHint(noun, name, known)
	p.report(s, placeOf(f.Key), "unknown-"+what, true, "register_%s: unknown %s %q%s", noun, what, name, hint)
}
