package lint

import (
	"maps"
	"slices"
	"strings"

	"github.com/yuin/gopher-lua/ast"

	"drl/api"
	"drl/engine/text"
	"drl/lua"
)

// registries gives the global table that each register_ function fills.
var registries = api.Registries()

// idUse is a literal that names no entry so far.
type idUse struct {
	id       *ast.StringExpr
	registry string
	certain  bool
}

// checkIDs checks each literal that an expression may be.
func (p *Program) checkIDs(e ast.Expr, registry string, certain bool) {
	for _, c := range p.choices(e) {
		p.checkChoice(c, registry, certain)
	}
}

func (p *Program) checkChoice(c choice, registry string, certain bool) {
	id, isLiteral := c.expr.(*ast.StringExpr)
	if !isLiteral || c.indirect && p.mayBeSortedOut(id.Value) {
		return
	}
	guarded := c.indirect && p.declared.probed[registry+"."] // as by "if beings[id] then"
	p.checkID(id, registry, certain && !c.overwritten && !guarded)
}

// mayBeSortedOut reports whether a test may send a value that comes through a
// variable elsewhere: it is compared with, or is an id of some other kind.
func (p *Program) mayBeSortedOut(id string) bool {
	return id == "" || p.declared.compared[id] ||
		slices.ContainsFunc([]string{"cells", "beings", "items"}, func(registry string) bool { return p.isRegistered(registry, id) })
}

// checkSpec is checkIDs that also takes { id, … }.
func (p *Program) checkSpec(e ast.Expr, registry string, certain bool) {
	for _, c := range p.choices(e) {
		if t, isTable := c.expr.(*ast.TableExpr); isTable {
			ids := []ast.Expr{firstElement(t)}
			if p.siteOf(t).file.isLater() { // which picks one of them
				ids = elements(t)
			}
			for _, id := range ids {
				p.checkIDs(id, registry, certain && !c.overwritten)
			}
		}
		p.checkChoice(c, registry, certain)
	}
}

// checkIDList is checkIDs that also takes a list of ids, or a table keyed by them.
func (p *Program) checkIDList(e ast.Expr, registry string) {
	for _, c := range p.choices(e) {
		if t, isTable := c.expr.(*ast.TableExpr); isTable {
			for _, f := range p.allFields(t) {
				p.checkIDs(f.Key, registry, !c.overwritten)
				p.checkIDs(f.Value, registry, !c.overwritten)
			}
		}
		p.checkChoice(c, registry, true)
	}
}

func (p *Program) checkID(id *ast.StringExpr, registry string, certain bool) {
	if !p.isRegistered(registry, id.Value) && (id.Value != "" || !p.siteOf(id).file.isLater()) {
		p.usedAsID[id], p.doubtful = true, append(p.doubtful, idUse{id, registry, certain})
	}
}

// derived says how registering a being or an item names the entries that come with it.
var derived = map[string]struct {
	affix
	from string
}{
	"cells": {affix{"", "corpse"}, "beings"}, "items": {affix{"nat_", ""}, "beings"},
	"missiles": {affix{"m", ""}, "items"}, "shotguns": {affix{"s", ""}, "items"},
}

func (p *Program) isRegistered(registry, id string) bool {
	d := &p.declared
	if d.ids[registry] == nil || d.ids[registry].names[id] || d.unread[id] || d.probed[registry+"."+id] ||
		p.loadedValue(registry, id) != lua.Nil || api.IsLaterID(registry, id) ||
		registry == "affects" && (id == "tired" || id == "running") {
		return true
	}
	rule, derives := derived[registry]
	if !derives || !strings.HasPrefix(id, rule.prefix) || !strings.HasSuffix(id, rule.suffix) {
		return false
	}
	return p.has(d.ids[rule.from], id[len(rule.prefix):len(id)-len(rule.suffix)])
}

// settleIDs reports the unknown ids that no computed registration accounts for.
func (p *Program) settleIDs() {
	for _, use := range p.doubtful {
		set, id := p.declared.ids[use.registry], use.id.Value
		// What is registered at the top of a file has been seen by loading it.
		later := slices.ContainsFunc(set.computed, func(s *site) bool { return s.in != nil || !p.hasRegistered(s) })
		if later && p.spelt(id) {
			continue
		}
		pending := slices.ContainsFunc(set.computed, func(s *site) bool { return !p.hasRegistered(s) })
		known := slices.AppendSeq(p.loadedNames(use.registry), maps.Keys(set.names))
		code, message := p.runtimes[0].UnknownID(use.registry, id, known...)
		hint := advice{message, id, text.Suggest(id, known)}
		for _, proto := range p.runtimes[0].Prototypes(use.registry) {
			if strings.EqualFold(proto.Text("name"), id) {
				hint.fix = proto.Text("id")
				break
			}
		}
		p.report(p.siteOf(use.id), placeOf(use.id), code, use.certain && !pending && !p.forOtherGame(), "%s", hint)
	}
}

// hasRegistered reports whether loading has made an entry at a site.
func (p *Program) hasRegistered(s *site) bool {
	from, to := s.expr.Line(), s.expr.Line()
	for _, e := range []ast.Expr{s.expr, s.parent} {
		if call, isCall := e.(*ast.FuncCallExpr); isCall {
			to = max(to, call.LastLine())
		}
	}
	for _, r := range p.runtimes {
		for _, origin := range r.Ledger().Origins {
			if origin.File == s.file.Name && from <= origin.Line && origin.Line <= to {
				return true
			}
		}
	}
	return false
}

// checkComparison warns of an id that something is compared with and can never be.
func (p *Program) checkComparison(subject, other ast.Expr) {
	id, isLiteral := other.(*ast.StringExpr)
	index, isIndex := subject.(*ast.AttrGetExpr)
	switch {
	case isLiteral && slices.Contains(thingTypes, p.typeOf(subject)):
		p.report(p.siteOf(id), placeOf(id), "never-equal", false, "%s is never equal to a string; compare its id",
			describe(p.typeOf(subject)))
	case !isLiteral || !isIndex || id.Value == "":
	case p.isMapSquare(index) && p.siteOf(id).file.isLater():
		p.report(p.siteOf(id), placeOf(id), "never-equal", false, "in DRL 0.10 level.map gives a nid; compare level:get_cell_id( c )")
	case p.isMapSquare(index):
		p.checkID(id, "cells", false)
	case literal(index.Key) != "id":
	case p.typeOf(index.Object) == "item":
		p.checkID(id, "items", false)
	case p.typeOf(index.Object) == "being", p.typeOf(index.Object) == "thing" && !p.isRegistered("items", id.Value):
		p.checkID(id, "beings", false)
	}
}
