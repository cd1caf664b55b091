package world

import (
	"slices"

	"drl/api/internal/host"
	"drl/api/internal/raw"
	"drl/api/internal/things"
	"drl/engine"
	"drl/engine/grid"
	"drl/lua"
)

// dropBeing returns nil if there was no room.
func dropBeing(c *host.Call, b *engine.Being, at grid.Coord) *engine.Being {
	c.Charge(host.BlowCost)
	if b == nil || c.Game.DropBeing(b, at) {
		return b
	}
	c.Warn("not-placed", "there is no room for %s near (%d,%d)", raw.Quoted(b.ID), at.X, at.Y)
	return nil
}

// DropItem returns nil if the item is lost.
func DropItem(c *host.Call, it *engine.Item, at grid.Coord) *engine.Item {
	c.Charge(host.BlowCost)
	if it != nil && it.Goods.Removed && it.Owner == 0 {
		c.Game.DestroyItem(it)
		return nil
	}
	if it == nil || c.Game.DropItem(it, at) {
		return it
	}
	c.Warn("not-placed", "%s is lost at (%d,%d): there is no room, or a hazard", raw.Quoted(it.ID), at.X, at.Y)
	return nil
}

// Choice returns the first of a list or, in DRL 0.10, a random one.
func Choice(c *host.Call, list *lua.Table) lua.Value {
	if n := lua.Len(list); n > 1 && c.Later() {
		return lua.At(list, 1+c.Game.Rand.Below(n))
	}
	return lua.At(list, 1)
}

// ReadSpec reads an id, or { id, property = value, … }. With no id it gives nil.
func ReadSpec(c *host.Call, which host.RegistryID, spec lua.Value) (proto, properties *lua.Table) {
	properties = raw.OrEmpty(spec)
	if properties != raw.Empty {
		spec = Choice(c, properties)
	}
	if !lua.Truthy(spec) || spec == lua.String("") && c.Later() {
		return nil, nil
	}
	return c.As("the "+c.API.Registries[which].Noun, spec, c.API.Kinds[c.API.Registries[which].Noun+"_id"]).Table, properties
}

// DropBeingExt drops a being given as [ReadSpec] reads it; nil if there is none.
func DropBeingExt(c *host.Call, spec lua.Value, at grid.Coord) (b *engine.Being) {
	if proto, properties := ReadSpec(c, host.Beings, spec); proto != nil {
		if b = dropBeing(c, things.CreateBeing(c, proto), at); b != nil {
			things.Assign(c, b.UID, properties)
		}
	}
	return b
}

// DropItemExt drops an item given as [ReadSpec] reads it; nil if there is none.
func DropItemExt(c *host.Call, spec lua.Value, at grid.Coord) (it *engine.Item) {
	if proto, properties := ReadSpec(c, host.Items, spec); proto != nil {
		if it = DropItem(c, things.CreateItem(c, proto, false), at); it != nil {
			things.Assign(c, it.UID, properties)
		}
	}
	return it
}

// randomSquare draws an empty square that, unless among is nil, holds one of those cells.
func randomSquare(c *host.Call, area grid.Area, flags engine.Emptiness, among []engine.CellID) (grid.Coord, bool) {
	tries := 0
	at, found := c.Game.RandomWhere(area, func(at grid.Coord) bool {
		tries++
		return c.Game.Empty(at, flags) && (among == nil || slices.Contains(among, c.Game.Level.Ground(at)))
	})
	c.Charge(20 + tries)
	return at, found
}

func areaOr(a host.Arg, otherwise grid.Area) grid.Area {
	if a.Given() {
		return a.Area
	}
	return otherwise
}

func summon(c *host.Call, what *host.Arg, count int) {
	proto, options := what.Table, raw.Empty
	if what.Kind == host.KindTable {
		options = proto
		proto = c.As("the id", raw.First(lua.At(options, 1), options.RawGetString("id")), host.KindBeingID).Table
		count = c.As("the count", raw.First(lua.At(options, 2), options.RawGetString("count"), lua.Int(count)), host.KindInt).Int
	}
	area, flags := areaOr(c.Option(options, "area", host.KindArea), grid.Full), engine.SpawnEmpty
	cell, empty := c.Option(options, "cell", host.KindCellIDs), c.Option(options, "empty", host.KindEmptiness)
	if cell.Given() {
		flags = engine.NoBeings | engine.NoBlock
	}
	among := c.Cells(cell.Value)
	var last *engine.Being
	for range count {
		at, found := randomSquare(c, area, empty.Emptiness(flags), among)
		last = nil
		if !found {
			c.Warn("not-placed", "there is no free square for %s", raw.Quoted(raw.String(proto, "id")))
			break
		}
		last = dropBeing(c, things.CreateBeing(c, proto), at)
	}
	c.GiveBeing(last)
}

