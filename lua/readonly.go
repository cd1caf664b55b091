package lua

// A read-only table is empty. Its metatable's __index is its contents, or until they are first needed
// readLazily, with the function that gives them under sourceKey.
const sourceKey = "__source"

var refuseWrite, readLazily *Native

func init() {
	refuseWrite = NewNative("read_only.write", func(L *State) int {
		Raise(L, "this table is read-only")
		return 0
	})
	readLazily = NewNative("read_only.read", func(L *State) int { return result(L, tableArgument(L, 1).RawGet(L.Get(2))) })
}

// ReadOnly returns a table that scripts can index, measure and go over, but not change. Its contents are
// a table, or a function that is called for one when they are first needed.
func ReadOnly(contents Value) *Table {
	meta, t := NewTable(0, 3), NewTable(0, 0)
	if _, lazy := contents.(*Function); lazy {
		meta.RawSetString(sourceKey, contents)
		contents = readLazily.Function()
	}
	meta.RawSetString("__index", contents)
	meta.RawSetString("__newindex", refuseWrite.Function())
	meta.RawSetString("__metatable", String("read-only"))
	t.Metatable = meta
	return t
}

// IsReadOnly reports whether a table comes from ReadOnly.
func IsReadOnly(t *Table) bool {
	meta, has := t.Metatable.(*Table)
	return has && meta.RawGetString("__newindex") == refuseWrite.Function()
}

// Contents returns what a read-only table holds, and any other table as it is.
func Contents(L *State, t *Table) *Table {
	if !IsReadOnly(t) {
		return t
	}
	meta := t.Metatable.(*Table)
	if source := meta.RawGetString(sourceKey); !isNil(source) {
		L.Push(source)
		L.Call(0, 1)
		meta.RawSetString("__index", L.Get(-1))
		meta.RawSetString(sourceKey, Nil)
		L.Pop(1)
	}
	if contents, isTable := meta.RawGetString("__index").(*Table); isTable {
		return contents
	}
	return t
}

// writableArgument is tableArgument for a function that changes the table.
func writableArgument(L *State, n int) *Table {
	if t, isTable := L.Get(n).(*Table); isTable && IsReadOnly(t) {
		Raise(L, "this table is read-only")
	}
	From(L).Touch(L.Get(n))
	return tableArgument(L, n)
}
