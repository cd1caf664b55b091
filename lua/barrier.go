package lua

import "slices"

// A mark or a rewind looks at each object that may have changed. Cells, closures and shelved tables are spared
// that until a barrier wakes them: the loop's for scripts, and [VM.Touch] for Go.

func (h *history) wake(number int) {
	if at, has := slices.BinarySearch(h.live, int32(number)); !has {
		h.live = slices.Insert(h.live, at, int32(number))
	}
}

// Shelve spares marks and rewinds the look at the tables that only the given ones lead to. Go code must then
// call [VM.Touch] before it changes one. It works once, right after the VM's first mark.
func (vm *VM) Shelve(shelves []*Table) {
	h := vm.history
	if h == nil || h.shelved != nil {
		return
	}
	exposed := make([]bool, len(h.first))
	var open []int
	expose := func(v Value) bool {
		if _, isCell := v.(*cell); isCell || isObject(v) {
			if number, old := h.old[v]; old && !exposed[number] {
				exposed[number], open = true, append(open, number)
			}
		}
		return true
	}
	for number, c := range h.first {
		if t, isTable := c.object.(*Table); number < h.roots || isTable && t.Metatable != Nil { // a native may own its parts
			expose(c.object)
		}
	}
	for i := 0; i < len(open); i++ {
		if t, _ := h.first[open[i]].object.(*Table); !slices.Contains(shelves, t) {
			h.first[open[i]].references(expose)
		}
	}
	h.shelved = map[*Table]int{}
	h.live = slices.DeleteFunc(h.live, func(number int32) bool {
		t, isTable := h.first[number].object.(*Table)
		if isTable && !exposed[number] {
			h.shelved[t] = int(number)
		}
		return isTable && !exposed[number]
	})
}

// Touch must be called before Go code changes a table that may be shelved or read by [VM.Field], or assigns through its __newindex.
func (vm *VM) Touch(v Value) {
	for range 100 { // the interpreter gives up there too
		t, isTable := v.(*Table)
		if !isTable {
			if _, isString := v.(String); !isString {
				return
			}
			v = vm.stringMeta.RawGetString("__newindex")
			continue
		}
		if vm.memo.forget(t); vm.history != nil {
			vm.history.unshelve(t)
		}
		meta, has := t.Metatable.(*Table)
		if !has || accessTo(t) != nil {
			return
		}
		v = meta.RawGetString("__newindex")
	}
}

func (h *history) unshelve(t *Table) {
	if number, shelved := h.shelved[t]; shelved {
		delete(h.shelved, t)
		h.wake(number)
	}
}

// TouchAll is [VM.Touch] for every table and closure.
func (vm *VM) TouchAll() {
	vm.memo.age++
	if h := vm.history; h != nil && len(h.live) < len(h.first) {
		h.live, h.shelved = h.live[:0], map[*Table]int{}
		for number := range h.first {
			h.live = append(h.live, int32(number))
		}
	}
}

func (vm *VM) touchCell(c *cell) {
	if number, old := vm.history.old[c]; old {
		vm.history.wake(number)
	}
}
