package lint

import (
	"slices"

	"github.com/yuin/gopher-lua/ast"

	"drl/api"
)

// listed returns the strings that an expression may be, or may hold in lists within lists.
func (p *Program) listed(e ast.Expr, depth int) (all []*ast.StringExpr) {
	for _, c := range p.choices(e) {
		if s, isString := c.expr.(*ast.StringExpr); isString {
			all = append(all, s)
		} else if list, isTable := c.expr.(*ast.TableExpr); isTable && depth > 0 {
			for _, element := range elements(list) {
				all = append(all, p.listed(element, depth-1)...)
			}
		}
	}
	return all
}

// checkVaultLegend checks each id that an entry may pick.
func (p *Program) checkVaultLegend(vault *ast.TableExpr) {
	legend, isTable := p.constant(fieldOf(vault, "legend")).(*ast.TableExpr)
	if !isTable {
		return
	}
	check := func(e ast.Expr, registry string) {
		for _, id := range p.listed(e, 2) {
			p.checkID(id, registry, false) // building the vault tells whether it is in use
		}
	}
	for _, f := range legend.Fields {
		check(f.Value, "cells")
		if entry, isTable := p.constant(f.Value).(*ast.TableExpr); isTable {
			check(fieldOf(entry, "being"), "beings")
			check(fieldOf(entry, "item"), "items")
		}
	}
}

// checkVaults checks the ids and tags that place_vault asks for against those that vaults have, and the other way round.
func (p *Program) checkVaults() {
	var given, asked []*ast.StringExpr
	for _, s := range p.sites {
		call, isCall := s.expr.(*ast.FuncCallExpr)
		if !isCall {
			continue
		}
		if noun, _, t := p.registration(call); noun == "vault" && t != nil && p.isStockGlobal("register_vault") {
			given = append(given, p.listed(fieldOf(t, "tags"), 1)...)
			p.checkVaultLegend(t)
		} else if options, isTable := p.constant(argument(call, 0)).(*ast.TableExpr); isTable && p.path(call.Func) == "generator.place_vault" {
			asked = append(asked, p.listed(fieldOf(options, "tags"), 1)...)
			p.checkIDs(fieldOf(options, "id"), "vaults", true)
		} else if call.Method == "get_vault" && p.typeOf(call.Receiver) == "level" {
			p.checkIDs(argument(call, 0), "vaults", true)
		}
	}
	had, wanted := valuesOf(given), append(valuesOf(asked), api.FloorTag)
	for _, r := range p.runtimes {
		for _, vault := range r.Vaults() {
			had = append(had, vault.Tags()...)
		}
	}
	for _, tag := range asked {
		if !slices.Contains(had, tag.Value) {
			p.report(p.siteOf(tag), placeOf(tag), "unknown-tag", false, "no vault has the tag %.60q%s", tag.Value, suggest(tag.Value, had))
		}
	}
	// A tag that nothing asks for may be meant for other mods, unless it is nearly one that is asked for.
	for _, tag := range given {
		if hint := suggest(tag.Value, wanted); hint.fix != "" && !slices.Contains(wanted, tag.Value) &&
			slices.Contains(append(had, api.FloorTag), hint.fix) {
			p.report(p.siteOf(tag), placeOf(tag), "unknown-tag", false, "nothing asks for the tag %.60q%s", tag.Value, hint)
		}
	}
}

func valuesOf(literals []*ast.StringExpr) (values []string) {
	for _, s := range literals {
		values = append(values, s.Value)
	}
	return values
}
