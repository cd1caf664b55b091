package lint

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/yuin/gopher-lua/ast"

	"drl/engine"
)

var (
	leverClasses  = []string{"beneficial", "neutral", "dangerous"}
	messageFields = strings.Fields("welcome entry firstmsg message history firedesc hitdesc")
)

// checkValues warns of the values in a definition that have the right type, but are lost or changed.
func (p *Program) checkValues(noun string, t *ast.TableExpr) {
	for _, f := range t.Fields {
		name := literal(f.Key)
		field := declaredAPI().fields[noun][name]
		inner, isTable := p.constant(f.Value).(*ast.TableExpr)
		written, isString := p.text(f.Value)
		switch {
		case field == nil:
		case isTable && name == "resist":
			p.checkResistances(inner)
		case isTable && name == "weapon":
			p.checkValues("item", inner)
		case isTable && name == "missile":
			p.checkValues("missile", inner)
			p.checkValues("shotgun", inner)
		case isString && (name == "ascii" || name == "asciilow") && utf8.RuneCountInString(written) != 1:
			p.reportOdd(f.Value, "%s should be one character, got %.20q", name, written)
		case isString && name == "good" && !slices.Contains(leverClasses, written):
			p.reportOdd(f.Value, "good should be one of %s, got %.20q", strings.Join(leverClasses, ", "), written)
		case slices.Contains(messageFields, name):
			p.checkMessage(f.Value, field)
		case noun == "being" && name == "hp" && p.isLifeless(t):
			p.reportOdd(f.Value, "hp should be at least 1")
		case field.Type == "int":
			p.checkWhole(f.Value, name)
		}
	}
}

func (p *Program) reportOdd(e ast.Expr, format string, args ...any) {
	p.report(p.siteOf(e), placeOf(e), "odd-value", false, format, args...)
}

// isLifeless reports whether a being is defined with no health, and has no OnCreate that may give it some.
func (p *Program) isLifeless(being *ast.TableExpr) bool {
	hp, known := p.number(fieldOf(being, "hp"))
	return known && hp <= 0 && (fieldOf(being, "OnCreate") == nil || !p.declared.written["hp"])
}

// checkWhole warns of a fraction that is written out. A computed one is meant to be rounded.
func (p *Program) checkWhole(e ast.Expr, name string) {
	if n, known := p.number(e); known && n != math.Trunc(n) {
		p.reportOdd(e, "%s is a whole number, so %v loses its fraction", name, n)
	}
}

func (p *Program) checkResistances(resist *ast.TableExpr) {
	known := engine.AllResistances
	all := strings.Join(known, ", ")
	for _, f := range resist.Fields {
		switch name, typ := literal(f.Key), p.typeOf(f.Value); {
		case f.Key == nil:
			p.reportOdd(f.Value, "resist ignores a value with no name; the names are %s", all)
		case name == "":
		case !slices.Contains(known, name):
			if len(p.declared.references[name]) == 0 { // otherwise it is the script's own
				p.report(p.siteOf(f.Key), placeOf(f.Key), "unknown-field", false, "resist has no field %q%s", name,
					cmp.Or(suggest(name, known), advice{text: "; it has " + all}))
			}
		case typ == "string" || typ == "boolean" || typ == "table":
			p.reportOdd(f.Value, "resist.%s is ignored, as it is %s and not a number", name, describe(typ))
		default:
			p.checkWhole(f.Value, "resist."+name)
		}
	}
}
