package generator

import (
	"slices"

	"drl/api/internal/host"
	"drl/engine"
	"drl/engine/gen"
	"drl/engine/grid"
	"drl/lua"
)

// emptyFor matches the squares that are empty for an "emptiness" argument.
func emptyFor(c *host.Call, flags engine.Emptiness) gen.Match {
	return paid(c, func(at grid.Coord) bool { return c.Game.Empty(at, flags) })
}

func isEmptyArea(c *host.Call, area grid.Area, flags engine.Emptiness) {
	c.GiveBool(gen.All(area, emptyFor(c, flags)))
}

// giveRandom ends a search whose last arguments are "[cells,] area", either
// optional. As scripts expect, a nil in place of the cells hides the area.
func giveRandom(c *host.Call, first, second *host.Arg, match gen.Match) {
	area := grid.Full
	switch {
	case first.Kind == host.KindArea:
		area = first.Area
	case first.Given():
		match = holding(c, first.Value).And(match)
		if second.Given() {
			area = c.Clipped(second.Area)
		}
	case second.Given():
		c.Warn("ignored-argument", "the area is ignored, as it follows a nil; leave the nil out")
	}
	c.GiveFound(c.Game.RandomWhere(area, match))
}

// The cursor holds the area, the last square given and the cell.
var cellIterator = host.NewIterator("generator.squares", func(c *host.Call, n *host.Cursor) lua.Value {
	area, level, tested := grid.Area{A: grid.XY(n[0], n[1]), B: grid.XY(n[2], n[3])}, &c.Game.Level, 0
	at, found := gen.FindAfter(area, grid.XY(n[4], n[5]), func(at grid.Coord) bool {
		tested++
		return int(level.Ground(at)) == n[6]
	})
	c.Charge(tested)
	if !found {
		n[5] = grid.Height + 1
		return lua.Nil
	}
	n[4], n[5] = at.X, at.Y
	return host.NewCoord(at)
})

