package generator

import (
	"drl/api/internal/host"
	"drl/engine"
	"drl/engine/gen"
	"drl/engine/grid"
	"drl/lua"
)

// walks describes a drunkard's walk, and pays for count of them.
func walks(c *host.Call, count int, area grid.Area, steps int, cell engine.CellID, ignore lua.Value, stopAtEdge bool) gen.Walk {
	c.ChargeEach(count, 20+3*max(steps, 0))
	return gen.Walk{Area: c.Clipped(area), Steps: steps, Cell: cell, Ignore: cellSet(c, ignore), StopAtEdge: stopAtEdge}
}

// drawRiver does what both rivers share, around their drawing.
func drawRiver(c *host.Call, cell engine.CellID, width int, bridged bool, draw func(gen.River)) {
	river := gen.River{Cell: cell, Width: min(max(width, 0), grid.Width)}
	if bridged {
		river.Bridge = c.Cell(lua.String("bridge"))
	}
	c.Charge(500)
	draw(river)
	callGenerator(c, "restore_walls", c.CellValue(styleCell(c, "wall")), lua.True)
}

// partitionCells are those that rooms are read from: the style's, and the
// stock ones that a script has not unregistered.
func partitionCells(c *host.Call) gen.Cells {
	walls := gen.Cells{styleCell(c, "wall"), styleCell(c, "door")}
	for _, id := range [...]string{"wall", "rwall", "door", "odoor", "doorb", "odoorb"} {
		if c.Registry[host.Cells].RawGetString(id) != lua.Nil {
			walls = append(walls, c.Cell(lua.String(id)))
		}
	}
	return walls
}

