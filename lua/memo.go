package lua

import "unsafe"

// memo remembers the fields that Go reads again and again, such as hooks, until a barrier says that their table may change.
type memo struct {
	entries [128]remembered
	watched [512]uintptr // a hashed set of the places of the tables that have been read
	count   int          // of those
	age     int          // an entry of an earlier one is void
}

type remembered struct {
	table *Table
	key   string
	value Value
	age   int
}

func placeOf(t *Table) uintptr { return uintptr(unsafe.Pointer(t)) >> 5 }

// Field returns t[key] without metamethods, and is quick from the second time on. Go code must call [VM.Touch] before it changes t.
func (vm *VM) Field(t *Table, key string) Value {
	m := &vm.memo
	e := &m.entries[(placeOf(t)*7+uintptr(len(key)))%uintptr(len(m.entries))]
	if e.table != t || e.age != m.age || e.key != key {
		m.watch(t)
		*e = remembered{t, key, t.RawGetString(key), m.age}
	}
	return e.value
}

// Age changes whenever an answer of [VM.Field] may have. It is never 0.
func (vm *VM) Age() int { return vm.memo.age + 1 }

// slot returns where a table's place stands in the set, or would.
func (m *memo) slot(t *Table) *uintptr {
	for i := placeOf(t); ; i++ {
		if slot := &m.watched[i%uintptr(len(m.watched))]; *slot == 0 || *slot == placeOf(t) {
			return slot
		}
	}
}

func (m *memo) watch(t *Table) {
	if *m.slot(t) != 0 {
		return
	} else if m.count == len(m.watched)/2 {
		m.forgetAll()
	}
	*m.slot(t) = placeOf(t)
	m.count++
}

func (m *memo) forget(t *Table) {
	if *m.slot(t) != 0 {
		m.forgetAll()
	}
}

func (m *memo) forgetAll() {
	clear(m.watched[:])
	m.count = 0
	m.age++
}
