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
	clampInto := func(r, bounds grid.Area) grid.Area { return grid.Area{A: bounds.Clamp(r.A), B: bounds.Clamp(r.B)} }

	d.Variable("area.a", "coord", "A copy of the top left corner; assign a coord to move it.")
	d.Variable("area.b", "coord", "A copy of the bottom right corner, which is part of the area.")
	d.Variable("area.FULL", "area", "The whole map: (1,1) to (78,20).")
	d.Variable("area.FULL_SHRINKED", "area", "The map without its border.")
	host.Bind2(d, "area.around(centre: point, n: int = 1) -> area", "The square that reaches n from a coord, not clipped to the map.",
		func(c *host.Call, centre grid.Coord, n int) {
			c.GiveArea(grid.Square(centre, n))
		})
	host.Bind4(d, "area.new(x1: int|coord = 0, y1: int|coord = 0, x2: int = 0, y2: int = 0) -> area",
		"Makes an area from four numbers, or from two coords.", func(c *host.Call, x1, y1 *host.Arg, x2, y2 int) {
			switch {
			case x1.Kind != y1.Kind:
				c.Fail("bad-argument", "takes four numbers or two coords, not some of each")
			case x1.Kind == host.KindCoord:
				c.GiveArea(grid.Area{A: x1.At, B: y1.At})
			default:
				c.GiveArea(grid.Area{A: grid.XY(x1.Int, y1.Int), B: grid.XY(x2, y2)})
			}
		})
	host.Bind2(d, "area:clamp(bounds: area)", "Moves the corners into another area.", func(c *host.Call, r *grid.Area, bounds grid.Area) {
		*r = host.BoundedArea(clampInto(*r, bounds))
	})
	host.Bind2(d, "area:clamp_coord(c: coord)", "Moves a coord into the area.", func(c *host.Call, r grid.Area, at *grid.Coord) {
		*at = r.Clamp(*at)
	})
	host.Bind2(d, "area:clamped(other: area) -> area", "Another area with its corners moved into this one: their overlap.",
		func(c *host.Call, r, other grid.Area) {
			c.GiveArea(clampInto(other, r))
		})
	host.Bind1(d, "area:clone() -> area", "Makes a copy.", func(c *host.Call, r grid.Area) { c.GiveArea(r) })
	host.Bind2(d, "area:contains(what: coord|area) -> boolean", "Whether a coord, or the whole of an area, lies inside.",
		func(c *host.Call, r grid.Area, what *host.Arg) {
			if what.Kind == host.KindArea {
				c.GiveBool(r.Contains(what.Area.A) && r.Contains(what.Area.B))
			} else {
				c.GiveBool(r.Contains(what.At))
			}
		})
	host.Bind1(d, "area:coords() -> iterator", "Goes over the squares in reading order; so does calling the area.",
		func(c *host.Call, r grid.Area) {
			c.Give(host.IterateArea(r, host.AllSquares))
		})
	host.Bind1(d, "area:corners() -> iterator", "Goes over the four corners in reading order.", func(c *host.Call, r grid.Area) {
		c.Give(host.IterateArea(r, host.CornerSquares))
	})
	host.Bind1(d, "area:dim() -> coord", "The width and height.", func(c *host.Call, r grid.Area) { c.GiveCoord(r.Dim()) })
	host.Bind1(d, "area:edges() -> iterator", "Goes over the border in reading order.", func(c *host.Call, r grid.Area) {
		c.Give(host.IterateArea(r, host.EdgeSquares))
	})
	host.Bind2(d, "area:expand(n: int = 1)", "Moves every side out.", func(c *host.Call, r *grid.Area, n int) {
		*r = host.BoundedArea(r.Grow(n))
	})
	host.Bind2(d, "area:expanded(n: int = 1) -> area", "A copy with every side moved out.", func(c *host.Call, r grid.Area, n int) {
		c.GiveArea(r.Grow(n))
	})
	host.Bind1(d, "area:fix()", "Lowers a to b on an axis where it is greater.", func(c *host.Call, r *grid.Area) {
		*r = host.BoundedArea(grid.Area{A: grid.XY(min(r.A.X, r.B.X), min(r.A.Y, r.B.Y)), B: r.B})
	})
	host.Bind1(d, "area:get() -> coord, coord", "Returns both corners.", func(c *host.Call, r grid.Area) {
		c.GiveCoord(r.A)
		c.GiveCoord(r.B)
	})
	host.Bind2(d, "area:is_edge(c: coord) -> boolean", "Whether a coord lies on the border.",
		func(c *host.Call, r grid.Area, at grid.Coord) {
			c.GiveBool(r.IsEdge(at))
		})
	host.Bind1(d, "area:proper() -> boolean", "Whether a is no greater than b on both axes.", func(c *host.Call, r grid.Area) {
		c.GiveBool(r.Proper())
	})
	host.Bind1(d, "area:random_coord() -> coord", "Draws a square.", func(c *host.Call, r grid.Area) { c.GiveCoord(c.Game.Rand.In(r)) })
	host.Bind1(d, "area:random_edge_coord() -> coord", "Draws a square of the border.", func(c *host.Call, r grid.Area) {
		c.GiveCoord(randomEdge(c, r, true))
	})
	host.Bind1(d, "area:random_inner_edge_coord() -> coord", "Draws a square of the border that is not a corner.",
		func(c *host.Call, r grid.Area) {
			c.GiveCoord(randomEdge(c, r, false))
		})
	host.Bind2(d, "area:random_subarea(dim: coord) -> area", "Draws an area of that size which spares the last row and column.",
		func(c *host.Call, r grid.Area, dim grid.Coord) {
			corner := c.Game.Rand.In(grid.Area{A: r.A, B: r.B.Sub(dim)})
			c.GiveArea(grid.Area{A: corner, B: corner.Add(dim).Sub(grid.XY(1, 1))})
		})
	host.Bind2(d, "area:shrink(n: int = 1)", "Moves every side in.", func(c *host.Call, r *grid.Area, n int) {
		*r = host.BoundedArea(r.Grow(-n))
	})
	host.Bind2(d, "area:shrinked(n: int = 1) -> area", "A copy with every side moved in.", func(c *host.Call, r grid.Area, n int) {
		c.GiveArea(r.Grow(-n))
	})
	host.Bind1(d, "area:size() -> int", "The number of squares.", func(c *host.Call, r grid.Area) {
		dim := r.Dim()
		c.Give(lua.Number(float64(dim.X) * float64(dim.Y)))
	})
	host.Bind1(d, "area:tostring() -> string", `Returns "(x1,y1,x2,y2)".`, func(c *host.Call, r grid.Area) { c.Give(host.AreaText(r)) })
}
