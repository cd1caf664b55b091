package compile

import (
	glua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"

	"drl/lua/internal/syntax"
)

// all stands for a count of values that is known only when the code runs. Instructions hold counts plus one.
const all = -1

// itemsAtOnce is how many of a constructor's items wait in registers before they are stored.
const itemsAtOnce = 40

func isMultiple(e ast.Expr) bool {
	switch e := e.(type) {
	case *ast.FuncCallExpr:
		return !e.AdjustRet
	case *ast.Comma3Expr:
		return !e.AdjustRet
	}
	return false
}

// multiple pushes count values of a call or of "...".
func (f *function) multiple(e ast.Expr, count int) {
	first := f.free
	f.reserve(e.Line(), max(count, 1))
	if call, ok := e.(*ast.FuncCallExpr); ok {
		f.free = first
		f.call(call, glua.OP_CALL, count)
		f.free = first + max(count, 1)
		return
	}
	if f.IsVarArg == 0 {
		syntax.Fail(e.Line(), "'...' is used in a function that does not take '...'")
	}
	f.usesVararg = true
	f.emit(e.Line(), glua.OP_VARARG, first, count+1, 0)
}

// pushAll pushes a list of values and returns their count, which may be all.
func (f *function) pushAll(values []ast.Expr) int {
	for i, e := range values {
		if i == len(values)-1 && isMultiple(e) {
			f.multiple(e, all)
			return all
		}
		f.push(e)
	}
	return len(values)
}

// pushExactly pushes a list of values, padded with nil to at least count.
func (f *function) pushExactly(line int, values []ast.Expr, count int) {
	for i, e := range values {
		if i == len(values)-1 && isMultiple(e) && i < count {
			f.multiple(e, count-i)
			return
		}
		f.push(e)
	}
	if missing := count - len(values); missing > 0 {
		first := f.reserve(line, missing)
		f.emit(line, glua.OP_LOADNIL, first, first+missing-1, 0)
	}
}

// argumentsFrom returns the operand of a call at base whose last arguments were pushed by pushAll.
func (f *function) argumentsFrom(base, pushed int) int {
	if pushed == all {
		return 0
	}
	return f.free - base
}

func (f *function) callee(e *ast.FuncCallExpr) (Kind, string) {
	if e.Func == nil {
		return Method, e.Method
	}
	return f.describe(e.Func)
}

func (f *function) call(e *ast.FuncCallExpr, op, results int) {
	line, base := e.Line(), f.free
	if e.Func != nil {
		f.push(e.Func)
	} else {
		object, key := f.register(e.Receiver), f.constantOperand(line, f.text(e.Method))
		f.nameAfter(e.Receiver, object)
		f.emit(line, glua.OP_SELF, base, object, key)
		f.free = base
		f.reserve(line, 2)
	}
	arguments := f.argumentsFrom(base, f.pushAll(e.Args))
	f.weigh(line, 2*bit(op == glua.OP_TAILCALL))
	if kind, name := f.callee(e); name != "" {
		f.name(base, kind, name)
	}
	f.emit(line, op, base, arguments, results+1)
}

// operate calls an operator with one value of each operand.
func (f *function) operate(line int, operator *glua.LFunction, operands ...ast.Expr) {
	base := f.pushConstant(line, operator)
	for _, e := range operands {
		f.push(e)
	}
	for i, e := range operands {
		f.nameAfter(e, base+1+i)
	}
	f.emit(line, glua.OP_CALL, base, len(operands)+1, 2)
}

func (f *function) construct(e *ast.TableExpr) {
	line, keys := e.Line(), 0
	for _, field := range e.Fields {
		keys += bit(field.Key != nil)
	}
	if keys == 0 && len(e.Fields) <= itemsAtOnce {
		items := make([]ast.Expr, len(e.Fields))
		for i, field := range e.Fields {
			items[i] = field.Value
		}
		table := f.pushConstant(line, f.operators.List)
		f.emit(line, glua.OP_CALL, table, f.argumentsFrom(table, f.pushAll(items)), 2)
		return
	}
	table := f.pushConstant(line, f.operators.Record)
	f.pushConstant(line, glua.LNumber(keys))
	f.emit(line, glua.OP_CALL, table, 2, 2)
	f.free = table + 1
	f.fill(line, table, e.Fields)
}

func (f *function) fill(line, table int, fields []*ast.Field) {
	stored, waiting := 0, 0
	for i, field := range fields {
		last, pushed := i == len(fields)-1, 1
		if field.Key != nil {
			free := f.free
			f.noteDefinition(field.Key, field.Value)
			key, value := f.operand(field.Key), f.operand(field.Value)
			f.emit(field.Key.Line(), keyed(glua.OP_SETTABLE, glua.OP_SETTABLEKS, field.Key), table, key, value)
			f.free = free
		} else {
			if waiting == 0 {
				f.pushConstant(line, f.operators.Extend)
				f.emit(line, glua.OP_MOVE, f.reserve(line, 1), table, 0)
				f.pushConstant(line, glua.LNumber(stored))
			}
			waiting++
			if last {
				pushed = f.pushAll([]ast.Expr{field.Value})
			} else {
				f.push(field.Value)
			}
		}
		if waiting == itemsAtOnce || last && waiting > 0 {
			f.emit(line, glua.OP_CALL, table+1, f.argumentsFrom(table+1, pushed), 1)
			stored, waiting, f.free = stored+waiting, 0, table+1
		}
	}
}
