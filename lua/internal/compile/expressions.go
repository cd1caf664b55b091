package compile

import (
	"strings"

	glua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"

	"drl/lua/internal/syntax"
)

// number returns the value of a numeral, with or without a minus sign.
func number(e ast.Expr) (float64, bool) {
	switch e := e.(type) {
	case *ast.NumberExpr:
		return syntax.Number(e.Value)
	case *ast.UnaryMinusOpExpr:
		n, ok := number(e.Expr)
		return -n, ok && n != 0
	}
	return 0, false
}

// literal returns the index of a constant expression's value.
func (f *function) literal(e ast.Expr) (constant int, ok bool) {
	switch e := e.(type) {
	case *ast.NilExpr:
		return f.constant(glua.LNil), true
	case *ast.TrueExpr:
		return f.constant(glua.LTrue), true
	case *ast.FalseExpr:
		return f.constant(glua.LFalse), true
	case *ast.StringExpr:
		return f.text(e.Value), true
	}
	if n, ok := number(e); ok {
		return f.constant(glua.LNumber(n)), true
	}
	return 0, false
}

// keyed picks the faster form of an indexing instruction where the key is a literal string.
func keyed(general, byString int, key ast.Expr) int {
	if _, ok := key.(*ast.StringExpr); ok {
		return byString
	}
	return general
}

// push evaluates e into a new register.
func (f *function) push(e ast.Expr) int {
	f.into(e, f.free)
	return f.reserve(e.Line(), 1)
}

// register returns a register that holds e: a local's own, or a new one.
func (f *function) register(e ast.Expr) int {
	if name, ok := e.(*ast.IdentExpr); ok {
		if at := f.resolve(e.Line(), name.Value); at.kind == Local {
			return at.index
		}
	}
	return f.push(e)
}

// operand returns a constant or a register that holds e.
func (f *function) operand(e ast.Expr) int {
	if constant, ok := f.literal(e); ok {
		return f.constantOperand(e.Line(), constant)
	}
	return f.register(e)
}

// into evaluates e into target, which is a local or the first free register, and leaves that free.
// A local is written only by the last instruction, as e may read it.
func (f *function) into(e ast.Expr, target int) {
	line, free := e.Line(), f.free
	if constant, ok := f.literal(e); ok {
		f.emitWide(line, glua.OP_LOADK, target, constant)
		return
	}
	switch e := e.(type) {
	case *ast.IdentExpr:
		f.load(line, f.resolve(line, e.Value), e.Value, target)
	case *ast.AttrGetExpr:
		table, key := f.register(e.Object), f.operand(e.Key)
		f.nameAfter(e.Object, table)
		f.emit(line, keyed(glua.OP_GETTABLE, glua.OP_GETTABLEKS, e.Key), target, table, key)
	case *ast.ArithmeticOpExpr:
		if e.Operator == "^" || e.Operator == "%" {
			f.throughTop(e, target)
			break
		}
		left, right := f.operand(e.Lhs), f.operand(e.Rhs)
		f.nameAfter(e.Lhs, left)
		f.nameAfter(e.Rhs, right)
		f.emit(line, glua.OP_ADD+strings.Index("+-*/", e.Operator), target, left, right)
	case *ast.UnaryMinusOpExpr:
		value := f.register(e.Expr)
		f.nameAfter(e.Expr, value)
		f.emit(line, glua.OP_UNM, target, value, 0)
	case *ast.UnaryNotOpExpr:
		f.emit(line, glua.OP_NOT, target, f.register(e.Expr), 0)
	case *ast.RelationalOpExpr:
		holds := f.jumpIf(true, e)
		f.emit(line, glua.OP_LOADBOOL, target, 0, 1)
		f.land(holds...)
		f.emit(line, glua.OP_LOADBOOL, target, 1, 0)
	case *ast.FunctionExpr:
		f.closure(e, false, target)
	default:
		f.throughTop(e, target)
	}
	f.free = free
}

func (f *function) throughTop(e ast.Expr, target int) {
	top := f.free
	f.atTop(e)
	if target != top {
		f.emit(e.Line(), glua.OP_MOVE, target, top, 0)
	}
}

// atTop evaluates into the first free register the expressions that take several steps there.
func (f *function) atTop(e ast.Expr) {
	line, top := e.Line(), f.free
	switch e := e.(type) {
	case *ast.LogicalOpExpr:
		f.emit(line, glua.OP_TEST, f.push(e.Lhs), 0, bit(e.Operator == "or"))
		decided := f.jump(line, glua.OP_JMP, 0)
		f.free = top
		f.push(e.Rhs)
		f.land(decided)
	case *ast.StringConcatOpExpr:
		f.operate(line, f.operators.Concat, concatenated(e)...)
	case *ast.ArithmeticOpExpr:
		operator := f.operators.Power
		if e.Operator == "%" {
			operator = f.operators.Modulo
		}
		f.operate(line, operator, e.Lhs, e.Rhs)
	case *ast.UnaryLenOpExpr:
		f.operate(line, f.operators.Length, e.Expr)
	case *ast.TableExpr:
		f.construct(e)
	default:
		f.multiple(e, 1)
	}
}

func concatenated(e ast.Expr) (parts []ast.Expr) {
	for {
		pair, ok := e.(*ast.StringConcatOpExpr)
		if !ok {
			return append(parts, e)
		}
		parts, e = append(parts, pair.Lhs), pair.Rhs
	}
}

func bit(set bool) int {
	if set {
		return 1
	}
	return 0
}

// jumpIf emits the jumps that are taken when the truth of e equals want; otherwise control falls through.
func (f *function) jumpIf(want bool, e ast.Expr) []int {
	line, free := e.Line(), f.free
	switch e := e.(type) {
	case *ast.UnaryNotOpExpr:
		return f.jumpIf(!want, e.Expr)
	case *ast.LogicalOpExpr:
		if want == (e.Operator == "or") {
			return append(f.jumpIf(want, e.Lhs), f.jumpIf(want, e.Rhs)...)
		}
		decided := f.jumpIf(!want, e.Lhs)
		jumps := f.jumpIf(want, e.Rhs)
		f.land(decided...)
		return jumps
	case *ast.RelationalOpExpr:
		op, left, right := glua.OP_EQ, f.operand(e.Lhs), f.operand(e.Rhs)
		switch e.Operator {
		case "~=":
			want = !want
		case "<", ">":
			op = glua.OP_LT
		case "<=", ">=":
			op = glua.OP_LE
		}
		if e.Operator[0] == '>' {
			left, right = right, left
		}
		f.emit(line, op, bit(want), left, right)
	default:
		f.emit(line, glua.OP_TEST, f.register(e), 0, bit(want))
	}
	f.free = free
	return []int{f.jump(line, glua.OP_JMP, 0)}
}
