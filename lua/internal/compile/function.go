// Package compile turns a syntax tree into bytecode for gopher-lua's interpreter. It knows no VM,
// and runs nothing.
//
// It stands in for the library's own code generator, which miscompiles swaps, and/or, breaks and large
// constructors, takes time quadratic in the constants, and keeps no names for error messages.
//
// Registers form a stack: local i is register i and temporaries follow. The interpreter discards every
// register above the results of a call or of "...", so those are always built at the top.
package compile

import (
	"slices"
	"unsafe"

	glua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"

	"drl/lua/internal/layout"
	"drl/lua/internal/syntax"
)

const (
	maxLocals    = 200
	maxRegisters = 250
	maxUpvalues  = 255
)

// Operators are the Go functions that compiled code calls in place of the interpreter's instructions.
type Operators struct {
	Concat *glua.LFunction // (a, b, …) returns a..b..…
	Length *glua.LFunction // (v) returns #v
	Power  *glua.LFunction // (a, b) returns a^b
	Modulo *glua.LFunction // (a, b) returns a%b
	List   *glua.LFunction // (…) returns {…}
	Record *glua.LFunction // (n) returns a table with room for n keys
	Extend *glua.LFunction // (t, n, …) stores … in t from index n+1 on
}

// Unit is a source to compile.
type Unit struct {
	Name string
	Text string
	// Library marks the product's own code. Elsewhere a tail call that may enter library code keeps
	// its frame, so that an error there can be blamed on the caller's line.
	Library bool
	// Protos holds the functions in the order in which they start in the source, the main one first.
	// Saved closures rely on that order, and on upvalues being numbered in order of first use.
	Protos []*Proto

	named func() *Unit // of one from a [Store]: the same, with its names
}

// Proto is a compiled function.
type Proto struct {
	glua.FunctionProto
	Unit  *Unit
	Index int // in Unit.Protos
	names []Name
	lines string // of one from a [Store], in place of DbgSourcePositions; see [Proto.Line]
}

// Of returns the Proto of a function that this package compiled.
func Of(fn *glua.LFunction) *Proto { return (*Proto)(unsafe.Pointer(fn.Proto)) }

type compiler struct {
	unit      *Unit
	operators *Operators
	defined   map[string]bool // globals and fields that the unit gives a function
	tailCalls []tailCall
}

type tailCall struct {
	proto  *Proto
	at     int
	callee string
}

// Compile fills in unit.Protos.
func Compile(unit *Unit, operators *Operators) (err *syntax.Error) {
	defer syntax.Catch(&err)
	c := &compiler{unit: unit, operators: operators, defined: map[string]bool{}}
	return syntax.Lend(unit.Text, c.main)
}

func (c *compiler) main(block []ast.Stmt) {
	c.function(nil, &ast.FunctionExpr{ParList: &ast.ParList{HasVargs: true}, Stmts: block}, false)
	for _, call := range c.tailCalls {
		if !c.defined[call.callee] {
			call.proto.Code[call.at] ^= uint32(glua.OP_TAILCALL^glua.OP_CALL) << 26
		}
	}
}

type local struct {
	name           string
	used, captured bool
}

// A place is where a variable lives: its kind is one of Local, Upvalue and Global.
type place struct {
	kind  Kind
	index int
}

type loop struct {
	firstLocal int
	breaks     []int
}

type function struct {
	*Proto
	*compiler
	outer      *function
	locals     []local
	upvalues   []place // in the outer function
	constants  map[glua.LValue]int
	texts      map[string]int
	free       int // the first unused register
	loop       *loop
	usesVararg bool
}

