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
	d.Bind("coord.new(x?, y?) -> coord", "Makes a coord; what is not a number counts as 0.", func(c *host.Call) {
		c.GiveCoord(grid.XY(raw.IntOrZero(c.Args[0].Value), raw.IntOrZero(c.Args[1].Value)))
	})
	d.Bind("coord.random(lo: coord, hi: coord) -> coord", "Draws each component from between those of two coords.", func(c *host.Call) {
		lo, hi := c.Args[0].At, c.Args[1].At
		c.GiveCoord(c.Game.Rand.In(grid.Area{A: grid.XY(min(lo.X, hi.X), min(lo.Y, hi.Y)), B: grid.XY(max(lo.X, hi.X), max(lo.Y, hi.Y))}))
	})
	d.Bind("coord:abs() -> coord", "Drops the sign of each component.", func(c *host.Call) { c.GiveCoord(c.Self.At.Abs()) })
	d.Bind("coord:around_coords() -> iterator", "Goes over the eight neighbours, clockwise from north-west, in one reused coord.",
		func(c *host.Call) {
			c.Give(neighbourIterator.Closure(host.NewCursor(c.Self.At.X, c.Self.At.Y, 0, len(grid.Around)), host.NewCoord(c.Self.At)))
		})
	d.Bind("coord:clone() -> coord", "Makes a copy.", func(c *host.Call) { c.GiveCoord(c.Self.At) })
	d.Bind("coord:cross_coords() -> iterator", "Goes over the neighbours west, east, north and south, in one reused coord.", func(c *host.Call) {
		c.Give(neighbourIterator.Closure(host.NewCursor(c.Self.At.X, c.Self.At.Y, 0, len(grid.Cross)), host.NewCoord(c.Self.At)))
	})
	d.Bind("coord:distance(other: point) -> int", "The game's distance: the long side plus half the short one.", func(c *host.Call) {
		c.GiveInt(c.Self.At.Distance(c.Args[0].At))
	})
	d.Bind("coord:get() -> int, int", "Returns x and y.", func(c *host.Call) {
		c.GiveInt(c.Self.At.X)
		c.GiveInt(c.Self.At.Y)
	})
	d.Bind("coord:random_shift(n: int = 1)", "Moves the coord by up to n on each axis.", func(c *host.Call) {
		*host.CoordOf(c.Self.Value) = host.Bounded(c.Game.Rand.In(grid.Square(c.Self.At, c.Args[0].Int)))
	})
	d.Bind("coord:random_shifted(n: int = 1) -> coord", "Returns a copy moved by up to n on each axis.", func(c *host.Call) {
		c.GiveCoord(c.Game.Rand.In(grid.Square(c.Self.At, c.Args[0].Int)))
	})
	d.Bind("coord:real_distance(other: point) -> number", "The straight-line distance.", func(c *host.Call) {
		d := c.Self.At.Sub(c.Args[0].At)
		c.Give(lua.Number(math.Sqrt(float64(int64(d.X)*int64(d.X) + int64(d.Y)*int64(d.Y)))))
	})
	d.Bind("coord:sign() -> coord", "Reduces each component to -1, 0 or 1.", func(c *host.Call) { c.GiveCoord(c.Self.At.Sign()) })
	d.Bind("coord:tostring() -> string", `Returns "x,y".`, func(c *host.Call) { c.Give(host.CoordText(c.Self.At)) })
}
