package generator

import (
	"drl/api/internal/host"
	"drl/engine"
	"drl/engine/gen"
	"drl/engine/grid"
	"drl/lua"
)

// What it costs to make a way over a square. A short bridge looks less out of
// place than a breach, and a permanent wall is the last resort.
const (
	bridgePrice    = 2
	barrelPrice    = 3
	wallPrice      = 6
	permanentPrice = 20

	connectCost = 10 * grid.Squares // in instructions
)

func walkable(cell *engine.Cell) bool {
	return !cell.Is(engine.CFBlockMove) || cell.Is(engine.CFOpenable)
}

// repairs prices squares for [gen.Connect]. Hazards are bridged if there is a
// cell for it, and are otherwise taken as they are.
func repairs(c *host.Call, bridge engine.CellID) func(grid.Coord) (int, engine.CellID) {
	level, floor := &c.Game.Level, styleCell(c, "floor")
	return func(at grid.Coord) (int, engine.CellID) {
		cell, it := level.CellAt(at), level.ItemAt(at)
		switch {
		case it != nil && it.Type == engine.Teleporter:
			return gen.Forbidden, 0
		case walkable(cell) && (bridge == 0 || !cell.Is(engine.CFHazard)):
			return gen.Safe, 0
		case cell.Is(engine.CFCritical):
			return gen.Forbidden, 0
		case walkable(cell):
			return bridgePrice, bridge
		case cell.Is(engine.CFPushable):
			return barrelPrice, floor
		case level.Lit(at, engine.Permanent):
			return permanentPrice, floor
		}
		return wallPrice, floor
	}
}

// dugMap is a canvas on which a square that is set stops being permanent.
type dugMap struct{ *engine.Level }

func (m dugMap) SetCell(at grid.Coord, cell engine.CellID) {
	m.Level.SetCell(at, cell)
	m.SetLight(at, engine.Permanent, false)
}

func joinRegions(c *host.Call, smallest int) {
	level, wall, repair := &c.Game.Level, styleCell(c, "wall"), repairs(c, 0)
	c.Charge(4 * grid.Squares)
	regions := gen.Regions(func(at grid.Coord) bool { return walkable(level.CellAt(at)) })
	for _, region := range regions[min(1, len(regions)):] {
		fill := len(region) < smallest
		for _, at := range region {
			fill = fill && c.Game.Empty(at, engine.NoBeings|engine.NoItems|engine.NoStairs)
		}
		if !fill {
			c.Charge(connectCost)
			gen.Connect(dugMap{level}, region[0], regions[0][0], repair)
			continue
		}
		for _, at := range region {
			level.SetCell(at, wall)
		}
	}
}

func declareRepairs(d *host.Builder) {
	onMap := d.Needing("the map")
	host.Bind1(onMap, "generator.join_regions(smallest: int = 1)",
		"Digs from each sealed-off part of the map to the largest; a bare one of fewer squares than smallest is walled up instead.",
		joinRegions)
	host.Bind2(onMap, "generator.open_safe_way(from: position, to: position) -> boolean",
		"Bridges and digs as little as it takes to walk between two squares unhurt; false if that cannot be done.",
		func(c *host.Call, from, to grid.Coord) {
			c.Charge(connectCost)
			c.GiveBool(gen.Connect(dugMap{&c.Game.Level}, from, to, repairs(c, c.Cell(lua.String("bridge")))))
		})
}
