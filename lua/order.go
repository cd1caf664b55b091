package lua

import (
	"cmp"
	"iter"
	"maps"
	"slices"

	"drl/lua/internal/layout"
)

// The interpreter never takes a key out of a table's order. A cleared key keeps its place here too,
// until there are more than sparePlaces of them. They then go at moments that the script alone
// decides, so that a reload makes no difference.
const sparePlaces = 128

// forgotten is the first key, always cleared, of a table that has dropped keys.
var forgotten Value = NewNative("table.forgotten", func(*State) int { return 0 }).Function()

// arm empties a table's index. The interpreter then takes any key that it stores for a new one, and adds it
// to the index and to the order, so a table whose index is still empty has had nothing stored in its hash part.
// That holds until its order has grown, which shows in the room to spare that this takes away.
func arm(parts *layout.Table) {
	if len(parts.Keys) > 0 && parts.Index[listSize] == 0 {
		parts.Keys = slices.Clip(parts.Keys)
		clear(parts.Index)
	}
}

// ordered opens a table, with each key once in its order.
func ordered(t *Table) *layout.Table {
	parts := layout.OfTable(t)
	if stored := len(parts.Index); stored > 0 && stored < len(parts.Keys) {
		reindex(parts)
	}
	return parts
}

// reindex completes the index, and takes out of the order the keys that were stored again while it was not.
func reindex(parts *layout.Table) {
	size, keys := parts.Index[listSize], parts.Keys
	clear(parts.Index)
	parts.Keys = keys[:0]
	for at, key := range keys {
		if _, twice := parts.Index[key]; twice {
			parts.Keys = slices.Clip(parts.Keys) // a content may share it
		} else if parts.Index[key] = len(parts.Keys); at == len(parts.Keys) {
			parts.Keys = keys[:at+1]
		} else {
			parts.Keys = append(parts.Keys, key)
		}
	}
	if size > 0 {
		parts.Index[listSize] = size
	}
}

// hashed returns the value under a key of the hash part, or Go's nil.
func hashed(parts *layout.Table, key Value) Value {
	if name, ok := key.(String); ok {
		return parts.Strings[string(name)]
	}
	return parts.Others[key]
}

// Pairs visits t as pairs does: the array by index, then the other keys in order of first insertion.
// The loop may change or clear existing fields.
func Pairs(t *Table) iter.Seq2[Value, Value] {
	return func(yield func(Value, Value) bool) {
		parts := layout.OfTable(t)
		for i := 0; i < len(parts.Array); i++ {
			if v := parts.Array[i]; !isNil(v) && !yield(Int(i+1), v) {
				return
			}
		}
		for _, key := range ordered(t).Keys {
			if v := hashed(parts, key); v != nil && !yield(key, v) {
				return
			}
		}
	}
}

func arrayIndex(key Value) (int, bool) {
	n, ok := key.(Number)
	if !ok || !(n >= 1 && n < arrayLimit) {
		return 0, false
	}
	return int(n), n == Number(int(n))
}

// next returns the entry that follows key, or two nils, and charges for the empty slots on the way.
func (vm *VM) next(t *Table, key Value) (Value, Value) {
	parts, from := ordered(t), 0
	if start, inArray := arrayIndex(key); inArray || isNil(key) {
		for i := start; i < len(parts.Array); i++ {
			if v := parts.Array[i]; !isNil(v) {
				vm.charge((i - start) / 64)
				return Int(i + 1), v
			}
		}
		parts.Array = trimmed(parts.Array)
	} else {
		from = vm.placeAfter(parts, key)
	}
	i, v := from, Value(nil)
	for ; i < len(parts.Keys); i++ {
		if key, v = parts.Keys[i], hashed(parts, parts.Keys[i]); v != nil {
			break
		}
	}
	vm.lastKey = i
	vm.charge((i - from) / 2)
	if from == 0 && i > sparePlaces {
		vm.Touch(t)
		vm.dropFront(parts, i)
	}
	if v == nil {
		return Nil, Nil
	}
	return key, v
}

// placeAfter returns where in the order a traversal goes on from key.
func (vm *VM) placeAfter(parts *layout.Table, key Value) int {
	if vm.lastKey < len(parts.Keys) && parts.Keys[vm.lastKey] == key {
		return vm.lastKey + 1
	}
	at, known := parts.Index[key]
	if len(parts.Index) < len(parts.Keys) || known && (at >= len(parts.Keys) || parts.Keys[at] != key) { // dropFront has moved it
		reindex(parts)
		at, known = parts.Index[key]
	}
	if !known && (len(parts.Keys) == 0 || parts.Keys[0] != forgotten) {
		Raise(vm.state, "invalid key to 'next'")
	}
	return at + 1
}

// dropFront drops the cleared keys that a table starts with, as a set does that is drained by next.
// A traversal that stands on one of them rightly goes on from the start.
func (vm *VM) dropFront(parts *layout.Table, count int) {
	if len(parts.Index) == 0 {
		reindex(parts)
	}
	for _, key := range parts.Keys[:count] {
		delete(parts.Index, key)
	}
	parts.Keys, parts.Index[forgotten] = slices.Concat([]Value{forgotten}, parts.Keys[count:]), 0
	vm.charge(len(parts.Keys) / 8)
}

// makeRoom, before a new key is stored, drops a table's cleared keys if most are.
// It keeps those that a running traversal may stand on.
func (vm *VM) makeRoom(t *Table, key, v Value) {
	parts := ordered(t)
	if len(parts.Keys) <= sparePlaces+2*(len(parts.Strings)+len(parts.Others)) || isNil(v) {
		return
	}
	if len(parts.Index) == 0 {
		reindex(parts)
	}
	_, inArray := arrayIndex(key)
	if _, known := parts.Index[key]; known || inArray {
		return
	}
	registers, inUse := vm.inner.Registers(), map[Value]bool{}
	for _, held := range registers {
		inUse[cmp.Or(held, Nil)] = true // under wasm, a nil key in a large map is fatal
	}
	kept, size := []Value{forgotten}, parts.Index[listSize]
	for _, key := range parts.Keys {
		if inUse[key] || hashed(parts, key) != nil {
			kept = append(kept, key)
		}
	}
	// A map that has been large stays so, and a clone of it too.
	parts.Keys, parts.Index = kept, make(map[Value]int, len(kept))
	parts.Strings, parts.Others = maps.Collect(maps.All(parts.Strings)), maps.Collect(maps.All(parts.Others))
	reindex(parts)
	if size > 0 {
		setListSize(parts, size)
	}
	vm.charge(len(kept) * keyCost)
}