// ScatterItems drops items on random free squares, and gives the last.
func ScatterItems(c *host.Call, area grid.Area, proto *lua.Table, count int, onFloor bool) {
	var last *engine.Item
	for range count {
		at, found := randomSquare(c, area, engine.LootEmpty, nil)
		if !found {
			c.Warn("not-placed", "there is no free square for %s", raw.Quoted(raw.String(proto, "id")))
			break
		}
		last = DropItem(c, things.CreateItem(c, proto, onFloor), at)
	}
	c.GiveItem(last)
}

func declarePlacing(d *host.Builder) {
	host.Bind4(d, "level:area_drop(area: area, id: item_id?, count: int = 1, on_floor: boolean?, ...) -> item?",
		"Drops items on random free squares of an area; gives the last.",
		func(c *host.Call, area grid.Area, proto *lua.Table, count int, onFloor bool) {
			if proto != nil {
				ScatterItems(c, area, proto, count, onFloor)
			}
		})
	host.Bind2(d, "level:drop(id: item_id?, count: int = 1) -> item?", "Drops items on random free squares; gives the last.",
		func(c *host.Call, proto *lua.Table, count int) {
			if proto != nil {
				ScatterItems(c, grid.Full, proto, count, false)
			}
		})
	host.Bind2(d, "level:drop_being(being: being|being_id, at: spot?) -> being?",
		"Puts a being on or near a square; nil if there is no room within five.",
		func(c *host.Call, what *host.Arg, at host.Optional[grid.Coord]) {
			b := what.Being
			if !at.Given {
				b = nil
			} else if b == nil {
				b = things.CreateBeing(c, what.Table)
			}
			c.GiveBeing(dropBeing(c, b, at.Value))
		})
	host.Bind2(d, "level:drop_being_ext(spec: table|being_id, at: spot?) -> being?", "Drops a being given as an id or { id, property = value, … }.",
		func(c *host.Call, spec lua.Value, at host.Optional[grid.Coord]) {
			if at.Given {
				c.GiveBeing(DropBeingExt(c, spec, at.Value))
			}
		})
	host.Bind3(d, "level:drop_item(item: item|item_id?, at: spot?, on_floor: boolean?) -> item?",
		"Puts an item on or near a square; nil if there is no room, or a hazard takes it.",
		func(c *host.Call, what *host.Arg, at host.Optional[grid.Coord], onFloor bool) {
			it := what.Item
			if !at.Given {
				it = nil
			} else if what.Kind == host.KindItemID {
				it = things.CreateItem(c, what.Table, onFloor)
			}
			c.GiveItem(DropItem(c, it, at.Value))
		})
	host.Bind2(d, "level:drop_item_ext(spec: table|item_id?, at: spot?) -> item?", "Drops an item given as an id or { id, property = value, … }.",
		func(c *host.Call, spec lua.Value, at host.Optional[grid.Coord]) {
			if at.Given {
				c.GiveItem(DropItemExt(c, spec, at.Value))
			}
		})
	host.Bind2(d, "level:player(x: int|coord?, y: int?)", "Sets where the player starts, while the level is being built.",
		func(c *host.Call, x *host.Arg, y host.Optional[int]) {
			at := grid.XY(x.Int, y.Value)
			if x.Kind == host.KindCoord {
				at = x.At
			} else if !x.Given() || !y.Given {
				c.Warn("bad-argument", "it takes a coord, or x and y, and does nothing with less")
				return
			}
			c.MustBeOnMap(at)
			c.Game.Level.Start = at
		})
	host.Bind2(d, "level:summon(what: being_id|table, count: int = 1) -> being?",
		"Drops monsters on random safe squares, and gives the last. A table is { id, count =, area =, cell =, empty = }, "+
			"or begins { id, count }.", summon)
}
