package lua

import (
	"slices"
	"strings"

	"drl/lua/internal/compile"
	"drl/lua/internal/layout"
)

// MaxString is the length in bytes of the longest string that a script can build.
const MaxString = 1 << 20

// What work costs, in instructions.
const (
	tableCost    = 20
	keyCost      = 8
	stringCost   = 6
	bytesPerCost = 16 // copied
)

var operators compile.Operators

func init() {
	operators = compile.Operators{
		Concat: &Function{IsG: true, GFunction: concatenate},
		Length: &Function{IsG: true, GFunction: length},
		Power:  &Function{IsG: true, GFunction: power},
		Modulo: &Function{IsG: true, GFunction: modulo},
		List:   &Function{IsG: true, GFunction: newList},
		Record: &Function{IsG: true, GFunction: newRecord},
		Extend: &Function{IsG: true, GFunction: extendTable},
	}
}

// arguments returns the running native's stack, which is valid until the next push or call.
func (vm *VM) arguments() []Value { return vm.inner.Registers()[vm.inner.Current.LocalBase:] }

// chargeString pays for building a string of the given size, and refuses one that is too long.
func (vm *VM) chargeString(size int) {
	vm.checkStringSize(size)
	vm.charge(stringCost + size/bytesPerCost)
}

func (vm *VM) checkStringSize(size int) {
	if size > MaxString {
		Raise(vm.state, "string too long: the limit is %d bytes", MaxString)
	}
}

func (vm *VM) metatable(v Value) *Table {
	var meta Value
	switch v := v.(type) {
	case *Table:
		meta = v.Metatable
	case *UserData:
		meta = v.Metatable
	case String:
		return vm.stringMeta
	}
	table, _ := meta.(*Table)
	return table
}

func (vm *VM) metafield(v Value, name string) Value {
	if meta := vm.metatable(v); meta != nil {
		return meta.RawGetString(name)
	}
	return Nil
}

// apply calls fn, unprotected, and returns its first result.
func apply(L *State, fn Value, args ...Value) Value {
	// Natives that only call each other run no instruction, and so reach no checkpoint.
	if frames := layout.OfState(L).Frames(); len(frames) > maxNesting &&
		!slices.ContainsFunc(frames[len(frames)-maxNesting:], func(f layout.Frame) bool { return !f.Fn.IsG }) {
		panic(From(L).newError(stackOverflow))
	}
	L.Push(fn)
	for _, arg := range args {
		L.Push(arg)
	}
	L.Call(len(args), 1)
	v := L.Get(-1)
	L.Pop(1)
	return v
}

func isText(v Value) bool {
	switch v.(type) {
	case String, Number:
		return true
	}
	return false
}

// concatenate works from the right, joining each run of strings and numbers at once.
func concatenate(L *State) int {
	vm := From(L)
	for n := L.GetTop(); n > 1; n = L.GetTop() {
		args := vm.arguments()
		first := n
		for first > 0 && isText(args[first-1]) {
			first--
		}
		var joined Value
		if n-first >= 2 {
			joined = vm.join(args[first:])
		} else {
			first, joined = n-2, vm.concatenateObjects(args[n-2], args[n-1], n)
		}
		L.SetTop(first)
		L.Push(joined)
	}
	return 1
}

func (vm *VM) join(values []Value) Value {
	parts, size := make([]string, 0, 8), 0
	for _, v := range values {
		text, _ := asText(v)
		parts, size = append(parts, text), size+len(text)
	}
	vm.chargeString(size)
	return String(strings.Join(parts, ""))
}

func (vm *VM) concatenateObjects(left, right Value, rightArgument int) Value {
	for _, v := range [...]Value{left, right} {
		if method := vm.metafield(v, "__concat"); !isNil(method) {
			return apply(vm.state, method, left, right)
		}
	}
	if isText(left) {
		vm.failOperand("concatenate", right, rightArgument)
	}
	vm.failOperand("concatenate", left, rightArgument-1)
	return nil
}

func length(L *State) int {
	switch v := L.Get(1).(type) {
	case *Table:
		return result(L, Int(Len(Contents(L, v))))
	case String:
		return result(L, Int(len(v)))
	default:
		method := From(L).metafield(v, "__len")
		if isNil(method) {
			From(L).failOperand("get length of", v, 1)
		}
		return result(L, apply(L, method, v))
	}
}

func newList(L *State) int {
	vm := From(L)
	items := vm.arguments()
	vm.charge(tableCost + len(items))
	t := NewTable(len(items), 0)
	storeItems(t, 0, items)
	return result(L, t)
}

func newRecord(L *State) int {
	keys := int(L.Get(1).(Number))
	From(L).charge(tableCost + keyCost*(keys+2))
	return result(L, NewTable(0, keys))
}

func extendTable(L *State) int {
	vm := From(L)
	args := vm.arguments()
	vm.charge(len(args))
	storeItems(args[0].(*Table), int(args[1].(Number)), args[2:])
	return 0
}
