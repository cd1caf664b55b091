package api

import (
	"drl/engine"
	"drl/engine/text"
	"drl/lua"
)

// These read prototypes, which scripts may have changed in any way since they
// were checked: a value of the wrong type counts as absent.

func stringField(t *lua.Table, key string) string {
	s, _ := t.RawGetString(key).(lua.String)
	return string(s)
}

func numberField(t *lua.Table, key string) float64 {
	n, _ := t.RawGetString(key).(lua.Number)
	return float64(n)
}

func intField(t *lua.Table, key string) int { return truncate(numberField(t, key)) }

func boolField(t *lua.Table, key string) bool { return lua.Truthy(t.RawGetString(key)) }

// tableField returns an empty table, which must not be written, for an absent one.
func tableField(t *lua.Table, key string) *lua.Table { return orEmpty(t.RawGetString(key)) }

var emptyTable = lua.NewTable(0, 0)

func orEmpty(v lua.Value) *lua.Table {
	if t, ok := v.(*lua.Table); ok {
		return t
	}
	return emptyTable
}

func functionField(t *lua.Table, key string) *lua.Function {
	fn, _ := t.RawGetString(key).(*lua.Function)
	return fn
}

// flagsField reads a set of flags, as registration stores it.
func flagsField(t *lua.Table, key string) (set engine.Flags) {
	for flag, on := range lua.Pairs(tableField(t, key)) {
		if n, listed := on.(lua.Number); listed {
			flag = n // a script has put a list in the set's place
		}
		if n, ok := flag.(lua.Number); ok && lua.Truthy(on) && n >= 0 && n < 256 {
			set.Set(engine.Flag(n), true)
		}
	}
	return set
}

// ensureTable returns the table under a key, making it if need be.
func ensureTable(t *lua.Table, key string) *lua.Table {
	inner, ok := t.RawGetString(key).(*lua.Table)
	if !ok {
		inner = lua.NewTable(0, 0)
		t.RawSetString(key, inner)
	}
	return inner
}

// stringKeys lists a table's string keys, in its own order.
func stringKeys(t *lua.Table) []string {
	var keys []string
	for key := range lua.Pairs(t) {
		if s, ok := key.(lua.String); ok {
			keys = append(keys, string(s))
		}
	}
	return keys
}

func listOf(values ...lua.Value) *lua.Table {
	list := lua.NewTable(len(values), 0)
	for i, v := range values {
		lua.SetAt(list, i+1, v)
	}
	return list
}

// elements returns a copy of a list's values.
func elements(list *lua.Table) []lua.Value {
	values := make([]lua.Value, lua.Len(list))
	for i := range values {
		values[i] = lua.At(list, i+1)
	}
	return values
}

// shortened cuts a script's text to the length that the game keeps.
func shortened(text string) string { return text[:min(len(text), engine.MaxText)] }

// members lists the values of a list, or the keys of a set; false stands for neither.
func members(t *lua.Table) (list []lua.Value) {
	for key, value := range lua.Pairs(t) {
		if value == lua.True {
			list = append(list, key)
		} else if value != lua.False {
			list = append(list, value)
		}
	}
	return list
}

func glyphField(t *lua.Table, key string) int { return text.GlyphCode(stringField(t, key)) }

func limited(t *lua.Table, key string, limits bounds) int { return limits.fit(numberField(t, key)) }

// nidOf returns the nid of the entry that a field names, or 0.
func (r *Runtime) nidOf(which registryID, t *lua.Table, key string) int {
	if proto := r.lookUp(which, t.RawGetString(key)); proto != nil {
		return intField(proto, "nid")
	}
	return 0
}

// cellIn returns the cell that a field names, or 0.
func (r *Runtime) cellIn(t *lua.Table, key string) engine.CellID {
	if nid := r.nidOf(cells, t, key); nid > 0 && nid < len(r.game.Catalog.Cells) {
		return engine.CellID(nid)
	}
	return 0
}

func setDefault(t *lua.Table, key string, v lua.Value) {
	if t.RawGetString(key) == lua.Nil {
		t.RawSetString(key, v)
	}
}

// first returns the first of the values that is not nil.
func first(values ...lua.Value) lua.Value {
	for _, v := range values {
		if v != lua.Nil {
			return v
		}
	}
	return lua.Nil
}
