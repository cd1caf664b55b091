package lua

import "unsafe"

// memo remembers the fields that Go reads again and again, such as hooks, until a barrier says that their table may change.
type memo struct {
	entries [128]remembered
	watched [512]uintptr // by a table's place: that place, or several, which any table there makes forget
	age     int          // an entry of an earlier one is void
}

type remembered struct {
	table *Table
	key   string
	value Value
	age   int
}

const several = 1

func placeOf(t *Table) uintptr { return uintptr(unsafe.Pointer(t)) >> 5 }

// Field returns t[key] without metamethods, and is quick from the second time on. Go code must call [VM.Touch] before it changes t.
func (vm *VM) Field(t *Table, key string) Value {
	m := &vm.memo
	e := &m.entries[(placeOf(t)*7+uintptr(len(key)))%uintptr(len(m.entries))]
	if e.table != t || e.age != m.age || e.key != key {
		*e = remembered{t, key, t.RawGetString(key), m.age}
		if watched := m.watch(t); *watched == 0 {
			*watched = placeOf(t)
		} else if *watched != placeOf(t) {
			*watched = several
		}
	}
	return e.value
}

// Age changes whenever an answer of [VM.Field] may have. It is never 0.
func (vm *VM) Age() int { return vm.memo.age + 1 }

func (m *memo) watch(t *Table) *uintptr { return &m.watched[placeOf(t)%uintptr(len(m.watched))] }

func (m *memo) forget(t *Table) {
	if watched := m.watch(t); *watched == placeOf(t) || *watched == several {
		*watched = 0
		m.age++
	}
}
