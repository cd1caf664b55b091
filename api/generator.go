package api

import (
	"slices"

	"drl/engine"
	"drl/engine/gen"
	"drl/engine/grid"
	"drl/lua"
)

// bindMap is [bind] for a function that needs a level to work on.
func bindMap(signature, doc string, body func(c *call)) {
	bind(signature, doc, func(c *call) {
		c.mustHaveStarted("the map")
		body(c)
	})
}

// paidMap is the level as a canvas that charges for every read and write.
type paidMap struct{ *scope }

func (m paidMap) Cell(at grid.Coord) engine.CellID {
	m.charge(1)
	return m.game.Level.Cell(at)
}

func (m paidMap) SetCell(at grid.Coord, cell engine.CellID) {
	m.charge(1)
	m.game.Level.SetCell(at, cell)
}

func (s *scope) canvas() gen.Canvas { return paidMap{s} }

// cellSet is [scope.cells] without repeats, so that testing a square stays cheap.
func (s *scope) cellSet(a *arg) gen.Cells {
	set := s.cells(a)
	slices.Sort(set)
	return slices.Compact(set)
}

// holding matches the squares that hold one of an argument's cells; all of
// them if it was left out.
func (s *scope) holding(a *arg) gen.Match {
	if !a.given() {
		return s.paid(func(grid.Coord) bool { return true })
	}
	return gen.Holding(s.canvas(), s.cellSet(a))
}

func (s *scope) paid(match gen.Match) gen.Match {
	return func(at grid.Coord) bool {
		s.charge(2)
		return match(at)
	}
}

// styleCell returns the "floor", "wall" or "door" of the level's style.
func (s *scope) styleCell(part string) engine.CellID {
	id := s.as("the "+part+" of generator.styles[level.style]", s.style().RawGetString(part), kindCellID)
	return id.cell()
}

// callGenerator calls a member of the generator table, whatever it is by now.
func (s *scope) callGenerator(name string, args ...lua.Value) {
	s.call(s.as("generator."+name, s.tables.generator.RawGetString(name), kindFunction).value, args...)
}

func (s *scope) setLights(area grid.Area, match gen.Match, flag engine.Light, on bool) {
	for at := range gen.Each(s.clipped(area), match) {
		s.game.Level.SetLight(at, flag, on)
	}
}

func (c *call) squareXY() grid.Coord {
	at := grid.XY(c.args[0].n, c.args[1].n)
	c.mustBeOnMap(at)
	return at
}

func (c *call) restoreWalls() {
	keep := map[engine.CellID]engine.CellID{}
	if c.args[1].truthy() {
		c.pairs(tableField(c.tables.generator, "fluid_to_perm"), func(fluid, solid lua.Value) {
			from, to := c.as("each key of fluid_to_perm", fluid, kindCellID), c.as("each value of fluid_to_perm", solid, kindCellID)
			keep[from.cell()] = to.cell()
		})
	}
	gen.FillEdges(c.canvas(), c.args[0].cell(), keep)
}

func init() {
	bindMap("generator.fast_get_cell(x: int, y: int) -> int", "The numeric id of the cell at (x,y).", func(c *call) {
		c.giveInt(int(c.game.Level.Cell(c.squareXY())))
	})
	bindMap("generator.fast_set_cell(x: int, y: int, cell: cell_id)", "Sets the cell at (x,y).", func(c *call) {
		c.game.Level.SetCell(c.squareXY(), c.args[2].cell())
	})
	bindMap("generator.fill(cell: cell_id, area: area = area.FULL)", "Sets every square of an area.", func(c *call) {
		gen.Fill(c.canvas(), c.clipped(c.args[1].area), c.args[0].cell())
	})
	bindMap("generator.fill_edges(cell: cell_id)", "Sets the map's border.", func(c *call) {
		gen.FillEdges(c.canvas(), c.args[0].cell(), nil)
	})
	bindMap("generator.fill_pattern(area: area, horizontal: boolean, list: cell_ids, list2: cell_ids?)",
		"Repeats a list of cells along each row or column; a second list takes every other line.", func(c *call) {
			c.clipped(c.args[0].area) // for its warning: the pattern starts at the corner as given
			gen.FillPattern(c.canvas(), c.args[0].area, c.args[1].truthy(), c.cells(&c.args[2]), c.cells(&c.args[3]))
		})
	bindMap("generator.get_cell(c: position) -> int", "The numeric id of a square's cell.", func(c *call) {
		c.giveInt(int(c.game.Level.Cell(c.args[0].at)))
	})
	bindMap("generator.get_cell_id(c: position) -> string", "The id of a square's cell.", func(c *call) {
		c.give(c.cellValue(c.game.Level.Cell(c.args[0].at)))
	})
	bindMap("generator.restore_walls(cell: cell_id, keep_fluids: boolean = false)",
		"Sets the map's border; with keep_fluids, a fluid there takes its impassable form instead.", (*call).restoreWalls)
	bindMap("generator.scatter(area: area, good: cell_ids, cell: cell_id, tries: int)",
		"Draws squares of an area, and sets those that hold the cell good.", func(c *call) {
			c.chargeEach(c.args[3].n, 2)
			gen.Scatter(c.canvas(), &c.game.Rand, c.clipped(c.args[0].area), c.cellSet(&c.args[1]), c.args[2].cell(), c.args[3].n)
		})
	bindMap("generator.scatter_blood(area: area, good: cell_ids?, tries: int)",
		"Draws squares of an area, and bloodies those that hold the cell good; all of them if it is nil.", func(c *call) {
			c.chargeEach(c.args[2].n, 2)
			gen.Sprinkle(&c.game.Rand, c.clipped(c.args[0].area), c.args[2].n, c.holding(&c.args[1]), func(at grid.Coord) {
				c.game.Level.SetLight(at, engine.Blood, true)
			})
		})
	bindMap("generator.set_blood(area: area = area.FULL, value: boolean = true, cell: cell_ids?)",
		"Sets or clears LFBLOOD on the squares that hold a cell; with no cell, sets it on the whole area.", func(c *call) {
			c.setLights(c.args[0].area, c.holding(&c.args[2]), engine.Blood, c.args[1].truthy() || !c.args[2].given())
		})
	bindMap("generator.set_cell(c: square, cell: cell_id)", "Sets a square's cell, and nothing else there.", func(c *call) {
		c.game.Level.SetCell(c.args[0].at, c.args[1].cell())
	})
	bindMap("generator.set_permanence(area: area = area.FULL, value: boolean = true, cell: cell_ids?)",
		"Sets or clears LFPERMANENT on the squares that hold a cell; with no cell, on the walls.", func(c *call) {
			match := c.paid(func(at grid.Coord) bool { return c.game.Level.CellAt(at).Set == engine.Walls })
			if c.args[2].given() {
				match = c.holding(&c.args[2])
			}
			c.setLights(c.args[0].area, match, engine.Permanent, c.args[1].truthy())
		})
	bindMap("generator.transmute(from: cell_ids, to: cell_id, area: area = area.FULL)", "Turns one cell, or each of a list, into another.",
		func(c *call) {
			gen.Transmute(c.canvas(), c.clipped(c.args[2].area), c.cellSet(&c.args[0]), c.args[1].cell())
		})
	bindMap("generator.transmute_marker(flag: light_flag, to: cell_id, area: area = area.FULL)",
		"Sets each square that has a light flag; the flag stays.", func(c *call) {
			marked := c.paid(func(at grid.Coord) bool { return c.game.Level.Lit(at, c.args[0].light()) })
			gen.FillWhere(c.canvas(), c.clipped(c.args[2].area), marked, c.args[1].cell())
		})
}
