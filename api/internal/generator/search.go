package generator

import (
	"drl/api/internal/host"
	"drl/engine"
	"drl/engine/gen"
	"drl/engine/grid"
	"drl/lua"
)

// emptyFor matches the squares that are empty for an "emptiness" argument.
func emptyFor(c *host.Call, a *host.Arg) gen.Match {
	flags := a.Emptiness(engine.DefaultEmpty)
	return paid(c, func(at grid.Coord) bool { return c.Game.Empty(at, flags) })
}

func isEmptyArea(c *host.Call) { c.GiveBool(gen.All(c.Args[0].Area, emptyFor(c, &c.Args[1]))) }

// giveRandom ends a search whose last arguments are "[cells,] area", either
// optional. As scripts expect, a nil in place of the cells hides the area.
func giveRandom(c *host.Call, first, second *host.Arg, match gen.Match) {
	area := grid.Full
	switch {
	case first.Kind == host.KindArea:
		area = first.Area
	case first.Given():
		match = holding(c, first).And(match)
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
		return int(level.Cell(at)) == n[6]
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
	bindMap(d, "generator.around(c: point, cells: cell_ids, radius: int = 1) -> int",
		"Counts the squares around a coord that hold one of the cells.", func(c *host.Call) {
			c.GiveInt(gen.Around(canvas(c), c.Args[0].At, cellSet(c, &c.Args[1]), c.Args[2].Int))
		})
	d.Bind("generator.cell_set(cells: cell_ids) -> table", "Maps the numeric id of each listed cell to true.", func(c *host.Call) {
		set := lua.NewTable(0, 0)
		for _, cell := range c.Cells(&c.Args[0]) {
			lua.SetAt(set, int(cell), lua.True)
		}
		c.Give(set)
	})
	bindMap(d, "generator.cross_around(c: point, cells: cell_ids) -> int", "Counts the four orthogonal neighbours that hold one of the cells.",
		func(c *host.Call) {
			c.GiveInt(gen.CrossAround(canvas(c), c.Args[0].At, cellSet(c, &c.Args[1])))
		})
	bindMap(d, "generator.drop_coord(c: point, flags: emptiness?) -> coord?",
		"The coord itself if it is empty, else the nearest empty square within 5, else nil.", func(c *host.Call) {
			c.Charge(100)
			c.GiveFound(c.Game.DropSpot(c.Args[0].At, c.Args[1].Emptiness(engine.DefaultEmpty)))
		})
	bindMap(d, "generator.each(cell: cell_id, area: area = area.FULL) -> iterator",
		"Goes over the squares that hold a cell, in reading order; the loop may change the map.", func(c *host.Call) {
			r := c.Clipped(c.Args[1].Area)
			c.Give(cellIterator.Closure(host.NewCursor(r.A.X, r.A.Y, r.B.X, r.B.Y, 0, 0, c.Args[0].Int)))
		})
	bindMap(d, "generator.find_coord(cells: cell_ids, area: area = area.FULL) -> coord?",
		"The first square that holds one of the cells, or nil.", func(c *host.Call) {
			c.GiveFound(gen.Find(c.Clipped(c.Args[1].Area), holding(c, &c.Args[0])))
		})
	bindMap(d, "generator.find_empty_coord(cells: cell_ids, flags: emptiness?, area: area = area.FULL) -> coord?",
		"The first empty square that holds one of the cells, or nil.", func(c *host.Call) {
			c.GiveFound(gen.Find(c.Clipped(c.Args[2].Area), holding(c, &c.Args[0]).And(emptyFor(c, &c.Args[1]))))
		})
	bindMap(d, "generator.find_random_coord(cells: cell_ids, area: area = area.FULL) -> coord?",
		"Any square that holds one of the cells; nil if there is none.", func(c *host.Call) {
			c.GiveFound(c.Game.RandomWhere(c.Clipped(c.Args[1].Area), holding(c, &c.Args[0])))
		})
	bindMap(d, "generator.find_random_empty_coord(cells: cell_ids, flags: emptiness?, area: area = area.FULL) -> coord?",
		"Any empty square that holds one of the cells; nil if there is none.", func(c *host.Call) {
			c.GiveFound(c.Game.RandomWhere(c.Clipped(c.Args[2].Area), holding(c, &c.Args[0]).And(emptyFor(c, &c.Args[1]))))
		})
	bindMap(d, "generator.get_endpoints(c: position, horizontal: boolean, cells: cell_ids) -> int, int",
		"The numeric ids of the first other cells right and left of a coord, or below and above it; 0 at the map's end.", func(c *host.Call) {
			after, before := gen.Endpoints(canvas(c), c.Args[0].At, c.Args[1].Truthy(), cellSet(c, &c.Args[2]))
			c.GiveInt(int(after))
			c.GiveInt(int(before))
		})
	bindMap(d, "generator.is_empty(c: point, flags: emptiness?) -> boolean", "Whether a square is on the map and passes each EF_ flag.",
		func(c *host.Call) {
			c.GiveBool(emptyFor(c, &c.Args[1])(c.Args[0].At))
		})
	bindMap(d, "generator.is_empty_area(area: area, flags: emptiness?) -> boolean", "Whether every square of an area is empty.",
		isEmptyArea)
	d.Bind("level:is_empty_area(area: area, flags: emptiness?) -> boolean", "Whether every square of an area is empty.", isEmptyArea)
	bindMap(d, "generator.random_coord(cells: cell_ids|area?, area: area?) -> coord?",
		"Draws a square that holds one of the cells, or nil; the area may stand in their place.", func(c *host.Call) {
			giveRandom(c, &c.Args[0], &c.Args[1], func(grid.Coord) bool { return true })
		})
	bindMap(d, "generator.random_empty_coord(flags: emptiness?, cells: cell_ids|area?, area: area?) -> coord?",
		"Draws an empty square that holds one of the cells, or nil; the area may stand in their place.", func(c *host.Call) {
			giveRandom(c, &c.Args[1], &c.Args[2], emptyFor(c, &c.Args[0]))
		})
	bindMap(d, "generator.random_square(cells: cell_ids) -> coord?",
		"Draws a square that, like its eight neighbours, holds one of the cells; or nil.", func(c *host.Call) {
			c.GiveFound(gen.RandomSquare(canvas(c), &c.Game.Rand, cellSet(c, &c.Args[0])))
		})
	d.Bind("generator.roll_pair(list: table) -> any, any",
		"Draws the values at two different places of a list; a shorter list gives just its first.", func(c *host.Call) {
			n := lua.Len(c.Args[0].Table)
			first, second := gen.RollPair(&c.Game.Rand, n)
			c.Give(lua.At(c.Args[0].Table, first+1))
			if n > 1 {
				c.Give(lua.At(c.Args[0].Table, second+1))
			}
		})
	bindMap(d, "generator.scan(area: area, cell: cell_ids) -> boolean", "Whether every square of an area is on the map and holds the cell.",
		func(c *host.Call) {
			c.GiveBool(gen.Scan(canvas(c), c.Args[0].Area, cellSet(c, &c.Args[1])))
		})
}
