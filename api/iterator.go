package api

import "drl/lua"

// cursor is an iterator's place, as plain numbers so that it can be saved.
type cursor [8]int

var cursorKind = lua.NewKind("cursor", lua.NewMetatable("cursor", nil), func(n []int) (lua.Datum, bool) {
	var c cursor
	return &c, copy(c[:], n) == len(c)
})

func (c *cursor) Kind() *lua.Kind { return cursorKind }
func (c *cursor) Ints() []int     { return c[:] }

func newCursor(numbers ...int) lua.Value {
	var c cursor
	copy(c[:], numbers)
	return lua.NewUserData(&c)
}

// newIterator declares a native whose closures have a cursor as their first
// upvalue. next returns the next element, or lua.Nil at the end.
func newIterator(name string, next func(s scope, n *cursor) lua.Value) *lua.Native {
	return lua.NewNative(name, func(L *lua.State) int {
		n := datumOf[cursor](lua.Upvalue(L, 0))
		if n == nil {
			return one(L, lua.Nil)
		}
		return one(L, next(enter(L, ""), n))
	})
}
