package api

import (
	"sort"

	"drl/lua"
)

// A weight table is a Lua table of two lists: its elements, and the running
// total of their weights.
type weightTable struct{ *lua.Table }

var weightMeta = lua.NewMetatable("weight_table", map[string]func(*lua.State) int{
	"__index": func(L *lua.State) int { return one(L, runtimeOf(L).tables.weightTable.RawGet(L.Get(2))) },
})

func newWeightTable() weightTable {
	t := listOf(lua.NewTable(0, 0), lua.NewTable(0, 0))
	t.Metatable = weightMeta
	return weightTable{t}
}

func (w weightTable) elements() *lua.Table { return orEmpty(lua.At(w.Table, 1)) }
func (w weightTable) size() int            { return lua.Len(w.elements()) }

func (w weightTable) total(count int) int64 {
	n, _ := lua.At(orEmpty(lua.At(w.Table, 2)), count).(lua.Number)
	return wholeNumber(float64(n))
}

// add leaves out an element whose weight truncates to 0 or less.
func (w weightTable) add(element lua.Value, weight float64) {
	elements, totals := w.elements(), orEmpty(lua.At(w.Table, 2))
	if whole, n := truncate(weight), w.size(); whole > 0 && elements != emptyTable && totals != emptyTable {
		lua.SetAt(totals, n+1, lua.Number(w.total(n)+int64(whole)))
		lua.SetAt(elements, n+1, element)
	}
}

// roll returns lua.Nil if the table is empty.
func (s *scope) roll(w weightTable) lua.Value {
	size := w.size()
	if size == 0 {
		return lua.Nil
	}
	n := s.game.Rand.Below64(w.total(size))
	return lua.At(w.elements(), 1+sort.Search(size, func(i int) bool { return w.total(i+1) > n }))
}

func (s *scope) addWeighted(w weightTable, element, weight lua.Value) {
	if element == lua.Nil || is[lua.Number](nil, element) {
		s.fail("bad-argument", "an element cannot be %s", s.describe(element))
	}
	if weight == lua.Nil {
		if weight = orEmpty(element).RawGetString("weight"); !is[lua.Number](nil, weight) {
			weight = lua.Int(1)
		}
	}
	w.add(element, s.as("weight", weight, kindNumber).f)
}

func init() {
	defineKind("weight_table", "a weight table", func(_ *Runtime, v lua.Value) bool { return orEmpty(v).Metatable == weightMeta },
		func(_ *scope, a *arg) { a.table = a.value.(*lua.Table) })
	bind("weight_table.new(init: table?) -> weight_table",
		"Makes a table from a list of elements and entries of the form element = weight.", func(c *call) {
			w := newWeightTable()
			c.pairs(orEmpty(c.args[0].value), func(key, value lua.Value) {
				if is[lua.Number](nil, key) {
					key, value = value, lua.Nil
				}
				c.addWeighted(w, key, value)
			})
			c.give(w.Table)
		})
	bind("weight_table:add(element, weight: number?)", "Adds an element; the weight defaults to its own weight field, or 1.",
		func(c *call) {
			c.addWeighted(weightTable{c.self.table}, c.args[0].value, c.args[1].value)
		})
	bind("weight_table:roll() -> any", "Draws an element by weight; gives no value if there is none.", func(c *call) {
		if element := c.roll(weightTable{c.self.table}); element != lua.Nil {
			c.give(element)
		}
	})
	bind("weight_table:size() -> int", "Counts the elements.", func(c *call) { c.giveInt(weightTable{c.self.table}.size()) })
}
