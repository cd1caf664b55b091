package library

import (
	"drl/api/internal/host"
	"drl/api/internal/raw"
	"drl/lua"
)

// mustBeWritable raises if the first argument is read-only; a body is given a copy of such a table.
func mustBeWritable(c *host.Call) {
	if lua.IsReadOnly(raw.OrEmpty(c.Rest(0))) {
		c.Fail("read-only", "this table is read-only")
	}
	c.VM.Touch(c.Rest(0))
}

func declareTables(d *host.Builder) {
	host.Bind1(d, "table.copy(t) -> table", "Makes a shallow copy; what is not a table is returned as it is.",
		func(c *host.Call, t lua.Value) {
			if from, isTable := c.Readable(t).(*lua.Table); isTable {
				c.Give(c.Copied(from))
			} else if v := raw.DatumOf[host.View](t); v != nil && v.Copiable() {
				c.Give(c.CopyView(v))
			} else {
				c.Give(t)
			}
		})
	host.Bind1(d, "table.icopy(t: table) -> table", "Copies a list, up to its first nil.", func(c *host.Call, t *lua.Table) {
		to := lua.NewTable(0, 0)
		c.IPairs(t, func(i int, v lua.Value) { lua.SetAt(to, i, v) })
		c.Give(to)
	})
	host.Bind2(d, "table.imerge(into: table, from: table)", "Writes a list's values into another table under the same indices.",
		func(c *host.Call, into, from *lua.Table) {
			mustBeWritable(c)
			c.IPairs(from, func(i int, v lua.Value) { lua.SetAt(into, i, v) })
		})
	host.Bind2(d, "table.merge(into: table|game_object|resist, from: table|resist)",
		"Assigns all of a table's entries to another, or to an object.",
		func(c *host.Call, _ lua.Value, from *lua.Table) {
			c.VM.Touch(c.Rest(0))
			c.Pairs(from, func(key, value lua.Value) { c.L.SetTable(c.Rest(0), key, value) })
		})
	host.Bind1(d, "table.random_pick(t: table) -> any", "Draws an element of a list; gives no value if it is empty.",
		func(c *host.Call, t *lua.Table) {
			if n := lua.Len(t); n > 0 {
				c.Give(lua.At(t, 1+c.Game.Rand.Below(n)))
			}
		})
	host.Bind1(d, "table.reversed(t: table) -> table", "Returns a list's values in the opposite order.", func(c *host.Call, t *lua.Table) {
		n, to := lua.Len(t), lua.NewTable(0, 0)
		c.ChargeEach(n, 5)
		for i := 1; i <= n; i++ {
			lua.SetAt(to, i, lua.At(t, n+1-i))
		}
		c.Give(to)
	})
	host.Bind1(d, "table.shuffle(t: table) -> table", "Shuffles a list in place, and returns it.", func(c *host.Call, t *lua.Table) {
		mustBeWritable(c)
		c.ChargeEach(lua.Len(t), 5)
		for i := lua.Len(t); i > 1; i-- {
			j := 1 + c.Game.Rand.Below(i)
			moved := lua.At(t, i)
			lua.SetAt(t, i, lua.At(t, j))
			lua.SetAt(t, j, moved)
		}
		c.Give(t)
	})
	host.Bind1(d, "table.tokeyset(t: table) -> table", "Maps each of a table's keys to true.", func(c *host.Call, t *lua.Table) {
		set := lua.NewTable(0, 0)
		c.Pairs(t, func(key, _ lua.Value) { set.RawSet(key, lua.True) })
		c.Give(set)
	})
	host.Bind1(d, "table.toset(t: table) -> table", "Maps each of a list's values to true.", func(c *host.Call, t *lua.Table) {
		set := lua.NewTable(0, 0)
		c.IPairs(t, func(_ int, v lua.Value) { c.L.RawSet(set, v, lua.True) })
		c.Give(set)
	})
	host.Bind2(d, "table.transform(t: table, f: function)", "Replaces each value v by f(v).",
		func(c *host.Call, t *lua.Table, f *lua.Function) {
			mustBeWritable(c)
			c.Pairs(t, func(key, v lua.Value) { t.RawSet(key, c.Call(f, v)) })
		})
}
