package lua

import (
	"fmt"
	"regexp"
	"strings"

	glua "github.com/yuin/gopher-lua"

	"drl/lua/internal/compile"
	"drl/lua/internal/layout"
)

const stackOverflow = "stack overflow; is there an endless recursion?"

var address = regexp.MustCompile(`(table|function|userdata): 0x[0-9a-f]+`)

// raiseInterpreterError takes the error that gopher-lua has left on the stack and rewords it as PUC Lua would.
func raiseInterpreterError(L *State) {
	vm := From(L)
	registers := vm.inner.Registers()
	value := registers[len(registers)-1]
	text, ok := value.(String)
	if !ok {
		panic(vm.scriptError(value, 0))
	}
	message := string(text)
	frames := vm.inner.Frames()
	if last := len(frames) - 1; last >= 0 && &frames[last] != vm.inner.Current {
		frames = frames[:last] // there were no registers left for it, and the message has its caller's line
	}
	if frame := innermost(frames); frame != nil && frame.Pc > 0 {
		proto := frame.Fn.Proto
		message = strings.TrimPrefix(message, Position{proto.SourceName, proto.DbgSourcePositions[frame.Pc-1]}.String()+":")
	}
	panic(vm.reword(strings.TrimPrefix(message, " ")))
}

func (vm *VM) reword(message string) *Error {
	switch message {
	case "stack overflow", "registry overflow":
		return vm.newError(stackOverflow)
	case "too many recursions in gettable", "too many recursions in settable":
		return vm.newError("loop in a chain of __index or __newindex tables")
	}
	if kinds, ok := strings.CutPrefix(message, "attempt to compare "); ok {
		if left, right, _ := strings.Cut(kinds, " with "); left == right {
			return vm.newError("attempt to compare two " + left + " values")
		}
		return vm.newError(message)
	}
	if frame := vm.inner.Current; frame != nil && !frame.Fn.IsG && !strings.HasPrefix(message, "table index") {
		if reworded := vm.explainInstruction(frame, message); reworded != nil {
			return reworded
		}
	}
	if frame := vm.inner.Current; frame != nil {
		if name, ok := calledAs(frame); ok { // for a native that used one of the State's Check methods
			message = strings.Replace(message, "(anonymous)", "'"+name.Text+"'", 1)
		}
	}
	return vm.newError(address.ReplaceAllString(message, "$1"))
}

// explainInstruction says which operand made the frame's instruction fail, or returns nil.
func (vm *VM) explainInstruction(frame *layout.Frame, message string) *Error {
	op, a, b, c := compile.Decode(frame.Fn.Proto.Code[frame.Pc-1])
	switch op {
	case glua.OP_SETTABLE, glua.OP_SETTABLEKS:
		b = a
		fallthrough
	case glua.OP_GETTABLE, glua.OP_GETTABLEKS, glua.OP_SELF:
		if object := vm.operand(frame, b); strings.Contains(message, "object("+object.Type().String()) {
			return vm.misuse("index", frame, b)
		}
	case glua.OP_CALL, glua.OP_TAILCALL:
		return vm.misuse("call", frame, a)
	case glua.OP_TFORLOOP:
		return vm.newError(attempt("call", vm.operand(frame, a), frame, a) + "; a for loop needs an iterator such as pairs(t)")
	case glua.OP_ADD, glua.OP_SUB, glua.OP_MUL, glua.OP_DIV, glua.OP_UNM:
		return vm.newError(vm.explainArithmetic(frame, b, c))
	}
	return nil
}

// misuse is the error of calling or indexing what a register holds.
func (vm *VM) misuse(action string, frame *layout.Frame, register int) *Error {
	v := vm.operand(frame, register)
	err := vm.newError(attempt(action, v, frame, register))
	name, _ := compile.Of(frame.Fn).NameOf(frame.Pc-1, register)
	if v == Nil && (name.Kind == compile.Field || name.Kind == compile.Method) {
		return err.because(NilMember{name.Text, name.Kind == compile.Method})
	}
	return err
}

func (vm *VM) explainArithmetic(frame *layout.Frame, left, right int) string {
	culprit := left
	if _, ok := ToNumber(vm.operand(frame, left)); ok {
		culprit = right
	}
	return attempt("perform arithmetic on", vm.operand(frame, culprit), frame, culprit)
}

func (vm *VM) operand(frame *layout.Frame, operand int) Value {
	if operand >= compile.ConstantBit {
		return frame.Fn.Proto.Constants[operand-compile.ConstantBit]
	}
	return vm.inner.Registers()[frame.LocalBase+operand]
}

// attempt words a type error about the value in a register of a frame, which may be nil.
func attempt(action string, v Value, frame *layout.Frame, register int) string {
	if frame != nil && !frame.Fn.IsG {
		if name, ok := compile.Of(frame.Fn).NameOf(frame.Pc-1, register); ok && name.Kind == compile.LoopBound {
			return fmt.Sprintf("'for' %s must be a number", name.Text)
		} else if ok {
			return fmt.Sprintf("attempt to %s %s '%s' (a %s value)", action, name.Kind, name.Text, v.Type())
		}
	}
	return fmt.Sprintf("attempt to %s a %s value", action, v.Type())
}

// failOperand raises a type error about argument n of a running operator.
func (vm *VM) failOperand(action string, v Value, n int) {
	frame := vm.inner.Current
	panic(vm.newError(attempt(action, v, frame.Parent, frame.Base+n-frame.Parent.LocalBase)))
}

// calledAs returns the name by which a frame's caller called it.
func calledAs(frame *layout.Frame) (compile.Name, bool) {
	caller := frame.Parent
	if caller == nil || caller.Fn.IsG || frame.TailCall > 0 {
		return compile.Name{}, false
	}
	op, a, _, _ := compile.Decode(caller.Fn.Proto.Code[caller.Pc-1])
	if op != glua.OP_CALL && op != glua.OP_TAILCALL {
		return compile.Name{}, false
	}
	return compile.Of(caller.Fn).NameOf(caller.Pc-1, a)
}
