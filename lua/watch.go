package lua

import (
	"cmp"
	"iter"
	"slices"
	"unsafe"

	glua "github.com/yuin/gopher-lua"

	"drl/lua/internal/compile"
	"drl/lua/internal/layout"
)

// Watcher is told what scripts are about to do with data. It must not call into the VM. A holder is a table, a
// userdata or an upvalue, whose key is its name. A method that returns [Follow] has Result called next, unless Lua code
// runs in between.
type Watcher interface {
	Read(holder, key Value) Response
	Write(holder, key, value Value) Response
	// Calculate is for + - * / and, with a as 0, for unary minus.
	Calculate(operator byte, a, b Value) Response
	// Compare is for a == b, a < b and a <= b, as '=', '<' and 'L'. The other three are made of those.
	Compare(operator byte, a, b Value)
	// Call is for a native, by its registered name; or for "%", "^", or the bounds of a "for".
	Call(name string, args []Value) Response
	// Result may return an equal value in place of the result.
	Result(Value) Value
}

// Response is what a [Watcher] wants done with a step.
type Response uint8

// The responses.
const (
	Proceed Response = iota
	Follow           // proceed, and pass the result to Result
	Skip             // leave out this write or call
)

// watching is what is left to do for the watcher once an instruction has run.
type watching struct {
	watcher     Watcher
	frame, next int // where execution then stands
	register    int // one more than the one that it concerns, or 0
	displaced   Value
}

// Watch sets the watcher, or with nil ends watching. Scripts run several times slower under one.
func (vm *VM) Watch(w Watcher) {
	vm.watcher, vm.register = w, 0
	vm.schedule()
}

var skipped = &Function{IsG: true, GFunction: func(*State) int { return 0 }}

func (vm *VM) watch(frame *layout.Frame) {
	w, registers := &vm.watching, vm.inner.Registers()
	if at := w.register - 1; at >= 0 && at < len(registers) && w.frame == frame.Idx && w.next == frame.Pc-1 {
		if w.displaced != nil {
			registers[at] = w.displaced
		} else {
			registers[at] = w.watcher.Result(registers[at])
		}
	}
	w.register, w.displaced = 0, nil
	op, a, b, c := compile.Decode(frame.Fn.Proto.Code[frame.Pc-1])
	at := frame.LocalBase + a
	switch response := vm.announce(frame, op, a, b, c); {
	case response == Proceed:
		return
	case response == Skip && (op == glua.OP_CALL || op == glua.OP_TAILCALL):
		registers[at] = skipped
		return
	case response == Skip && (op == glua.OP_SETTABLE || op == glua.OP_SETTABLEKS):
		w.displaced, registers[at] = registers[at], NewTable(0, 0)
	}
	w.frame, w.next, w.register = frame.Idx, frame.Pc, at+1
}

func (vm *VM) announce(frame *layout.Frame, op, a, b, c int) Response {
	w, proto := vm.watcher, frame.Fn.Proto
	switch op {
	case glua.OP_GETUPVAL:
		return w.Read((*cell)(frame.Fn.Upvalues[b]), String(proto.DbgUpvalues[b]))
	case glua.OP_SETUPVAL:
		w.Write((*cell)(frame.Fn.Upvalues[b]), String(proto.DbgUpvalues[b]), vm.operand(frame, a))
	case glua.OP_GETGLOBAL:
		return w.Read(frame.Fn.Env, proto.Constants[c<<9|b])
	case glua.OP_SETGLOBAL:
		w.Write(frame.Fn.Env, proto.Constants[c<<9|b], vm.operand(frame, a))
	case glua.OP_GETTABLE, glua.OP_GETTABLEKS:
		return w.Read(vm.operand(frame, b), vm.operand(frame, c))
	case glua.OP_SETTABLE, glua.OP_SETTABLEKS:
		return w.Write(vm.operand(frame, a), vm.operand(frame, b), vm.operand(frame, c))
	case glua.OP_ADD, glua.OP_SUB, glua.OP_MUL, glua.OP_DIV:
		return w.Calculate("+-*/"[op-glua.OP_ADD], vm.operand(frame, b), vm.operand(frame, c))
	case glua.OP_UNM:
		return w.Calculate('-', Int(0), vm.operand(frame, b))
	case glua.OP_EQ, glua.OP_LT, glua.OP_LE:
		w.Compare("=<L"[op-glua.OP_EQ], vm.operand(frame, b), vm.operand(frame, c))
	case glua.OP_FORPREP:
		w.Call("for", vm.inner.Registers()[frame.LocalBase+a:][:3])
	case glua.OP_CALL, glua.OP_TAILCALL:
		stack := vm.inner.Registers()[frame.LocalBase+a:]
		if b > 0 {
			stack = stack[:b]
		}
		if name := vm.nativeName(stack[0]); name != "" {
			return w.Call(name, stack[1:])
		}
	}
	return Proceed
}

