package dialect

import (
	"strings"

	"drl/api/internal/content"
	"drl/api/internal/decl"
	"drl/api/internal/host"
	"drl/api/internal/raw"
	"drl/api/internal/things"
	"drl/api/internal/world"
	"drl/engine"
	"drl/engine/grid"
	"drl/internal/source"
	"drl/lua"
)

// conformedSpec returns a checked copy, as checking writes to what it checks.
func conformedSpec(c *host.Call, given *lua.Table) *lua.Table {
	spec := c.Copied(given)
	c.Conform(spec, c.SchemaNamed("explosion_spec"), "", 1)
	return spec
}

func explosionOf(c *host.Call, given *lua.Table) engine.Explosion {
	spec := conformedSpec(c, given)
	e := engine.Explosion{
		Radius: raw.Limited(spec, "range", raw.U8), Delay: raw.Limited(spec, "delay", raw.U16), Color: raw.Limited(spec, "color", raw.U8),
		Type: engine.DamageType(raw.Int(spec, "damage_type")), Flags: raw.Flags(spec, "flags"), Content: c.CellIn(spec, "content"),
		Knockback: divisor(spec.RawGetString("knockback")),
	}
	if raw.String(spec, "damage") != "" {
		e.Damage = content.Damage(c, spec)
	}
	return e
}

// dropSpot is the search of DRL 0.10, which reaches further, and for an item prefers a square in view of the one aimed at.
func dropSpot(c *host.Call, at grid.Coord, room engine.Emptiness, inView bool) grid.Coord {
	const reach = 7
	for _, seen := range []bool{inView, false} {
		if c.Game.Empty(at, room) {
			break
		}
		c.Charge(host.BlowCost)
		if spot, found := c.Game.Nearest(at, grid.Square(at, reach), func(spot grid.Coord) bool {
			return c.Game.Empty(spot, room) && (!seen || c.Game.Level.EyeContact(at, spot))
		}); found {
			return spot
		}
	}
	return at
}

func dropItem(c *host.Call, what *host.Arg, at host.Optional[grid.Coord], onFloor, noHazard bool) {
	it := what.Item
	if at.Given && what.Kind == host.KindItemID {
		it = things.CreateItem(c, what.Table, onFloor)
	}
	if !at.Given || it == nil {
		c.Give(lua.Nil)
		return
	}
	room := it.Room()
	if noHazard {
		room |= engine.NoHarm
	}
	c.GiveItem(world.DropItem(c, it, dropSpot(c, at.Value, room, true)))
}

func flood(c *host.Call, cell engine.CellID, area grid.Area) {
	l, cells := &c.Game.Level, &c.Game.Catalog.Cells
	for at := range c.Clipped(area).Coords() {
		was := l.Ground(at)
		if c.Charge(2); (*cells)[was].Is(engine.CFCritical) {
			continue
		}
		if l.SetCell(at, cell); (*cells)[cell].Is(engine.CFHazard) {
			if destroyed := raw.Function(raw.OrEmpty(lua.At(c.Registry[host.Cells], int(was))), "OnDestroy"); destroyed != nil {
				c.Call(destroyed, host.NewCoord(at))
			}
			c.Game.TryDestroyItem(at)
		}
	}
}

func declareExplosions(d *host.Builder) {
	d.Schema("explosion_spec",
		"range: int = 0", "Its radius. A weapon's blast has the weapon's radius, damage and type.",
		"damage: string", `Dice, such as "4d6"; with none it is only a picture.`,
		"damage_type: int = DAMAGE_FIRE", "A DAMAGE_ constant.",
		"knockback: int = 8", "The damage to a square of knockback; 0 for none.",
		"flags: flags", "A list of EF flags, such as EFSELFSAFE.",
		"content: id(cells)", "The cell that it leaves.",
		"delay: int = 40", "Milliseconds a ring, on screen.",
		"color: int = RED", "Its colour.",
		"sound_id sprite emitter: any", decl.NoEffect)
	d.When(func(c *host.Call) bool { return raw.Is[lua.Number](c.L.Get(3)) && c.IsPlainTable(c.L.Get(4)) }).
		Reshape("level:explosion(at: point, ms: int, spec: table, source: item?)", "The same; ms has no effect.", func(c *host.Call) { c.L.Remove(3) })
	host.Bind3(d.When(func(c *host.Call) bool { return c.IsPlainTable(c.L.Get(3)) }),
		"level:explosion(at: point, spec: table, source: item?)", "Sets off what an explosion_spec describes.",
		func(c *host.Call, at grid.Coord, spec *lua.Table, weapon *engine.Item) {
			e := explosionOf(c, spec)
			e.At, e.Source, e.Weapon = at, c.Game.Active(), weapon
			if c.Charge(host.BlowCost + things.BlastCost(e.Radius, e.Damage.Count)); at.OnMap() {
				c.Game.Explode(e)
			}
		})
}