func (c *compiler) function(outer *function, e *ast.FunctionExpr, method bool) *function {
	f := &function{compiler: c, outer: outer}
	f.Proto = &Proto{Unit: c.unit, Index: len(c.unit.Protos)}
	c.unit.Protos = append(c.unit.Protos, f.Proto)
	memory := f.borrow()
	f.SourceName, f.LineDefined, f.LastLineDefined = c.unit.Name, e.Line(), e.LastLine()
	if method {
		f.declare(e.Line(), "self")
	}
	f.declare(e.Line(), e.ParList.Names...)
	f.NumParameters = uint8(len(f.locals))
	hasArg := e.ParList.HasVargs && outer != nil
	if e.ParList.HasVargs {
		f.IsVarArg = glua.VarArgIsVarArg
	}
	if hasArg {
		f.declare(e.Line(), "arg")
	}
	f.statements(e.Stmts)
	if hasArg && f.locals[f.NumParameters].used && !f.usesVararg {
		f.IsVarArg |= glua.VarArgHasArg | glua.VarArgNeedsArg
	}
	f.emit(e.Line(), glua.OP_RETURN, 0, 1, 0)
	f.NumUsedRegisters++ // a tail call loses the callee's last register
	f.NumUpvalues = uint8(len(f.upvalues))
	f.giveBack(memory)
	layout.IndexConstants(&f.FunctionProto)
	return f
}

func (f *function) closure(e *ast.FunctionExpr, method bool, target int) {
	inner := f.function(f, e, method)
	f.weigh(e.Line(), 4+2*len(inner.upvalues))
	f.emitWide(e.Line(), glua.OP_CLOSURE, target, len(f.FunctionPrototypes))
	f.FunctionPrototypes = append(f.FunctionPrototypes, &inner.FunctionProto)
	for _, from := range inner.upvalues {
		f.load(e.Line(), from, "", 0)
	}
}

func (f *function) reserve(line, count int) (first int) {
	first = f.free
	f.free += count
	if f.free > maxRegisters {
		syntax.Fail(line, "this statement needs more than %d values at once; split it", maxRegisters)
	}
	f.NumUsedRegisters = max(f.NumUsedRegisters, uint8(f.free))
	return first
}

// declare names the registers that follow the locals, and frees those after them.
func (f *function) declare(line int, names ...string) {
	if len(f.locals)+len(names) > maxLocals {
		syntax.Fail(line, "more than %d local variables in one function", maxLocals)
	}
	for _, name := range names {
		f.locals = append(f.locals, local{name: name})
	}
	f.free = 0
	f.reserve(line, len(f.locals))
}

func (f *function) resolve(line int, name string) place {
	for i := len(f.locals) - 1; i >= 0; i-- {
		if f.locals[i].name == name {
			f.locals[i].used = true
			return place{Local, i}
		}
	}
	if i := slices.Index(f.DbgUpvalues, name); i >= 0 {
		return place{Upvalue, i}
	}
	if f.outer == nil {
		return place{kind: Global}
	}
	from := f.outer.resolve(line, name)
	if from.kind == Global {
		return from
	}
	if from.kind == Local {
		f.outer.locals[from.index].captured = true
	}
	if len(f.upvalues) == maxUpvalues {
		syntax.Fail(line, "this function uses more than %d outer variables", maxUpvalues)
	}
	f.upvalues, f.DbgUpvalues = append(f.upvalues, from), append(f.DbgUpvalues, name)
	return place{Upvalue, len(f.upvalues) - 1}
}

func (f *function) load(line int, from place, name string, target int) {
	switch from.kind {
	case Local:
		f.emit(line, glua.OP_MOVE, target, from.index, 0)
	case Upvalue:
		f.emit(line, glua.OP_GETUPVAL, target, from.index, 0)
	default:
		f.emitWide(line, glua.OP_GETGLOBAL, target, f.text(name))
	}
}

// detach closes the upvalues of the locals from first on, if there are any.
func (f *function) detach(line, first int) {
	if slices.ContainsFunc(f.locals[first:], func(l local) bool { return l.captured }) {
		f.emit(line, glua.OP_CLOSE, first, 0, 0)
	}
}

func (f *function) endScope(line, first int) {
	f.detach(line, first)
	f.locals, f.free = f.locals[:first], first
}