func declareSearches(d *host.Builder) {
	onMap := d.Needing("the map")
	host.Bind3(onMap, "generator.around(c: point, cells: cell_ids, radius: int = 1) -> int",
		"Counts the squares around a coord that hold one of the cells.", func(c *host.Call, at grid.Coord, cells lua.Value, radius int) {
			c.GiveInt(gen.Around(canvas(c), at, cellSet(c, cells), radius))
		})
	host.Bind1(d, "generator.cell_set(cells: cell_ids) -> table", "Maps the numeric id of each listed cell to true.",
		func(c *host.Call, cells lua.Value) {
			set := lua.NewTable(0, 0)
			for _, cell := range c.Cells(cells) {
				lua.SetAt(set, int(cell), lua.True)
			}
			c.Give(set)
		})
	host.Bind2(onMap, "generator.cross_around(c: point, cells: cell_ids) -> int",
		"Counts the four orthogonal neighbours that hold one of the cells.",
		func(c *host.Call, at grid.Coord, cells lua.Value) {
			c.GiveInt(gen.CrossAround(canvas(c), at, cellSet(c, cells)))
		})
	host.Bind2(onMap, "generator.drop_coord(c: point, flags: emptiness?) -> coord?",
		"The coord itself if it is empty, else the nearest empty square within 5, else nil.",
		func(c *host.Call, at grid.Coord, flags engine.Emptiness) {
			c.Charge(100)
			c.GiveFound(c.Game.DropSpot(at, flags))
		})
	host.Bind2(onMap, "generator.each(cell: cell_id, area: area = area.FULL) -> iterator",
		"Goes over the squares that hold a cell, in reading order; the loop may change the map.",
		func(c *host.Call, cell engine.CellID, area grid.Area) {
			r := c.Clipped(area)
			c.Give(cellIterator.Closure(host.NewCursor(r.A.X, r.A.Y, r.B.X, r.B.Y, 0, 0, int(cell))))
		})
	host.Bind2(onMap, "generator.find_coord(cells: cell_ids, area: area = area.FULL) -> coord?",
		"The first square that holds one of the cells, or nil.", func(c *host.Call, cells lua.Value, area grid.Area) {
			c.GiveFound(gen.Find(c.Clipped(area), holding(c, cells)))
		})
	host.Bind3(onMap, "generator.find_empty_coord(cells: cell_ids, flags: emptiness?, area: area = area.FULL) -> coord?",
		"The first empty square that holds one of the cells, or nil.",
		func(c *host.Call, cells lua.Value, flags engine.Emptiness, area grid.Area) {
			c.GiveFound(gen.Find(c.Clipped(area), holding(c, cells).And(emptyFor(c, flags))))
		})
	host.Bind2(onMap, "generator.find_random_coord(cells: cell_ids, area: area = area.FULL) -> coord?",
		"Any square that holds one of the cells; nil if there is none.", func(c *host.Call, cells lua.Value, area grid.Area) {
			c.GiveFound(c.Game.RandomWhere(c.Clipped(area), holding(c, cells)))
		})
	host.Bind3(onMap, "generator.find_random_empty_coord(cells: cell_ids, flags: emptiness?, area: area = area.FULL) -> coord?",
		"Any empty square that holds one of the cells; nil if there is none.",
		func(c *host.Call, cells lua.Value, flags engine.Emptiness, area grid.Area) {
			c.GiveFound(c.Game.RandomWhere(c.Clipped(area), holding(c, cells).And(emptyFor(c, flags))))
		})
	host.Bind3(onMap, "generator.get_endpoints(c: position, horizontal: boolean, cells: cell_ids) -> int, int",
		"The numeric ids of the first other cells right and left of a coord, or below and above it; 0 at the map's end.",
		func(c *host.Call, at grid.Coord, horizontal bool, cells lua.Value) {
			after, before := gen.Endpoints(canvas(c), at, horizontal, cellSet(c, cells))
			c.GiveInt(int(after))
			c.GiveInt(int(before))
		})
	host.Bind2(onMap, "generator.is_empty(c: point, flags: emptiness?) -> boolean",
		"Whether a square is on the map and passes each EF_ flag.",
		func(c *host.Call, at grid.Coord, flags engine.Emptiness) {
			c.GiveBool(emptyFor(c, flags)(at))
		})
	host.Bind2(onMap, "generator.is_empty_area(area: area, flags: emptiness?) -> boolean", "Whether every square of an area is empty.",
		isEmptyArea)
	host.Bind2(d, "level:is_empty_area(area: area, flags: emptiness?) -> boolean", "Whether every square of an area is empty.", isEmptyArea)
	host.Bind2(onMap, "generator.random_coord(cells: cell_ids|area?, area: area?) -> coord?",
		"Draws a square that holds one of the cells, or nil; the area may stand in their place.",
		func(c *host.Call, cells, area *host.Arg) {
			giveRandom(c, cells, area, func(grid.Coord) bool { return true })
		})
	host.Bind3(onMap, "generator.random_empty_coord(flags: emptiness?, cells: cell_ids|area?, area: area?) -> coord?",
		"Draws an empty square that holds one of the cells, or nil; the area may stand in their place.",
		func(c *host.Call, flags engine.Emptiness, cells, area *host.Arg) {
			giveRandom(c, cells, area, emptyFor(c, flags))
		})
	host.Bind1(onMap, "generator.random_square(cells: cell_ids) -> coord?",
		"Draws a square that, like its eight neighbours, holds one of the cells; or nil.", func(c *host.Call, cells lua.Value) {
			c.GiveFound(gen.RandomSquare(canvas(c), &c.Game.Rand, cellSet(c, cells)))
		})
	host.Bind1(d, "generator.roll_pair(list: table) -> any, any",
		"Draws the values at two different places of a list; a shorter list gives just its first.", func(c *host.Call, list *lua.Table) {
			n := lua.Len(list)
			first, second := gen.RollPair(&c.Game.Rand, n)
			c.Give(lua.At(list, first+1))
			if n > 1 {
				c.Give(lua.At(list, second+1))
			}
		})
	host.Bind2(d, "level:random_square(cells: cell_ids, area: area = area.FULL) -> coord?", "As generator.random_square, within an area.",
		func(c *host.Call, cells lua.Value, area grid.Area) {
			set := cellSet(c, cells)
			c.GiveFound(c.Game.RandomWhere(c.Clipped(area), func(at grid.Coord) bool { return gen.Scan(canvas(c), grid.Square(at, 1), set) }))
		})
	host.Bind3(d, "level:scan(area: area, cells: cell_ids, count: boolean?) -> any",
		"As generator.scan; with count, the number of other squares, or -1 if the area leaves the map.",
		func(c *host.Call, area grid.Area, cells lua.Value, count bool) {
			others, holds := -1, holding(c, cells)
			if area.A.OnMap() && area.B.OnMap() {
				others = len(slices.Collect(gen.Each(area, func(at grid.Coord) bool { return !holds(at) })))
			}
			if count {
				c.GiveInt(others)
			} else {
				c.GiveBool(others == 0)
			}
		})
	host.Bind2(onMap, "generator.scan(area: area, cell: cell_ids) -> boolean",
		"Whether every square of an area is on the map and holds the cell.",
		func(c *host.Call, area grid.Area, cell lua.Value) {
			c.GiveBool(gen.Scan(canvas(c), area, cellSet(c, cell)))
		})
}
