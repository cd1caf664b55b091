package layout

import (
	"reflect"
	"unsafe"

	glua "github.com/yuin/gopher-lua"
)

// Instructions holds the interpreter's code for each opcode. It returns 1 once the base frame has returned.
//
//go:linkname Instructions github.com/yuin/gopher-lua.jumpTable
var Instructions [glua.OP_NOP + 1]func(L *glua.LState, instruction uint32, base *Frame) int

// Loop runs the frame on top of the stack, until it returns to the base frame.
type Loop = func(L *glua.LState, base *Frame)

var mainLoop, _ = reflect.TypeFor[glua.LState]().FieldByName("mainLoop")

// LoopOf returns the place of a state's loop.
func LoopOf(state *glua.LState) *Loop {
	return (*Loop)(unsafe.Add(unsafe.Pointer(state), mainLoop.Offset))
}

// Enter pushes the frame of a call for one result, and returns its base frame. It does nothing, and reports false,
// unless the function is a Lua one with no "..." and the stacks have room as they are.
func (s *State) Enter(fn *glua.LFunction, args []glua.LValue) (base *Frame, entered bool) {
	top := s.reg.top
	if fn.IsG || fn.Proto.IsVarArg != 0 || s.stack.size == len(s.stack.frames) || top+1+int(fn.Proto.NumUsedRegisters) > len(s.reg.values) {
		return nil, false
	}
	s.reg.top += 1 + int(fn.Proto.NumUsedRegisters)
	s.reg.values[top] = fn
	for i := range s.reg.values[top+1 : s.reg.top] {
		if i < len(args) && i < int(fn.Proto.NumParameters) {
			s.reg.values[top+1+i] = args[i]
		} else {
			s.reg.values[top+1+i] = glua.LNil
		}
	}
	f := &s.stack.frames[s.stack.size]
	f.Idx, f.Fn, f.Parent, f.Pc, f.TailCall = s.stack.size, fn, s.Current, 0, 0
	f.Base, f.LocalBase, f.ReturnBase, f.NArgs, f.NRet = top, top+1, top, len(args), 1
	s.stack.size++
	s.Current = f
	return f, true
}

// Leave returns from the top frame, with a register's value or with nothing. It does nothing, and reports false, unless one
// result is wanted and no upvalue is open.
func (s *State) Leave(register int, hasValue bool) bool {
	f, result := s.Current, glua.LNil
	if f.NRet != 1 || s.open != nil {
		return false
	} else if hasValue {
		result = s.Get(register)
	}
	s.Set(f.ReturnBase, result)
	for ; s.reg.top > f.ReturnBase+1; s.reg.top-- {
		s.reg.values[s.reg.top-1] = nil
	}
	s.stack.size--
	s.Current = f.Parent
	return true
}

// Result takes the one result of a call off the stack, whose top was there before it.
func (s *State) Result(top int) glua.LValue {
	result := s.reg.values[top]
	for ; s.reg.top > top; s.reg.top-- {
		s.reg.values[s.reg.top-1] = nil
	}
	return result
}

// Get reads a register, which may lie above the top.
func (s *State) Get(register int) glua.LValue {
	if register >= s.reg.top {
		return glua.LNil
	}
	return s.reg.values[register]
}

// Set writes one of the running function's registers.
func (s *State) Set(register int, v glua.LValue) {
	s.reg.values[register], s.reg.top = v, max(s.reg.top, register+1)
}

// Boxed returns a number as a value that refers to it, with no allocation of its own. The number must never change.
func Boxed(n *glua.LNumber) glua.LValue {
	v := glua.LValue(glua.LNumber(0))
	(*[2]unsafe.Pointer)(unsafe.Pointer(&v))[1] = unsafe.Pointer(n)
	return v
}
