package api

import (
	"strings"

	"drl/engine"
	"drl/lua"
)

// assemble offers the assembly that one more mod would complete, and reports
// whether it was made.
func (s *scope) assemble(it *engine.Item, letter byte, tech int) bool {
	if !it.Is(engine.IFModified) || it.Is(engine.IFAssembled) {
		return false
	}
	s.charge(searchCost)
	for _, plan := range entries(s.registry[assemblies]) {
		if !s.matches(plan, it, letter, tech) {
			continue
		}
		name := stringField(plan, "name")
		if !s.ask(engine.Question{Kind: engine.AskConfirm, Text: "Rebuild " + it.Title(true) + " as the assembly: " + name + "?"}).Yes {
			return false
		}
		s.call(plan.RawGetString("OnApply"), s.itemValue(it))
		it.Color, it.Mods = engine.LightCyan, ""
		it.Flags.Set(engine.IFModified, false)
		it.Flags.Set(engine.IFAssembled, true)
		if tech >= 2 {
			it.Flags.Set(engine.IFSingleMod, true)
		} else {
			it.Flags.Set(engine.IFNonModable, true)
		}
		s.countAssembly(plan.RawGetString("id"))
		s.say("You rebuild it as " + it.Title(false) + ".")
		scripts{s.Runtime}.AddHistory("On level @1 an assembly was built: " + name + ".")
		return true
	}
	return false
}

func (s *scope) matches(plan *lua.Table, it *engine.Item, letter byte, tech int) bool {
	id, itemType, match := plan.RawGetString("request_id"), plan.RawGetString("request_type"), functionField(plan, "Match")
	return !it.Gone() && intField(plan, "level") <= tech && recipe(plan) == it.WithMod(letter) &&
		(id == lua.Nil || id == lua.String(it.ID)) && (itemType == lua.Nil || itemType == lua.Number(it.Type)) &&
		(match == nil || lua.Truthy(s.call(match, s.itemValue(it))))
}

func (s scripts) Salvage(it *engine.Item) string {
	var ids []string
	if h := s.handles[it.UID]; h != nil {
		for _, id := range elements(tableField(h.proto, "scavenge")) {
			ids = append(ids, s.vm.ToString(id))
		}
	}
	grade := "dis_other"
	if it.Is(engine.IFUnique) {
		grade = "dis_unique"
	} else if it.Is(engine.IFExotic) {
		grade = "dis_exotic"
	}
	for _, key := range []string{grade, "mod_letter"} {
		if len(ids) > 0 {
			break
		}
		for _, p := range entries(s.registry[items]) {
			if boolField(p, key) {
				ids = append(ids, stringField(p, "id"))
			}
		}
	}
	if len(ids) == 0 {
		return ""
	}
	return ids[s.game.Rand.Below(len(ids))]
}

func (c *call) pickModItem() {
	b, letter := c.self.being, byte(c.args[0].n)
	var choices []*engine.Item
	for _, slot := range []engine.Slot{engine.SlotWeapon, engine.SlotArmor, engine.SlotBoots} {
		if it := b.Equipment[slot]; it != nil {
			choices = append(choices, it)
		}
	}
	var taker *engine.Item
	done := false
	c.charge(promptCost)
	if len(choices) == 0 || !b.IsPlayer {
		c.say("You have nothing equipped to modify.")
	} else if it := c.game.PickItem("Modify which item?", choices); it != nil {
		if done = c.assemble(it, letter, c.args[1].n); !done && c.game.CanMod(it, letter) {
			taker, done = it, true
		} else if !done {
			c.say(engine.Capital(it.Title(true)) + " cannot take that mod.")
		}
	}
	c.giveItem(taker)
	c.giveBool(done)
}

func init() {
	defineKind("letter", "a mod's letter", is[lua.String], func(s *scope, a *arg) {
		a.s = strings.ToUpper(s.vm.ToString(a.value))
		if len(a.s) != 1 || a.s < "A" || a.s > "Z" {
			s.fail("bad-argument", "a mod's letter is one of A to Z, got %s", quoted(a.s))
		}
		a.n = int(a.s[0])
	})
	bind("being:pick_mod_item(letter: letter, techbonus: int = 0) -> item?, boolean",
		"Asks the player what to modify: gives the item and true; nil and true if an assembly was made; or nil and false.",
		(*call).pickModItem)
	bind("item:add_mod(letter: letter) -> boolean", "Counts a mod, if the item can take it; it changes no figures.", func(c *call) {
		it, letter := c.self.item, byte(c.args[0].n)
		fits := c.game.CanMod(it, letter)
		if fits {
			it.Mods = it.WithMod(letter)
			it.Flags.Set(engine.IFModified, true)
		}
		c.giveBool(fits)
	})
	bind("item:can_mod(letter: letter) -> boolean", "Whether it can take that mod from the player.", func(c *call) {
		c.giveBool(c.game.CanMod(c.self.item, byte(c.args[0].n)))
	})
	bind("item:check_mod_array(letter: letter, techbonus: int = 0) -> boolean",
		"Offers the assembly that this mod would complete; true if it was made.", func(c *call) {
			c.giveBool(c.assemble(c.self.item, byte(c.args[0].n), c.args[1].n))
		})
	bind("item:clear_mods()", "Forgets its mods; it changes no figures.", func(c *call) { c.self.item.Mods = "" })
	bind("item:get_mod(letter: letter) -> int", "Counts its mods of a letter.", func(c *call) {
		c.giveInt(strings.Count(c.self.item.Mods, c.args[0].s))
	})
	bind("item:get_mod_ids() -> table", "Lists the id of the pack behind each of its mods.", func(c *call) {
		c.charge(searchCost)
		ids := lua.NewTable(0, 0)
		for _, letter := range c.self.item.Mods {
			for _, p := range entries(c.registry[items]) {
				if stringField(p, "mod_letter") == string(letter) {
					lua.Append(ids, p.RawGetString("id"))
					break
				}
			}
		}
		c.give(ids)
	})
	bind("item:get_mods() -> table", "Maps each letter of its mods to their count.", func(c *call) {
		counts := lua.NewTable(0, 0)
		for _, letter := range c.self.item.Mods {
			counts.RawSetString(string(letter), lua.Int(strings.Count(c.self.item.Mods, string(letter))))
		}
		c.give(counts)
	})
}
