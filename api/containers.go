package api

import (
	"slices"
	"strings"

	"drl/engine"
	"drl/engine/text"
	"drl/lua"
)

// slot reads a slot's name or number; NoSlot if it is neither.
func slotOf(key lua.Value) engine.Slot {
	if n, isNumber := key.(lua.Number); isNumber && n >= 0 && n < lua.Number(engine.SlotCount) {
		return engine.Slot(n)
	}
	name, _ := key.(lua.String)
	return engine.Slot(slices.Index(engine.SlotNames[:], strings.ToLower(string(name))))
}

func (s *scope) slot(key lua.Value) engine.Slot {
	slot := slotOf(key)
	if slot == engine.NoSlot {
		name := s.vm.ToString(key)
		s.fail("unknown-property", "%s is not a slot: they are %s%s", quoted(name), strings.Join(engine.SlotNames[:], ", "),
			text.DidYouMean(name, engine.SlotNames[:]))
	}
	return slot
}

// itemOf returns the item of an "item|item_id" argument, making it if need be.
func (s *scope) itemOf(a *arg) *engine.Item {
	if a.kind == kindItemID {
		return s.createItem(a.table, false)
	}
	return a.item
}

func (s *scope) equip(b *engine.Being, slot engine.Slot, v lua.Value) {
	if !lua.Truthy(v) {
		s.game.Equip(b, slot, nil)
		return
	}
	what := s.as("the value", v, kindItem, kindItemID)
	it := s.itemOf(&what)
	if it != nil && !it.Fits(slot) {
		if what.kind == kindItemID {
			s.game.DestroyItem(it)
		}
		s.fail("bad-argument", "%s does not go in the %s slot", quoted(it.ID), engine.SlotNames[slot])
	}
	s.game.Equip(b, slot, it)
}

// assign writes a table's string keys to an object as properties.
func (s *scope) assign(uid engine.UID, values *lua.Table) {
	what := s.what
	s.pairs(values, func(key, value lua.Value) {
		if h := s.handles[uid]; h != nil && is[lua.String](nil, key) {
			s.set(h, key, value)
			s.what = what
		}
	})
}

func (c *call) giveItems(list []*engine.Item, itemType *arg) {
	var values []lua.Value
	for _, it := range list {
		if it != nil && (!itemType.given() || itemType.n == int(it.Type)) {
			values = append(values, c.itemValue(it))
		}
	}
	c.give(iterate(values))
}

func (c *call) stow() {
	b, it := c.self.being, c.itemOf(&c.args[0])
	if it == nil {
		c.giveBool(false)
		return
	}
	c.assign(it.UID, orEmpty(c.args[1].value))
	stowed := c.game.Give(b, it)
	if !stowed && c.args[0].kind == kindItemID {
		c.game.DestroyItem(it)
	}
	c.giveBool(stowed)
}

func (c *call) destroyAll(list []*engine.Item) {
	for _, it := range slices.Clone(list) {
		if it != nil {
			c.game.DestroyItem(it)
		}
	}
}

func defineContainer(name string, of viewID, doc string) {
	declare("being."+name, name, doc, func(_ *scope, h *handle) lua.Value { return newView(of, int(h.being.UID)) }, nil)
	defineKind(name, "being's "+name, func(_ *Runtime, v lua.Value) bool { view := datumOf[view](v); return view != nil && view.of == of },
		func(s *scope, a *arg) { a.being = s.owner(datumOf[view](a.value)).being })
}

func init() {
	defineContainer("inv", inventoryView, "Its inventory; inv[id] is the first item of that id, or nil.")
	views[inventoryView] = viewAccess{"inv",
		func(s *scope, v *view, key lua.Value) lua.Value {
			id, _ := key.(lua.String)
			if method := methods["inv"][string(id)]; method != nil {
				return method
			}
			for _, it := range s.owner(v).being.Inventory {
				if it.ID == string(id) {
					return s.itemValue(it)
				}
			}
			return lua.Nil
		},
		func(*scope, *view, lua.Value, lua.Value) {}}
	defineContainer("eq", equipmentView,
		"Its slots: armor, weapon, boots and prepared. Assign an item, an id or nil; the old item is destroyed.")
	views[equipmentView] = viewAccess{"eq",
		func(s *scope, v *view, key lua.Value) lua.Value {
			if name, _ := key.(lua.String); methods["eq"][string(name)] != nil {
				return methods["eq"][string(name)]
			}
			return s.itemValue(s.owner(v).being.Equipment[s.slot(key)])
		},
		func(s *scope, v *view, key, value lua.Value) { s.equip(s.owner(v).being, s.slot(key), value) }}
	for _, name := range engine.SlotNames {
		variable("eq."+name, "item?", "The item in that slot.")
	}

	inventory := func(c *call) { c.giveItems(c.self.being.Inventory, &c.args[0]) }
	bind("inv:add(item: item|item_id, properties: table?) -> boolean", "Moves an item in, with no pickup hook; false if there is no room.",
		(*call).stow)
	bind("inv:clear()", "Destroys all that is in it.", func(c *call) { c.destroyAll(c.self.being.Inventory) })
	bind("inv:empty() -> boolean", "Whether it holds nothing.", func(c *call) { c.giveBool(len(c.self.being.Inventory) == 0) })
	bind("inv:items(itype: int?) -> iterator", "Goes over its items, or those of a type, oldest first.", inventory)
	bind("inv:size() -> int", "Counts its items.", func(c *call) { c.giveInt(len(c.self.being.Inventory)) })
	bind("eq:clear()", "Destroys all that is equipped.", func(c *call) { c.destroyAll(c.self.being.Equipment[:]) })
	bind("eq:empty() -> boolean", "Whether nothing is equipped.", func(c *call) {
		c.giveBool(c.self.being.Equipment == [engine.SlotCount]*engine.Item{})
	})
	bind("eq:items() -> iterator", "Goes over the equipped items in slot order.", func(c *call) {
		c.giveItems(c.self.being.Equipment[:], &arg{})
	})

	bind("being:add_inv_item(item: item|item_id, properties: table?) -> boolean", "The same as inv:add.", (*call).stow)
	bind("being:inv_items(itype: int?) -> iterator", "The same as inv:items.", inventory)
	bind("being:get_eq_item(slot) -> item?", "The same as reading eq[slot].", func(c *call) {
		c.giveItem(c.self.being.Equipment[c.slot(c.args[0].value)])
	})
	bind("being:set_eq_item(slot, item?)", "The same as writing eq[slot].", func(c *call) {
		c.equip(c.self.being, c.slot(c.args[0].value), c.args[1].value)
	})
	bind("being:select_slot_by_letter(letter: string) -> item?", "The item in the slot a, w, b or p.", func(c *call) {
		if slot := strings.Index("awbp", c.args[0].s); slot >= 0 && len(c.args[0].s) == 1 {
			c.giveItem(c.self.being.Equipment[slot])
		} else {
			c.give(lua.Nil)
		}
	})
	bind("being:set_items(set: string) -> int", "Counts its equipped pieces of an item set.", func(c *call) {
		c.giveInt(c.self.being.SetPieces(c.args[0].s))
	})
}
