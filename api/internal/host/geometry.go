package host

import (
	"fmt"

	"drl/api/internal/raw"
	"drl/engine"
	"drl/engine/grid"
	"drl/lua"
)

type areaDatum grid.Area

var areaMeta = lua.NewAccessMetatable("area", lua.Access{
	Get: func(L *lua.State, holder, key lua.Value) lua.Value {
		switch name, _ := key.(lua.String); name {
		case "a":
			return NewCoord(AreaOf(holder).A)
		case "b":
			return NewCoord(AreaOf(holder).B)
		}
		return RuntimeOf(L).Tables.area.RawGet(key)
	},
	Set: func(L *lua.State, holder, key, v lua.Value) {
		c := Enter(L, "area")
		switch name, _ := key.(lua.String); name {
		case "a":
			AreaOf(holder).A = c.As("a", v, KindCoord).At
		case "b":
			AreaOf(holder).B = c.As("b", v, KindCoord).At
		}
	},
}, map[string]func(*lua.State) int{
	"__call":     func(L *lua.State) int { return raw.One(L, IterateArea(*AreaOf(L.Get(1)), AllSquares)) },
	"__eq":       func(L *lua.State) int { return raw.One(L, lua.Bool(*AreaOf(L.Get(1)) == *AreaOf(L.Get(2)))) },
	"__tostring": func(L *lua.State) int { return raw.One(L, AreaText(*AreaOf(L.Get(1)))) },
})

var areaKind = lua.NewKind("area", areaMeta, func(n []int) (lua.Datum, bool) {
	if len(n) != 4 {
		return nil, false
	}
	datum := areaDatum(BoundedArea(grid.Area{A: grid.XY(n[0], n[1]), B: grid.XY(n[2], n[3])}))
	return &datum, true
})

func (r *areaDatum) Kind() *lua.Kind { return areaKind }
func (r *areaDatum) Ints() []int     { return []int{r.A.X, r.A.Y, r.B.X, r.B.Y} }

// BoundedArea is [Bounded] for both corners.
func BoundedArea(r grid.Area) grid.Area { return grid.Area{A: Bounded(r.A), B: Bounded(r.B)} }

// NewArea returns an area as a script's value.
func NewArea(r grid.Area) lua.Value {
	datum := areaDatum(BoundedArea(r))
	return lua.NewUserData(&datum)
}

// AreaOf returns the area itself, for changing in place; nil if v is none.
func AreaOf(v lua.Value) *grid.Area { return (*grid.Area)(raw.DatumOf[areaDatum](v)) }

// AreaText is what tostring makes of an area.
func AreaText(r grid.Area) lua.Value {
	return lua.String(fmt.Sprintf("(%d,%d,%d,%d)", r.A.X, r.A.Y, r.B.X, r.B.Y))
}

// Clipped returns the part of an area that is on the map, with a warning if
// that is not all of it.
func (c *Call) Clipped(r grid.Area) grid.Area {
	if r.Proper() && r != r.Clip() {
		c.Warn("clipped-area", "the area %s reaches off the map, and is clipped", AreaText(r))
	}
	return r.Clip()
}

type coordDatum grid.Coord

var coordMeta = lua.NewAccessMetatable("coord", lua.Access{
	Get: func(L *lua.State, holder, key lua.Value) lua.Value {
		switch name, _ := key.(lua.String); name {
		case "x":
			return lua.Int(CoordOf(holder).X)
		case "y":
			return lua.Int(CoordOf(holder).Y)
		}
		return RuntimeOf(L).Tables.coord.RawGet(key)
	},
	Set: func(L *lua.State, holder, key, v lua.Value) {
		c, at := Enter(L, "coord"), CoordOf(holder)
		switch name, _ := key.(lua.String); name {
		case "x":
			at.X = c.As("x", v, KindInt).Int
		case "y":
			at.Y = c.As("y", v, KindInt).Int
		}
		*at = Bounded(*at)
	},
}, map[string]func(*lua.State) int{
	"__add": coordOperator("+", grid.Coord.Add),
	"__sub": coordOperator("-", grid.Coord.Sub),
	"__mul": coordOperator("*", coordProduct),
	"__unm": func(L *lua.State) int { return raw.One(L, NewCoord(CoordOf(L.Get(1)).Scale(-1))) },
	"__eq":  func(L *lua.State) int { return raw.One(L, lua.Bool(*CoordOf(L.Get(1)) == *CoordOf(L.Get(2)))) },

	"__tostring": func(L *lua.State) int { return raw.One(L, CoordText(*CoordOf(L.Get(1)))) },
})

var coordKind = lua.NewKind("coord", coordMeta, func(n []int) (lua.Datum, bool) {
	if len(n) != 2 {
		return nil, false
	}
	datum := coordDatum(Bounded(grid.XY(n[0], n[1])))
	return &datum, true
})

func (c *coordDatum) Kind() *lua.Kind { return coordKind }
func (c *coordDatum) Ints() []int     { return []int{c.X, c.Y} }

// Bounded keeps a script's arithmetic on coords from overflowing.
func Bounded(at grid.Coord) grid.Coord { return grid.Square(grid.Coord{}, maxCoord).Clamp(at) }

const maxCoord = 1 << 24

// NewCoord returns a coord as a script's value.
func NewCoord(at grid.Coord) lua.Value {
	datum := coordDatum(Bounded(at))
	return lua.NewUserData(&datum)
}

// CoordOf returns the coord itself, for changing in place; nil if v is none.
func CoordOf(v lua.Value) *grid.Coord { return (*grid.Coord)(raw.DatumOf[coordDatum](v)) }

// CoordText is what tostring makes of a coord.
func CoordText(at grid.Coord) lua.Value { return lua.String(fmt.Sprintf("%d,%d", at.X, at.Y)) }

func coordOperator(symbol string, operate func(a, b grid.Coord) grid.Coord) func(*lua.State) int {
	return func(L *lua.State) int {
		c := Enter(L, "coord "+symbol)
		var operands [2]grid.Coord
		for i := range operands {
			if n, isNumber := L.Get(i + 1).(lua.Number); isNumber && symbol == "*" {
				operands[i] = grid.XY(raw.Truncate(float64(n)), raw.Truncate(float64(n)))
			} else {
				operands[i] = c.As("each side", L.Get(i+1), KindCoord).At
			}
		}
		return raw.One(L, NewCoord(operate(operands[0], operands[1])))
	}
}

func coordProduct(a, b grid.Coord) grid.Coord {
	return grid.XY(engine.Scale(a.X, float64(b.X)), engine.Scale(a.Y, float64(b.Y)))
}
