package lint

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/yuin/gopher-lua/ast"

	"drl/api"
	"drl/lua"
)

func (p *Program) checkGlobal(s *site, e *ast.IdentExpr) {
	d, name := &p.declared, e.Value
	if p.locals[e] != nil || s.file.ownsNames || d.anyGlobal || declaredAPI().members[""][name] != nil ||
		p.loadedValue("", name) != lua.Nil || p.has(d.globals, name) || s.file.hasByDialect(name) {
		return
	}
	hint := suggest(name,
		slices.AppendSeq(slices.AppendSeq(p.loadedNames(""), maps.Keys(d.globals.names)), maps.Keys(declaredAPI().members[""])))
	switch {
	case s.role == assigned:
		p.report(s, placeOf(e), "unknown-global", true,
			"assignment to undeclared global %q; make it local, or declare it with core.declare(%[1]q)%s", name, hint)
	case p.reportElsewhere(s, placeOf(e), true, name, ""):
	case api.Withheld(name) != "":
		p.report(s, placeOf(e), "unknown-global", true, "%s", api.Withheld(name))
	case !d.replaced["."+name]: // otherwise the assignment is the cause
		p.report(s, placeOf(e), "unknown-global", true, "undeclared global %q%s", name, cmp.Or(advice{text: p.localHints[name]}, hint))
	}
}

func (p *Program) checkIndex(s *site, e *ast.AttrGetExpr) {
	if p.isMapSquare(e) {
		p.checkSquare(e.Key)
		if s.role == assigned {
			p.checkIDs(s.value, "cells", true)
		}
	}
	if flags, isIndex := e.Object.(*ast.AttrGetExpr); isIndex && literal(flags.Key) == "flags" {
		p.checkFlag(e.Key, p.typeOf(flags.Object))
	}
	if _, isNumber := p.number(e.Key); isNumber && s.role == assigned && slices.Contains(thingTypes, p.typeOf(e.Object)) &&
		len(p.declared.properties.computed) == 0 {
		p.report(s, placeOf(e), "read-only", false, "writing a number key of %s does nothing; to set a flag, write to flags",
			describe(p.typeOf(e.Object)))
	}
	name, fixed := p.text(e.Key)
	if !fixed {
		return
	}
	typ, owner := p.typeOf(e.Object), p.global(e.Object)
	if id, isLiteral := e.Key.(*ast.StringExpr); isLiteral && s.role == indexed && p.declared.ids[owner] != nil && p.isStockGlobal(owner) {
		p.checkID(id, owner, true)
	}
	if s.role == assigned && p.typeOf(s.value) == "function" {
		p.checkHookName(s, owner, name)
	}
	switch entry := memberOf(typ, name); {
	case entry == nil:
		p.checkMember(s, placeOf(e), typ, name, s.role)
	case s.role != assigned:
	case typ == "eq":
		p.checkIDs(s.value, "items", true)
	case api.IgnoredWrites[entry.FullName()] != "" && !p.declared.properties.names[name]:
		p.report(s, placeOf(e), "read-only", false, "%s: writing it does nothing; %s", entry.FullName(), api.IgnoredWrites[entry.FullName()])
	case entry.ReadOnly && !p.declared.properties.names[name]:
		p.report(s, placeOf(e), "read-only", true, "%s is read-only", entry.FullName())
	case isStrict(typ) && entry.Type == "int" && entry.Kind == api.PropertyEntry && !p.fits(s.value, "int") &&
		!p.declared.properties.names[name]:
		p.report(s, placeOf(e), "bad-argument", true, "%s must be a number, got %s%s", entry.FullName(), describe(p.typeOf(s.value)),
			p.constantHint(s.value, "int"))
	case isStrict(typ) && entry.Type == "int" && !p.declared.properties.names[name]:
		p.checkWhole(s.value, name)
	}
}

func (p *Program) isStockGlobal(name string) bool {
	return !p.declared.replaced["."+name] && !p.declared.globals.names[name]
}

func (p *Program) isMapSquare(e ast.Expr) bool {
	square, isIndex := e.(*ast.AttrGetExpr)
	return isIndex && p.path(square.Object) == "level.map"
}

// checkMember reports a name that the API does not give the type, unless a script does.
func (p *Program) checkMember(s *site, at place, typ, name string, use role) {
	d := &p.declared
	if owners(typ) == nil || d.unread[name] || isStrict(typ) && p.has(d.properties, name) {
		return
	}
	var known, prefixes []string
	for _, owner := range owners(typ) {
		full := owner + "." + name
		if d.replaced[full] || p.loadedValue(owner, name) != lua.Nil || d.handed[owner] && p.spelt(name) ||
			d.probed[full] && !isStrict(typ) {
			return
		}
		known = slices.AppendSeq(append(known, p.loadedNames(owner)...), maps.Keys(declaredAPI().members[owner]))
		prefixes = append(prefixes, owner+".")
	}
	fails := use == called || use == indexed || isStrict(typ) || typ == libraryPrefix+"kills"
	switch {
	case d.stored[name] && (use == called || !isStrict(typ)):
	case typ == "inv" && use != called: // any item's id is a key
	case !fails && (use == assigned || use == tested || isHookName(name)):
	case p.reportElsewhere(s, at, fails, name, prefixes...):
	case use == called:
		p.report(s, at, "unknown-method", true, "%s has no function %q%s", describe(typ), name, suggest(name, known))
	default:
		hint := suggest(name, slices.AppendSeq(known, maps.Keys(d.properties.names)))
		if hint.text == "" && use == assigned {
			hint.text = "; create it with add_property"
		}
		p.report(s, at, "unknown-property", fails, "%s has no property %q%s", describe(typ), name, hint)
	}
}

// checkHookName reports a function that is named like a hook, which nothing will call.
func (p *Program) checkHookName(s *site, owner, name string) {
	hooked := owner == "generator" ||
		slices.ContainsFunc(p.runtimes, func(r *api.Runtime) bool { return owner != "" && r.Ledger().Setup.Module == owner })
	if name == "OnEnterLevel" && hooked && !s.file.isLater() && len(p.declared.references[name]) == 0 {
		p.report(s, placeOf(s.expr), "old-name", false, "OnEnterLevel is another version's name: use OnEnter")
	}
	if (name == "OnCreatePlayer" || name == "OnLoadBase") && hooked && len(p.declared.references[name]) == 0 {
		p.report(s, placeOf(s.expr), "unknown-hook", false, "%s.%s never runs, as a module loads after the player is made; use OnLoaded", owner, name)
	}
	if !hooked || isHookName(name, "perk") || len(p.declared.references[name]) > 0 || p.reportElsewhere(s, placeOf(s.expr), false, name, "hook.") {
		return
	}
	if strings.HasPrefix(name, "On") {
		known := slices.Collect(maps.Keys(declaredAPI().fields["module"]))
		p.report(s, placeOf(s.expr), "unknown-hook", false, "%s.%s is no hook, and nothing calls it%s", owner, name,
			suggest(name, known))
	}
}
