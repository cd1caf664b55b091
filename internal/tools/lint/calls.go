package lint

import (
	"slices"
	"strings"

	"github.com/yuin/gopher-lua/ast"

	"drl/api"
	"drl/lua"
)

func (p *Program) checkCall(s *site, call *ast.FuncCallExpr) {
	if typ := p.typeOf(call.Receiver); call.Receiver != nil && memberOf(typ, call.Method) == nil {
		p.checkMember(s, placeOf(call), typ, call.Method, called)
	}
	entry := p.callee(call, mostSteps)
	if entry == nil {
		return
	}
	args, sound := p.arguments(s, call, entry)
	if !sound {
		return
	}
	// What stock Lua defines takes whatever it is given.
	fn, isFunction := p.loadedValue(entry.Owner, entry.Name).(*lua.Function)
	enforced := !isFunction || fn.IsG
	for i, param := range entry.Params {
		switch {
		case param.Name == "...":
			return
		case i < len(args):
			p.checkArgument(s, entry, param, args[i], enforced)
		case !param.Optional && !openEnded(args) && takes[param.Types[0]] != nil:
			p.report(s, placeOf(call), "argument-count", enforced, "%s needs %s; it is called as %s", entry.FullName(), param.Name,
				signature(entry))
			return
		}
	}
	if len(args) > len(entry.Params) {
		p.report(s, placeOf(call), "argument-count", false, "%s ignores what follows its arguments; it is called as %s", entry.FullName(),
			signature(entry))
	}
	if registry := recordedIDs[entry.FullName()]; registry != "" && len(args) > 0 {
		p.checkIDs(args[0], registry, false)
	}
	if entry.FullName() == "player:exit" && len(args) > 1 {
		p.checkArrival(args[0], args[1])
	}
	p.checkTile(entry, args)
}

// recordedIDs gives the registry behind the functions that take any string, and do nothing with an unknown one.
var recordedIDs = map[string]string{
	"player:add_medal": "medals", "player:has_medal": "medals", "player:remove_medal": "medals",
	"player:add_badge": "badges", "player:has_badge": "badges", "player:remove_badge": "badges",
}

// checkIteration reports an iterator that is taken for a table.
func (p *Program) checkIteration(s *site, call *ast.FuncCallExpr) {
	name := p.global(call.Func)
	inner, isCall := argument(call, 0).(*ast.FuncCallExpr)
	if !isCall || name != "pairs" && name != "ipairs" || !p.isStockGlobal(name) {
		return
	}
	if entry := p.callee(inner, mostSteps); entry != nil && entry.Type == "iterator" {
		p.report(s, placeOf(call), "bad-argument", true, "%s gives an iterator, not a table: leave %s out, as in for x in %[1]s() do",
			entry.FullName(), name)
	}
}

func signature(e *api.Entry) string {
	var names []string
	for _, param := range e.Params {
		if param.Optional {
			param.Name = "[" + param.Name + "]"
		}
		names = append(names, param.Name)
	}
	return e.FullName() + "(" + strings.Join(names, ", ") + ")"
}

// arguments returns a call's arguments without the receiver. It reports false
// if they cannot be told, as after a dot and a colon have been confused.
func (p *Program) arguments(s *site, call *ast.FuncCallExpr, entry *api.Entry) ([]ast.Expr, bool) {
	isMethod := entry.Kind == api.MethodEntry
	switch {
	case isMethod == (call.Receiver != nil):
		return call.Args, true
	case isMethod:
		required := slices.IndexFunc(append(slices.Clone(entry.Params), api.Param{Optional: true}), func(p api.Param) bool {
			return p.Optional
		})
		if len(call.Args) > 0 && p.fits(call.Args[0], entry.Owner) && (len(call.Args) > required || openEnded(call.Args)) {
			return call.Args[1:], p.typeOf(call.Args[0]) != ""
		}
		p.report(s, placeOf(call), "dot-for-colon", true, "%s is a method: call it with a colon, as %s", entry.Name, signature(entry))
	case len(entry.Params) > 0 && strings.HasPrefix(p.typeOf(call.Receiver), libraryPrefix):
		fails := !p.fits(call.Receiver, entry.Params[0].Types...)
		p.report(s, placeOf(call), "colon-for-dot", fails, "%s is no method: call it with a dot, as %s", entry.Name, signature(entry))
	}
	return nil, false
}

// idKinds gives the registry that a kind of parameter names an entry of.
var idKinds = map[string]string{
	"cell_id": "cells", "cell_ids": "cells", "being_id": "beings", "item_id": "items", "level_id": "levels", "affect_id": "affects",
	"perk_id": "perks", "state_id": "affects",
}

func (p *Program) checkArgument(s *site, entry *api.Entry, param api.Param, arg ast.Expr, enforced bool) {
	if typ := p.typeOf(arg); !p.fits(arg, param.Types...) && (typ != "nil" || !param.Optional) {
		nouns, wanted := api.Types(), []string{}
		for _, kind := range param.Types {
			wanted = append(wanted, nouns[kind])
		}
		p.report(s, placeOf(arg), "bad-argument", enforced, "%s: %s must be %s, got %s%s", entry.FullName(), param.Name,
			strings.Join(wanted, " or "), describe(typ), p.constantHint(arg, param.Types...))
		return
	}
	if param.Name == "text" && (entry.Owner == "ui" || entry.Name == "add_history") {
		p.checkMessage(arg, entry)
	}
	for _, kind := range param.Types {
		switch registry := idKinds[kind]; {
		case kind == "position" || kind == "square" || kind == "spot":
			p.checkSquare(arg)
		case kind == "cell_ids":
			p.checkIDList(arg, registry)
		case registry != "":
			p.checkSpec(arg, registry, true)
		}
	}
	if t, isTable := p.constant(arg).(*ast.TableExpr); isTable && options[entry.FullName()] != "" {
		p.checkOptions(entry, t)
	}
}

// constantHint offers the constant that a string may be meant for, if one of the kinds takes constants.
func (p *Program) constantHint(e ast.Expr, kinds ...string) string {
	written, isString := p.text(e)
	if !isString || !p.fits(&ast.NumberExpr{Value: "0"}, kinds...) {
		return ""
	}
	return api.ConstantHint(written)
}

// options lists the keys of the functions that take a table of them.
var options = map[string]string{
	"level:summon":         "id count area cell empty",
	"level:roll_item":      "level type reqs weights unique_mod exotic_mod special_mod",
	"level:roll_being":     "level weights reqs diffmod list",
	"level:flood_items":    "amount level type weights reqs unique_mod exotic_mod special_mod",
	"level:flood_monster":  "id danger amount area flags",
	"level:flood_monsters": "danger amount area flags no_groups level weights reqs diffmod list",
}

func (p *Program) checkOptions(entry *api.Entry, t *ast.TableExpr) {
	known := strings.Fields(options[entry.FullName()])
	for _, f := range p.allFields(t) {
		switch name := literal(f.Key); {
		case name == "":
		case p.siteOf(f.Key).file.isLater() && p.reportElsewhere(p.siteOf(f.Key), placeOf(f.Key), true, name, "option."):
		case !slices.Contains(known, name):
			p.report(p.siteOf(f.Key), placeOf(f.Key), "unknown-field", false, "%s ignores the option %q%s", entry.FullName(), name,
				suggest(name, known))
		case name == "id":
			p.checkIDs(f.Value, "beings", true)
		case name == "cell":
			p.checkIDList(f.Value, "cells")
		case name == "list":
			p.checkIDList(f.Value, "beings")
		}
	}
}
