package generator

import (
	"drl/api/internal/host"
	"drl/engine/gen"
	"drl/engine/grid"
	"drl/lua"
)

// walks reads the arguments of a drunkard's walk, and pays for count of them.
func walks(c *host.Call, count int, area, steps, cell, ignore, stopAtEdge *host.Arg) gen.Walk {
	c.ChargeEach(count, 20+3*max(steps.Int, 0))
	return gen.Walk{
		Area: c.Clipped(area.Area), Steps: steps.Int, Cell: cell.Cell(), Ignore: cellSet(c, ignore), StopAtEdge: stopAtEdge.Truthy(),
	}
}

// drawRiver reads the arguments that both rivers start with, and draws.
func drawRiver(c *host.Call, bridged bool, draw func(gen.River)) {
	river := gen.River{Cell: c.Args[0].Cell(), Width: min(max(c.Args[1].Int, 0), grid.Width)}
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
	bindMap(d, "generator.add_rooms()", "Records each rectangle of a map that straight walls and doors divide.", func(c *host.Call) {
		for _, room := range gen.Rooms(canvas(c), partitionCells(c)) {
			callGenerator(c, "add_room", host.NewArea(room))
		}
	})
	bindMap(d, "generator.contd_drunkard_walks(count: int, steps: int, cell: cell_id, cells1: cell_ids, cells2: cell_ids, "+
		"ignore: cell_ids?, stop_at_edge: boolean = false, area: area = area.FULL_SHRINKED)",
		"Makes drunkard's walks from random squares that adjoin both one of cells1 and one of cells2.", func(c *host.Call) {
			a := &c.Args
			walks(c, a[0].Int, &a[7], &a[1], &a[2], &a[5], &a[6]).Continue(canvas(c), &c.Game.Rand, a[0].Int, cellSet(c, &a[3]),
				cellSet(c, &a[4]))
		})
	bindMap(d, "generator.drunkard_walks(count: int, steps: int, cell: cell_id, ignore: cell_ids?, "+
		"stop_at_edge: boolean = false, area: area = area.FULL_SHRINKED)",
		"Makes drunkard's walks from random squares.", func(c *host.Call) {
			a := &c.Args
			walks(c, a[0].Int, &a[5], &a[1], &a[2], &a[3], &a[4]).Repeat(canvas(c), &c.Game.Rand, a[0].Int)
		})
	bindMap(d, "generator.horiz_river(cell: cell_id, width: int, bridge: boolean = false)", "Draws a wandering river from left to right.",
		func(c *host.Call) {
			drawRiver(c, c.Args[2].Truthy(), func(river gen.River) { river.Horizontal(canvas(c), &c.Game.Rand) })
		})
	bindMap(d, "generator.maze_dungeon(floor: cell_id, wall: cell_id, spacing: int, tries: int, min: int, max: int, area: area = area.FULL)",
		"Grows straight walls, min to max long, from the points of a lattice.", func(c *host.Call) {
			a := &c.Args
			c.ChargeEach(a[3].Int, 3)
			gen.Maze{
				Floor: a[0].Cell(), Wall: a[1].Cell(), Spacing: a[2].Int, Tries: a[3].Int,
				MinLength: a[4].Int, MaxLength: a[5].Int, Area: c.Clipped(a[6].Area),
			}.Draw(canvas(c), &c.Game.Rand)
		})
	bindMap(d, "generator.place_blob(c: position, steps: int, cell: cell_id)",
		"Grows a patch over the floor, keeping a square clear of all else.", func(c *host.Call) {
			c.ChargeEach(c.Args[1].Int, 2)
			gen.Blob(canvas(c), &c.Game.Rand, c.Args[0].At, c.Args[1].Int, c.Args[2].Cell(), styleCell(c, "floor"))
		})
	bindMap(d, "generator.plot_line(c: position, horizontal: boolean, cell: cell_id, block: cell_ids?)",
		"Draws a line through a coord, both ways until just before a cell in block.", func(c *host.Call) {
			gen.PlotLine(canvas(c), c.Args[0].At, c.Args[1].Truthy(), c.Args[2].Cell(), cellSet(c, &c.Args[3]))
		})
	bindMap(d, "generator.plot_lines(c: position, area: area, horizontal: boolean, cell: cell_id, block: cell_ids?)",
		"As plot_line, but within an area and leaving the coord itself alone.", func(c *host.Call) {
			gen.PlotLines(canvas(c), c.Args[0].At, c.Clipped(c.Args[1].Area), c.Args[2].Truthy(), c.Args[3].Cell(), cellSet(c, &c.Args[4]))
		})
	bindMap(d, "generator.read_rooms(area: area, cell: cell_id) -> table", "Lists the rectangles that are drawn in a cell, as areas.",
		func(c *host.Call) {
			c.Charge(grid.Squares)
			list := lua.NewTable(0, 0)
			for _, room := range gen.ReadRooms(canvas(c), c.Clipped(c.Args[0].Area), c.Args[1].Cell()) {
				lua.Append(list, host.NewArea(room))
			}
			c.Give(list)
		})
	bindMap(d, "generator.run_drunkard_walk(area: area, start: point, steps: int, cell: cell_id, ignore: cell_ids?, stop_at_edge: boolean = false)",
		"Staggers about an area, setting each square trodden that does not hold a cell in ignore.", func(c *host.Call) {
			a := &c.Args
			walks(c, 1, &a[0], &a[2], &a[3], &a[4], &a[5]).From(canvas(c), &c.Game.Rand, a[1].At)
		})
	bindMap(d, "generator.smooth_caves(wall: cell_id, floor: cell_id, passes: int = 1)",
		"Rounds caves off: each wall or floor square becomes whichever most of the nine around it are.", func(c *host.Call) {
			c.ChargeEach(c.Args[2].Int, 2*grid.Squares)
			for range c.Args[2].Int {
				gen.Smooth(&c.Game.Level, c.Args[0].Cell(), c.Args[1].Cell())
			}
		})
	bindMap(d, "generator.vert_river(cell: cell_id, width: int, bridge: boolean = true, pos: int|coord?)",
		"Draws a wandering river from top to bottom, right of a column or through a coord; it always has a bridge.", func(c *host.Call) {
			drawRiver(c, true, func(river gen.River) {
				switch pos, random := &c.Args[3], &c.Game.Rand; pos.Kind {
				case host.KindCoord:
					river.Through(canvas(c), random, pos.At)
				case host.KindInt:
					river.Vertical(canvas(c), random, pos.Int)
				default:
					river.Vertical(canvas(c), random, gen.RiverColumn(random))
				}
			})
		})
	bindMap(d, "generator.warehouse_fill(cell: cell_ids, area: area, size: int = 2, tries: int = 50, chance: int = 0, special: cell_ids?)",
		"Stacks square boxes that stand free on the floor; a small one may be special instead.", func(c *host.Call) {
			a := &c.Args
			c.ChargeEach(a[3].Int, 5)
			gen.Warehouse{
				Boxes: c.Cells(&a[0]), Area: c.Clipped(a[1].Area), Size: a[2].Int, Tries: a[3].Int,
				Chance: a[4].Int, Special: c.Cells(&a[5]), Floor: styleCell(c, "floor"),
			}.Draw(canvas(c), &c.Game.Rand)
		})
}
