package generator

import (
	"slices"

	"drl/api/internal/host"
	"drl/api/internal/raw"
	"drl/api/internal/world"
	"drl/engine"
	"drl/engine/gen"
	"drl/engine/grid"
	"drl/lua"
)

// bindMap is [bind] for a function that needs a level to work on.
func bindMap(d *host.Builder, signature, doc string, body func(c *host.Call)) {
	d.Bind(signature, doc, func(c *host.Call) {
		c.MustHaveStarted("the map")
		body(c)
	})
}

// paidMap is the level as a canvas that charges for every read and write.
type paidMap struct{ *host.Call }

func (m paidMap) Cell(at grid.Coord) engine.CellID {
	m.Charge(1)
	return m.Game.Level.Cell(at)
}

func (m paidMap) SetCell(at grid.Coord, cell engine.CellID) {
	m.Charge(1)
	m.Game.Level.SetCell(at, cell)
}

func canvas(c *host.Call) gen.Canvas { return paidMap{c} }

// cellSet is [host.Call.Cells] without repeats, so that testing a square stays cheap.
func cellSet(c *host.Call, a *host.Arg) gen.Cells {
	set := c.Cells(a)
	slices.Sort(set)
	return slices.Compact(set)
}

// holding matches the squares that hold one of an argument's cells; all of
// them if it was left out.
func holding(c *host.Call, a *host.Arg) gen.Match {
	if !a.Given() {
		return paid(c, func(grid.Coord) bool { return true })
	}
	return gen.Holding(canvas(c), cellSet(c, a))
}

func paid(c *host.Call, match gen.Match) gen.Match {
	return func(at grid.Coord) bool {
		c.Charge(2)
		return match(at)
	}
}

// styleCell returns the "floor", "wall" or "door" of the level's style.
func styleCell(c *host.Call, part string) engine.CellID {
	id := c.As("the "+part+" of generator.styles[level.style]", world.LevelStyle(c).RawGetString(part), host.KindCellID)
	return id.Cell()
}

// callGenerator calls a member of the generator table, whatever it is by now.
func callGenerator(c *host.Call, name string, args ...lua.Value) {
	c.Call(c.As("generator."+name, c.Tables.Generator.RawGetString(name), host.KindFunction).Value, args...)
}

func setLights(c *host.Call, area grid.Area, match gen.Match, flag engine.Light, on bool) {
	for at := range gen.Each(c.Clipped(area), match) {
		c.Game.Level.SetLight(at, flag, on)
	}
}

func squareXY(c *host.Call) grid.Coord {
	at := grid.XY(c.Args[0].Int, c.Args[1].Int)
	c.MustBeOnMap(at)
	return at
}

func restoreWalls(c *host.Call) {
	keep := map[engine.CellID]engine.CellID{}
	if c.Args[1].Truthy() {
		c.Pairs(raw.Table(c.Tables.Generator, "fluid_to_perm"), func(fluid, solid lua.Value) {
			from, to := c.As("each key of fluid_to_perm", fluid, host.KindCellID), c.As("each value of fluid_to_perm", solid, host.KindCellID)
			keep[from.Cell()] = to.Cell()
		})
	}
	gen.FillEdges(canvas(c), c.Args[0].Cell(), keep)
}

