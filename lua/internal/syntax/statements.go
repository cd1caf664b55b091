package syntax

import (
	"slices"

	"github.com/yuin/gopher-lua/ast"
)

// Limits that bound the recursion of whatever walks the tree.
const (
	maxNesting = 200  // blocks and expressions inside each other
	maxChain   = 1000 // operators, suffixes or elseif branches in a row
)

type parser struct {
	scanner
	token
	*nodes
	previousLine int
	previousEnd  int // the offset after the token before this one
	nesting      int
	elseIfLine   int // of the latest "else if", which may be why an 'end' is missing
}

// Parse reads text that Decode returned, into the tree that lua.Parse describes.
func Parse(text string) ([]ast.Stmt, *Error) { return parse(text, &nodes{}) }

// Lend is Parse for a tree that is needed only while use runs, and of which use keeps no node.
func Lend(text string, use func([]ast.Stmt)) *Error {
	memory := spareNodes.Get().(*nodes)
	block, err := parse(text, memory)
	if err == nil {
		use(block)
		memory.release()
	}
	return err
}

func parse(text string, memory *nodes) (block []ast.Stmt, err *Error) {
	defer Catch(&err)
	return (&parser{scanner: scanner{text: text, line: 1}, nodes: memory}).chunk(), nil
}

func (p *parser) chunk() (block []ast.Stmt) {
	p.advance()
	for block = p.block(); p.kind != kindEnd; block = append(block, p.block()...) {
		p.derail(p.from, "unexpected %s: there is no open block for it", p.token)
		p.advance()
	}
	return block
}

func on[N ast.PositionHolder](line int, node N) N {
	node.SetLine(line)
	return node
}

func (p *parser) fail(format string, args ...any) { p.failAt(p.from, format, args...) }

// failAt abandons the statement or the field. At the end of the text it only slips, so that half-typed code keeps its tree.
func (p *parser) failAt(offset int, format string, args ...any) {
	if p.kind != kindEnd {
		panic(p.errorAt(offset, format, args...))
	}
	p.slip(offset, format, args...)
}

func (p *parser) advance() {
	p.previousLine, p.previousEnd = p.scanner.line, p.at
	p.token = p.next()
}

func (p *parser) accept(kind string) bool {
	if p.kind != kind {
		return false
	}
	p.advance()
	return true
}

func (p *parser) expect(kind string) {
	if p.accept(kind) {
		return
	}
	if p.kind == "=" && (kind == "then" || kind == "do") {
		p.fail("expected '%s' but found '='; write '==' to compare", kind)
	}
	p.fail("expected '%s' but found %s", kind, p.token)
}

func (p *parser) close(closer string, opener token) {
	const unclosed = "expected '%s' to close the %s of line %d, but found %s%s"
	switch closed := p.accept(closer); {
	case !closed && (closer == "end" || closer == "until"):
		p.derail(p.from, unclosed, closer, opener, opener.line, p.token, p.endHint(closer == "end"))
	case !closed:
		p.fail(unclosed, closer, opener, opener.line, p.token, "")
	case closer == "end":
		p.ended = append(p.ended, endedBlock{opener.kind, opener.line, p.previousLine})
	}
}

func (p *parser) name() string {
	name := p.token.text
	if !p.accept(kindName) {
		p.fail("expected a name but found %s", p.token)
	}
	return name
}

func (p *parser) names() []string {
	names := []string{p.name()}
	for p.accept(",") {
		names = append(names, p.name())
	}
	return names
}

func (p *parser) descend() {
	p.nesting++
	if p.nesting > maxNesting {
		p.fail("code is nested more than %d deep", maxNesting)
	}
}

func (p *parser) checkChain(length int) {
	if length > maxChain {
		p.fail("more than %d operations or branches in a row", maxChain)
	}
}

func (p *parser) atBlockEnd() bool {
	switch p.kind {
	case "end", "else", "elseif", "until", kindEnd:
		return true
	}
	return false
}

func (p *parser) block() (block []ast.Stmt) {
	p.descend()
	for !p.atBlockEnd() {
		if p.accept(";") {
			continue
		}
		first := p.token
		if !p.attempt(inBlock, func() { block = append(block, on(first.line, p.statement())) }) {
			continue
		}
		p.accept(";")
		if (first.kind == "return" || first.kind == "break") && !p.atBlockEnd() {
			p.derail(p.from, "expected the block to end after the %s of line %d, but found %s", first, first.line, p.token)
		}
	}
	p.nesting--
	return block
}

func (p *parser) blockToEnd(opener token) []ast.Stmt {
	block := p.block()
	p.close("end", opener)
	return block
}