func declareShapes(d *host.Builder) {
	onMap := d.Needing("the map")
	onMap.Bind("generator.add_rooms()", "Records each rectangle of a map that straight walls and doors divide.", func(c *host.Call) {
		for _, room := range gen.Rooms(canvas(c), partitionCells(c)) {
			callGenerator(c, "add_room", host.NewArea(room))
		}
	})
	host.Bind8(onMap, "generator.contd_drunkard_walks(count: int, steps: int, cell: cell_id, cells1: cell_ids, cells2: cell_ids, "+
		"ignore: cell_ids?, stop_at_edge: boolean = false, area: area = area.FULL_SHRINKED)",
		"Makes drunkard's walks from random squares that adjoin both one of cells1 and one of cells2.",
		func(c *host.Call, count, steps int, cell engine.CellID, cells1, cells2, ignore lua.Value, stopAtEdge bool, area grid.Area) {
			walks(c, count, area, steps, cell, ignore, stopAtEdge).Continue(canvas(c), &c.Game.Rand, count, cellSet(c, cells1),
				cellSet(c, cells2))
		})
	host.Bind6(onMap, "generator.drunkard_walks(count: int, steps: int, cell: cell_id, ignore: cell_ids?, "+
		"stop_at_edge: boolean = false, area: area = area.FULL_SHRINKED)",
		"Makes drunkard's walks from random squares.",
		func(c *host.Call, count, steps int, cell engine.CellID, ignore lua.Value, stopAtEdge bool, area grid.Area) {
			walks(c, count, area, steps, cell, ignore, stopAtEdge).Repeat(canvas(c), &c.Game.Rand, count)
		})
	host.Bind3(onMap, "generator.horiz_river(cell: cell_id, width: int, bridge: boolean = false)",
		"Draws a wandering river from left to right.",
		func(c *host.Call, cell engine.CellID, width int, bridge bool) {
			drawRiver(c, cell, width, bridge, func(river gen.River) { river.Horizontal(canvas(c), &c.Game.Rand) })
		})
	host.Bind7(onMap, "generator.maze_dungeon(floor: cell_id, wall: cell_id, spacing: int, tries: int, min: int, max: int, "+
		"area: area = area.FULL)",
		"Grows straight walls, min to max long, from the points of a lattice.",
		func(c *host.Call, floor, wall engine.CellID, spacing, tries, least, most int, area grid.Area) {
			c.ChargeEach(tries, 3)
			gen.Maze{
				Floor: floor, Wall: wall, Spacing: spacing, Tries: tries,
				MinLength: least, MaxLength: most, Area: c.Clipped(area),
			}.Draw(canvas(c), &c.Game.Rand)
		})
	host.Bind3(onMap, "generator.place_blob(c: position, steps: int, cell: cell_id)",
		"Grows a patch over the floor, keeping a square clear of all else.",
		func(c *host.Call, at grid.Coord, steps int, cell engine.CellID) {
			c.ChargeEach(steps, 2)
			gen.Blob(canvas(c), &c.Game.Rand, at, steps, cell, styleCell(c, "floor"))
		})
	host.Bind4(onMap, "generator.plot_line(c: position, horizontal: boolean, cell: cell_id, block: cell_ids?)",
		"Draws a line through a coord, both ways until just before a cell in block.",
		func(c *host.Call, at grid.Coord, horizontal bool, cell engine.CellID, block lua.Value) {
			gen.PlotLine(canvas(c), at, horizontal, cell, cellSet(c, block))
		})
	host.Bind5(onMap, "generator.plot_lines(c: position, area: area, horizontal: boolean, cell: cell_id, block: cell_ids?)",
		"As plot_line, but within an area and leaving the coord itself alone.",
		func(c *host.Call, at grid.Coord, area grid.Area, horizontal bool, cell engine.CellID, block lua.Value) {
			gen.PlotLines(canvas(c), at, c.Clipped(area), horizontal, cell, cellSet(c, block))
		})
	host.Bind2(onMap, "generator.read_rooms(area: area, cell: cell_id) -> table",
		"Lists the rectangles that are drawn in a cell, as areas.",
		func(c *host.Call, area grid.Area, cell engine.CellID) {
			c.Charge(grid.Squares)
			list := lua.NewTable(0, 0)
			for _, room := range gen.ReadRooms(canvas(c), c.Clipped(area), cell) {
				lua.Append(list, host.NewArea(room))
			}
			c.Give(list)
		})
	host.Bind6(onMap, "generator.run_drunkard_walk(area: area, start: point, steps: int, cell: cell_id, "+
		"ignore: cell_ids?, stop_at_edge: boolean = false)",
		"Staggers about an area, setting each square trodden that does not hold a cell in ignore.",
		func(c *host.Call, area grid.Area, start grid.Coord, steps int, cell engine.CellID, ignore lua.Value, stopAtEdge bool) {
			walks(c, 1, area, steps, cell, ignore, stopAtEdge).From(canvas(c), &c.Game.Rand, start)
		})
	host.Bind3(onMap, "generator.smooth_caves(wall: cell_id, floor: cell_id, passes: int = 1)",
		"Rounds caves off: each wall or floor square becomes whichever most of the nine around it are.",
		func(c *host.Call, wall, floor engine.CellID, passes int) {
			c.ChargeEach(passes, 2*grid.Squares)
			for range passes {
				gen.Smooth(&c.Game.Level, wall, floor)
			}
		})
	host.Bind4(onMap, "generator.vert_river(cell: cell_id, width: int, bridge: boolean = true, pos: int|coord?)",
		"Draws a wandering river from top to bottom, right of a column or through a coord; it always has a bridge.",
		func(c *host.Call, cell engine.CellID, width int, _ bool, pos *host.Arg) {
			drawRiver(c, cell, width, true, func(river gen.River) {
				switch random := &c.Game.Rand; pos.Kind {
				case host.KindCoord:
					river.Through(canvas(c), random, pos.At)
				case host.KindInt:
					river.Vertical(canvas(c), random, pos.Int)
				default:
					river.Vertical(canvas(c), random, gen.RiverColumn(random))
				}
			})
		})
	host.Bind6(onMap, "generator.warehouse_fill(cell: cell_ids, area: area, size: int = 2, tries: int = 50, chance: int = 0, "+
		"special: cell_ids?)",
		"Stacks square boxes that stand free on the floor; a small one may be special instead.",
		func(c *host.Call, cell lua.Value, area grid.Area, size, tries, chance int, special lua.Value) {
			c.ChargeEach(tries, 5)
			gen.Warehouse{
				Boxes: c.Cells(cell), Area: c.Clipped(area), Size: size, Tries: tries,
				Chance: chance, Special: c.Cells(special), Floor: styleCell(c, "floor"),
			}.Draw(canvas(c), &c.Game.Rand)
		})
}
