package host

import (
	"drl/api/internal/raw"
	"drl/engine/grid"
	"drl/lua"
)

// Cursor is an iterator's place, as plain numbers so that it can be saved.
type Cursor [8]int

var cursorKind = lua.NewKind("cursor", lua.NewMetatable("cursor", nil), func(n []int) (lua.Datum, bool) {
	var c Cursor
	return &c, copy(c[:], n) == len(c)
})

// Kind implements [lua.Datum].
func (c *Cursor) Kind() *lua.Kind { return cursorKind }

// Ints implements [lua.Datum].
func (c *Cursor) Ints() []int { return c[:] }

// NewCursor returns a cursor that starts with these numbers.
func NewCursor(numbers ...int) lua.Value {
	var c Cursor
	copy(c[:], numbers)
	return lua.NewUserData(&c)
}

// NewIterator declares a native whose closures have a cursor as their first
// upvalue. next returns the next element, or lua.Nil at the end.
func NewIterator(name string, next func(c *Call, n *Cursor) lua.Value) *lua.Native {
	return lua.NewNative(name, func(L *lua.State) int {
		n := raw.DatumOf[Cursor](lua.Upvalue(L, 0))
		if n == nil {
			return raw.One(L, lua.Nil)
		}
		return raw.One(L, next(Enter(L, ""), n))
	})
}

// What of an area an iterator goes over.
const (
	AllSquares = iota
	EdgeSquares
	CornerSquares
)

// IterateArea returns an iterator over all of an area's squares, its edges or its corners.
func IterateArea(r grid.Area, which int) lua.Value {
	return areaIterator.Closure(NewCursor(r.A.X, r.A.Y, r.B.X, r.B.Y, r.A.X, r.A.Y, which))
}

var areaIterator = NewIterator("area.squares", func(_ *Call, n *Cursor) lua.Value {
	r, at := grid.Area{A: grid.XY(n[0], n[1]), B: grid.XY(n[2], n[3])}, grid.XY(n[4], n[5])
	if n[6] == CornerSquares {
		corners := [...]grid.Coord{r.A, grid.XY(r.B.X, r.A.Y), grid.XY(r.A.X, r.B.Y), r.B}
		if n[7] < 0 || n[7] >= len(corners) {
			return lua.Nil
		}
		n[7]++
		return NewCoord(corners[n[7]-1])
	}
	switch {
	case !r.Contains(at):
		return lua.Nil
	case at.X == r.B.X:
		n[4], n[5] = r.A.X, at.Y+1
	case n[6] == EdgeSquares && at.Y != r.A.Y && at.Y != r.B.Y:
		n[4] = r.B.X
	default:
		n[4]++
	}
	return NewCoord(at)
})
