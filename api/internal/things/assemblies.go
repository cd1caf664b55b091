package things

import (
	"strings"

	"drl/api/internal/content"
	"drl/api/internal/host"
	"drl/api/internal/raw"
	"drl/engine"
	"drl/lua"
)

// assemble offers the assembly that one more mod would complete, and reports
// whether it was made.
func assemble(c *host.Call, it *engine.Item, letter byte, tech int) bool {
	if !it.Is(engine.IFModified) || it.Is(engine.IFAssembled) {
		return false
	}
	c.Charge(host.SearchCost)
	for _, plan := range host.Entries(c.Registry[host.Assemblies]) {
		if !matches(c, plan, it, letter, tech) {
			continue
		}
		name := raw.String(plan, "name")
		if !c.Ask(engine.Question{Kind: engine.AskConfirm, Text: "Rebuild " + it.Title(true) + " as the assembly: " + name + "?"}).Yes {
			return false
		}
		c.Call(plan.RawGetString("OnApply"), c.ItemValue(it))
		it.Color, it.Mods = engine.LightCyan, ""
		it.Flags.Set(engine.IFModified, false)
		it.Flags.Set(engine.IFAssembled, true)
		if tech >= 2 {
			it.Flags.Set(engine.IFSingleMod, true)
		} else {
			it.Flags.Set(engine.IFNonModable, true)
		}
		countAssembly(c, plan.RawGetString("id"))
		c.Say("You rebuild it as " + it.Title(false) + ".")
		c.Scripts.AddHistory("On level @1 an assembly was built: " + name + ".")
		return true
	}
	return false
}

func matches(c *host.Call, plan *lua.Table, it *engine.Item, letter byte, tech int) bool {
	id, itemType, match := plan.RawGetString("request_id"), plan.RawGetString("request_type"), raw.Function(plan, "Match")
	return !it.Gone() && raw.Int(plan, "level") <= tech && content.Recipe(plan) == it.WithMod(letter) &&
		(id == lua.Nil || id == lua.String(it.ID)) && (itemType == lua.Nil || itemType == lua.Number(it.Type)) &&
		(match == nil || lua.Truthy(c.Call(match, c.ItemValue(it))))
}

// Salvage draws the id of the mod that a scavenger strips a gun down to, or "".
func (s Maker) Salvage(it *engine.Item) string {
	var ids []string
	if h := s.Handles[it.UID]; h != nil {
		for _, id := range raw.Elements(raw.Table(h.Proto, "scavenge")) {
			ids = append(ids, s.VM.ToString(id))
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
		for _, p := range host.Entries(s.Registry[host.Items]) {
			if raw.Bool(p, key) {
				ids = append(ids, raw.String(p, "id"))
			}
		}
	}
	if len(ids) == 0 {
		return ""
	}
	return ids[s.Game.Rand.Below(len(ids))]
}

func pickModItem(c *host.Call, b *engine.Being, letter byte, techbonus int) {
	var choices []*engine.Item
	for _, slot := range []engine.Slot{engine.SlotWeapon, engine.SlotArmor, engine.SlotBoots} {
		if it := b.Equipment[slot]; it != nil {
			choices = append(choices, it)
		}
	}
	var taker *engine.Item
	done := false
	c.Charge(host.PromptCost)
	if len(choices) == 0 || !b.IsPlayer {
		c.Say("You have nothing equipped to modify.")
	} else if it := c.Game.PickItem("Modify which item?", choices); it != nil {
		if done = assemble(c, it, letter, techbonus); !done && c.Game.CanMod(it, letter) {
			taker, done = it, true
		} else if !done {
			c.Say(engine.Capital(it.Title(true)) + " cannot take that mod.")
		}
	}
	c.GiveItem(taker)
	c.GiveBool(done)
}

var kindLetter = &host.Kind{
	Name: "letter", Noun: "a mod's letter",
	Accepts: func(_ *host.Runtime, v lua.Value) bool { return raw.Is[lua.String](v) },
	Convert: func(c *host.Call, a *host.Arg) {
		a.Text = strings.ToUpper(c.VM.ToString(a.Value))
		if len(a.Text) != 1 || a.Text < "A" || a.Text > "Z" {
			c.Fail("bad-argument", "a mod's letter is one of A to Z, got %s", raw.Quoted(a.Text))
		}
	},
	Gives: host.Gives(func(a *host.Arg) byte { return a.Text[0] }),
}

func declareAssemblies(d *host.Builder) {
	host.Bind3(d, "being:pick_mod_item(letter: letter, techbonus: int = 0) -> item?, boolean",
		"Asks the player what to modify: gives the item and true; nil and true if an assembly was made; or nil and false.",
		pickModItem)
	host.Bind2(d, "item:add_mod(letter: letter) -> boolean", "Counts a mod, if the item can take it; it changes no figures.",
		func(c *host.Call, it *engine.Item, letter byte) {
			fits := c.Game.CanMod(it, letter)
			if fits {
				it.Mods = it.WithMod(letter)
				it.Flags.Set(engine.IFModified, true)
			}
			c.GiveBool(fits)
		})
	host.Bind2(d, "item:can_mod(letter: letter) -> boolean", "Whether it can take that mod from the player.",
		func(c *host.Call, it *engine.Item, letter byte) {
			c.GiveBool(c.Game.CanMod(it, letter))
		})
	host.Bind3(d, "item:check_mod_array(letter: letter, techbonus: int = 0) -> boolean",
		"Offers the assembly that this mod would complete; true if it was made.",
		func(c *host.Call, it *engine.Item, letter byte, techbonus int) {
			c.GiveBool(assemble(c, it, letter, techbonus))
		})
	host.Bind1(d, "item:clear_mods()", "Forgets its mods; it changes no figures.", func(c *host.Call, it *engine.Item) { it.Mods = "" })
	host.Bind2(d, "item:get_mod(letter: letter) -> int", "Counts its mods of a letter.", func(c *host.Call, it *engine.Item, letter byte) {
		c.GiveInt(strings.Count(it.Mods, string(letter)))
	})
	host.Bind1(d, "item:get_mod_ids() -> table", "Lists the id of the pack behind each of its mods.", func(c *host.Call, it *engine.Item) {
		c.Charge(host.SearchCost)
		ids := lua.NewTable(0, 0)
		for _, letter := range it.Mods {
			for _, p := range host.Entries(c.Registry[host.Items]) {
				if raw.String(p, "mod_letter") == string(letter) {
					lua.Append(ids, p.RawGetString("id"))
					break
				}
			}
		}
		c.Give(ids)
	})
	host.Bind1(d, "item:get_mods() -> table", "Maps each letter of its mods to their count.", func(c *host.Call, it *engine.Item) {
		counts := lua.NewTable(0, 0)
		for _, letter := range it.Mods {
			counts.RawSetString(string(letter), lua.Int(strings.Count(it.Mods, string(letter))))
		}
		c.Give(counts)
	})
}
