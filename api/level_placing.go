package api

import (
	"slices"

	"drl/engine"
	"drl/engine/grid"
	"drl/lua"
)

// dropBeing returns nil if there was no room.
func (s *scope) dropBeing(b *engine.Being, at grid.Coord) *engine.Being {
	s.charge(blowCost)
	if b == nil || s.game.DropBeing(b, at) {
		return b
	}
	s.warn("not-placed", "there is no room for %s near (%d,%d)", quoted(b.ID), at.X, at.Y)
	return nil
}

// dropItem returns nil if the item is lost.
func (s *scope) dropItem(it *engine.Item, at grid.Coord) *engine.Item {
	s.charge(blowCost)
	if it != nil && it.Goods.Removed && it.Owner == 0 {
		s.game.DestroyItem(it)
		return nil
	}
	if it == nil || s.game.DropItem(it, at) {
		return it
	}
	s.warn("not-placed", "%s is lost at (%d,%d): there is no room, or a hazard", quoted(it.ID), at.X, at.Y)
	return nil
}

// spec reads an id, or { id, property = value, … }. With no id it gives nil.
func (s *scope) spec(which registryID, spec lua.Value) (proto, properties *lua.Table) {
	properties = orEmpty(spec)
	if properties != emptyTable {
		spec = lua.At(properties, 1)
	}
	if !lua.Truthy(spec) {
		return nil, nil
	}
	return s.as("the "+registries[which].noun, spec, kindNamed(registries[which].noun+"_id")).table, properties
}

func (s *scope) dropBeingExt(spec lua.Value, at grid.Coord) {
	if proto, properties := s.spec(beings, spec); proto != nil {
		if b := s.dropBeing(s.createBeing(proto), at); b != nil {
			s.assign(b.UID, properties)
		}
	}
}

func (s *scope) dropItemExt(spec lua.Value, at grid.Coord) {
	if proto, properties := s.spec(items, spec); proto != nil {
		if it := s.dropItem(s.createItem(proto, false), at); it != nil {
			s.assign(it.UID, properties)
		}
	}
}

// randomSquare draws an empty square that, unless among is nil, holds one of those cells.
func (s *scope) randomSquare(area grid.Area, flags engine.Emptiness, among []engine.CellID) (grid.Coord, bool) {
	tries := 0
	at, found := s.game.RandomWhere(area, func(c grid.Coord) bool {
		tries++
		return s.game.Empty(c, flags) && (among == nil || slices.Contains(among, s.game.Level.Cell(c)))
	})
	s.charge(20 + tries)
	return at, found
}

func areaOr(a arg, otherwise grid.Area) grid.Area {
	if a.given() {
		return a.area
	}
	return otherwise
}

func (c *call) summon() {
	proto, count, options := c.args[0].table, c.args[1].n, emptyTable
	if c.args[0].kind == kindTable {
		options = proto
		proto = c.as("the id", first(lua.At(options, 1), options.RawGetString("id")), kindBeingID).table
		count = c.as("the count", first(lua.At(options, 2), options.RawGetString("count"), lua.Int(count)), kindInt).n
	}
	area, flags := areaOr(c.option(options, "area", kindArea), grid.Full), engine.SpawnEmpty
	cell, empty := c.option(options, "cell", kindCellIDs), c.option(options, "empty", kindEmptiness)
	if cell.given() {
		flags = engine.NoBeings | engine.NoBlock
	}
	among := c.cells(&cell)
	var last *engine.Being
	for range count {
		at, found := c.randomSquare(area, empty.emptiness(flags), among)
		last = nil
		if !found {
			c.warn("not-placed", "there is no free square for %s", quoted(stringField(proto, "id")))
			break
		}
		last = c.dropBeing(c.createBeing(proto), at)
	}
	c.giveBeing(last)
}

func (c *call) scatterItems(area grid.Area, proto *lua.Table, count int, onFloor bool) {
	var last *engine.Item
	for range count {
		at, found := c.randomSquare(area, engine.LootEmpty, nil)
		if !found {
			c.warn("not-placed", "there is no free square for %s", quoted(stringField(proto, "id")))
			break
		}
		last = c.dropItem(c.createItem(proto, onFloor), at)
	}
	c.giveItem(last)
}

func init() {
	bind("level:area_drop(area: area, id: item_id?, count: int = 1, on_floor: boolean?) -> item?",
		"Drops items on random free squares of an area; gives the last.", func(c *call) {
			if c.args[1].given() {
				c.scatterItems(c.args[0].area, c.args[1].table, c.args[2].n, c.args[3].truthy())
			}
		})
	bind("level:drop(id: item_id?, count: int = 1) -> item?", "Drops items on random free squares; gives the last.", func(c *call) {
		if c.args[0].given() {
			c.scatterItems(grid.Full, c.args[0].table, c.args[1].n, false)
		}
	})
	bind("level:drop_being(being: being|being_id, at: spot?) -> being?",
		"Puts a being on or near a square; nil if there is no room within five.", func(c *call) {
			b := c.args[0].being
			if !c.args[1].given() {
				b = nil
			} else if b == nil {
				b = c.createBeing(c.args[0].table)
			}
			c.giveBeing(c.dropBeing(b, c.args[1].at))
		})
	bind("level:drop_being_ext(spec: table|being_id, at: spot?)", "Drops a being given as an id or { id, property = value, … }.",
		func(c *call) {
			if c.args[1].given() {
				c.dropBeingExt(c.args[0].value, c.args[1].at)
			}
		})
	bind("level:drop_item(item: item|item_id?, at: spot?, on_floor: boolean?) -> item?",
		"Puts an item on or near a square; nil if there is no room, or a hazard takes it.", func(c *call) {
			it := c.args[0].item
			if !c.args[1].given() {
				it = nil
			} else if c.args[0].kind == kindItemID {
				it = c.createItem(c.args[0].table, c.args[2].truthy())
			}
			c.giveItem(c.dropItem(it, c.args[1].at))
		})
	bind("level:drop_item_ext(spec: table|item_id?, at: spot?)", "Drops an item given as an id or { id, property = value, … }.",
		func(c *call) {
			if c.args[1].given() {
				c.dropItemExt(c.args[0].value, c.args[1].at)
			}
		})
	bind("level:player(x: int|coord?, y: int?)", "Sets where the player starts, while the level is being built.", func(c *call) {
		at := grid.XY(c.args[0].n, c.args[1].n)
		if c.args[0].kind == kindCoord {
			at = c.args[0].at
		} else if !c.args[0].given() || !c.args[1].given() {
			c.warn("bad-argument", "it takes a coord, or x and y, and does nothing with less")
			return
		}
		c.mustBeOnMap(at)
		c.game.Level.Start = at
	})
	bind("level:summon(what: being_id|table, count: int = 1) -> being?",
		"Drops monsters on random safe squares, and gives the last. A table is { id, count =, area =, cell =, empty = }, "+
			"or begins { id, count }.", (*call).summon)
}
