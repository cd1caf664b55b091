package things

import (
	"drl/api/internal/host"
	"drl/api/internal/raw"
	"drl/engine"
	"drl/engine/grid"
	"drl/engine/text"
	"drl/lua"
)

func parent(c *host.Call, h *host.Handle) lua.Value {
	switch {
	case h.Thing() == nil, h.Thing().Placed && h.Away != nil:
		return lua.Nil
	case h.Thing().Placed:
		return c.Tables.Level.Table
	case h.Item != nil:
		return c.ValueOf(h.Item.Owner)
	}
	return lua.Nil
}

func typeName(c *host.Call, h *host.Handle) string {
	class, _ := c.ClassOf(h)
	return class.Name
}

// children lists the beings and items that an object holds.
func children(c *host.Call, h *host.Handle) []lua.Value {
	var list []lua.Value
	carried := []*engine.Item(nil)
	if h.Being != nil {
		carried = h.Being.Belongings()
	} else if h.Item == nil {
		for _, b := range c.Game.Level.Beings {
			list = append(list, c.BeingValue(b))
		}
		carried = c.Game.Level.Items
	}
	for _, it := range carried {
		list = append(list, c.ItemValue(it))
	}
	c.ChargeEach(len(list), 5)
	return list
}

// Iterate goes over the things of a list that still exist when their turn comes.
func Iterate(things []lua.Value) lua.Value {
	return thingIterator.Closure(host.NewCursor(), raw.List(things...))
}

var thingIterator = host.NewIterator("things", func(c *host.Call, n *host.Cursor) lua.Value {
	for list := raw.OrEmpty(lua.Upvalue(c.L, 1)); ; {
		n[0]++
		if v := lua.At(list, n[0]); v == lua.Nil || c.HandleOf(v) != nil {
			return v
		}
	}
})

func giveChildren(c *host.Call, h *host.Handle, want string) {
	var list []lua.Value
	for _, child := range children(c, h) {
		name := typeName(c, c.HandleOf(child))
		if want == "" || want == name || want == "being" && name == "player" {
			list = append(list, child)
		}
	}
	c.Give(Iterate(list))
}

// InRange lists the beings and then the items on the level within a distance.
func InRange(c *host.Call, at grid.Coord, reach int, wanted func(*host.Handle) bool) (list []lua.Value) {
	for _, child := range children(c, c.Tables.Level) {
		if h := c.HandleOf(child); h != nil && h.Thing().Pos.Distance(at) <= reach && wanted(h) {
			list = append(list, child)
		}
	}
	return list
}

