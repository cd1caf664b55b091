// Package raw reads and makes Lua values with no runtime: it runs no metamethod, and raises no error.
package raw

import (
	"math/bits"
	"strings"

	"drl/engine"
	"drl/engine/text"
	"drl/lua"
)

// These read prototypes, which scripts may have changed in any way since they
// were checked: a value of the wrong type counts as absent.

// String returns a string field, or "".
func String(t *lua.Table, key string) string {
	s, _ := t.RawGetString(key).(lua.String)
	return string(s)
}

// Number returns a numeric field, or 0.
func Number(t *lua.Table, key string) float64 {
	n, _ := t.RawGetString(key).(lua.Number)
	return float64(n)
}

// Int is [Number] without the fraction.
func Int(t *lua.Table, key string) int { return Truncate(Number(t, key)) }

// Bool reports whether a field is truthy.
func Bool(t *lua.Table, key string) bool { return lua.Truthy(t.RawGetString(key)) }

// Table returns an empty table, which must not be written, for an absent one.
func Table(t *lua.Table, key string) *lua.Table { return OrEmpty(t.RawGetString(key)) }

// Empty stands for an absent table, and must never be written.
var Empty = lua.NewTable(0, 0)

// OrEmpty returns [Empty] for what is not a table.
func OrEmpty(v lua.Value) *lua.Table {
	if t, ok := v.(*lua.Table); ok {
		return t
	}
	return Empty
}

// Function returns a field that is a function, or nil.
func Function(t *lua.Table, key string) *lua.Function {
	fn, _ := t.RawGetString(key).(*lua.Function)
	return fn
}

// Flags reads a set of flags, as registration stores it.
func Flags(t *lua.Table, key string) (set engine.Flags) {
	for flag, on := range lua.Pairs(Table(t, key)) {
		if n, listed := on.(lua.Number); listed {
			flag = n // a script has put a list in the set's place
		}
		if n, ok := flag.(lua.Number); ok && lua.Truthy(on) && n >= 0 && n < 256 {
			set.Set(engine.Flag(n), true)
		}
	}
	return set
}

// EnsureTable returns the table under a key, making it if need be.
func EnsureTable(t *lua.Table, key string) *lua.Table {
	inner, ok := t.RawGetString(key).(*lua.Table)
	if !ok {
		inner = lua.NewTable(0, 0)
		lua.SetField(t, key, inner)
	}
	return inner
}

// StringKeys lists a table's string keys, in its own order.
func StringKeys(t *lua.Table) []string {
	var keys []string
	for key := range lua.Pairs(t) {
		if s, ok := key.(lua.String); ok {
			keys = append(keys, string(s))
		}
	}
	return keys
}

// List returns a new list of the values.
func List(values ...lua.Value) *lua.Table {
	list := lua.NewTable(len(values), 0)
	for i, v := range values {
		lua.SetAt(list, i+1, v)
	}
	return list
}

// Elements returns a copy of a list's values.
func Elements(list *lua.Table) []lua.Value {
	values := make([]lua.Value, lua.Len(list))
	for i := range values {
		values[i] = lua.At(list, i+1)
	}
	return values
}

// Shortened cuts a script's text to the length that the game keeps.
func Shortened(text string) string { return text[:min(len(text), engine.MaxText)] }

// Members lists the values of a list, or the keys of a set; false stands for neither.
func Members(t *lua.Table) (list []lua.Value) {
	for key, value := range lua.Pairs(t) {
		if value == lua.True {
			list = append(list, key)
		} else if value != lua.False {
			list = append(list, value)
		}
	}
	return list
}

// Glyph returns the code of the character in a field.
func Glyph(t *lua.Table, key string) int { return text.GlyphCode(String(t, key)) }

// Limited returns a numeric field, rounded and kept within limits.
func Limited(t *lua.Table, key string, limits Bounds) int { return limits.Fit(Number(t, key)) }

// SetDefault sets a field unless it has a value.
func SetDefault(t *lua.Table, key string, v lua.Value) {
	if t.RawGetString(key) == lua.Nil {
		lua.SetField(t, key, v)
	}
}

// First returns the first of the values that is not nil.
func First(values ...lua.Value) lua.Value {
	for _, v := range values {
		if v != lua.Nil {
			return v
		}
	}
	return lua.Nil
}

// Is reports whether a value is a T.
func Is[T lua.Value](v lua.Value) bool {
	_, ok := v.(T)
	return ok
}

// IsID reports whether a value is a string or a number, as an id or a nid is.
func IsID(v lua.Value) bool { return Is[lua.String](v) || Is[lua.Number](v) }

// Texts returns a field that is a list of strings.
func Texts(t *lua.Table, key string) (list []string) {
	for _, v := range Elements(Table(t, key)) {
		if s, isText := v.(lua.String); isText {
			list = append(list, string(s))
		}
	}
	return list
}

// One pushes a native's only result.
func One(L *lua.State, v lua.Value) int {
	L.Push(v)
	return 1
}

// Arguments returns a copy of a native's arguments.
func Arguments(L *lua.State) []lua.Value {
	args := make([]lua.Value, L.GetTop())
	for i := range args {
		args[i] = L.Get(i + 1)
	}
	return args
}

// DatumOf returns what a userdata holds, or nil if that is not a T.
func DatumOf[T any](v lua.Value) *T {
	if u, ok := v.(*lua.UserData); ok {
		datum, _ := u.Value.(*T)
		return datum
	}
	return nil
}

// FlagTable returns flags as a set, in the form that registration stores.
func FlagTable(set engine.Flags) *lua.Table {
	t := lua.NewTable(bits.Len64(set[0]), 0)
	for word, flags := range set {
		for ; flags != 0; flags &= flags - 1 {
			lua.SetAt(t, 64*word+bits.TrailingZeros64(flags), lua.True)
		}
	}
	return t
}

// Quoted puts a script's text in quotes, cut to a readable length.
func Quoted(s string) string {
	if len(s) > 60 {
		s = s[:60] + "…"
	}
	return `"` + strings.ReplaceAll(s, "\n", `\n`) + `"`
}
