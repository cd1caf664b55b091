package dialect

import (
	"strings"

	"drl/api/internal/decl"
	"drl/api/internal/host"
	"drl/api/internal/raw"
	"drl/api/internal/things"
	"drl/engine"
	"drl/lua"
)

// bonuses are the names of the perks' hooks that give a number; innate adds the others that a being's prototype may have.
var bonuses, innate = func() (string, string) {
	var names strings.Builder
	for _, hook := range decl.OwnedHooks["perk"] {
		if hook.IsBonus() {
			names.WriteString(decl.Hooks[hook].Name + " ")
		}
	}
	return names.String(), names.String() + "OnPreAction OnPostAction OnPostMove OnFire OnFired OnDamage OnReceiveDamage OnKill OnCanMaxDamage"
}()

// perkOf registers a perk of those among some hooks that a definition has, and returns its id; or nil.
func (d definition) perkOf(suffix, hooks string) lua.Value {
	perk := lua.NewTable(0, 0)
	for name := range strings.FieldsSeq(hooks) {
		d.copyTo(perk, name, name)
	}
	if len(raw.StringKeys(perk)) == 0 {
		return lua.Nil
	}
	return d.Register(d.EnsureRegistry(host.Perks), raw.String(d.proto, "id")+suffix, perk, lua.Nil)
}

func (d definition) adaptBeing() {
	d.rename("accuracy", "tohit", "strength", "__strength")
	d.assume("min_lev", lua.Int(0))
	if corpse := d.get("corpse"); d.later && (raw.Is[lua.Number](corpse) || raw.Is[*lua.Table](corpse)) {
		d.proto.RawSetString("corpse", lua.True)
	}
	if mind := d.get("ai_type"); raw.Is[lua.String](mind) && d.API.IsLaterID("ais", d.VM.ToString(mind)) {
		d.proto.RawSetString("ai_type", d.Entry(host.AIs, mind).RawGetString("id"))
	}
	d.proto.RawSetString("__perk", d.perkOf("_nature", innate))
}

// acquire gives a being an item, or rounds of it; what does not fit lands at its feet.
func acquire(c *host.Call, b *engine.Being, what *host.Arg, count int) {
	for count > 0 && !b.Gone() {
		it := what.Item
		if it != nil {
			count = 0
		} else if it = things.CreateItem(c, what.Table, false); it == nil {
			return
		} else if it.Type != engine.Ammo {
			count--
		} else {
			it.Ammo = min(count, max(it.AmmoMax, 1))
			count -= it.Ammo
		}
		if it.Type == engine.Ammo {
			if it.Ammo = c.Game.AddAmmo(b, it.NID, it.Ammo); it.Ammo == 0 {
				c.Game.DestroyItem(it)
			}
		}
		if !it.Gone() && !c.Game.Give(b, it) {
			c.Game.DropItem(it, b.Pos)
		}
	}
}

func declareBeings(d *host.Builder) {
	d.Extend("being",
		"accuracy: int", "What DRL 0.10 calls tohit.",
		"strength: int", "Further dice for a blow with no melee weapon, which does 1d3.",
		innate+": function", "As a perk's, which it has from the start.",
		"targetsize melsprite spritemod: any", decl.NoEffect, "__strength __perk: any", "")
	d.Reword("being.corpse", "A cell id; or true, a number or { number, no_raise } to register <id>corpse.")

	free := d.Yielding()
	free.IntProperty("being.accuracy", raw.S8, "The same as tohit.", func(_ *host.Call, h *host.Handle) *int { return &h.Being.ToHit })
	free.IntProperty("being.strength", raw.U8, "Further dice for a blow with no melee weapon.",
		func(_ *host.Call, h *host.Handle) *int { return &h.Being.Strength })
	for name, doc := range map[string]string{
		"is_boss": "Gives a stock boss what BF_BOSS does, but its death does not win the game.",
		"master":  "No effect: monsters of one ai_group never turn on each other.",
	} {
		kept := lua.String("__" + name)
		free.Property("being."+name, "boolean", doc,
			func(_ *host.Call, h *host.Handle) lua.Value { return raw.First(h.Added(kept), lua.False) },
			func(c *host.Call, h *host.Handle, v lua.Value) { c.AddProperty(h, kept, v) })
	}
	free.Property("player.enemiesinvision", "int", "As beingsinvision, without itself.",
		func(c *host.Call, _ *host.Handle) lua.Value { return lua.Int(max(c.Game.Player.BeingsInView-1, 0)) }, nil)

	host.Bind3(d, "being:acquire(item: item|item_id, count: int = 1)",
		"Gives it items, or rounds of ammunition; what does not fit lands at its feet.", acquire)
	host.Bind1(d, "player:has_trait(trait: string) -> boolean", "Whether it has a rank in a trait.", func(c *host.Call, trait lua.Value) {
		c.GiveBool(things.TraitRank(c.Runtime, trait) > 0)
	})
	d.Ignored("player:set_achievement(...)", "Does nothing: use a badge.")
}
