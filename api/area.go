package api

import (
	"fmt"

	"drl/engine/grid"
	"drl/lua"
)

type areaDatum grid.Area

var areaKind *lua.Kind

func (r *areaDatum) Kind() *lua.Kind { return areaKind }
func (r *areaDatum) Ints() []int     { return []int{r.A.X, r.A.Y, r.B.X, r.B.Y} }

func boundedArea(r grid.Area) grid.Area { return grid.Area{A: bounded(r.A), B: bounded(r.B)} }

func newArea(r grid.Area) lua.Value {
	datum := areaDatum(boundedArea(r))
	return lua.NewUserData(&datum)
}

// areaOf returns the area itself, for changing in place; nil if v is none.
func areaOf(v lua.Value) *grid.Area { return (*grid.Area)(datumOf[areaDatum](v)) }

func areaText(r grid.Area) lua.Value {
	return lua.String(fmt.Sprintf("(%d,%d,%d,%d)", r.A.X, r.A.Y, r.B.X, r.B.Y))
}

// clipped returns the part of an area that is on the map, with a warning if
// that is not all of it.
func (s *scope) clipped(r grid.Area) grid.Area {
	if r.Proper() && r != r.Clip() {
		s.warn("clipped-area", "the area %s reaches off the map, and is clipped", areaText(r))
	}
	return r.Clip()
}

// What of an area an iterator goes over.
const (
	allSquares = iota
	edgeSquares
	cornerSquares
)

func iterateArea(r grid.Area, which int) lua.Value {
	return areaIterator.Closure(newCursor(r.A.X, r.A.Y, r.B.X, r.B.Y, r.A.X, r.A.Y, which))
}

var areaIterator = newIterator("area.squares", func(_ scope, n *cursor) lua.Value {
	r, at := grid.Area{A: grid.XY(n[0], n[1]), B: grid.XY(n[2], n[3])}, grid.XY(n[4], n[5])
	if n[6] == cornerSquares {
		corners := [...]grid.Coord{r.A, grid.XY(r.B.X, r.A.Y), grid.XY(r.A.X, r.B.Y), r.B}
		if n[7] < 0 || n[7] >= len(corners) {
			return lua.Nil
		}
		n[7]++
		return newCoord(corners[n[7]-1])
	}
	switch {
	case !r.Contains(at):
		return lua.Nil
	case at.X == r.B.X:
		n[4], n[5] = r.A.X, at.Y+1
	case n[6] == edgeSquares && at.Y != r.A.Y && at.Y != r.B.Y:
		n[4] = r.B.X
	default:
		n[4]++
	}
	return newCoord(at)
})

// randomEdge draws a square of the border, with or without its corners.
func (s *scope) randomEdge(r grid.Area, corners bool) grid.Coord {
	inner := r.Grow(-1)
	across, down := max(inner.Dim().X, 0), max(inner.Dim().Y, 0)
	if corners && !inner.Proper() {
		return s.game.Rand.In(r)
	}
	left := inner.A.X
	if corners {
		across, left = across+2, r.A.X
	}
	switch n := s.game.Rand.Below(2*across + 2*down); {
	case across+down == 0:
		return r.A
	case n < 2*across:
		return grid.XY(left+n/2, [...]int{r.A.Y, r.B.Y}[n%2])
	default:
		return grid.XY([...]int{r.A.X, r.B.X}[n%2], inner.A.Y+(n-2*across)/2)
	}
}

