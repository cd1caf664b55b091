package compile

import (
	"slices"

	glua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"

	"drl/lua/internal/syntax"
)

func (f *function) statements(block []ast.Stmt) {
	for _, s := range block {
		f.statement(s)
		f.free = len(f.locals)
	}
}

// block compiles statements in a scope of their own, which starts with the given locals.
func (f *function) block(line int, block []ast.Stmt, names ...string) {
	first := len(f.locals)
	f.declare(line, names...)
	f.statements(block)
	f.endScope(line, first)
}

func (f *function) statement(s ast.Stmt) {
	line := s.Line()
	switch s := s.(type) {
	case *ast.LocalAssignStmt:
		if s.LastLine() != 0 { // local function
			f.declare(line, s.Names...)
			f.into(s.Exprs[0], f.free-1)
			return
		}
		f.pushExactly(line, s.Exprs, len(s.Names))
		f.declare(line, s.Names...)
	case *ast.AssignStmt:
		f.assign(line, s.Lhs, s.Rhs)
	case *ast.FuncCallStmt:
		f.call(s.Expr.(*ast.FuncCallExpr), glua.OP_CALL, 0)
	case *ast.FuncDefStmt:
		f.define(s)
	case *ast.DoBlockStmt:
		f.block(line, s.Stmts)
	case *ast.IfStmt:
		skip := f.jumpIf(false, s.Condition)
		f.block(line, s.Then)
		if len(s.Else) > 0 {
			done := f.jump(line, glua.OP_JMP, 0)
			f.land(skip...)
			f.block(line, s.Else)
			skip = []int{done}
		}
		f.land(skip...)
	case *ast.ReturnStmt:
		f.leave(line, s.Exprs)
	case *ast.BreakStmt:
		if f.loop == nil {
			syntax.Fail(line, "'break' is not inside a loop")
		}
		f.detach(line, f.loop.firstLocal)
		f.loop.breaks = append(f.loop.breaks, f.jump(line, glua.OP_JMP, 0))
	default:
		f.iterate(s)
	}
}

func (f *function) iterate(s ast.Stmt) {
	outer, start, line := f.loop, f.here(), s.Line()
	f.loop = &loop{firstLocal: len(f.locals)}
	switch s := s.(type) {
	case *ast.WhileStmt:
		f.loop.breaks = f.jumpIf(false, s.Condition)
		f.block(line, s.Stmts)
		f.aim(start, f.jump(line, glua.OP_JMP, 0))
	case *ast.RepeatStmt:
		f.statements(s.Stmts)
		line = s.Condition.Line()
		done := f.jumpIf(true, s.Condition)
		f.detach(line, f.loop.firstLocal)
		f.aim(start, f.jump(line, glua.OP_JMP, 0))
		f.land(done...)
	case *ast.NumberForStmt:
		base := f.pushBound(line, s.Init, "initial value")
		f.pushBound(line, s.Limit, "limit")
		f.pushBound(line, s.Step, "step")
		body := f.forBody(line, f.jump(line, glua.OP_FORPREP, base), s.Stmts, s.Name)
		f.aim(body, f.jump(line, glua.OP_FORLOOP, base))
	case *ast.GenericForStmt:
		base := f.free
		f.pushExactly(line, s.Exprs, 3)
		f.reserve(line, 3) // the call of the iterator
		body := f.forBody(line, f.jump(line, glua.OP_JMP, 0), s.Stmts, s.Names...)
		f.nameAfter(s.Exprs[0], base)
		f.emit(line, glua.OP_TFORLOOP, base, 0, len(s.Names))
		f.aim(body, f.jump(line, glua.OP_JMP, 0))
	}
	f.endScope(line, f.loop.firstLocal)
	f.land(f.loop.breaks...)
	f.loop = outer
}

// forBody compiles the body, lands the entry jump after it, and returns where it starts.
func (f *function) forBody(line, entry int, body []ast.Stmt, names ...string) int {
	f.declare(line, "(for)", "(for)", "(for)")
	f.block(line, body, names...)
	f.land(entry)
	return entry + 1
}

