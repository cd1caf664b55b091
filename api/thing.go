package api

import (
	"drl/engine"
	"drl/engine/text"
	"drl/lua"
)

func (s *scope) parent(h *handle) lua.Value {
	switch {
	case h.thing() == nil:
		return lua.Nil
	case h.thing().Placed:
		return s.tables.level.table
	case h.item != nil:
		return s.valueOf(h.item.Owner)
	}
	return lua.Nil
}

func (s *scope) typeName(h *handle) string {
	class, _ := s.classOf(h)
	return class.name
}

// children lists the beings and items that an object holds.
func (s *scope) children(h *handle) []lua.Value {
	var list []lua.Value
	carried := []*engine.Item(nil)
	if h.being != nil {
		carried = h.being.Belongings()
	} else if h.item == nil {
		for _, b := range s.game.Level.Beings {
			list = append(list, s.beingValue(b))
		}
		carried = s.game.Level.Items
	}
	for _, it := range carried {
		list = append(list, s.itemValue(it))
	}
	s.chargeEach(len(list), 5)
	return list
}

// iterate goes over the things of a list that still exist when their turn comes.
func iterate(things []lua.Value) lua.Value {
	return thingIterator.Closure(newCursor(), listOf(things...))
}

var thingIterator = newIterator("things", func(s scope, n *cursor) lua.Value {
	for list := orEmpty(lua.Upvalue(s.L, 1)); ; {
		n[0]++
		if v := lua.At(list, n[0]); v == lua.Nil || s.handleOf(v) != nil {
			return v
		}
	}
})

func (c *call) giveChildren() {
	var list []lua.Value
	for _, child := range c.children(c.handleOf(c.self.value)) {
		name := c.typeName(c.handleOf(child))
		if want := c.args[0].s; want == "" || want == name || want == "being" && name == "player" {
			list = append(list, child)
		}
	}
	c.give(iterate(list))
}

