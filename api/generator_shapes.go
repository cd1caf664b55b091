package api

import (
	"drl/engine/gen"
	"drl/engine/grid"
	"drl/lua"
)

// walks reads the arguments of a drunkard's walk, and pays for count of them.
func (s *scope) walks(count int, area, steps, cell, ignore, stopAtEdge *arg) gen.Walk {
	s.chargeEach(count, 20+3*max(steps.n, 0))
	return gen.Walk{
		Area: s.clipped(area.area), Steps: steps.n, Cell: cell.cell(), Ignore: s.cellSet(ignore), StopAtEdge: stopAtEdge.truthy(),
	}
}

// river reads the arguments that both rivers start with, and draws.
func (c *call) river(bridged bool, draw func(gen.River)) {
	river := gen.River{Cell: c.args[0].cell(), Width: min(max(c.args[1].n, 0), grid.Width)}
	if bridged {
		river.Bridge = c.cell(lua.String("bridge"))
	}
	c.charge(500)
	draw(river)
	c.callGenerator("restore_walls", c.cellValue(c.styleCell("wall")), lua.True)
}

// partitionCells are those that rooms are read from: the style's, and the
// stock ones that a script has not unregistered.
func (s *scope) partitionCells() gen.Cells {
	walls := gen.Cells{s.styleCell("wall"), s.styleCell("door")}
	for _, id := range [...]string{"wall", "rwall", "door", "odoor", "doorb", "odoorb"} {
		if s.registry[cells].RawGetString(id) != lua.Nil {
			walls = append(walls, s.cell(lua.String(id)))
		}
	}
	return walls
}

func init() {
	bindMap("generator.add_rooms()", "Records each rectangle of a map that straight walls and doors divide.", func(c *call) {
		for _, room := range gen.Rooms(c.canvas(), c.partitionCells()) {
			c.callGenerator("add_room", newArea(room))
		}
	})
	bindMap("generator.contd_drunkard_walks(count: int, steps: int, cell: cell_id, cells1: cell_ids, cells2: cell_ids, "+
		"ignore: cell_ids?, stop_at_edge: boolean = false, area: area = area.FULL_SHRINKED)",
		"Makes drunkard's walks from random squares that adjoin both one of cells1 and one of cells2.", func(c *call) {
			a := &c.args
			c.walks(a[0].n, &a[7], &a[1], &a[2], &a[5], &a[6]).Continue(c.canvas(), &c.game.Rand, a[0].n, c.cellSet(&a[3]),
				c.cellSet(&a[4]))
		})
	bindMap("generator.drunkard_walks(count: int, steps: int, cell: cell_id, ignore: cell_ids?, "+
		"stop_at_edge: boolean = false, area: area = area.FULL_SHRINKED)",
		"Makes drunkard's walks from random squares.", func(c *call) {
			a := &c.args
			c.walks(a[0].n, &a[5], &a[1], &a[2], &a[3], &a[4]).Repeat(c.canvas(), &c.game.Rand, a[0].n)
		})
	bindMap("generator.horiz_river(cell: cell_id, width: int, bridge: boolean = false)", "Draws a wandering river from left to right.",
		func(c *call) {
			c.river(c.args[2].truthy(), func(river gen.River) { river.Horizontal(c.canvas(), &c.game.Rand) })
		})
	bindMap("generator.maze_dungeon(floor: cell_id, wall: cell_id, spacing: int, tries: int, min: int, max: int, area: area = area.FULL)",
		"Grows straight walls, min to max long, from the points of a lattice.", func(c *call) {
			a := &c.args
			c.chargeEach(a[3].n, 3)
			gen.Maze{
				Floor: a[0].cell(), Wall: a[1].cell(), Spacing: a[2].n, Tries: a[3].n,
				MinLength: a[4].n, MaxLength: a[5].n, Area: c.clipped(a[6].area),
			}.Draw(c.canvas(), &c.game.Rand)
		})
	bindMap("generator.place_blob(c: position, steps: int, cell: cell_id)",
		"Grows a patch over the floor, keeping a square clear of all else.", func(c *call) {
			c.chargeEach(c.args[1].n, 2)
			gen.Blob(c.canvas(), &c.game.Rand, c.args[0].at, c.args[1].n, c.args[2].cell(), c.styleCell("floor"))
		})
	bindMap("generator.plot_line(c: position, horizontal: boolean, cell: cell_id, block: cell_ids?)",
		"Draws a line through a coord, both ways until just before a cell in block.", func(c *call) {
			gen.PlotLine(c.canvas(), c.args[0].at, c.args[1].truthy(), c.args[2].cell(), c.cellSet(&c.args[3]))
		})
	bindMap("generator.plot_lines(c: position, area: area, horizontal: boolean, cell: cell_id, block: cell_ids?)",
		"As plot_line, but within an area and leaving the coord itself alone.", func(c *call) {
			gen.PlotLines(c.canvas(), c.args[0].at, c.clipped(c.args[1].area), c.args[2].truthy(), c.args[3].cell(), c.cellSet(&c.args[4]))
		})
	bindMap("generator.read_rooms(area: area, cell: cell_id) -> table", "Lists the rectangles that are drawn in a cell, as areas.",
		func(c *call) {
			c.charge(grid.Squares)
			list := lua.NewTable(0, 0)
			for _, room := range gen.ReadRooms(c.canvas(), c.clipped(c.args[0].area), c.args[1].cell()) {
				lua.Append(list, newArea(room))
			}
			c.give(list)
		})
	bindMap("generator.run_drunkard_walk(area: area, start: point, steps: int, cell: cell_id, ignore: cell_ids?, stop_at_edge: boolean = false)",
		"Staggers about an area, setting each square trodden that does not hold a cell in ignore.", func(c *call) {
			a := &c.args
			c.walks(1, &a[0], &a[2], &a[3], &a[4], &a[5]).From(c.canvas(), &c.game.Rand, a[1].at)
		})
	bindMap("generator.smooth_caves(wall: cell_id, floor: cell_id, passes: int = 1)",
		"Rounds caves off: each wall or floor square becomes whichever most of the nine around it are.", func(c *call) {
			c.chargeEach(c.args[2].n, 2*grid.Squares)
			for range c.args[2].n {
				gen.Smooth(&c.game.Level, c.args[0].cell(), c.args[1].cell())
			}
		})
	bindMap("generator.vert_river(cell: cell_id, width: int, bridge: boolean = true, pos: int|coord?)",
		"Draws a wandering river from top to bottom, right of a column or through a coord; it always has a bridge.", func(c *call) {
			c.river(true, func(river gen.River) {
				switch pos, random := &c.args[3], &c.game.Rand; pos.kind {
				case kindCoord:
					river.Through(c.canvas(), random, pos.at)
				case kindInt:
					river.Vertical(c.canvas(), random, pos.n)
				default:
					river.Vertical(c.canvas(), random, gen.RiverColumn(random))
				}
			})
		})
	bindMap("generator.warehouse_fill(cell: cell_ids, area: area, size: int = 2, tries: int = 50, chance: int = 0, special: cell_ids?)",
		"Stacks square boxes that stand free on the floor; a small one may be special instead.", func(c *call) {
			a := &c.args
			c.chargeEach(a[3].n, 5)
			gen.Warehouse{
				Boxes: c.cells(&a[0]), Area: c.clipped(a[1].area), Size: a[2].n, Tries: a[3].n,
				Chance: a[4].n, Special: c.cells(&a[5]), Floor: c.styleCell("floor"),
			}.Draw(c.canvas(), &c.game.Rand)
		})
}