func declareThings(d *host.Builder) {
	d.Property("thing.id", "string", "The id of its prototype.", func(_ *host.Call, h *host.Handle) lua.Value {
		return lua.String(h.Thing().ID)
	}, nil)
	d.Property("thing.uid", "int", "A number that no other being or item has.",
		func(_ *host.Call, h *host.Handle) lua.Value { return lua.Int(int(h.Thing().UID)) }, nil)
	d.Property("thing.x", "int", "Its column.", func(_ *host.Call, h *host.Handle) lua.Value { return lua.Int(h.Thing().Pos.X) }, nil)
	d.Property("thing.y", "int", "Its row.", func(_ *host.Call, h *host.Handle) lua.Value { return lua.Int(h.Thing().Pos.Y) }, nil)
	d.Property("thing.position", "coord", "Its square, as a new coord.",
		func(_ *host.Call, h *host.Handle) lua.Value { return host.NewCoord(h.Thing().Pos) }, nil)
	d.Property("thing.parent", "any", "The level, the being that carries it, or nil.", parent, nil)
	d.Property("thing.__proto", "table", "Its prototype.", func(_ *host.Call, h *host.Handle) lua.Value { return h.Proto }, nil)
	d.TextProperty("thing.name", "What the player knows it as.", func(_ *host.Call, h *host.Handle) *string { return &h.Thing().Name })
	d.IntProperty("thing.color", raw.U8, "Its colour.", func(_ *host.Call, h *host.Handle) *int { return &h.Thing().Color })
	d.Property("thing.picture", "int", "Its glyph, as a character code.",
		func(_ *host.Call, h *host.Handle) lua.Value { return lua.Int(h.Thing().Glyph) },
		func(c *host.Call, h *host.Handle, v lua.Value) {
			if glyph, isString := v.(lua.String); isString {
				h.Thing().Glyph = text.GlyphCode(string(glyph))
			} else {
				h.Thing().Glyph = raw.U16.Fit(c.Number(v))
			}
		})
	d.Property("thing.flags", "table", "Its own flags: flags[F] reads and writes a boolean.",
		func(_ *host.Call, h *host.Handle) lua.Value { return host.NewView(host.FlagsView, int(h.Thing().UID)) }, nil)
	d.Property("thing.resist", "table", "Its percentages under bullet, melee, shrapnel, acid, fire, plasma, cold, poison and pierce.",
		func(_ *host.Call, h *host.Handle) lua.Value { return host.NewView(host.ResistView, int(h.Thing().UID)) },
		func(c *host.Call, h *host.Handle, v lua.Value) {
			h.Thing().Resist = resistances(c.As("the value", v, host.KindTable, host.KindResist).Table)
		})
	for kind, name := range engine.ResistanceNames {
		d.Property("thing.res_"+name, "int", "The same as resist."+name+", but 0 where that is nil.",
			func(_ *host.Call, h *host.Handle) lua.Value { return lua.Int(h.Thing().Resist.Percent[kind]) },
			func(c *host.Call, h *host.Handle, v lua.Value) {
				h.Thing().Resist.Set(engine.Resistance(kind), raw.S16.Fit(c.Number(v)))
			})
	}
	for _, owner := range []string{"thing", "level"} {
		d.Property(owner+".__props", "table", "Its added properties.", func(_ *host.Call, h *host.Handle) lua.Value {
			if h.Away != nil && h.Props == nil {
				return lua.NewTable(0, 0)
			}
			return h.AddedTable()
		}, nil)
		d.Property(owner+".__ptr", "boolean", "True while it exists, and false once it is destroyed.",
			func(*host.Call, *host.Handle) lua.Value { return lua.True }, nil)
	}

	host.Bind3(d, "game_object:add_property(key: string, value = true)",
		"Adds a property, or overwrites one; it hides a built-in of that name.",
		func(c *host.Call, h *host.Handle, key, value lua.Value) {
			c.AddProperty(h, key, value)
		})
	host.Bind2(d, "game_object:children(type: string?) -> iterator", `Goes over what it holds; type is "being" or "item".`, giveChildren)
	host.Bind2(d, "being:items(type: string?) -> iterator", "Goes over its inventory and its equipment.", giveChildren)
	host.Bind1(d, "game_object:get_child_count() -> int", "Counts what it holds.", func(c *host.Call, h *host.Handle) {
		c.GiveInt(len(children(c, h)))
	})
	host.Bind1(d, "game_object:get_id() -> string", "The same as id.", func(c *host.Call, h *host.Handle) {
		c.Give(c.Get(h, lua.String("id")))
	})
	host.Bind1(d, "game_object:get_parent() -> any", "The same as parent.", func(c *host.Call, h *host.Handle) { c.Give(parent(c, h)) })
	host.Bind3(d, "game_object:get_property(key: string, default?) -> any", "The same as indexing it; a key that it lacks gives any default.",
		func(c *host.Call, h *host.Handle, key, otherwise lua.Value) {
			if otherwise != lua.Nil && !c.Has(h, key) {
				c.Give(otherwise)
			} else {
				c.Give(c.Get(h, key))
			}
		})
	host.Bind1(d, "game_object:get_type() -> string", `One of "being", "player", "item" and "level".`, func(c *host.Call, h *host.Handle) {
		c.GiveString(typeName(c, h))
	})
	host.Bind2(d, "game_object:has_property(key) -> boolean", "Whether it has an added property of that name.",
		func(c *host.Call, h *host.Handle, key lua.Value) {
			name, _ := key.(lua.String)
			c.GiveBool(h.Added(key) != lua.Nil || host.MindProperty(h.Being, string(name)) != lua.Nil)
		})
	host.Bind2(d, "game_object:remove_property(key: string)", "Removes an added property.",
		func(c *host.Call, h *host.Handle, key lua.Value) {
			c.AddProperty(h, key, lua.Nil)
		})
	host.Bind3(d, "game_object:set_property(key: string, value)", "The same as assigning to it.",
		func(c *host.Call, h *host.Handle, key, value lua.Value) {
			c.Set(h, key, value)
		})
	d.Ignored("game_object:add(...)", "Does nothing: use inv:add, level:drop_being or level:drop_item.")
	d.Ignored("game_object:register_hook(...)", "Does nothing: hooks come from the prototype.")

	host.Bind1(d, "thing:destroy()", "Removes it with no death, loot or kill count; an equipped item gets OnRemove.",
		func(c *host.Call, h *host.Handle) {
			switch b := h.Being; {
			case b == nil:
				c.Game.DestroyItem(h.Item)
			case b.IsPlayer:
				c.Fail("bad-argument", "the player cannot be destroyed; use player:kill()")
			default:
				c.Game.DestroyBeing(b)
			}
		})
	host.Bind2(d, "thing:displace(to: square)", "Moves it, with no test, cost or hook.", func(c *host.Call, h *host.Handle, to grid.Coord) {
		if h.Being != nil {
			c.Game.Relocate(h.Being, to)
		} else {
			c.Game.DisplaceItem(h.Item, to)
		}
	})
	host.Bind2(d, "thing:distance_to(other: point) -> int", "The game's distance to a square.",
		func(c *host.Call, h *host.Handle, other grid.Coord) {
			c.GiveInt(h.Thing().Pos.Distance(other))
		})
	host.Bind1(d, "thing:get_uid() -> int", "The same as uid.", func(c *host.Call, h *host.Handle) { c.GiveInt(int(h.Thing().UID)) })
	host.Bind1(d, "thing:is_being() -> boolean", "Whether it is a being.", func(c *host.Call, h *host.Handle) {
		c.GiveBool(h.Being != nil)
	})
	host.Bind1(d, "thing:is_item() -> boolean", "Whether it is an item.", func(c *host.Call, h *host.Handle) { c.GiveBool(h.Item != nil) })
	host.Bind1(d, "thing:is_visible() -> boolean", "Whether its square, or its carrier's, is in the player's view.",
		func(c *host.Call, h *host.Handle) {
			t := h.Thing()
			if it := h.Item; it != nil && it.Owner != 0 && h.Away == nil {
				t = &c.Game.Being(it.Owner).Thing
			}
			c.GiveBool(t.Placed && h.Away == nil && c.Game.Level.Lit(t.Pos, engine.Visible))
		})
	host.Bind2(d, "thing:siblings_in_range(range: int) -> iterator", "Goes over the other beings and items within a distance.",
		func(c *host.Call, h *host.Handle, reach int) {
			c.Give(Iterate(InRange(c, h.Thing().Pos, reach, func(other *host.Handle) bool { return other != h })))
		})
	d.Ignored("thing:play_sound(...)", "Does nothing: there is no sound.")
}

func declareUIDs(d *host.Builder) {
	d.Bind("uids.count() -> int", "How many beings and items exist.", func(c *host.Call) {
		c.GiveInt(population(c.Game))
	})
	host.Bind1(d, "uids.exists(uid: int) -> boolean", "Whether the being or item with that uid exists.", func(c *host.Call, uid int) {
		c.GiveBool(c.HandleWith(engine.UID(uid)) != nil)
	})
	host.Bind1(d, "uids.get(uid: int) -> thing?", "The being or item with that uid, or nil.", func(c *host.Call, uid int) {
		c.Give(c.ValueOf(engine.UID(uid)))
	})
}
