package things

import (
	"slices"
	"strings"

	"drl/api/internal/host"
	"drl/api/internal/raw"
	"drl/engine"
	"drl/engine/text"
	"drl/lua"
)

// slotOf reads a slot's name or number; NoSlot if it is neither.
func slotOf(key lua.Value) engine.Slot {
	if n, isNumber := key.(lua.Number); isNumber && n >= 0 && n < lua.Number(engine.SlotCount) {
		return engine.Slot(n)
	}
	name, _ := key.(lua.String)
	return engine.Slot(slices.Index(engine.SlotNames[:], strings.ToLower(string(name))))
}

func slotNamed(c *host.Call, key lua.Value) engine.Slot {
	slot := slotOf(key)
	if slot == engine.NoSlot {
		name := c.VM.ToString(key)
		c.Fail("unknown-property", "%s is not a slot: they are %s%s", raw.Quoted(name), strings.Join(engine.SlotNames[:], ", "),
			text.DidYouMean(name, engine.SlotNames[:]))
	}
	return slot
}

// itemOf returns the item of an "item|item_id" argument, making it if need be.
func itemOf(c *host.Call, a *host.Arg) *engine.Item {
	if a.Kind == host.KindItemID {
		return CreateItem(c, a.Table, false)
	}
	return a.Item
}

func equip(c *host.Call, b *engine.Being, slot engine.Slot, v lua.Value) {
	if !lua.Truthy(v) {
		c.Game.Equip(b, slot, nil)
		return
	}
	what := c.As("the value", v, host.KindItem, host.KindItemID)
	it := itemOf(c, &what)
	if it != nil && !it.Fits(slot) {
		if what.Kind == host.KindItemID {
			c.Game.DestroyItem(it)
		}
		c.Fail("bad-argument", "%s does not go in the %s slot", raw.Quoted(it.ID), engine.SlotNames[slot])
	}
	c.Game.Equip(b, slot, it)
}

// Assign writes a table's string keys to an object as properties.
func Assign(c *host.Call, uid engine.UID, values *lua.Table) {
	what := c.What
	c.Pairs(values, func(key, value lua.Value) {
		if h := c.Handles[uid]; h != nil && raw.Is[lua.String](key) {
			c.Set(h, key, value)
			c.What = what
		}
	})
}

func giveItems(c *host.Call, list []*engine.Item, itemType host.Optional[int]) {
	var values []lua.Value
	for _, it := range list {
		if it != nil && (!itemType.Given || itemType.Value == int(it.Type)) {
			values = append(values, c.ItemValue(it))
		}
	}
	c.Give(Iterate(values))
}

func stow(c *host.Call, b *engine.Being, what *host.Arg, properties host.Optional[*lua.Table]) {
	it := itemOf(c, what)
	if it == nil {
		c.GiveBool(false)
		return
	}
	Assign(c, it.UID, properties.Or(raw.Empty))
	stowed := c.Game.Give(b, it)
	if !stowed && what.Kind == host.KindItemID {
		c.Game.DestroyItem(it)
	}
	c.GiveBool(stowed)
}

func giveInventory(c *host.Call, b *engine.Being, itype host.Optional[int]) {
	giveItems(c, b.Inventory, itype)
}

func destroyAll(c *host.Call, list []*engine.Item) {
	for _, it := range slices.Clone(list) {
		if it != nil {
			c.Game.DestroyItem(it)
		}
	}
}

func containerKind(name string, of host.ViewID) *host.Kind {
	return &host.Kind{
		Name: name, Noun: "being's " + name, Accepts: host.IsView(of),
		Convert: func(c *host.Call, a *host.Arg) {
			owner := c.Owner(raw.DatumOf[host.View](a.Value))
			c.MustBeHere(owner)
			a.Being = owner.Being
		},
		Gives: host.Gives(func(a *host.Arg) *engine.Being { return a.Being }),
	}
}

func declareContainer(d *host.Builder, name string, of host.ViewID, doc string) {
	d.Property("being."+name, name, doc, func(_ *host.Call, h *host.Handle) lua.Value { return host.NewView(of, int(h.Being.UID)) }, nil)
}

