package lint

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/yuin/gopher-lua/ast"

	"drl/api"
	"drl/engine/gen"
	"drl/lua"
)

// checkTile checks the map and the translation table of a call that has them.
func (p *Program) checkTile(entry *api.Entry, args []ast.Expr) {
	var drawn, translation ast.Expr
	for i, param := range entry.Params[:min(len(args), len(entry.Params))] {
		switch param.Name {
		case "map":
			drawn = args[i]
			p.checkRows(drawn)
		case "layout":
			p.checkRows(args[i])
		case "translation":
			translation = args[i]
		}
	}
	stamps := entry.Name != "tile_new" && entry.Name != "create_translation"
	source, _ := p.constant(drawn).(*ast.StringExpr)
	for _, c := range p.choices(translation) {
		if t, isTable := c.expr.(*ast.TableExpr); isTable {
			p.checkTranslation(t, source, entry.Name != "create_translation", stamps)
		}
	}
	if t, isTable := p.constant(translation).(*ast.TableExpr); isTable && stamps && source != nil && p.isFinal(t) {
		p.checkCharacters(source, t)
	}
}

// rowLine returns the line of a map's row, counted from 0.
func (p *Program) rowLine(source *ast.StringExpr, row int) int {
	opening := p.siteOf(source).file.lines[source.Line()-1]
	if !strings.Contains(opening, "[[") && !strings.Contains(opening, "[=") {
		return source.Line()
	}
	if strings.HasSuffix(opening, "[") {
		row++ // Lua drops the line break after the bracket
	}
	blank := len(source.Value) - len(strings.TrimLeftFunc(source.Value, func(r rune) bool { return r <= ' ' }))
	return source.Line() + strings.Count(source.Value[:blank], "\n") + row
}

func (p *Program) checkRows(drawn ast.Expr) {
	for _, c := range p.choices(drawn) {
		source, isLiteral := c.expr.(*ast.StringExpr)
		if !isLiteral || c.overwritten || c.indirect && source.Value == "" {
			continue
		}
		if _, err := gen.ParseTile(source.Value, gen.Bytes); err == nil {
			continue
		} else if _, err = gen.ParseTile(source.Value, gen.UTF8); err == nil {
			continue
		}
		rows, counts, usual := gen.MapRows(source.Value), map[int]int{}, 0
		for _, row := range rows {
			width := utf8.RuneCountInString(row)
			counts[width]++
			if counts[width] > counts[usual] {
				usual = width
			}
		}
		if i := slices.IndexFunc(rows, func(row string) bool { return utf8.RuneCountInString(row) != usual }); i >= 0 {
			p.report(p.siteOf(source), place{line: p.rowLine(source, i)}, "ragged-map", true,
				"row %d of the map is %d squares wide, but the others are %d (spaces do not count)", i+1, utf8.RuneCountInString(rows[i]),
				usual)
		}
	}
}

// isFinal reports whether a table keeps the entries that it is written with.
func (p *Program) isFinal(t *ast.TableExpr) bool {
	v := p.siteOf(t).holder
	return !slices.ContainsFunc(t.Fields, func(f *ast.Field) bool { return literal(f.Key) == "" }) &&
		(v == nil || !slices.ContainsFunc(v.uses, func(s *site) bool {
			return s.role != passed || !strings.HasPrefix(p.path(s.parent.(*ast.FuncCallExpr).Func), "generator.") ||
				p.callee(s.parent.(*ast.FuncCallExpr), mostSteps) == nil
		}))
}

func (p *Program) checkCharacters(source *ast.StringExpr, t *ast.TableExpr) {
	for i, row := range gen.MapRows(source.Value) {
		for _, char := range row {
			if char < utf8.RuneSelf && fieldOf(t, string(char)) == nil {
				p.report(p.siteOf(source), place{line: p.rowLine(source, i)}, "unmapped-character", true,
					"character %q is not in the translation table of line %d", string(char), t.Line())
				return
			}
		}
	}
}

// checkTranslation checks a table's entries. The being and the item of an
// entry that no map uses are never looked up.
func (p *Program) checkTranslation(t *ast.TableExpr, source *ast.StringExpr, readsCells, stamps bool) {
	drawings := p.siteOf(t).file.drawings
	if source != nil {
		drawings = []string{source.Value}
	}
	for i, f := range p.allFields(t) {
		char := literal(f.Key)
		if utf8.RuneCountInString(char) != 1 || i < len(t.Fields) && fieldOf(t, char) != f.Value {
			continue
		}
		if entry, isTable := p.constant(f.Value).(*ast.TableExpr); !isStyleCell(f.Value) && (!isTable || !isStyleCell(firstElement(entry))) {
			p.checkSpec(f.Value, "cells", readsCells)
		}
		used := stamps && slices.ContainsFunc(drawings, func(d string) bool { return strings.Contains(d, char) })
		for _, c := range p.choices(f.Value) {
			if entry, isTable := c.expr.(*ast.TableExpr); isTable {
				p.checkExtras(entry, used)
			}
		}
	}
}

func (p *Program) checkExtras(entry *ast.TableExpr, used bool) {
	for _, f := range p.allFields(entry) {
		switch name := literal(f.Key); name {
		case "", "flags", "style", "raw_style", "deco":
		case "armor":
			p.checkIDs(f.Value, "items", used)
		case "being", "item":
			p.checkSpec(f.Value, registries[name], used)
		default:
			if s := p.siteOf(f.Key); !s.file.isLater() || !p.reportElsewhere(s, placeOf(f.Key), used, name, "translation.") {
				p.report(s, placeOf(f.Key), "unknown-field", false, "a translation has no field %q%s", name,
					suggest(name, []string{"being", "item", "flags"}))
			}
		}
	}
}

// checkLikelyTranslation checks a table that looks like a translation, wherever it goes.
func (p *Program) checkLikelyTranslation(t *ast.TableExpr) {
	cells := 0
	for _, f := range t.Fields {
		id := f.Value
		if entry, isTable := id.(*ast.TableExpr); isTable {
			id = firstElement(entry)
		}
		if len(literal(f.Key)) != 1 {
			return
		} else if p.loadedValue("cells", literal(id)) != lua.Nil {
			cells++
		}
	}
	if cells > 1 && 2*cells > len(t.Fields) {
		p.checkTranslation(t, nil, false, false)
	}
}
