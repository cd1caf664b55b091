package lint

import (
	"strings"
	"unicode/utf8"

	"github.com/yuin/gopher-lua/ast"

	"drl/engine/text"
)

// place is what a finding points at: an expression, or else a whole line.
type place struct {
	line int
	expr ast.Expr
}

func placeOf(e ast.Expr) place { return place{e.Line(), e} }

// head returns the name or the literal that stands for an expression.
func head(expr ast.Expr) ast.Expr {
	switch e := expr.(type) {
	case *ast.AttrGetExpr:
		return head(e.Key)
	case *ast.FuncCallExpr:
		if e.Func != nil {
			return head(e.Func)
		}
	}
	return expr
}

// columns returns where on its line a place is, and what is written there. Quotes do not count.
func (p *Program) columns(at place) (from, to int, written string) {
	s := p.siteOf(head(at.expr))
	if s == nil {
		return 0, 0, ""
	}
	span, known := s.file.Spans[s.expr]
	if written = s.file.Text[span.From:span.To]; !known || s.expr.Line() != at.line || strings.Contains(written, "\n") {
		return 0, 0, ""
	} else if len(written) > 2 && strings.ContainsAny(written[:1], `"'`) {
		span.From, written = span.From+1, written[1:len(written)-1]
	}
	before := s.file.Text[:span.From]
	from = 1 + utf8.RuneCountInString(before[strings.LastIndexByte(before, '\n')+1:])
	return from, from + utf8.RuneCountInString(written), written
}

// advice is the end of a message. It may offer a name in place of a word.
type advice struct{ text, word, fix string }

func (a advice) String() string { return a.text }

func suggest(word string, known []string) advice {
	if hint := text.DidYouMean(word, known); hint != "" {
		return advice{hint, word, text.Suggest(word, known)}
	}
	return advice{}
}
