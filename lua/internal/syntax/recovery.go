package syntax

import (
	"slices"
	"strings"

	"github.com/yuin/gopher-lua/ast"
)

// Span is the bytes of a text from one offset up to another.
type Span struct{ From, To int }

// Tree is all that could be read of a text.
type Tree struct {
	Block []ast.Stmt
	// Errors begins with the one that [Parse] gives, and leaves out those that may only follow from an earlier one.
	Errors []*Error
	// Spans has each name and literal, a method's call by its name, and a table or a function by its first token.
	Spans  map[ast.Expr]Span
	Fields map[*ast.Field]Span
}

type recovery struct {
	Tree
	slips    int
	derailed bool // blocks or brackets are out of step, so that any further error is in doubt
}

// mostSlips is where a text is given up as no Lua at all.
const mostSlips = 100

func (r *recovery) exhausted() bool { return r.slips >= mostSlips }

func (r *recovery) note(err *Error) {
	if r.slips++; !r.derailed && !r.hasErrorOn(err.Line) {
		r.Errors = append(r.Errors, err)
	}
}

func (r *recovery) hasErrorOn(line int) bool {
	return slices.ContainsFunc(r.Errors, func(e *Error) bool { return e.Line == line })
}

// Recover is [Parse] that goes on after an error: it leaves out the statement, the field or the condition that has it.
func Recover(text string) *Tree {
	r := &recovery{Tree: Tree{Spans: map[ast.Expr]Span{}, Fields: map[*ast.Field]Span{}}}
	r.Block = (&parser{scanner: scanner{text: text, line: 1, recovery: r}, nodes: &nodes{}}).chunk()
	return &r.Tree
}

// spanning notes where a node stands that has just been read.
func (p *parser) spanning(first token, e ast.Expr) ast.Expr {
	if p.recovery == nil {
		return e
	}
	span := Span{first.from, first.from + len(first.text)}
	if first.kind == kindString {
		span.To = p.previousEnd
	}
	p.recovery.Spans[e] = span
	return e
}

// derail is slip for a closer that is missing or astray. After another error, it is likely that one's result.
func (p *parser) derail(offset int, format string, args ...any) {
	if p.recovery != nil && len(p.recovery.Errors) > 0 {
		p.recovery.derailed = true
	}
	p.slip(offset, format, args...)
	p.recovery.derailed = true
}

// hasLeft reports whether a table seems to have ended without its brace.
func (p *parser) hasLeft(opener token) bool {
	if p.recovery == nil || len(p.recovery.Errors) == 0 || p.kind != kindEnd && !p.atBlockEnd() &&
		(!p.opensLine() || p.indentAt(p.from) > p.indentAt(opener.from) || p.atKey() || p.kind == "[" || p.kind == "{" || p.kind == kindString) {
		return false
	}
	p.recovery.derailed = true
	return true
}

func (p *parser) opensLine() bool { return p.token.line > p.previousLine }

func (p *parser) indentAt(offset int) int {
	return indentation(p.scanner.text[strings.LastIndexByte(p.scanner.text[:offset], '\n')+1 : offset])
}

// A setting is where an attempt is made, which decides where it ends.
type setting int

const (
	inBlock setting = iota
	inTable
	inHeader
)

// attempt reports whether read has gone well. If not, it passes over what read was meant for.
func (p *parser) attempt(in setting, read func()) bool {
	if p.recovery == nil {
		read()
		return true
	}
	before, values, fields := *p, len(p.valueLists.open), len(p.fieldLists.open)
	var err *Error
	func() {
		defer Catch(&err)
		read()
	}()
	if err == nil {
		return true
	}
	if err.offset != p.from || !p.recovery.hasErrorOn(p.previousLine) { // or else that line has left something open
		p.recovery.note(err)
	} else {
		p.recovery.slips++
	}
	*p, p.valueLists.open, p.fieldLists.open = before, p.valueLists.open[:values], p.fieldLists.open[:fields]
	if p.recovery.exhausted() {
		p.at = len(p.scanner.text)
		p.advance()
	}
	p.passOver(in, err.offset)
	return false
}

// passOver goes past an error by the nesting of blocks and brackets or, as a closer may be missing, by indentation.
func (p *parser) passOver(in setting, mistake int) {
	start, indent, blocks, brackets := p.from, p.indentAt(p.from), 0, 0
	for ; p.kind != kindEnd; p.advance() {
		if p.from >= mistake && (p.from > start || in == inHeader) && p.endsAttempt(in, indent, blocks, brackets) {
			return
		}
		switch p.kind {
		case "function", "if", "do", "repeat":
			blocks++
		case "end", "until":
			blocks = max(blocks-1, 0)
		case "(", "[", "{":
			brackets++
		case ")", "]", "}":
			brackets = max(brackets-1, 0)
		}
	}
}

func (p *parser) endsAttempt(in setting, indent, blocks, brackets int) bool {
	switch {
	case blocks == 0 && (p.atBlockEnd() || in == inHeader && (p.kind == "then" || p.kind == "do")),
		blocks+brackets == 0 && in == inTable && (p.kind == "," || p.kind == ";" || p.kind == "}"):
		return true
	case !p.opensLine():
		return false
	case blocks+brackets == 0 || in == inHeader:
		return true
	}
	here := p.indentAt(p.from)
	return here < indent || here == indent && !p.atBlockEnd() && p.kind != "}" && p.kind != ")" && (blocks == 0 || indent > 0)
}