func (p *parser) statement() ast.Stmt {
	first := p.token
	if first.kind == kindName || first.kind == "(" {
		return p.callOrAssignment()
	}
	p.advance()
	switch first.kind {
	case "if":
		return p.branches(first, 0)
	case "while":
		condition := p.condition("do")
		return &ast.WhileStmt{Condition: condition, Stmts: p.blockToEnd(first)}
	case "do":
		return &ast.DoBlockStmt{Stmts: p.blockToEnd(first)}
	case "for":
		return p.forLoop(first)
	case "repeat":
		body := p.block()
		p.close("until", first)
		return &ast.RepeatStmt{Stmts: body, Condition: p.expression()}
	case "function":
		return &ast.FuncDefStmt{Name: p.functionName(), Func: p.function(first)}
	case "local":
		return p.local()
	case "return":
		if p.atBlockEnd() || p.kind == ";" {
			return &ast.ReturnStmt{}
		}
		return &ast.ReturnStmt{Exprs: p.expressions()}
	case "break":
		return &ast.BreakStmt{}
	}
	const misplaced = "expected a statement but found %s%s"
	switch first.kind {
	case ",", "}", ")":
		p.derail(first.from, misplaced, first, p.endHint(true))
	case "/":
		p.failAt(first.from, misplaced, first, "; a comment starts with '--'")
	default:
		p.failAt(first.from, misplaced, first, "")
	}
	return &ast.DoBlockStmt{}
}

// condition reads an expression, and the keyword after it.
func (p *parser) condition(keyword string) (e ast.Expr) {
	e = on(p.token.line, &ast.TrueExpr{})
	if !p.attempt(inHeader, func() { e = p.expression(); p.expect(keyword) }) {
		p.accept(keyword)
	}
	return e
}

func (p *parser) branches(opener token, count int) ast.Stmt {
	p.checkChain(count)
	s := &ast.IfStmt{Condition: p.condition("then")}
	s.Then = p.block()
	if line := p.token.line; p.accept("elseif") {
		s.Else = []ast.Stmt{on(line, p.branches(opener, count+1))}
		return s
	}
	if p.accept("else") {
		if p.kind == "if" && p.token.line == p.previousLine {
			p.elseIfLine = p.token.line
		}
		s.Else = p.block()
	}
	p.close("end", opener)
	return s
}

func (p *parser) forLoop(opener token) ast.Stmt {
	names := p.names()
	if len(names) > 1 || !p.accept("=") {
		p.expect("in")
		values := p.expressions()
		p.expect("do")
		return &ast.GenericForStmt{Names: names, Exprs: values, Stmts: p.blockToEnd(opener)}
	}
	s := &ast.NumberForStmt{Name: names[0], Init: p.expression()}
	p.expect(",")
	s.Limit = p.expression()
	if p.accept(",") {
		s.Step = p.expression()
	}
	p.expect("do")
	s.Stmts = p.blockToEnd(opener)
	return s
}

func (p *parser) functionName() *ast.FuncName {
	path := p.variable()
	for count := 0; p.accept("."); count++ {
		p.checkChain(count)
		path = p.field(path)
	}
	if p.accept(":") {
		return &ast.FuncName{Receiver: path, Method: p.name()}
	}
	return &ast.FuncName{Func: path}
}

func (p *parser) local() ast.Stmt {
	if opener := p.token; p.accept("function") {
		s := &ast.LocalAssignStmt{Names: []string{p.name()}, Exprs: []ast.Expr{p.function(opener)}}
		s.SetLastLine(p.previousLine)
		return s
	}
	s := &ast.LocalAssignStmt{Names: p.names()}
	if p.accept("=") {
		s.Exprs = p.expressions()
	}
	return s
}

func (p *parser) callOrAssignment() ast.Stmt {
	s := &ast.AssignStmt{}
	for {
		target, assignable := p.suffixed()
		if call, ok := target.(*ast.FuncCallExpr); ok && s.Lhs == nil && !call.AdjustRet && p.kind != "=" {
			return &ast.FuncCallStmt{Expr: call}
		}
		if p.kind != "=" && p.kind != "," {
			hint := ""
			if slices.Contains([]string{"+", "-", "*", "/", ".."}, p.kind) {
				hint = "; to change a variable, write x = x " + p.kind + " y"
			}
			p.failAt(p.previousEnd, "incomplete statement: expected '=' or a call but found %s%s", p.token, hint)
		}
		if !assignable {
			p.fail("only a variable or a field can be assigned to")
		}
		s.Lhs = append(s.Lhs, target)
		if !p.accept(",") {
			p.advance()
			s.Rhs = p.expressions()
			return s
		}
	}
}
