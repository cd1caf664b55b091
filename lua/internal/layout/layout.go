// Package layout gives access to the unexported parts of gopher-lua v1.1.2. It knows nothing of the project.
//
// Each struct mirrors one of the library's, field for field; see [Mismatch].
package layout

import (
	"reflect"
	"unsafe"

	glua "github.com/yuin/gopher-lua"
)

// Table mirrors LTable. Keys holds every key outside the array that ever had a value, in order of
// first insertion, and Index maps each to its place there. Both are nil or neither is. The interpreter adds
// to both whenever it stores a key that Index lacks.
type Table struct {
	Metatable glua.LValue
	Array     []glua.LValue
	Others    map[glua.LValue]glua.LValue
	Strings   map[string]glua.LValue
	Keys      []glua.LValue
	Index     map[glua.LValue]int
}

// OfTable opens a table.
func OfTable(t *glua.LTable) *Table { return (*Table)(unsafe.Pointer(t)) }

// Frame mirrors a call frame. Pc is the index of the next instruction.
type Frame struct {
	Idx                                                    int
	Fn                                                     *glua.LFunction
	Parent                                                 *Frame
	Pc, Base, LocalBase, ReturnBase, NArgs, NRet, TailCall int
}

type stack struct {
	frames []Frame
	size   int
}

type registers struct {
	values []glua.LValue
	top    int
}

type upvalue struct {
	next   *upvalue
	_      *registers
	index  int
	value  glua.LValue
	closed bool
}

// State mirrors the start of an LState that has a fixed call stack.
type State struct {
	_       *glua.Global
	_       *glua.LState
	_       *glua.LTable
	_       func(*glua.LState)
	_       bool
	_       glua.Options
	_       int32
	reg     *registers
	_       unsafe.Pointer // the method table of the interface that holds stack
	stack   *stack
	_       unsafe.Pointer
	Current *Frame
	_       bool
	open    *upvalue // ascending by register
	// KeepUpvalues stops an error from detaching the upvalues of every live frame.
	KeepUpvalues bool
}

// OfState opens a state.
func OfState(state *glua.LState) *State { return (*State)(unsafe.Pointer(state)) }

// Frames returns the call stack, outermost first.
func (s *State) Frames() []Frame { return s.stack.frames[:s.stack.size] }

// Registers returns the value stack.
func (s *State) Registers() []glua.LValue { return s.reg.values[:s.reg.top] }

// Unwind cuts the stacks back to the given sizes after an error, closing the upvalues that it cuts off.
func (s *State) Unwind(frames, top int) {
	link := &s.open
	for *link != nil && (*link).index < top {
		link = &(*link).next
	}
	for u := *link; u != nil; u = u.next {
		u.value, u.closed = s.reg.values[u.index], true
		if u.value == nil {
			u.value = glua.LNil
		}
	}
	*link = nil
	clear(s.reg.values[top:max(top, s.reg.top)])
	s.reg.top, s.stack.size, s.Current = top, frames, nil
	if frames > 0 {
		s.Current = &s.stack.frames[frames-1]
	}
}

var stringConstants, _ = reflect.TypeFor[glua.FunctionProto]().FieldByName("stringConstants")

// IndexConstants fills the copy of the string constants from which the interpreter reads names.
func IndexConstants(proto *glua.FunctionProto) {
	names := make([]string, len(proto.Constants))
	for i, constant := range proto.Constants {
		name, _ := constant.(glua.LString)
		names[i] = string(name)
	}
	*(*[]string)(unsafe.Add(unsafe.Pointer(proto), stringConstants.Offset)) = names
}