// pushBound subtracts zero from a loop's bound, because the loop instructions do not coerce strings.
func (f *function) pushBound(line int, e ast.Expr, what string) int {
	if e == nil {
		return f.pushConstant(line, glua.LNumber(1))
	}
	register := f.push(e)
	if _, isNumber := number(e); !isNumber {
		zero := f.constantOperand(line, f.constant(glua.LNumber(0)))
		f.name(register, LoopBound, what)
		f.emit(line, glua.OP_SUB, register, register, zero)
		f.free = register + 1
	}
	return register
}

func (f *function) leave(line int, values []ast.Expr) {
	if len(values) == 1 && !isMultiple(values[0]) {
		f.emit(line, glua.OP_RETURN, f.register(values[0]), 2, 0)
		return
	}
	first := f.free
	if len(values) == 1 {
		if call, ok := values[0].(*ast.FuncCallExpr); ok {
			f.call(call, glua.OP_TAILCALL, all)
			if kind, name := f.callee(call); !f.unit.Library && kind != Local && kind != Upvalue && name != "?" {
				f.tailCalls = append(f.tailCalls, tailCall{f.Proto, f.here() - 1, name})
			}
			f.emit(line, glua.OP_RETURN, first, 0, 0)
			return
		}
	}
	count := f.pushAll(values)
	f.emit(line, glua.OP_RETURN, first, count+1, 0)
}

// A target is the left side of an assignment, with its table and key already evaluated.
type target struct {
	expr       ast.Expr
	table, key int
}

// target copies locals if shared is set, as another part of the assignment may change them.
func (f *function) target(e ast.Expr, shared bool) target {
	field, ok := e.(*ast.AttrGetExpr)
	switch {
	case !ok:
		return target{expr: e}
	case shared:
		return target{e, f.push(field.Object), f.push(field.Key)}
	}
	return target{e, f.register(field.Object), f.operand(field.Key)}
}

func (f *function) store(line int, t target, value int) {
	switch e := t.expr.(type) {
	case *ast.AttrGetExpr:
		f.nameAfter(e.Object, t.table)
		f.emit(line, keyed(glua.OP_SETTABLE, glua.OP_SETTABLEKS, e.Key), t.table, t.key, value)
	case *ast.IdentExpr:
		switch to := f.resolve(line, e.Value); to.kind {
		case Local:
			f.emit(line, glua.OP_MOVE, to.index, value, 0)
		case Upvalue:
			f.emit(line, glua.OP_SETUPVAL, value, to.index, 0)
		default:
			f.emitWide(line, glua.OP_SETGLOBAL, value, f.text(e.Value))
		}
	}
}

func (f *function) assign(line int, left, right []ast.Expr) {
	if len(left) == 1 && len(right) == 1 {
		f.assignOne(line, left[0], right[0])
		return
	}
	targets := make([]target, len(left))
	for i, e := range left {
		targets[i] = f.target(e, true)
	}
	first := f.free
	f.pushExactly(line, right, len(left))
	for i, t := range slices.Backward(targets) {
		f.store(line, t, first+i)
	}
}

func (f *function) assignOne(line int, left, right ast.Expr) {
	f.noteDefinition(left, right)
	t := f.target(left, false)
	if name, ok := left.(*ast.IdentExpr); !ok {
		f.store(line, t, f.operand(right))
	} else if to := f.resolve(line, name.Value); to.kind == Local {
		f.into(right, to.index)
	} else {
		f.store(line, t, f.register(right))
	}
}

func (f *function) noteDefinition(name, value ast.Expr) {
	if _, ok := value.(*ast.FunctionExpr); !ok {
		return
	}
	if key, ok := name.(*ast.StringExpr); ok {
		f.defined[key.Value] = true
	} else if _, text := f.describe(name); text != "" {
		f.defined[text] = true
	}
}

func (f *function) define(s *ast.FuncDefStmt) {
	if s.Name.Func != nil {
		f.assignOne(s.Line(), s.Name.Func, s.Func)
		return
	}
	key := &ast.StringExpr{Value: s.Name.Method}
	key.SetLine(s.Line())
	f.noteDefinition(key, s.Func)
	t := f.target(&ast.AttrGetExpr{Object: s.Name.Receiver, Key: key}, false)
	value := f.reserve(s.Line(), 1)
	f.closure(s.Func, true, value)
	f.store(s.Line(), t, value)
}