// declareMoved declares the functions that differ only in where their arguments stand.
func declareMoved(d *host.Builder) {
	for name := range strings.FieldsSeq(`fill each fill_edges fill_pattern get_cell_id around cross_around random_coord random_empty_coord
		drop_coord find_coord find_empty_coord find_random_coord find_random_empty_coord`) {
		d.AlsoOnLevel(name)
	}
	byNumbers := d.When(func(c *host.Call) bool { return raw.Is[lua.Number](c.L.Get(2)) && raw.Is[lua.Number](c.L.Get(3)) })
	for name := range strings.FieldsSeq("set_cell get_cell get_cell_id get_hp set_hp around") {
		signature := d.Signature("level:" + name)
		byNumbers.Reshape("level:"+name+"(x: int, y: int"+signature[strings.IndexAny(signature, ",)"):], "The same, with two numbers for the square.",
			func(c *host.Call) {
				c.L.Replace(2, host.NewCoord(grid.XY(raw.IntOrZero(c.L.Get(2)), raw.IntOrZero(c.L.Get(3)))))
				c.L.Remove(3)
			})
	}
	levelFirst := d.When(func(c *host.Call) bool { return c.L.Get(1) == c.Tables.Level.Table })
	for name := range strings.FieldsSeq("tile_new tile_place plot_line get_endpoints read_rooms run_drunkard_walk") {
		levelFirst.Reshape("generator."+name+"(level: level, "+d.Signature("generator."+name), "The same.", func(c *host.Call) { c.L.Remove(1) })
	}
	for _, name := range []string{"generator.horiz_river", "generator.vert_river"} {
		d.When(func(c *host.Call) bool { return c.IsPlainTable(c.L.Get(1)) }).Reshape(name+"(...)", "", func(c *host.Call) {
			c.Fail("unsupported", "a table of settings is DRL 0.10's, and not supported: pass the cell and the width")
		})
	}
}

func declareLevel(d *host.Builder) {
	declareExplosions(d)
	declareMoved(d)
	d.When(func(c *host.Call) bool { return raw.Is[lua.Number](c.L.Get(2)) }).
		Reshape("level:set_light_flag(flag: light_flag, value: boolean)", "Sets it on the whole map.",
			func(c *host.Call) { c.L.Insert(host.NewArea(grid.Full), 2) })
	host.Bind3(d.When(func(c *host.Call) bool { return host.AreaOf(c.L.Get(2)) != nil }),
		"level:set_light_flag(area: area, flag: light_flag, value: boolean)", "Sets it on an area.",
		func(c *host.Call, area grid.Area, flag engine.Light, value bool) {
			for at := range c.Clipped(area).Coords() {
				c.Charge(1)
				c.Game.Level.SetLight(at, flag, value)
			}
		})

	later := d.InLater()
	later.Reshape("level:get_cell(at: position) -> int", "The nid of a square's cell.", func(*host.Call) {})
	d.Reword("level.map", "map[position] reads a cell's nid, and takes an id or a nid.")
	host.Bind4(later, "level:drop_item(item: item|item_id?, at: spot?, on_floor: boolean?, no_hazard: boolean?, ...) -> item?",
		"Puts an item on or near a square, with no_hazard never on a hazard; nil if there is no room, or a hazard takes it.", dropItem)
	later.Reshape("level:drop_being(being: being|being_id, at: spot?) -> being?", "", func(c *host.Call) {
		if at := host.CoordOf(c.L.Get(3)); at != nil && at.OnMap() && c.Game.Hero() != nil {
			c.L.Replace(3, host.NewCoord(dropSpot(c, *at, engine.NoTele|engine.NoBeings|engine.NoBlock|engine.NoStairs, false)))
		}
	})
	host.Bind2(later, "level:drop(id: item_id?, count: int = 1, ...) -> item?",
		"Drops items on random free squares, with ammunition scaled for the difficulty; gives the last.",
		func(c *host.Call, proto *lua.Table, count int) {
			if proto != nil {
				world.ScatterItems(c, grid.Full, proto, count, true)
			}
		})
	host.Bind2(later, "level:is_empty(at: point, flags: emptiness?) -> boolean", "Whether a square passes each EF_ flag.",
		func(c *host.Call, at grid.Coord, flags engine.Emptiness) { c.GiveBool(c.Game.Empty(at, flags)) })
	host.Bind2(later, "level:flood(cell: cell_id, area: area = area.FULL)",
		"Covers all of an area but its CF_CRITICAL cells; a hazard destroys its items.", flood)

	host.Bind5(d, "level:push_feature(being: being, feature: item, from: point, to: point, quiet: boolean?) -> boolean",
		"Has a being push a feature to a free square, and step after it; toward a hazard, it is destroyed.",
		func(c *host.Call, b *engine.Being, it *engine.Item, _, to grid.Coord, quiet bool) {
			c.Charge(host.BlowCost)
			c.GiveBool(it.Placed && c.Game.PushFeature(b, it, to, quiet))
		})
	d.Yielding().Property("level.ltime", "int", "The ticks that have passed on it.",
		func(c *host.Call, _ *host.Handle) lua.Value { return lua.Int(c.Game.Level.Ticks) }, nil)
	d.Yielding().Property("level.dialect", "string", `That of the file that built it: "old" or "0.10".`, func(c *host.Call, _ *host.Handle) lua.Value {
		if c.Game.Level.Later {
			return lua.String(source.Later)
		}
		return lua.String(source.Old)
	}, nil)
}
