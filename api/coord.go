package api

import (
	"fmt"
	"math"

	"drl/engine"
	"drl/engine/grid"
	"drl/lua"
)

type coordDatum grid.Coord

var coordKind *lua.Kind

func (c *coordDatum) Kind() *lua.Kind { return coordKind }
func (c *coordDatum) Ints() []int     { return []int{c.X, c.Y} }

// bounded keeps a script's arithmetic on coords from overflowing.
func bounded(at grid.Coord) grid.Coord { return grid.Square(grid.Coord{}, maxCoord).Clamp(at) }

const maxCoord = 1 << 24

func newCoord(at grid.Coord) lua.Value {
	datum := coordDatum(bounded(at))
	return lua.NewUserData(&datum)
}

// datumOf returns what a userdata holds, or nil if that is not a T.
func datumOf[T any](v lua.Value) *T {
	if u, ok := v.(*lua.UserData); ok {
		datum, _ := u.Value.(*T)
		return datum
	}
	return nil
}

// coordOf returns the coord itself, for changing in place; nil if v is none.
func coordOf(v lua.Value) *grid.Coord { return (*grid.Coord)(datumOf[coordDatum](v)) }

func coordText(at grid.Coord) lua.Value { return lua.String(fmt.Sprintf("%d,%d", at.X, at.Y)) }

func coordOperator(symbol string, operate func(a, b grid.Coord) grid.Coord) func(*lua.State) int {
	return func(L *lua.State) int {
		s := enter(L, "coord "+symbol)
		var operands [2]grid.Coord
		for i := range operands {
			if n, isNumber := L.Get(i + 1).(lua.Number); isNumber && symbol == "*" {
				operands[i] = grid.XY(truncate(float64(n)), truncate(float64(n)))
			} else {
				operands[i] = s.as("each side", L.Get(i+1), kindCoord).at
			}
		}
		return one(L, newCoord(operate(operands[0], operands[1])))
	}
}

func coordProduct(a, b grid.Coord) grid.Coord {
	return grid.XY(engine.Scale(a.X, float64(b.X)), engine.Scale(a.Y, float64(b.Y)))
}

func init() {
	meta := lua.NewMetatable("coord", map[string]func(*lua.State) int{
		"__index": func(L *lua.State) int {
			switch key, _ := L.Get(2).(lua.String); key {
			case "x":
				return one(L, lua.Int(coordOf(L.Get(1)).X))
			case "y":
				return one(L, lua.Int(coordOf(L.Get(1)).Y))
			}
			return one(L, runtimeOf(L).tables.coord.RawGet(L.Get(2)))
		},
		"__newindex": func(L *lua.State) int {
			s, at := enter(L, "coord"), coordOf(L.Get(1))
			switch key, _ := L.Get(2).(lua.String); key {
			case "x":
				at.X = s.as("x", L.Get(3), kindInt).n
			case "y":
				at.Y = s.as("y", L.Get(3), kindInt).n
			}
			*at = bounded(*at)
			return 0
		},
		"__add": coordOperator("+", grid.Coord.Add),
		"__sub": coordOperator("-", grid.Coord.Sub),
		"__mul": coordOperator("*", coordProduct),
		"__unm": func(L *lua.State) int { return one(L, newCoord(coordOf(L.Get(1)).Scale(-1))) },
		"__eq":  func(L *lua.State) int { return one(L, lua.Bool(*coordOf(L.Get(1)) == *coordOf(L.Get(2)))) },

		"__tostring": func(L *lua.State) int { return one(L, coordText(*coordOf(L.Get(1)))) },
	})
	coordKind = lua.NewKind("coord", meta, func(n []int) (lua.Datum, bool) {
		if len(n) != 2 {
			return nil, false
		}
		datum := coordDatum(bounded(grid.XY(n[0], n[1])))
		return &datum, true
	})

	variable("coord.x", "int", "The column; 1 is the map's leftmost.")
	variable("coord.y", "int", "The row; 1 is the map's top.")
	variable("coord.ZERO", "coord", "(0,0).")
	variable("coord.UNIT", "coord", "(1,1).")
	bind("coord.new(x?, y?) -> coord", "Makes a coord; what is not a number counts as 0.", func(c *call) {
		c.giveCoord(grid.XY(intOrZero(c.args[0].value), intOrZero(c.args[1].value)))
	})
	bind("coord.random(lo: coord, hi: coord) -> coord", "Draws each component from between those of two coords.", func(c *call) {
		lo, hi := c.args[0].at, c.args[1].at
		c.giveCoord(c.game.Rand.In(grid.Area{A: grid.XY(min(lo.X, hi.X), min(lo.Y, hi.Y)), B: grid.XY(max(lo.X, hi.X), max(lo.Y, hi.Y))}))
	})
	bind("coord:abs() -> coord", "Drops the sign of each component.", func(c *call) { c.giveCoord(c.self.at.Abs()) })
	bind("coord:around_coords() -> iterator", "Goes over the eight neighbours, clockwise from north-west, in one reused coord.",
		func(c *call) {
			c.give(neighbourIterator.Closure(newCursor(c.self.at.X, c.self.at.Y, 0, len(grid.Around)), newCoord(c.self.at)))
		})
	bind("coord:clone() -> coord", "Makes a copy.", func(c *call) { c.giveCoord(c.self.at) })
	bind("coord:cross_coords() -> iterator", "Goes over the neighbours west, east, north and south, in one reused coord.", func(c *call) {
		c.give(neighbourIterator.Closure(newCursor(c.self.at.X, c.self.at.Y, 0, len(grid.Cross)), newCoord(c.self.at)))
	})
	bind("coord:distance(other: point) -> int", "The game's distance: the long side plus half the short one.", func(c *call) {
		c.giveInt(c.self.at.Distance(c.args[0].at))
	})
	bind("coord:get() -> int, int", "Returns x and y.", func(c *call) {
		c.giveInt(c.self.at.X)
		c.giveInt(c.self.at.Y)
	})
	bind("coord:random_shift(n: int = 1)", "Moves the coord by up to n on each axis.", func(c *call) {
		*coordOf(c.self.value) = bounded(c.game.Rand.In(grid.Square(c.self.at, c.args[0].n)))
	})
	bind("coord:random_shifted(n: int = 1) -> coord", "Returns a copy moved by up to n on each axis.", func(c *call) {
		c.giveCoord(c.game.Rand.In(grid.Square(c.self.at, c.args[0].n)))
	})
	bind("coord:real_distance(other: point) -> number", "The straight-line distance.", func(c *call) {
		d := c.self.at.Sub(c.args[0].at)
		c.give(lua.Number(math.Sqrt(float64(int64(d.X)*int64(d.X) + int64(d.Y)*int64(d.Y)))))
	})
	bind("coord:sign() -> coord", "Reduces each component to -1, 0 or 1.", func(c *call) { c.giveCoord(c.self.at.Sign()) })
	bind("coord:tostring() -> string", `Returns "x,y".`, func(c *call) { c.give(coordText(c.self.at)) })
}

var neighbourIterator = newIterator("coord.neighbours", func(s scope, n *cursor) lua.Value {
	offsets, shared := grid.Around[:], coordOf(lua.Upvalue(s.L, 1))
	if n[3] == len(grid.Cross) {
		offsets = grid.Cross[:]
	}
	if n[2] < 0 || n[2] >= len(offsets) || shared == nil {
		return lua.Nil
	}
	*shared = grid.XY(n[0], n[1]).Add(offsets[n[2]])
	n[2]++
	return lua.Upvalue(s.L, 1)
})
