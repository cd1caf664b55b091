package api

import (
	"drl/engine"
	"drl/engine/gen"
	"drl/engine/grid"
	"drl/lua"
)

// emptyFor matches the squares that are empty for an "emptiness" argument.
func (s *scope) emptyFor(a *arg) gen.Match {
	flags := a.emptiness(engine.DefaultEmpty)
	return s.paid(func(at grid.Coord) bool { return s.game.Empty(at, flags) })
}

func (c *call) isEmptyArea() { c.giveBool(gen.All(c.args[0].area, c.emptyFor(&c.args[1]))) }

// giveRandom ends a search whose last arguments are "[cells,] area", either
// optional. As scripts expect, a nil in place of the cells hides the area.
func (c *call) giveRandom(first, second *arg, match gen.Match) {
	area := grid.Full
	switch {
	case first.kind == kindArea:
		area = first.area
	case first.given():
		match = c.holding(first).And(match)
		if second.given() {
			area = c.clipped(second.area)
		}
	case second.given():
		c.warn("ignored-argument", "the area is ignored, as it follows a nil; leave the nil out")
	}
	c.giveFound(c.game.RandomWhere(area, match))
}

// The cursor holds the area, the last square given and the cell.
var cellIterator = newIterator("generator.squares", func(s scope, n *cursor) lua.Value {
	area, level, tested := grid.Area{A: grid.XY(n[0], n[1]), B: grid.XY(n[2], n[3])}, &s.game.Level, 0
	at, found := gen.FindAfter(area, grid.XY(n[4], n[5]), func(at grid.Coord) bool {
		tested++
		return int(level.Cell(at)) == n[6]
	})
	s.charge(tested)
	if !found {
		n[5] = grid.Height + 1
		return lua.Nil
	}
	n[4], n[5] = at.X, at.Y
	return newCoord(at)
})

func init() {
	bindMap("generator.around(c: point, cells: cell_ids, radius: int = 1) -> int",
		"Counts the squares around a coord that hold one of the cells.", func(c *call) {
			c.giveInt(gen.Around(c.canvas(), c.args[0].at, c.cellSet(&c.args[1]), c.args[2].n))
		})
	bind("generator.cell_set(cells: cell_ids) -> table", "Maps the numeric id of each listed cell to true.", func(c *call) {
		set := lua.NewTable(0, 0)
		for _, cell := range c.cells(&c.args[0]) {
			lua.SetAt(set, int(cell), lua.True)
		}
		c.give(set)
	})
	bindMap("generator.cross_around(c: point, cells: cell_ids) -> int", "Counts the four orthogonal neighbours that hold one of the cells.",
		func(c *call) {
			c.giveInt(gen.CrossAround(c.canvas(), c.args[0].at, c.cellSet(&c.args[1])))
		})
	bindMap("generator.drop_coord(c: point, flags: emptiness?) -> coord?",
		"The coord itself if it is empty, else the nearest empty square within 5, else nil.", func(c *call) {
			c.charge(100)
			c.giveFound(c.game.DropSpot(c.args[0].at, c.args[1].emptiness(engine.DefaultEmpty)))
		})
	bindMap("generator.each(cell: cell_id, area: area = area.FULL) -> iterator",
		"Goes over the squares that hold a cell, in reading order; the loop may change the map.", func(c *call) {
			r := c.clipped(c.args[1].area)
			c.give(cellIterator.Closure(newCursor(r.A.X, r.A.Y, r.B.X, r.B.Y, 0, 0, c.args[0].n)))
		})
	bindMap("generator.find_coord(cells: cell_ids, area: area = area.FULL) -> coord?",
		"The first square that holds one of the cells, or nil.", func(c *call) {
			c.giveFound(gen.Find(c.clipped(c.args[1].area), c.holding(&c.args[0])))
		})
	bindMap("generator.find_empty_coord(cells: cell_ids, flags: emptiness?, area: area = area.FULL) -> coord?",
		"The first empty square that holds one of the cells, or nil.", func(c *call) {
			c.giveFound(gen.Find(c.clipped(c.args[2].area), c.holding(&c.args[0]).And(c.emptyFor(&c.args[1]))))
		})
	bindMap("generator.find_random_coord(cells: cell_ids, area: area = area.FULL) -> coord?",
		"Any square that holds one of the cells; nil if there is none.", func(c *call) {
			c.giveFound(c.game.RandomWhere(c.clipped(c.args[1].area), c.holding(&c.args[0])))
		})
	bindMap("generator.find_random_empty_coord(cells: cell_ids, flags: emptiness?, area: area = area.FULL) -> coord?",
		"Any empty square that holds one of the cells; nil if there is none.", func(c *call) {
			c.giveFound(c.game.RandomWhere(c.clipped(c.args[2].area), c.holding(&c.args[0]).And(c.emptyFor(&c.args[1]))))
		})
	bindMap("generator.get_endpoints(c: position, horizontal: boolean, cells: cell_ids) -> int, int",
		"The numeric ids of the first other cells right and left of a coord, or below and above it; 0 at the map's end.", func(c *call) {
			after, before := gen.Endpoints(c.canvas(), c.args[0].at, c.args[1].truthy(), c.cellSet(&c.args[2]))
			c.giveInt(int(after))
			c.giveInt(int(before))
		})
	bindMap("generator.is_empty(c: point, flags: emptiness?) -> boolean", "Whether a square is on the map and passes each EF_ flag.",
		func(c *call) {
			c.giveBool(c.emptyFor(&c.args[1])(c.args[0].at))
		})
	bindMap("generator.is_empty_area(area: area, flags: emptiness?) -> boolean", "Whether every square of an area is empty.",
		(*call).isEmptyArea)
	bindMap("generator.random_coord(cells: cell_ids|area?, area: area?) -> coord?",
		"Draws a square that holds one of the cells, or nil; the area may stand in their place.", func(c *call) {
			c.giveRandom(&c.args[0], &c.args[1], func(grid.Coord) bool { return true })
		})
	bindMap("generator.random_empty_coord(flags: emptiness?, cells: cell_ids|area?, area: area?) -> coord?",
		"Draws an empty square that holds one of the cells, or nil; the area may stand in their place.", func(c *call) {
			c.giveRandom(&c.args[1], &c.args[2], c.emptyFor(&c.args[0]))
		})
	bindMap("generator.random_square(cells: cell_ids) -> coord?",
		"Draws a square that, like its eight neighbours, holds one of the cells; or nil.", func(c *call) {
			c.giveFound(gen.RandomSquare(c.canvas(), &c.game.Rand, c.cellSet(&c.args[0])))
		})
	bind("generator.roll_pair(list: table) -> any, any",
		"Draws the values at two different places of a list; a shorter list gives just its first.", func(c *call) {
			n := lua.Len(c.args[0].table)
			first, second := gen.RollPair(&c.game.Rand, n)
			c.give(lua.At(c.args[0].table, first+1))
			if n > 1 {
				c.give(lua.At(c.args[0].table, second+1))
			}
		})
	bindMap("generator.scan(area: area, cell: cell_ids) -> boolean", "Whether every square of an area is on the map and holds the cell.",
		func(c *call) {
			c.giveBool(gen.Scan(c.canvas(), c.args[0].area, c.cellSet(&c.args[1])))
		})
}
