package generator

import (
	"slices"

	"drl/api/internal/host"
	"drl/api/internal/raw"
	"drl/api/internal/things"
	"drl/api/internal/world"
	"drl/engine"
	"drl/engine/gen"
	"drl/engine/grid"
	"drl/lua"
)

// paidMap is the level as a canvas that charges for every read and write.
type paidMap struct{ *host.Call }

func (m paidMap) Cell(at grid.Coord) engine.CellID {
	m.Charge(1)
	return m.Game.Level.Ground(at)
}

func (m paidMap) SetCell(at grid.Coord, cell engine.CellID) {
	m.Charge(1)
	m.Game.Level.SetCell(at, cell)
}

func canvas(c *host.Call) gen.Canvas { return paidMap{c} }

// cellSet is [host.Call.Cells] without repeats, so that testing a square stays cheap.
func cellSet(c *host.Call, cells lua.Value) gen.Cells {
	set := c.Cells(cells)
	slices.Sort(set)
	return slices.Compact(set)
}

// holding matches the squares that hold one of an argument's cells; all of
// them if it was left out.
func holding(c *host.Call, cells lua.Value) gen.Match {
	if cells == lua.Nil {
		return paid(c, func(grid.Coord) bool { return true })
	}
	return gen.Holding(canvas(c), cellSet(c, cells))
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

func squareXY(c *host.Call, x, y int) grid.Coord {
	at := grid.XY(x, y)
	c.MustBeOnMap(at)
	return at
}

func restoreWalls(c *host.Call, cell engine.CellID, keepFluids bool) {
	keep := map[engine.CellID]engine.CellID{}
	if keepFluids {
		c.Pairs(raw.Table(c.Tables.Generator, "fluid_to_perm"), func(fluid, solid lua.Value) {
			from, to := c.As("each key of fluid_to_perm", fluid, host.KindCellID),
				c.As("each value of fluid_to_perm", solid, host.KindCellID)
			keep[from.Cell()] = to.Cell()
		})
	}
	gen.FillEdges(canvas(c), cell, keep)
}

// transmute gives the number of squares that it has set.
func transmute(c *host.Call, area grid.Area, match gen.Match, to engine.CellID) {
	count := 0
	for at := range gen.Each(c.Clipped(area), match) {
		c.Game.Level.SetCell(at, to)
		count++
	}
	c.GiveInt(count)
}

func scatterItem(c *host.Call, area grid.Area, good lua.Value, item *lua.Table, tries int) {
	const room = engine.NoItems | engine.NoBeings | engine.NoStairs | engine.NoBlock | engine.NoHarm
	wanted, area := holding(c, good), c.Clipped(area)
	free := paid(c, func(at grid.Coord) bool {
		return c.Game.Empty(at, room) && !c.Game.Level.CellAt(at).Is(engine.CFLiquid)
	})
	for range tries {
		if at, found := c.Game.RandomWhere(area, free); !found {
			return
		} else if wanted(at) {
			world.DropItem(c, things.CreateItem(c, item, true), at)
		}
	}
}

func declareFilling(d *host.Builder) {
	onMap := d.Needing("the map")
	host.Bind2(onMap, "generator.fast_get_cell(x: int, y: int) -> int", "The numeric id of the cell at (x,y).",
		func(c *host.Call, x, y int) {
			c.GiveInt(int(c.Game.Level.Ground(squareXY(c, x, y))))
		})
	host.Bind3(onMap, "generator.fast_set_cell(x: int, y: int, cell: cell_id)", "Sets the cell at (x,y).",
		func(c *host.Call, x, y int, cell engine.CellID) {
			c.Game.Level.SetCell(squareXY(c, x, y), cell)
		})
	host.Bind2(onMap, "generator.fill(cell: cell_id, area: area = area.FULL)", "Sets every square of an area.",
		func(c *host.Call, cell engine.CellID, area grid.Area) {
			gen.Fill(canvas(c), c.Clipped(area), cell)
			c.Game.Level.ForgetVaults(area)
		})
	host.Bind1(onMap, "generator.fill_edges(cell: cell_id)", "Sets the map's border.", func(c *host.Call, cell engine.CellID) {
		gen.FillEdges(canvas(c), cell, nil)
	})
	host.Bind4(onMap, "generator.fill_pattern(area: area, horizontal: boolean, list: cell_ids, list2: cell_ids?)",
		"Repeats a list of cells along each row or column; a second list takes every other line.",
		func(c *host.Call, area grid.Area, horizontal bool, list, list2 lua.Value) {
			c.Clipped(area) // for its warning: the pattern starts at the corner as given
			gen.FillPattern(canvas(c), area, horizontal, c.Cells(list), c.Cells(list2))
		})
	host.Bind1(onMap, "generator.get_cell(c: position) -> int", "The numeric id of a square's cell.", func(c *host.Call, at grid.Coord) {
		c.GiveInt(int(c.Game.Level.Ground(at)))
	})
	host.Bind1(onMap, "generator.get_cell_id(c: position) -> string", "The id of a square's cell.", func(c *host.Call, at grid.Coord) {
		c.Give(c.CellValue(c.Game.Level.Ground(at)))
	})
	host.Bind2(onMap, "generator.restore_walls(cell: cell_id, keep_fluids: boolean = false)",
		"Sets the map's border; with keep_fluids, a fluid there takes its impassable form instead.", restoreWalls)
	host.Bind4(onMap, "generator.scatter(area: area, good: cell_ids, cell: cell_id, tries: int)",
		"Draws squares of an area, and sets those that hold the cell good.",
		func(c *host.Call, area grid.Area, good lua.Value, cell engine.CellID, tries int) {
			c.ChargeEach(tries, 2)
			gen.Scatter(canvas(c), &c.Game.Rand, c.Clipped(area), cellSet(c, good), cell, tries)
		})
	host.Bind3(onMap, "generator.scatter_blood(area: area, good: cell_ids?, tries: int)",
		"Draws squares of an area, and bloodies those that hold the cell good; all of them if it is nil.",
		func(c *host.Call, area grid.Area, good lua.Value, tries int) {
			c.ChargeEach(tries, 2)
			gen.Sprinkle(&c.Game.Rand, c.Clipped(area), tries, holding(c, good), func(at grid.Coord) {
				c.Game.Level.SetLight(at, engine.Blood, true)
			})
		})
	host.Bind3(onMap, "generator.set_blood(area: area = area.FULL, value: boolean = true, cell: cell_ids?)",
		"Sets or clears LFBLOOD on the squares that hold a cell; with no cell, sets it on the whole area.",
		func(c *host.Call, area grid.Area, value bool, cell lua.Value) {
			setLights(c, area, holding(c, cell), engine.Blood, value || cell == lua.Nil)
		})
	host.Bind2(onMap, "generator.set_cell(c: square, cell: cell_id)", "Sets a square's cell, and nothing else there.",
		func(c *host.Call, at grid.Coord, cell engine.CellID) {
			c.Game.Level.SetCell(at, cell)
		})
	host.Bind3(onMap, "generator.set_permanence(area: area = area.FULL, value: boolean = true, cell: cell_ids?)",
		"Sets or clears LFPERMANENT on the squares that hold a cell; with no cell, on the walls.",
		func(c *host.Call, area grid.Area, value bool, cell lua.Value) {
			match := paid(c, func(at grid.Coord) bool { return c.Game.Level.CellAt(at).Set == engine.Walls })
			if cell != lua.Nil {
				match = holding(c, cell)
			}
			setLights(c, area, match, engine.Permanent, value)
		})
	host.Bind3(onMap, "generator.transmute(from: cell_ids, to: cell_id, area: area = area.FULL)",
		"Turns one cell, or each of a list, into another.",
		func(c *host.Call, from lua.Value, to engine.CellID, area grid.Area) {
			gen.Transmute(canvas(c), c.Clipped(area), cellSet(c, from), to)
		})
	host.Bind3(d, "level:transmute(from: cell_ids, to: cell_id, area: area = area.FULL) -> int", "As generator.transmute; it counts the squares.",
		func(c *host.Call, from lua.Value, to engine.CellID, area grid.Area) {
			transmute(c, area, holding(c, from), to)
		})
	host.Bind4(d, "level:transmute_by_flag(from: cell_ids, to: cell_id, flag: light_flag, area: area = area.FULL) -> int",
		"As level:transmute, for the squares that have a light flag.",
		func(c *host.Call, from lua.Value, to engine.CellID, flag engine.Light, area grid.Area) {
			transmute(c, area, holding(c, from).And(func(at grid.Coord) bool { return c.Game.Level.Lit(at, flag) }), to)
		})
	host.Bind4(onMap, "generator.scatter_item(area: area, good: cell_ids, item: item_id, tries: int)",
		"Draws free, dry squares of an area, and puts the item on those that hold the cell good.", scatterItem)
	host.Bind3(onMap, "generator.transmute_marker(flag: light_flag, to: cell_id, area: area = area.FULL)",
		"Sets each square that has a light flag; the flag stays.", func(c *host.Call, flag engine.Light, to engine.CellID, area grid.Area) {
			marked := paid(c, func(at grid.Coord) bool { return c.Game.Level.Lit(at, flag) })
			gen.FillWhere(canvas(c), c.Clipped(area), marked, to)
		})
}