func declareFilling(d *host.Builder) {
	bindMap(d, "generator.fast_get_cell(x: int, y: int) -> int", "The numeric id of the cell at (x,y).", func(c *host.Call) {
		c.GiveInt(int(c.Game.Level.Cell(squareXY(c))))
	})
	bindMap(d, "generator.fast_set_cell(x: int, y: int, cell: cell_id)", "Sets the cell at (x,y).", func(c *host.Call) {
		c.Game.Level.SetCell(squareXY(c), c.Args[2].Cell())
	})
	bindMap(d, "generator.fill(cell: cell_id, area: area = area.FULL)", "Sets every square of an area.", func(c *host.Call) {
		gen.Fill(canvas(c), c.Clipped(c.Args[1].Area), c.Args[0].Cell())
	})
	bindMap(d, "generator.fill_edges(cell: cell_id)", "Sets the map's border.", func(c *host.Call) {
		gen.FillEdges(canvas(c), c.Args[0].Cell(), nil)
	})
	bindMap(d, "generator.fill_pattern(area: area, horizontal: boolean, list: cell_ids, list2: cell_ids?)",
		"Repeats a list of cells along each row or column; a second list takes every other line.", func(c *host.Call) {
			c.Clipped(c.Args[0].Area) // for its warning: the pattern starts at the corner as given
			gen.FillPattern(canvas(c), c.Args[0].Area, c.Args[1].Truthy(), c.Cells(&c.Args[2]), c.Cells(&c.Args[3]))
		})
	bindMap(d, "generator.get_cell(c: position) -> int", "The numeric id of a square's cell.", func(c *host.Call) {
		c.GiveInt(int(c.Game.Level.Cell(c.Args[0].At)))
	})
	bindMap(d, "generator.get_cell_id(c: position) -> string", "The id of a square's cell.", func(c *host.Call) {
		c.Give(c.CellValue(c.Game.Level.Cell(c.Args[0].At)))
	})
	bindMap(d, "generator.restore_walls(cell: cell_id, keep_fluids: boolean = false)",
		"Sets the map's border; with keep_fluids, a fluid there takes its impassable form instead.", restoreWalls)
	bindMap(d, "generator.scatter(area: area, good: cell_ids, cell: cell_id, tries: int)",
		"Draws squares of an area, and sets those that hold the cell good.", func(c *host.Call) {
			c.ChargeEach(c.Args[3].Int, 2)
			gen.Scatter(canvas(c), &c.Game.Rand, c.Clipped(c.Args[0].Area), cellSet(c, &c.Args[1]), c.Args[2].Cell(), c.Args[3].Int)
		})
	bindMap(d, "generator.scatter_blood(area: area, good: cell_ids?, tries: int)",
		"Draws squares of an area, and bloodies those that hold the cell good; all of them if it is nil.", func(c *host.Call) {
			c.ChargeEach(c.Args[2].Int, 2)
			gen.Sprinkle(&c.Game.Rand, c.Clipped(c.Args[0].Area), c.Args[2].Int, holding(c, &c.Args[1]), func(at grid.Coord) {
				c.Game.Level.SetLight(at, engine.Blood, true)
			})
		})
	bindMap(d, "generator.set_blood(area: area = area.FULL, value: boolean = true, cell: cell_ids?)",
		"Sets or clears LFBLOOD on the squares that hold a cell; with no cell, sets it on the whole area.", func(c *host.Call) {
			setLights(c, c.Args[0].Area, holding(c, &c.Args[2]), engine.Blood, c.Args[1].Truthy() || !c.Args[2].Given())
		})
	bindMap(d, "generator.set_cell(c: square, cell: cell_id)", "Sets a square's cell, and nothing else there.", func(c *host.Call) {
		c.Game.Level.SetCell(c.Args[0].At, c.Args[1].Cell())
	})
	bindMap(d, "generator.set_permanence(area: area = area.FULL, value: boolean = true, cell: cell_ids?)",
		"Sets or clears LFPERMANENT on the squares that hold a cell; with no cell, on the walls.", func(c *host.Call) {
			match := paid(c, func(at grid.Coord) bool { return c.Game.Level.CellAt(at).Set == engine.Walls })
			if c.Args[2].Given() {
				match = holding(c, &c.Args[2])
			}
			setLights(c, c.Args[0].Area, match, engine.Permanent, c.Args[1].Truthy())
		})
	bindMap(d, "generator.transmute(from: cell_ids, to: cell_id, area: area = area.FULL)", "Turns one cell, or each of a list, into another.",
		func(c *host.Call) {
			gen.Transmute(canvas(c), c.Clipped(c.Args[2].Area), cellSet(c, &c.Args[0]), c.Args[1].Cell())
		})
	bindMap(d, "generator.transmute_marker(flag: light_flag, to: cell_id, area: area = area.FULL)",
		"Sets each square that has a light flag; the flag stays.", func(c *host.Call) {
			marked := paid(c, func(at grid.Coord) bool { return c.Game.Level.Lit(at, c.Args[0].Light()) })
			gen.FillWhere(canvas(c), c.Clipped(c.Args[2].Area), marked, c.Args[1].Cell())
		})
}