func (vm *VM) nativeName(v Value) string {
	switch fn, _ := v.(*Function); {
	case fn == nil || !fn.IsG:
		return ""
	case fn == operators.Modulo:
		return "%"
	case fn == operators.Power:
		return "^"
	default:
		name, _ := nativeName(fn)
		return name
	}
}

// Box is where a number is held. Copies of a value share it, so a [Watcher] can know a number again.
type Box *float64

// BoxOf returns the box of a number, or nil for another value.
func BoxOf(v Value) Box {
	if _, isNumber := v.(Number); !isNumber {
		return nil
	}
	return (*[2]Box)(unsafe.Pointer(&v))[1]
}

// Rebox returns a number in a box of its own.
func Rebox(n Number) Value {
	v := Int(0)
	(*[2]Box)(unsafe.Pointer(&v))[1] = new(float64(n))
	return v
}

// Fetch returns what a table or an upvalue holds, without metamethods.
func Fetch(holder, key Value) Value {
	switch holder := holder.(type) {
	case *Table:
		return holder.RawGet(key)
	case *cell:
		return holder.upvalue().Value()
	}
	return Nil
}

// Keep returns a function that puts back what a holder has now: a table's key or, if that is Go's nil, all of it.
func Keep(holder, key Value) (putBack func()) {
	t, isTable := holder.(*Table)
	switch n, _ := key.(Number); {
	case !isChangeable(holder) || key == Nil || n != n:
		return func() {}
	case !isTable:
		return capture(holder).putBack
	case key != nil:
		old := t.RawGet(key)
		return func() { t.RawSet(key, old) }
	}
	meta, items, undo := t.Metatable, slices.Clone(layout.OfTable(t).Array), map[Value]Value{}
	for _, key := range ordered(t).Keys {
		undo[key] = t.RawGet(key)
	}
	return func() {
		t.Metatable, layout.OfTable(t).Array = meta, items
		for _, key := range ordered(t).Keys {
			t.RawSet(key, cmp.Or(undo[key], Nil))
		}
	}
}

// Upvalues visits a function's upvalues as holders, with their names; a native's have none.
func Upvalues(fn *Function) iter.Seq2[Value, string] {
	return func(yield func(Value, string) bool) {
		for i, upvalue := range fn.Upvalues {
			name := ""
			if !fn.IsG {
				name = fn.Proto.DbgUpvalues[i]
			}
			if !yield((*cell)(upvalue), name) {
				return
			}
		}
	}
}

// EachCall visits the functions that wait for the running native, outermost first: where each has got to, and its registers.
func (vm *VM) EachCall(visit func(fn *Function, pc int, registers []Value)) {
	frames, registers := vm.frames(), vm.inner.Registers()
	for i := 0; i+1 < len(frames); i++ {
		visit(frames[i].Fn, frames[i].Pc, registers[frames[i].LocalBase:max(frames[i+1].Base, frames[i].LocalBase)])
	}
}
