package lint

import (
	"strings"

	"github.com/yuin/gopher-lua/ast"

	"drl/api"
	"drl/engine/text"
)

// An @ that ends a line starts no code.
var atPair = text.Pattern(`@[^\r\n]`)

// checkMessage warns of an @ that will be dropped from the literal parts of a text. The doc of
// the function or field that takes the text says whether @1 stands for something in it.
func (p *Program) checkMessage(e ast.Expr, taker *api.Entry) {
	for _, c := range p.choices(e) {
		if c.overwritten {
			continue // it may be a template
		}
		for _, part := range joinedParts(c.expr) {
			if source, isLiteral := p.constant(part).(*ast.StringExpr); isLiteral && !p.siteOf(source).file.isLater() {
				p.checkCodes(source, strings.Contains(taker.Doc, "@1"))
			} else if isLiteral && strings.Contains(source.Value, "@>") {
				p.report(p.siteOf(source), placeOf(source), "lost-at", false, "in DRL 0.10 an @ is plain text; write colours as {Rred}")
			}
		}
	}
}

func joinedParts(e ast.Expr) (parts []ast.Expr) {
	for joined, more := e.(*ast.StringConcatOpExpr); more; joined, more = e.(*ast.StringConcatOpExpr) {
		parts, e = append(parts, joined.Lhs), joined.Rhs
	}
	return append(parts, e)
}

func (p *Program) checkCodes(source *ast.StringExpr, hasPlaceholder bool) {
	for _, pair := range atPair().FindAllString(source.Value, -1) {
		if pair != "@@" && (pair != "@1" || !hasPlaceholder) && !isColorCode(pair) {
			p.report(p.siteOf(source), placeOf(source), "lost-at", false, "%q is no colour code, and is not shown; write @@ for an @", pair)
			return
		}
	}
}

// isColorCode reports whether an @ and a character set the colour, whatever it was before.
func isColorCode(pair string) bool {
	after := func(before string) int { return text.Spans(before+pair+"x", 0)[0].Color }
	return after("@r") == after("@g")
}
