package library

import (
	"sort"

	"drl/api/internal/host"
	"drl/api/internal/raw"
	"drl/lua"
)

// WeightTable is a Lua table of two lists: its elements, and the running
// total of their weights.
type WeightTable struct{ *lua.Table }

// WeightMeta is the metatable of weight tables.
var WeightMeta = lua.NewMetatable("weight_table", map[string]func(*lua.State) int{
	"__index": func(L *lua.State) int { return raw.One(L, host.RuntimeOf(L).Tables.WeightTable.RawGet(L.Get(2))) },
})

// NewWeightTable returns an empty one.
func NewWeightTable() WeightTable {
	t := raw.List(lua.NewTable(0, 0), lua.NewTable(0, 0))
	t.Metatable = WeightMeta
	return WeightTable{t}
}

func (w WeightTable) elements() *lua.Table { return raw.OrEmpty(lua.At(w.Table, 1)) }

// Size counts the elements.
func (w WeightTable) Size() int { return lua.Len(w.elements()) }

func (w WeightTable) total(count int) int64 {
	n, _ := lua.At(raw.OrEmpty(lua.At(w.Table, 2)), count).(lua.Number)
	return raw.WholeNumber(float64(n))
}

// Add leaves out an element whose weight truncates to 0 or less.
func (w WeightTable) Add(element lua.Value, weight float64) {
	elements, totals := w.elements(), raw.OrEmpty(lua.At(w.Table, 2))
	if whole, n := raw.Truncate(weight), w.Size(); whole > 0 && elements != raw.Empty && totals != raw.Empty {
		lua.SetAt(totals, n+1, lua.Number(w.total(n)+int64(whole)))
		lua.SetAt(elements, n+1, element)
	}
}

// Roll returns lua.Nil if the table is empty.
func Roll(c *host.Call, w WeightTable) lua.Value {
	size := w.Size()
	if size == 0 {
		return lua.Nil
	}
	n := c.Game.Rand.Below64(w.total(size))
	return lua.At(w.elements(), 1+sort.Search(size, func(i int) bool { return w.total(i+1) > n }))
}

// AddWeighted adds a script's element; a nil weight is the element's own, or 1.
func AddWeighted(c *host.Call, w WeightTable, element, weight lua.Value) {
	if element == lua.Nil || raw.Is[lua.Number](element) {
		c.Fail("bad-argument", "an element cannot be %s", c.Describe(element))
	}
	if weight == lua.Nil {
		if weight = raw.OrEmpty(element).RawGetString("weight"); !raw.Is[lua.Number](weight) {
			weight = lua.Int(1)
		}
	}
	w.Add(element, c.As("weight", weight, host.KindNumber).Number)
}

var kindWeights = &host.Kind{
	Name: "weight_table", Noun: "a weight table",
	Accepts: func(_ *host.Runtime, v lua.Value) bool { return raw.OrEmpty(v).Metatable == WeightMeta },
	Gives:   host.Gives(func(a *host.Arg) WeightTable { return WeightTable{raw.OrEmpty(a.Value)} }),
}

func declareWeights(d *host.Builder) {
	host.Bind1(d, "weight_table.new(init: table?) -> weight_table",
		"Makes a table from a list of elements and entries of the form element = weight.",
		func(c *host.Call, init host.Optional[*lua.Table]) {
			w := NewWeightTable()
			c.Pairs(init.Or(raw.Empty), func(key, value lua.Value) {
				if raw.Is[lua.Number](key) {
					key, value = value, lua.Nil
				}
				AddWeighted(c, w, key, value)
			})
			c.Give(w.Table)
		})
	host.Bind3(d, "weight_table:add(element, weight: number?)", "Adds an element; the weight defaults to its own weight field, or 1.",
		func(c *host.Call, w WeightTable, element, weight lua.Value) {
			AddWeighted(c, w, element, weight)
		})
	host.Bind1(d, "weight_table:roll() -> any", "Draws an element by weight; gives no value if there is none.",
		func(c *host.Call, w WeightTable) {
			if element := Roll(c, w); element != lua.Nil {
				c.Give(element)
			}
		})
	host.Bind1(d, "weight_table:size() -> int", "Counts the elements.", func(c *host.Call, w WeightTable) { c.GiveInt(w.Size()) })
}
