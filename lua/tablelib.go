package lua

import (
	"strings"

	"drl/lua/internal/layout"
)

var tableLibrary = newLibrary("table", map[string]func(*State) int{
	"concat":   tableConcat,
	"foreach":  tableForeach,
	"foreachi": tableForeachi,
	"getn":     func(L *State) int { return result(L, Int(Len(tableArgument(L, 1)))) },
	"insert":   tableInsert,
	"maxn":     tableMaxn,
	"remove":   tableRemove,
	"sort":     tableSort,
})

func tableConcat(L *State) int {
	vm, t, separator := From(L), tableArgument(L, 1), optionalString(L, 2, "")
	first, last := optionalInt(L, 3, 1), optionalInt(L, 4, Len(t))
	var out strings.Builder
	for i := first; i <= last; i++ {
		text, ok := asText(At(t, i))
		if !ok {
			Raise(L, "invalid value (%s) at index %d in table for 'concat'", At(t, i).Type(), i)
		}
		if i > first {
			out.WriteString(separator)
		}
		out.WriteString(text)
		vm.checkStringSize(out.Len())
		vm.charge(3)
	}
	return vm.pushString(out.String())
}

func tableForeach(L *State) int {
	vm, t, visit := From(L), tableArgument(L, 1), functionArgument(L, 2)
	for key, v := vm.next(t, Nil); !isNil(key); key, v = vm.next(t, key) {
		vm.charge(nestingCost)
		if answer := apply(L, visit, key, v); !isNil(answer) {
			return result(L, answer)
		}
	}
	return 0
}

func tableForeachi(L *State) int {
	t, visit := tableArgument(L, 1), functionArgument(L, 2)
	for i := range Len(t) {
		From(L).charge(nestingCost)
		if answer := apply(L, visit, Int(i+1), At(t, i+1)); !isNil(answer) {
			return result(L, answer)
		}
	}
	return 0
}

// shift moves t[first..last] by one place, up for a step of 1 and down for -1.
func (vm *VM) shift(t *Table, first, last, step int) {
	if first > last {
		return
	}
	if items := trimmed(layout.OfTable(t).Array); first+min(step, 0) >= 1 && last <= len(items) {
		vm.charge((last - first) / 8)
		if step > 0 {
			SetAt(t, last+1, items[last-1])
			items, last = layout.OfTable(t).Array, last-1
		}
		copy(items[first-1+step:], items[first-1:last])
		return
	}
	from, end := first, last+1
	if step > 0 {
		from, end = last, first-1
	}
	for ; from != end; from -= step {
		vm.charge(keyCost)
		SetAt(t, from+step, At(t, from))
	}
}

func tableInsert(L *State) int {
	vm, t := From(L), writableArgument(L, 1)
	vm.charge(2)
	switch L.GetTop() {
	case 2:
		Append(t, L.Get(2))
	case 3:
		at := intArgument(L, 2)
		vm.shift(t, at, Len(t), 1)
		SetAt(t, at, L.Get(3))
	default:
		Raise(L, "wrong number of arguments to 'insert'")
	}
	return 0
}

func tableRemove(L *State) int {
	t := writableArgument(L, 1)
	last := Len(t)
	at := optionalInt(L, 2, last)
	if at < 1 || at > last {
		return 0
	}
	removed := At(t, at)
	From(L).shift(t, at+1, last, -1)
	SetAt(t, last, Nil)
	return result(L, removed)
}

func tableMaxn(L *State) int {
	var highest Number
	for key := range Pairs(tableArgument(L, 1)) {
		From(L).charge(2)
		if n, ok := key.(Number); ok {
			highest = max(highest, n)
		}
	}
	return result(L, highest)
}

func tableSort(L *State) int {
	vm, t := From(L), writableArgument(L, 1)
	less := L.LessThan
	if !isNil(L.Get(2)) {
		order := functionArgument(L, 2)
		less = func(a, b Value) bool { return Truthy(apply(L, order, a, b)) }
	}
	count := Len(t)
	vm.charge(tableCost + 2*count)
	items := make([]Value, count)
	for i := range items {
		items[i] = At(t, i+1)
	}
	mergeSort(items, make([]Value, count/2), func(a, b Value) bool {
		vm.charge(3)
		return less(a, b)
	})
	for i, item := range items {
		SetAt(t, i+1, item)
	}
	return 0
}

// mergeSort is stable. Scripts see the order of its comparisons, so that must not change with Go's release.
func mergeSort(items, scratch []Value, less func(a, b Value) bool) {
	if len(items) < 2 {
		return
	}
	middle := len(items) / 2
	mergeSort(items[:middle], scratch, less)
	mergeSort(items[middle:], scratch, less)
	left, right := scratch[:copy(scratch, items[:middle])], items[middle:]
	for i := 0; len(left) > 0; i++ {
		if len(right) > 0 && less(right[0], left[0]) {
			items[i], right = right[0], right[1:]
		} else {
			items[i], left = left[0], left[1:]
		}
	}
}
