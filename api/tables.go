package api

import (
	"drl/lua"
)

// pairs goes over a table, paying for each entry.
func (s *scope) pairs(t *lua.Table, visit func(key, value lua.Value)) {
	for key, value := range lua.Pairs(t) {
		s.charge(10)
		visit(key, value)
	}
}

// ipairs goes over a list up to its first nil, paying for each entry.
func (s *scope) ipairs(t *lua.Table, visit func(i int, value lua.Value)) {
	for i := 1; lua.At(t, i) != lua.Nil; i++ {
		s.charge(5)
		visit(i, lua.At(t, i))
	}
}

// copied returns a shallow copy of a table.
func (s *scope) copied(t *lua.Table) *lua.Table {
	to := lua.NewTable(0, 0)
	s.pairs(t, to.RawSet)
	return to
}

// readable returns a value as it is, but for a data file's read-only table, which
// looks empty from Go: of that it returns a plain copy.
func (s *scope) readable(v lua.Value) lua.Value {
	t := orEmpty(v)
	if !lua.IsReadOnly(t) {
		return v
	}
	return s.copied(lua.Contents(s.L, t))
}

// writable returns the first argument of a function that changes it.
func (c *call) writable() *lua.Table {
	if lua.IsReadOnly(orEmpty(c.rest(0))) {
		c.fail("read-only", "this table is read-only")
	}
	return c.args[0].table
}

func init() {
	bind("table.copy(t) -> table", "Makes a shallow copy; what is not a table is returned as it is.", func(c *call) {
		if from, isTable := c.readable(c.args[0].value).(*lua.Table); isTable {
			c.give(c.copied(from))
		} else if v := datumOf[view](c.args[0].value); v != nil && v.copiable() {
			c.give(c.copyView(v))
		} else {
			c.give(c.args[0].value)
		}
	})
	bind("table.icopy(t: table) -> table", "Copies a list, up to its first nil.", func(c *call) {
		to := lua.NewTable(0, 0)
		c.ipairs(c.args[0].table, func(i int, v lua.Value) { lua.SetAt(to, i, v) })
		c.give(to)
	})
	bind("table.imerge(into: table, from: table)", "Writes a list's values into another table under the same indices.", func(c *call) {
		into := c.writable()
		c.ipairs(c.args[1].table, func(i int, v lua.Value) { lua.SetAt(into, i, v) })
	})
	bind("table.merge(into: table|game_object|resist, from: table|resist)", "Assigns all of a table's entries to another, or to an object.",
		func(c *call) {
			c.pairs(c.args[1].table, func(key, value lua.Value) { c.L.SetTable(c.rest(0), key, value) })
		})
	bind("table.random_pick(t: table) -> any", "Draws an element of a list; gives no value if it is empty.", func(c *call) {
		if n := lua.Len(c.args[0].table); n > 0 {
			c.give(lua.At(c.args[0].table, 1+c.game.Rand.Below(n)))
		}
	})
	bind("table.reversed(t: table) -> table", "Returns a list's values in the opposite order.", func(c *call) {
		n, to := lua.Len(c.args[0].table), lua.NewTable(0, 0)
		c.chargeEach(n, 5)
		for i := 1; i <= n; i++ {
			lua.SetAt(to, i, lua.At(c.args[0].table, n+1-i))
		}
		c.give(to)
	})
	bind("table.shuffle(t: table) -> table", "Shuffles a list in place, and returns it.", func(c *call) {
		t := c.writable()
		c.chargeEach(lua.Len(t), 5)
		for i := lua.Len(t); i > 1; i-- {
			j := 1 + c.game.Rand.Below(i)
			moved := lua.At(t, i)
			lua.SetAt(t, i, lua.At(t, j))
			lua.SetAt(t, j, moved)
		}
		c.give(t)
	})
	bind("table.tokeyset(t: table) -> table", "Maps each of a table's keys to true.", func(c *call) {
		set := lua.NewTable(0, 0)
		c.pairs(c.args[0].table, func(key, _ lua.Value) { set.RawSet(key, lua.True) })
		c.give(set)
	})
	bind("table.toset(t: table) -> table", "Maps each of a list's values to true.", func(c *call) {
		set := lua.NewTable(0, 0)
		c.ipairs(c.args[0].table, func(_ int, v lua.Value) { c.L.RawSet(set, v, lua.True) })
		c.give(set)
	})
	bind("table.transform(t: table, f: function)", "Replaces each value v by f(v).", func(c *call) {
		t := c.writable()
		c.pairs(t, func(key, v lua.Value) { t.RawSet(key, c.call(c.args[1].value, v)) })
	})
}
