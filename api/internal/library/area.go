package library

import (
	"drl/api/internal/host"
	"drl/engine/grid"
	"drl/lua"
)

// randomEdge draws a square of the border, with or without its corners.
func randomEdge(c *host.Call, r grid.Area, corners bool) grid.Coord {
	inner := r.Grow(-1)
	across, down := max(inner.Dim().X, 0), max(inner.Dim().Y, 0)
	if corners && !inner.Proper() {
		return c.Game.Rand.In(r)
	}
	left := inner.A.X
	if corners {
		across, left = across+2, r.A.X
	}
	switch n := c.Game.Rand.Below(2*across + 2*down); {
	case across+down == 0:
		return r.A
	case n < 2*across:
		return grid.XY(left+n/2, [...]int{r.A.Y, r.B.Y}[n%2])
	default:
		return grid.XY([...]int{r.A.X, r.B.X}[n%2], inner.A.Y+(n-2*across)/2)
	}
}

func declareAreas(d *host.Builder) {
	change := func(c *host.Call, to grid.Area) { *host.AreaOf(c.Self.Value) = host.BoundedArea(to) }
	clampInto := func(r, bounds grid.Area) grid.Area { return grid.Area{A: bounds.Clamp(r.A), B: bounds.Clamp(r.B)} }

	d.Variable("area.a", "coord", "A copy of the top left corner; assign a coord to move it.")
	d.Variable("area.b", "coord", "A copy of the bottom right corner, which is part of the area.")
	d.Variable("area.FULL", "area", "The whole map: (1,1) to (78,20).")
	d.Variable("area.FULL_SHRINKED", "area", "The map without its border.")
	d.Bind("area.around(centre: point, n: int = 1) -> area", "The square that reaches n from a coord, not clipped to the map.",
		func(c *host.Call) {
			c.GiveArea(grid.Square(c.Args[0].At, c.Args[1].Int))
		})
	d.Bind("area.new(x1: int|coord = 0, y1: int|coord = 0, x2: int = 0, y2: int = 0) -> area",
		"Makes an area from four numbers, or from two coords.", func(c *host.Call) {
			switch first, second := &c.Args[0], &c.Args[1]; {
			case first.Kind != second.Kind:
				c.Fail("bad-argument", "takes four numbers or two coords, not some of each")
			case first.Kind == host.KindCoord:
				c.GiveArea(grid.Area{A: first.At, B: second.At})
			default:
				c.GiveArea(grid.Area{A: grid.XY(first.Int, second.Int), B: grid.XY(c.Args[2].Int, c.Args[3].Int)})
			}
		})
	d.Bind("area:clamp(bounds: area)", "Moves the corners into another area.", func(c *host.Call) {
		change(c, clampInto(c.Self.Area, c.Args[0].Area))
	})
	d.Bind("area:clamp_coord(c: coord)", "Moves a coord into the area.", func(c *host.Call) {
		*host.CoordOf(c.Args[0].Value) = c.Self.Area.Clamp(c.Args[0].At)
	})
	d.Bind("area:clamped(other: area) -> area", "Another area with its corners moved into this one: their overlap.", func(c *host.Call) {
		c.GiveArea(clampInto(c.Args[0].Area, c.Self.Area))
	})
	d.Bind("area:clone() -> area", "Makes a copy.", func(c *host.Call) { c.GiveArea(c.Self.Area) })
	d.Bind("area:contains(what: coord|area) -> boolean", "Whether a coord, or the whole of an area, lies inside.", func(c *host.Call) {
		if r, what := c.Self.Area, &c.Args[0]; what.Kind == host.KindArea {
			c.GiveBool(r.Contains(what.Area.A) && r.Contains(what.Area.B))
		} else {
			c.GiveBool(r.Contains(what.At))
		}
	})
	d.Bind("area:coords() -> iterator", "Goes over the squares in reading order; so does calling the area.", func(c *host.Call) {
		c.Give(host.IterateArea(c.Self.Area, host.AllSquares))
	})
	d.Bind("area:corners() -> iterator", "Goes over the four corners in reading order.", func(c *host.Call) {
		c.Give(host.IterateArea(c.Self.Area, host.CornerSquares))
	})
	d.Bind("area:dim() -> coord", "The width and height.", func(c *host.Call) { c.GiveCoord(c.Self.Area.Dim()) })
	d.Bind("area:edges() -> iterator", "Goes over the border in reading order.", func(c *host.Call) {
		c.Give(host.IterateArea(c.Self.Area, host.EdgeSquares))
	})
	d.Bind("area:expand(n: int = 1)", "Moves every side out.", func(c *host.Call) { change(c, c.Self.Area.Grow(c.Args[0].Int)) })
	d.Bind("area:expanded(n: int = 1) -> area", "A copy with every side moved out.", func(c *host.Call) {
		c.GiveArea(c.Self.Area.Grow(c.Args[0].Int))
	})
	d.Bind("area:fix()", "Lowers a to b on an axis where it is greater.", func(c *host.Call) {
		r := c.Self.Area
		change(c, grid.Area{A: grid.XY(min(r.A.X, r.B.X), min(r.A.Y, r.B.Y)), B: r.B})
	})
	d.Bind("area:get() -> coord, coord", "Returns both corners.", func(c *host.Call) {
		c.GiveCoord(c.Self.Area.A)
		c.GiveCoord(c.Self.Area.B)
	})
	d.Bind("area:is_edge(c: coord) -> boolean", "Whether a coord lies on the border.", func(c *host.Call) {
		c.GiveBool(c.Self.Area.IsEdge(c.Args[0].At))
	})
	d.Bind("area:proper() -> boolean", "Whether a is no greater than b on both axes.", func(c *host.Call) { c.GiveBool(c.Self.Area.Proper()) })
	d.Bind("area:random_coord() -> coord", "Draws a square.", func(c *host.Call) { c.GiveCoord(c.Game.Rand.In(c.Self.Area)) })
	d.Bind("area:random_edge_coord() -> coord", "Draws a square of the border.", func(c *host.Call) {
		c.GiveCoord(randomEdge(c, c.Self.Area, true))
	})
	d.Bind("area:random_inner_edge_coord() -> coord", "Draws a square of the border that is not a corner.", func(c *host.Call) {
		c.GiveCoord(randomEdge(c, c.Self.Area, false))
	})
	d.Bind("area:random_subarea(dim: coord) -> area", "Draws an area of that size which spares the last row and column.", func(c *host.Call) {
		dim := c.Args[0].At
		corner := c.Game.Rand.In(grid.Area{A: c.Self.Area.A, B: c.Self.Area.B.Sub(dim)})
		c.GiveArea(grid.Area{A: corner, B: corner.Add(dim).Sub(grid.XY(1, 1))})
	})
	d.Bind("area:shrink(n: int = 1)", "Moves every side in.", func(c *host.Call) { change(c, c.Self.Area.Grow(-c.Args[0].Int)) })
	d.Bind("area:shrinked(n: int = 1) -> area", "A copy with every side moved in.", func(c *host.Call) {
		c.GiveArea(c.Self.Area.Grow(-c.Args[0].Int))
	})
	d.Bind("area:size() -> int", "The number of squares.", func(c *host.Call) {
		dim := c.Self.Area.Dim()
		c.Give(lua.Number(float64(dim.X) * float64(dim.Y)))
	})
	d.Bind("area:tostring() -> string", `Returns "(x1,y1,x2,y2)".`, func(c *host.Call) { c.Give(host.AreaText(c.Self.Area)) })
}