func init() {
	declare("thing.id", "string", "The id of its prototype.", func(_ *scope, h *handle) lua.Value { return lua.String(h.thing().ID) }, nil)
	declare("thing.uid", "int", "A number that no other being or item has.",
		func(_ *scope, h *handle) lua.Value { return lua.Int(int(h.thing().UID)) }, nil)
	declare("thing.x", "int", "Its column.", func(_ *scope, h *handle) lua.Value { return lua.Int(h.thing().Pos.X) }, nil)
	declare("thing.y", "int", "Its row.", func(_ *scope, h *handle) lua.Value { return lua.Int(h.thing().Pos.Y) }, nil)
	declare("thing.position", "coord", "Its square, as a new coord.",
		func(_ *scope, h *handle) lua.Value { return newCoord(h.thing().Pos) }, nil)
	declare("thing.parent", "any", "The level, the being that carries it, or nil.", (*scope).parent, nil)
	declare("thing.__proto", "table", "Its prototype.", func(_ *scope, h *handle) lua.Value { return h.proto }, nil)
	declareText("thing.name", "What the player knows it as.", func(_ *scope, h *handle) *string { return &h.thing().Name })
	declareInt("thing.color", u8, "Its colour.", func(_ *scope, h *handle) *int { return &h.thing().Color })
	declare("thing.picture", "int", "Its glyph, as a character code.",
		func(_ *scope, h *handle) lua.Value { return lua.Int(h.thing().Glyph) },
		func(s *scope, h *handle, v lua.Value) {
			if glyph, isString := v.(lua.String); isString {
				h.thing().Glyph = text.GlyphCode(string(glyph))
			} else {
				h.thing().Glyph = u16.fit(s.number(v))
			}
		})
	declare("thing.flags", "table", "Its own flags: flags[F] reads and writes a boolean.",
		func(_ *scope, h *handle) lua.Value { return newView(flagsView, int(h.thing().UID)) }, nil)
	declare("thing.resist", "table", "Its percentages under bullet, melee, shrapnel, acid, fire and plasma.",
		func(_ *scope, h *handle) lua.Value { return newView(resistView, int(h.thing().UID)) },
		func(s *scope, h *handle, v lua.Value) {
			h.thing().Resist = resistances(s.as("the value", v, kindTable, kindResist).table)
		})
	for kind, name := range engine.ResistanceNames {
		declare("thing.res_"+name, "int", "The same as resist."+name+", but 0 where that is nil.",
			func(_ *scope, h *handle) lua.Value { return lua.Int(h.thing().Resist.Percent[kind]) },
			func(s *scope, h *handle, v lua.Value) {
				h.thing().Resist.Set(engine.Resistance(kind), s16.fit(s.number(v)))
			})
	}
	for _, owner := range []string{"thing", "level"} {
		declare(owner+".__props", "table", "Its added properties.", func(_ *scope, h *handle) lua.Value { return h.addedTable() }, nil)
		declare(owner+".__ptr", "boolean", "True while it exists, and false once it is destroyed.",
			func(*scope, *handle) lua.Value { return lua.True }, nil)
	}

	self := func(c *call) *handle { return c.handleOf(c.self.value) }
	bind("game_object:add_property(key: string, value = true)", "Adds a property, or overwrites one; it hides a built-in of that name.",
		func(c *call) {
			c.addProperty(self(c), c.args[0].value, c.args[1].value)
		})
	bind("game_object:children(type: string?) -> iterator", `Goes over what it holds; type is "being" or "item".`, (*call).giveChildren)
	bind("being:items(type: string?) -> iterator", "Goes over its inventory and its equipment.", (*call).giveChildren)
	bind("game_object:get_child_count() -> int", "Counts what it holds.", func(c *call) { c.giveInt(len(c.children(self(c)))) })
	bind("game_object:get_id() -> string", "The same as id.", func(c *call) { c.give(c.get(self(c), lua.String("id"))) })
	bind("game_object:get_parent() -> any", "The same as parent.", func(c *call) { c.give(c.parent(self(c))) })
	bind("game_object:get_property(key: string) -> any", "The same as indexing it.", func(c *call) {
		c.give(c.get(self(c), c.args[0].value))
	})
	bind("game_object:get_type() -> string", `One of "being", "player", "item" and "level".`, func(c *call) {
		c.giveString(c.typeName(self(c)))
	})
	bind("game_object:has_property(key) -> boolean", "Whether it has an added property of that name.", func(c *call) {
		name, _ := c.args[0].value.(lua.String)
		c.giveBool(self(c).added(c.args[0].value) != lua.Nil || mindProperty(c.self.being, string(name)) != lua.Nil)
	})
	bind("game_object:remove_property(key: string)", "Removes an added property.", func(c *call) {
		c.addProperty(self(c), c.args[0].value, lua.Nil)
	})
	bind("game_object:set_property(key: string, value)", "The same as assigning to it.", func(c *call) {
		c.set(self(c), c.args[0].value, c.args[1].value)
	})
	ignored("game_object:add(...)", "Does nothing: use inv:add, level:drop_being or level:drop_item.")
	ignored("game_object:register_hook(...)", "Does nothing: hooks come from the prototype.")

	bind("thing:destroy()", "Removes it with no death, loot or kill count; an equipped item gets OnRemove.", func(c *call) {
		switch b := c.self.being; {
		case b == nil:
			c.game.DestroyItem(c.self.item)
		case b.IsPlayer:
			c.fail("bad-argument", "the player cannot be destroyed; use player:kill()")
		default:
			c.game.DestroyBeing(b)
		}
	})
	bind("thing:displace(to: square)", "Moves it, with no test, cost or hook.", func(c *call) {
		if c.self.being != nil {
			c.game.Relocate(c.self.being, c.args[0].at)
		} else {
			c.game.DisplaceItem(c.self.item, c.args[0].at)
		}
	})
	bind("thing:distance_to(other: point) -> int", "The game's distance to a square.", func(c *call) {
		c.giveInt(c.self.thing().Pos.Distance(c.args[0].at))
	})
	bind("thing:get_uid() -> int", "The same as uid.", func(c *call) { c.giveInt(int(c.self.thing().UID)) })
	bind("thing:is_being() -> boolean", "Whether it is a being.", func(c *call) { c.giveBool(c.self.being != nil) })
	bind("thing:is_item() -> boolean", "Whether it is an item.", func(c *call) { c.giveBool(c.self.item != nil) })
	bind("thing:is_visible() -> boolean", "Whether its square, or its carrier's, is in the player's view.", func(c *call) {
		t := c.self.thing()
		if it := c.self.item; it != nil && it.Owner != 0 {
			t = &c.game.Being(it.Owner).Thing
		}
		c.giveBool(t.Placed && c.game.Level.Lit(t.Pos, engine.Visible))
	})
	bind("thing:siblings_in_range(range: int) -> iterator", "Goes over the other beings and items within a distance.", func(c *call) {
		c.give(iterate(c.inRange(c.self.thing().Pos, c.args[0].n, func(h *handle) bool { return h != self(c) })))
	})
	ignored("thing:play_sound(...)", "Does nothing: there is no sound.")
}
