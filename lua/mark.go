package lua

import (
	"errors"
	"iter"
	"maps"
	"slices"
)

// Mark is a VM's data at one moment, which that VM can go back to any number of times. It holds
// only what differs from the VM's first mark, and keeps the identity of every object.
type Mark struct {
	history *history
	root    *Table
	changed []oldObject
	young   []*content
	chunks  []*Chunk
	serials serials
	numbers map[Value]int // of the young, once asked for
}

type oldObject struct {
	number int
	*content
}

// history follows the objects of a VM that has been marked.
type history struct {
	old        map[Value]int // the objects of the first mark, by number
	first, now []*content    // what those held then, and when the VM was last marked or rewound
	young      map[Value]*content
	latest     *Mark // that was made or gone back to
	roots      int   // how many of the first objects those are
	// live is the numbers of those that may have changed, in order. The others wait for a barrier.
	live    []int32
	shelved map[*Table]int // nil until [VM.Shelve]
}

// Mark notes all that can be reached from the globals, the strings' metatable and root, which may be nil.
// No call may be running, except outside a Detached; with locals, its variables that closures use count too.
func (vm *VM) Mark(root *Table, locals bool) *Mark {
	if vm.history == nil {
		vm.history = newHistory(vm.Globals(), vm.stringMeta, root)
		vm.schedule()
	}
	h := vm.history
	m := &Mark{history: h, root: root, chunks: slices.Clip(vm.chunks), serials: vm.serials}
	m.serials.numbers = maps.Clone(vm.numbers)
	young := make(map[Value]*content, len(h.young))
	meet := func(objects ...Value) {
		for _, object := range objects {
			if open, isCell := object.(*cell); young[object] != nil || isCell && !locals && !open.upvalue().IsClosed() {
				continue
			}
			c := h.young[object]
			if c == nil || !c.holds() {
				c = h.capture(object)
			}
			young[object], m.young = c, append(m.young, c)
		}
	}
	if root != nil && !h.isOld(root) {
		meet(root)
	}
	for _, live := range h.live {
		number, c := int(live), h.now[live]
		if !c.holds() {
			c = h.capture(c.object)
			h.now[number] = c
		}
		if c != h.first[number] {
			m.changed = append(m.changed, oldObject{number, c})
		}
		meet(c.young...)
	}
	for i := 0; i < len(m.young); i++ {
		meet(m.young[i].young...)
	}
	h.young, h.latest = young, m
	return m
}

func newHistory(roots ...*Table) *history {
	h := &history{old: make(map[Value]int, 1<<13)}
	meet := func(v Value) bool {
		if open, isCell := v.(*cell); isChangeable(v) && (!isCell || open.upvalue().IsClosed()) {
			if _, met := h.old[v]; !met {
				h.old[v], h.first = len(h.first), append(h.first, capture(v))
			}
		}
		return true
	}
	for _, root := range roots {
		if root != nil {
			meet(root)
		}
	}
	h.roots = len(h.first)
	for i := 0; i < len(h.first); i++ {
		h.first[i].references(meet)
	}
	for _, c := range h.first {
		if _, isClosure := c.object.(*Function); isClosure { // its open cells
			h.findYoung(c)
		}
	}
	h.now = slices.Clone(h.first)
	for number, c := range h.first {
		switch c.object.(type) {
		case *Table, *UserData:
			h.wake(number)
		default:
			if len(c.young) > 0 {
				h.wake(number)
			}
		}
	}
	return h
}

func (h *history) capture(object Value) *content {
	c := capture(object)
	h.findYoung(c)
	return c
}

func (h *history) isOld(object Value) bool {
	_, old := h.old[object]
	return old
}

func (h *history) findYoung(c *content) {
	for v := range c.references {
		if _, isCell := v.(*cell); isCell || isObject(v) {
			if !h.isOld(v) && isChangeable(v) {
				c.young = append(c.young, v)
			}
		}
	}
}

// Number returns a number for a table, closure, upvalue or userdata that the mark has, which depends on the game alone.
func (m *Mark) Number(object Value) (int, bool) {
	if number, old := m.history.old[object]; old {
		return number, true
	}
	if m.numbers == nil {
		m.numbers = make(map[Value]int, len(m.young))
		for i, c := range m.young {
			m.numbers[c.object] = len(m.history.first) + i
		}
	}
	number, has := m.numbers[object]
	return number, has
}

// Since yields the objects of an earlier mark of the VM's that hold something else in this one.
func (m *Mark) Since(earlier *Mark) iter.Seq[Value] {
	return func(yield func(Value) bool) {
		for _, now := range m.changed {
			at, had := slices.BinarySearchFunc(earlier.changed, now.number, func(o oldObject, number int) int { return o.number - number })
			if (!had || earlier.changed[at].content != now.content) && !yield(now.object) {
				return
			}
		}
		for _, then := range earlier.young {
			// This mark has armed what it has, so holds can speak only for the rest.
			number, has := m.Number(then.object)
			differs := has && m.young[number-len(m.history.first)] != then || !has && !then.holds()
			if differs && then.object != earlier.root && !yield(then.object) {
				return
			}
		}
	}
}

// Rewind puts back the data of a mark, and returns its root. What has been made since stays as it is,
// but the game can no longer reach it.
func (vm *VM) Rewind(m *Mark) (*Table, error) {
	h := vm.history
	if m.history != h {
		return nil, errors.New("the mark belongs to another VM")
	}
	vm.memo.age++
	changed := m.changed
	for _, live := range h.live {
		number, c := int(live), h.first[live]
		if len(changed) > 0 && changed[0].number == number {
			c, changed = changed[0].content, changed[1:]
		}
		if h.now[number] != c || !c.holds() {
			h.now[number] = c
			c.putBack()
		}
	}
	again := h.latest == m
	for _, c := range m.young {
		if !again && h.young[c.object] != c || !c.holds() {
			c.putBack()
		}
	}
	if !again {
		clear(h.young)
		for _, c := range m.young {
			h.young[c.object] = c
		}
	}
	h.latest, vm.chunks, vm.serials = m, m.chunks, m.serials
	vm.numbers = maps.Clone(m.serials.numbers)
	return m.root, nil
}
