package syntax

import "github.com/yuin/gopher-lua/ast"

const unaryPriority = 8

// priority gives how tightly a binary operator binds on each side, or zeros for any other token.
func priority(kind string) (left, right int) {
	switch kind {
	case "or":
		return 1, 1
	case "and":
		return 2, 2
	case "<", ">", "<=", ">=", "==", "~=":
		return 3, 3
	case "..":
		return 5, 4
	case "+", "-":
		return 6, 6
	case "*", "/", "%":
		return 7, 7
	case "^":
		return 10, 9
	}
	return 0, 0
}

func (p *parser) expressions() []ast.Expr {
	list := p.valueLists.begin()
	for more := true; more; more = p.accept(",") {
		p.valueLists.add(p.expression())
	}
	return p.valueLists.end(list)
}

func (p *parser) expression() ast.Expr { return p.tighterThan(0) }

func (p *parser) tighterThan(limit int) ast.Expr {
	p.descend()
	e := p.operand()
	for count := 0; ; count++ {
		operator := p.token
		left, right := priority(operator.kind)
		if left <= limit {
			p.nesting--
			return e
		}
		p.checkChain(count)
		p.advance()
		e = on(operator.line, binary(operator.kind, e, p.tighterThan(right)))
	}
}

func binary(operator string, left, right ast.Expr) ast.Expr {
	switch operator {
	case "and", "or":
		return &ast.LogicalOpExpr{Operator: operator, Lhs: left, Rhs: right}
	case "..":
		return &ast.StringConcatOpExpr{Lhs: left, Rhs: right}
	case "+", "-", "*", "/", "%", "^":
		return &ast.ArithmeticOpExpr{Operator: operator, Lhs: left, Rhs: right}
	}
	return &ast.RelationalOpExpr{Operator: operator, Lhs: left, Rhs: right}
}

func (p *parser) operand() (e ast.Expr) {
	first := p.token
	if first.kind == kindName || first.kind == "(" {
		e, _ = p.suffixed()
		return e
	}
	p.advance()
	switch first.kind {
	case kindNumber:
		e = p.numbers.new(ast.NumberExpr{Value: first.text})
	case kindString:
		e = p.strings.new(ast.StringExpr{Value: first.text})
	case "nil":
		e = &ast.NilExpr{}
	case "true":
		e = &ast.TrueExpr{}
	case "false":
		e = &ast.FalseExpr{}
	case "...":
		e = &ast.Comma3Expr{}
	case "{":
		e = p.table(first)
	case "function":
		e = p.function(first)
	case "not":
		e = &ast.UnaryNotOpExpr{Expr: p.tighterThan(unaryPriority)}
	case "-":
		e = &ast.UnaryMinusOpExpr{Expr: p.tighterThan(unaryPriority)}
	case "#":
		e = &ast.UnaryLenOpExpr{Expr: p.tighterThan(unaryPriority)}
	default:
		p.failAt(first.from, "expected a value but found %s", first)
		e = &ast.NilExpr{}
	}
	return on(first.line, p.spanning(first, e))
}

func (p *parser) variable() ast.Expr {
	name := p.token
	return on(name.line, p.spanning(name, p.variables.new(ast.IdentExpr{Value: p.name()})))
}

func (p *parser) key() ast.Expr {
	name := p.token
	return on(name.line, p.spanning(name, p.strings.new(ast.StringExpr{Value: p.name()})))
}

func (p *parser) field(object ast.Expr) ast.Expr {
	key := p.key()
	return on(key.Line(), p.indexings.new(ast.AttrGetExpr{Object: object, Key: key}))
}

func (p *parser) primary() (e ast.Expr, assignable bool) {
	opener := p.token
	if !p.accept("(") {
		return p.variable(), true
	}
	e = p.expression()
	p.close(")", opener)
	switch e := e.(type) {
	case *ast.FuncCallExpr:
		e.AdjustRet = true
	case *ast.Comma3Expr:
		e.AdjustRet = true
	}
	return e, false
}

func (p *parser) suffixed() (e ast.Expr, assignable bool) {
	e, assignable = p.primary()
	for count := 0; ; count++ {
		p.checkChain(count)
		switch first := p.token; first.kind {
		case ".":
			p.advance()
			e, assignable = p.field(e), true
		case "[":
			p.advance()
			e, assignable = on(first.line, p.indexings.new(ast.AttrGetExpr{Object: e, Key: p.expression()})), true
			p.close("]", first)
		case ":":
			p.advance()
			method := p.token
			call := p.calls.new(ast.FuncCallExpr{Receiver: e, Method: p.name()})
			p.spanning(method, call)
			e, assignable = p.arguments(call), false
		case "(", "{", kindString:
			e, assignable = p.arguments(p.calls.new(ast.FuncCallExpr{Func: e})), false
		default:
			return e, assignable
		}
	}
}

func (p *parser) arguments(call *ast.FuncCallExpr) ast.Expr {
	opener := p.token
	switch opener.kind {
	case "{", kindString:
		call.Args = p.valueLists.keep(p.operand())
	case "(":
		if opener.line != p.previousLine {
			p.fail("ambiguous syntax: move this '(' up to call the line before, or put ';' before it")
		}
		p.advance()
		if p.kind != ")" {
			call.Args = p.expressions()
		}
		p.close(")", opener)
	default:
		p.fail("expected the arguments of method '%s' but found %s", call.Method, p.token)
	}
	call.SetLastLine(p.previousLine)
	return on(opener.line, call)
}

func (p *parser) atKey() bool {
	ahead := p.scanner
	return p.kind == kindName && ahead.next().kind == "="
}

func (p *parser) table(opener token) ast.Expr {
	fields := p.fieldLists.begin()
	for p.kind != "}" && !p.hasLeft(opener) {
		whole := p.attempt(inTable, func() { p.fieldLists.add(p.tableField()) })
		if !p.accept(",") && !p.accept(";") && p.kind != "}" && whole {
			p.slip(p.from, "expected ',' after the field that ends on line %d, or '}' to close the '{' of line %d, but found %s",
				p.previousLine, opener.line, p.token)
		}
	}
	p.accept("}")
	table := p.tables.new(ast.TableExpr{Fields: p.fieldLists.end(fields)})
	table.SetLastLine(p.previousLine)
	return table
}

func (p *parser) tableField() *ast.Field {
	field, first := p.fields.new(ast.Field{}), p.token
	if p.accept("[") {
		field.Key = p.expression()
		p.close("]", first)
		p.expect("=")
	} else if p.atKey() {
		field.Key = p.key()
		p.advance()
	}
	if field.Value = p.expression(); p.recovery != nil {
		p.recovery.Fields[field] = Span{first.from, max(p.previousEnd, first.from)}
	}
	return field
}

func (p *parser) function(opener token) *ast.FunctionExpr {
	parameters := &ast.ParList{}
	bracket := p.token
	p.expect("(")
	for more := p.kind != ")"; more; more = !parameters.HasVargs && p.accept(",") {
		parameters.HasVargs = p.accept("...")
		if !parameters.HasVargs {
			parameters.Names = append(parameters.Names, p.name())
		}
	}
	p.close(")", bracket)
	function := &ast.FunctionExpr{ParList: parameters, Stmts: p.blockToEnd(opener)}
	function.SetLastLine(p.previousLine)
	return on(opener.line, function)
}
