package library

import (
	"math"

	"drl/api/internal/host"
	"drl/api/internal/raw"
	"drl/engine/grid"
	"drl/lua"
)

var neighbourIterator = host.NewIterator("coord.neighbours", func(c *host.Call, n *host.Cursor) lua.Value {
	offsets, shared := grid.Around[:], host.CoordOf(lua.Upvalue(c.L, 1))
	if n[3] == len(grid.Cross) {
		offsets = grid.Cross[:]
	}
	if n[2] < 0 || n[2] >= len(offsets) || shared == nil {
		return lua.Nil
	}
	*shared = grid.XY(n[0], n[1]).Add(offsets[n[2]])
	n[2]++
	return lua.Upvalue(c.L, 1)
})

func declareCoords(d *host.Builder) {
	d.Variable("coord.x", "int", "The column; 1 is the map's leftmost.")
	d.Variable("coord.y", "int", "The row; 1 is the map's top.")
	d.Variable("coord.ZERO", "coord", "(0,0).")
	d.Variable("coord.UNIT", "coord", "(1,1).")
	host.Bind2(d, "coord.new(x?, y?) -> coord", "Makes a coord; what is not a number counts as 0.", func(c *host.Call, x, y lua.Value) {
		c.GiveCoord(grid.XY(raw.IntOrZero(x), raw.IntOrZero(y)))
	})
	host.Bind2(d, "coord.random(lo: coord, hi: coord) -> coord", "Draws each component from between those of two coords.",
		func(c *host.Call, lo, hi grid.Coord) {
			c.GiveCoord(c.Game.Rand.In(grid.Area{
				A: grid.XY(min(lo.X, hi.X), min(lo.Y, hi.Y)), B: grid.XY(max(lo.X, hi.X), max(lo.Y, hi.Y)),
			}))
		})
	host.Bind1(d, "coord:abs() -> coord", "Drops the sign of each component.", func(c *host.Call, at grid.Coord) { c.GiveCoord(at.Abs()) })
	host.Bind1(d, "coord:around_coords() -> iterator", "Goes over the eight neighbours, clockwise from north-west, in one reused coord.",
		func(c *host.Call, at grid.Coord) {
			c.Give(neighbourIterator.Closure(host.NewCursor(at.X, at.Y, 0, len(grid.Around)), host.NewCoord(at)))
		})
	host.Bind1(d, "coord:clone() -> coord", "Makes a copy.", func(c *host.Call, at grid.Coord) { c.GiveCoord(at) })
	host.Bind1(d, "coord:cross_coords() -> iterator", "Goes over the neighbours west, east, north and south, in one reused coord.",
		func(c *host.Call, at grid.Coord) {
			c.Give(neighbourIterator.Closure(host.NewCursor(at.X, at.Y, 0, len(grid.Cross)), host.NewCoord(at)))
		})
	host.Bind2(d, "coord:distance(other: point) -> int", "The game's distance: the long side plus half the short one.",
		func(c *host.Call, at, other grid.Coord) {
			c.GiveInt(at.Distance(other))
		})
	host.Bind1(d, "coord:get() -> int, int", "Returns x and y.", func(c *host.Call, at grid.Coord) {
		c.GiveInt(at.X)
		c.GiveInt(at.Y)
	})
	host.Bind2(d, "coord:random_shift(n: int = 1)", "Moves the coord by up to n on each axis.", func(c *host.Call, at *grid.Coord, n int) {
		*at = host.Bounded(c.Game.Rand.In(grid.Square(*at, n)))
	})
	host.Bind2(d, "coord:random_shifted(n: int = 1) -> coord", "Returns a copy moved by up to n on each axis.",
		func(c *host.Call, at grid.Coord, n int) {
			c.GiveCoord(c.Game.Rand.In(grid.Square(at, n)))
		})
	host.Bind2(d, "coord:real_distance(other: point) -> number", "The straight-line distance.", func(c *host.Call, at, other grid.Coord) {
		d := at.Sub(other)
		c.Give(lua.Number(math.Sqrt(float64(int64(d.X)*int64(d.X) + int64(d.Y)*int64(d.Y)))))
	})
	host.Bind1(d, "coord:sign() -> coord", "Reduces each component to -1, 0 or 1.", func(c *host.Call, at grid.Coord) {
		c.GiveCoord(at.Sign())
	})
	host.Bind1(d, "coord:tostring() -> string", `Returns "x,y".`, func(c *host.Call, at grid.Coord) { c.Give(host.CoordText(at)) })
}