func init() {
	meta := lua.NewMetatable("area", map[string]func(*lua.State) int{
		"__index": func(L *lua.State) int {
			switch key, _ := L.Get(2).(lua.String); key {
			case "a":
				return one(L, newCoord(areaOf(L.Get(1)).A))
			case "b":
				return one(L, newCoord(areaOf(L.Get(1)).B))
			}
			return one(L, runtimeOf(L).tables.area.RawGet(L.Get(2)))
		},
		"__newindex": func(L *lua.State) int {
			s := enter(L, "area")
			switch key, _ := L.Get(2).(lua.String); key {
			case "a":
				areaOf(L.Get(1)).A = s.as("a", L.Get(3), kindCoord).at
			case "b":
				areaOf(L.Get(1)).B = s.as("b", L.Get(3), kindCoord).at
			}
			return 0
		},
		"__call":     func(L *lua.State) int { return one(L, iterateArea(*areaOf(L.Get(1)), allSquares)) },
		"__eq":       func(L *lua.State) int { return one(L, lua.Bool(*areaOf(L.Get(1)) == *areaOf(L.Get(2)))) },
		"__tostring": func(L *lua.State) int { return one(L, areaText(*areaOf(L.Get(1)))) },
	})
	areaKind = lua.NewKind("area", meta, func(n []int) (lua.Datum, bool) {
		if len(n) != 4 {
			return nil, false
		}
		datum := areaDatum(boundedArea(grid.Area{A: grid.XY(n[0], n[1]), B: grid.XY(n[2], n[3])}))
		return &datum, true
	})
	change := func(c *call, to grid.Area) { *areaOf(c.self.value) = boundedArea(to) }
	clampInto := func(r, bounds grid.Area) grid.Area { return grid.Area{A: bounds.Clamp(r.A), B: bounds.Clamp(r.B)} }

	variable("area.a", "coord", "A copy of the top left corner; assign a coord to move it.")
	variable("area.b", "coord", "A copy of the bottom right corner, which is part of the area.")
	variable("area.FULL", "area", "The whole map: (1,1) to (78,20).")
	variable("area.FULL_SHRINKED", "area", "The map without its border.")
	bind("area.around(centre: point, n: int = 1) -> area", "The square that reaches n from a coord, not clipped to the map.",
		func(c *call) {
			c.giveArea(grid.Square(c.args[0].at, c.args[1].n))
		})
	bind("area.new(x1: int|coord = 0, y1: int|coord = 0, x2: int = 0, y2: int = 0) -> area",
		"Makes an area from four numbers, or from two coords.", func(c *call) {
			switch first, second := &c.args[0], &c.args[1]; {
			case first.kind != second.kind:
				c.fail("bad-argument", "takes four numbers or two coords, not some of each")
			case first.kind == kindCoord:
				c.giveArea(grid.Area{A: first.at, B: second.at})
			default:
				c.giveArea(grid.Area{A: grid.XY(first.n, second.n), B: grid.XY(c.args[2].n, c.args[3].n)})
			}
		})
	bind("area:clamp(bounds: area)", "Moves the corners into another area.", func(c *call) {
		change(c, clampInto(c.self.area, c.args[0].area))
	})
	bind("area:clamp_coord(c: coord)", "Moves a coord into the area.", func(c *call) {
		*coordOf(c.args[0].value) = c.self.area.Clamp(c.args[0].at)
	})
	bind("area:clamped(other: area) -> area", "Another area with its corners moved into this one: their overlap.", func(c *call) {
		c.giveArea(clampInto(c.args[0].area, c.self.area))
	})
	bind("area:clone() -> area", "Makes a copy.", func(c *call) { c.giveArea(c.self.area) })
	bind("area:contains(what: coord|area) -> boolean", "Whether a coord, or the whole of an area, lies inside.", func(c *call) {
		if r, what := c.self.area, &c.args[0]; what.kind == kindArea {
			c.giveBool(r.Contains(what.area.A) && r.Contains(what.area.B))
		} else {
			c.giveBool(r.Contains(what.at))
		}
	})
	bind("area:coords() -> iterator", "Goes over the squares in reading order; so does calling the area.", func(c *call) {
		c.give(iterateArea(c.self.area, allSquares))
	})
	bind("area:corners() -> iterator", "Goes over the four corners in reading order.", func(c *call) {
		c.give(iterateArea(c.self.area, cornerSquares))
	})
	bind("area:dim() -> coord", "The width and height.", func(c *call) { c.giveCoord(c.self.area.Dim()) })
	bind("area:edges() -> iterator", "Goes over the border in reading order.", func(c *call) {
		c.give(iterateArea(c.self.area, edgeSquares))
	})
	bind("area:expand(n: int = 1)", "Moves every side out.", func(c *call) { change(c, c.self.area.Grow(c.args[0].n)) })
	bind("area:expanded(n: int = 1) -> area", "A copy with every side moved out.", func(c *call) {
		c.giveArea(c.self.area.Grow(c.args[0].n))
	})
	bind("area:fix()", "Lowers a to b on an axis where it is greater.", func(c *call) {
		r := c.self.area
		change(c, grid.Area{A: grid.XY(min(r.A.X, r.B.X), min(r.A.Y, r.B.Y)), B: r.B})
	})
	bind("area:get() -> coord, coord", "Returns both corners.", func(c *call) {
		c.giveCoord(c.self.area.A)
		c.giveCoord(c.self.area.B)
	})
	bind("area:is_edge(c: coord) -> boolean", "Whether a coord lies on the border.", func(c *call) {
		c.giveBool(c.self.area.IsEdge(c.args[0].at))
	})
	bind("area:proper() -> boolean", "Whether a is no greater than b on both axes.", func(c *call) { c.giveBool(c.self.area.Proper()) })
	bind("area:random_coord() -> coord", "Draws a square.", func(c *call) { c.giveCoord(c.game.Rand.In(c.self.area)) })
	bind("area:random_edge_coord() -> coord", "Draws a square of the border.", func(c *call) {
		c.giveCoord(c.randomEdge(c.self.area, true))
	})
	bind("area:random_inner_edge_coord() -> coord", "Draws a square of the border that is not a corner.", func(c *call) {
		c.giveCoord(c.randomEdge(c.self.area, false))
	})
	bind("area:random_subarea(dim: coord) -> area", "Draws an area of that size which spares the last row and column.", func(c *call) {
		dim := c.args[0].at
		corner := c.game.Rand.In(grid.Area{A: c.self.area.A, B: c.self.area.B.Sub(dim)})
		c.giveArea(grid.Area{A: corner, B: corner.Add(dim).Sub(grid.XY(1, 1))})
	})
	bind("area:shrink(n: int = 1)", "Moves every side in.", func(c *call) { change(c, c.self.area.Grow(-c.args[0].n)) })
	bind("area:shrinked(n: int = 1) -> area", "A copy with every side moved in.", func(c *call) {
		c.giveArea(c.self.area.Grow(-c.args[0].n))
	})
	bind("area:size() -> int", "The number of squares.", func(c *call) {
		dim := c.self.area.Dim()
		c.give(lua.Number(float64(dim.X) * float64(dim.Y)))
	})
	bind("area:tostring() -> string", `Returns "(x1,y1,x2,y2)".`, func(c *call) { c.give(areaText(c.self.area)) })
}
