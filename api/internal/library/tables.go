package library

import (
	"drl/api/internal/host"
	"drl/api/internal/raw"
	"drl/lua"
)

// writable returns the first argument of a function that changes it.
func writable(c *host.Call) *lua.Table {
	if lua.IsReadOnly(raw.OrEmpty(c.Rest(0))) {
		c.Fail("read-only", "this table is read-only")
	}
	return c.Args[0].Table
}

func declareTables(d *host.Builder) {
	d.Bind("table.copy(t) -> table", "Makes a shallow copy; what is not a table is returned as it is.", func(c *host.Call) {
		if from, isTable := c.Readable(c.Args[0].Value).(*lua.Table); isTable {
			c.Give(c.Copied(from))
		} else if v := raw.DatumOf[host.View](c.Args[0].Value); v != nil && v.Copiable() {
			c.Give(c.CopyView(v))
		} else {
			c.Give(c.Args[0].Value)
		}
	})
	d.Bind("table.icopy(t: table) -> table", "Copies a list, up to its first nil.", func(c *host.Call) {
		to := lua.NewTable(0, 0)
		c.IPairs(c.Args[0].Table, func(i int, v lua.Value) { lua.SetAt(to, i, v) })
		c.Give(to)
	})
	d.Bind("table.imerge(into: table, from: table)", "Writes a list's values into another table under the same indices.", func(c *host.Call) {
		into := writable(c)
		c.IPairs(c.Args[1].Table, func(i int, v lua.Value) { lua.SetAt(into, i, v) })
	})
	d.Bind("table.merge(into: table|game_object|resist, from: table|resist)", "Assigns all of a table's entries to another, or to an object.",
		func(c *host.Call) {
			c.Pairs(c.Args[1].Table, func(key, value lua.Value) { c.L.SetTable(c.Rest(0), key, value) })
		})
	d.Bind("table.random_pick(t: table) -> any", "Draws an element of a list; gives no value if it is empty.", func(c *host.Call) {
		if n := lua.Len(c.Args[0].Table); n > 0 {
			c.Give(lua.At(c.Args[0].Table, 1+c.Game.Rand.Below(n)))
		}
	})
	d.Bind("table.reversed(t: table) -> table", "Returns a list's values in the opposite order.", func(c *host.Call) {
		n, to := lua.Len(c.Args[0].Table), lua.NewTable(0, 0)
		c.ChargeEach(n, 5)
		for i := 1; i <= n; i++ {
			lua.SetAt(to, i, lua.At(c.Args[0].Table, n+1-i))
		}
		c.Give(to)
	})
	d.Bind("table.shuffle(t: table) -> table", "Shuffles a list in place, and returns it.", func(c *host.Call) {
		t := writable(c)
		c.ChargeEach(lua.Len(t), 5)
		for i := lua.Len(t); i > 1; i-- {
			j := 1 + c.Game.Rand.Below(i)
			moved := lua.At(t, i)
			lua.SetAt(t, i, lua.At(t, j))
			lua.SetAt(t, j, moved)
		}
		c.Give(t)
	})
	d.Bind("table.tokeyset(t: table) -> table", "Maps each of a table's keys to true.", func(c *host.Call) {
		set := lua.NewTable(0, 0)
		c.Pairs(c.Args[0].Table, func(key, _ lua.Value) { set.RawSet(key, lua.True) })
		c.Give(set)
	})
	d.Bind("table.toset(t: table) -> table", "Maps each of a list's values to true.", func(c *host.Call) {
		set := lua.NewTable(0, 0)
		c.IPairs(c.Args[0].Table, func(_ int, v lua.Value) { c.L.RawSet(set, v, lua.True) })
		c.Give(set)
	})
	d.Bind("table.transform(t: table, f: function)", "Replaces each value v by f(v).", func(c *host.Call) {
		t := writable(c)
		c.Pairs(t, func(key, v lua.Value) { t.RawSet(key, c.Call(c.Args[1].Value, v)) })
	})
}