func declareContainers(d *host.Builder) {
	declareContainer(d, "inv", host.InventoryView, "Its inventory; inv[id] is the first item of that id, or nil.")
	d.View(host.InventoryView, "inv",
		func(c *host.Call, v *host.View, key lua.Value) lua.Value {
			id, _ := key.(lua.String)
			if method := c.API.Methods["inv"][string(id)]; method != nil {
				return method
			}
			for _, it := range c.Owner(v).Being.Inventory {
				if it.ID == string(id) {
					return c.ItemValue(it)
				}
			}
			return lua.Nil
		},
		func(*host.Call, *host.View, lua.Value, lua.Value) {})
	declareContainer(d, "eq", host.EquipmentView,
		"Its slots: armor, weapon, boots and prepared. Assign an item, an id or nil; the old item is destroyed.")
	d.View(host.EquipmentView, "eq",
		func(c *host.Call, v *host.View, key lua.Value) lua.Value {
			if name, _ := key.(lua.String); c.API.Methods["eq"][string(name)] != nil {
				return c.API.Methods["eq"][string(name)]
			}
			return c.ItemValue(c.Owner(v).Being.Equipment[slotNamed(c, key)])
		},
		func(c *host.Call, v *host.View, key, value lua.Value) {
			equip(c, c.Owner(v).Being, slotNamed(c, key), value)
		})
	for _, name := range engine.SlotNames {
		d.Variable("eq."+name, "item?", "The item in that slot.")
	}

	host.Bind3(d, "inv:add(item: item|item_id, properties: table?) -> boolean",
		"Moves an item in, with no pickup hook; false if there is no room.",
		stow)
	host.Bind1(d, "inv:clear()", "Destroys all that is in it.", func(c *host.Call, b *engine.Being) { destroyAll(c, b.Inventory) })
	host.Bind1(d, "inv:empty() -> boolean", "Whether it holds nothing.", func(c *host.Call, b *engine.Being) {
		c.GiveBool(len(b.Inventory) == 0)
	})
	host.Bind2(d, "inv:items(itype: int?) -> iterator", "Goes over its items, or those of a type, oldest first.", giveInventory)
	host.Bind1(d, "inv:size() -> int", "Counts its items.", func(c *host.Call, b *engine.Being) { c.GiveInt(len(b.Inventory)) })
	host.Bind1(d, "eq:clear()", "Destroys all that is equipped.", func(c *host.Call, b *engine.Being) { destroyAll(c, b.Equipment[:]) })
	host.Bind1(d, "eq:empty() -> boolean", "Whether nothing is equipped.", func(c *host.Call, b *engine.Being) {
		c.GiveBool(b.Equipment == [engine.SlotCount]*engine.Item{})
	})
	host.Bind1(d, "eq:items() -> iterator", "Goes over the equipped items in slot order.", func(c *host.Call, b *engine.Being) {
		giveItems(c, b.Equipment[:], host.Optional[int]{})
	})

	host.Bind3(d, "being:add_inv_item(item: item|item_id, properties: table?) -> boolean", "The same as inv:add.", stow)
	host.Bind2(d, "being:inv_items(itype: int?) -> iterator", "The same as inv:items.", giveInventory)
	host.Bind2(d, "being:get_eq_item(slot) -> item?", "The same as reading eq[slot].", func(c *host.Call, b *engine.Being, slot lua.Value) {
		c.GiveItem(b.Equipment[slotNamed(c, slot)])
	})
	host.Bind3(d, "being:set_eq_item(slot, item?)", "The same as writing eq[slot].",
		func(c *host.Call, b *engine.Being, slot, it lua.Value) {
			equip(c, b, slotNamed(c, slot), it)
		})
	host.Bind2(d, "being:select_slot_by_letter(letter: string) -> item?", "The item in the slot a, w, b or p.",
		func(c *host.Call, b *engine.Being, letter string) {
			if slot := strings.Index("awbp", letter); slot >= 0 && len(letter) == 1 {
				c.GiveItem(b.Equipment[slot])
			} else {
				c.Give(lua.Nil)
			}
		})
	host.Bind2(d, "being:set_items(set: string) -> int", "Counts its equipped pieces of an item set.",
		func(c *host.Call, b *engine.Being, set string) {
			c.GiveInt(b.SetPieces(set))
		})
}
