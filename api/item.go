package api

import (
	"drl/engine"
	"drl/lua"
)

func damaged(it *engine.Item) bool {
	return it.Durability < it.MaxDurability && !it.Is(engine.IFNoRepair)
}

func init() {
	for _, p := range []struct {
		name   string
		limits bounds
		doc    string
		field  func(*engine.Item) *int
	}{
		{"acc", s8, "Added to accuracy.", func(it *engine.Item) *int { return &it.Accuracy }},
		{"altfire", u8, "An ALT_ constant.", func(it *engine.Item) *int { return (*int)(&it.AltFire) }},
		{"altreload", u8, "A RELOAD_ constant.", func(it *engine.Item) *int { return (*int)(&it.AltReload) }},
		{"ammo", u16, "The rounds in it; on other items, a spare number.", func(it *engine.Item) *int { return &it.Ammo }},
		{"ammoid", u16, "The nid of its ammunition.", func(it *engine.Item) *int { return &it.AmmoID }},
		{"ammomax", u16, "The most rounds that it holds.", func(it *engine.Item) *int { return &it.AmmoMax }},
		{"armor", u8, "Its protection; a wielded weapon's counts too.", func(it *engine.Item) *int { return &it.Armor }},
		{"blastradius", u8, "The radius of its explosion; 0 for none.", func(it *engine.Item) *int { return &it.BlastRadius }},
		{"damage_add", anyInt, "Added to its dice.", func(it *engine.Item) *int { return &it.Damage.Bonus }},
		{"damage_dice", u16, "How many dice it rolls.", func(it *engine.Item) *int { return &it.Damage.Count }},
		{"damage_sides", u16, "How many sides its dice have.", func(it *engine.Item) *int { return &it.Damage.Sides }},
		{"damagetype", u8, "A DAMAGE_ constant.", func(it *engine.Item) *int { return (*int)(&it.DamageType) }},
		{"dodgemod", s16, "The percent that it adds to dodging.", func(it *engine.Item) *int { return &it.DodgeMod }},
		{"durability", u16, "The wear that it has left.", func(it *engine.Item) *int { return &it.Durability }},
		{"itype", u8, "Its ITEMTYPE_ constant.", func(it *engine.Item) *int { return (*int)(&it.Type) }},
		{"knockmod", s16, "The percent that it adds to knockback.", func(it *engine.Item) *int { return &it.KnockMod }},
		{"maxdurability", u16, "Its durability when whole.", func(it *engine.Item) *int { return &it.MaxDurability }},
		{"missile", u16, "A nid in missiles or, with IF_SHOTGUN, in shotguns.", func(it *engine.Item) *int { return &it.Missile }},
		{"movemod", s16, "The percent that it takes off the time of a step.", func(it *engine.Item) *int { return &it.MoveMod }},
		{"rechargeamount", u8, "Rounds or durability regained an action.", func(it *engine.Item) *int { return &it.RechargeAmount }},
		{"rechargedelay", u8, "Actions after use before it recharges.", func(it *engine.Item) *int { return &it.RechargeDelay }},
		{"rechargelimit", u8, "Where recharging stops; 0 for the maximum.", func(it *engine.Item) *int { return &it.RechargeLimit }},
		{"reloadtime", u8, "Tenths of a second that a reload takes.", func(it *engine.Item) *int { return &it.ReloadTime }},
		{"shotcost", u8, "Rounds a projectile; 0 counts as 1.", func(it *engine.Item) *int { return &it.ShotCost }},
		{"shots", u8, "Projectiles a volley; 0 counts as 1.", func(it *engine.Item) *int { return &it.Shots }},
		{"usetime", u8, "Tenths of a second that an attack takes.", func(it *engine.Item) *int { return &it.UseTime }},
	} {
		declareInt("item."+p.name, p.limits, p.doc, func(_ *scope, h *handle) *int { return p.field(h.item) })
	}
	declare("item.desc", "string", "Its name with its present figures.",
		func(_ *scope, h *handle) lua.Value { return lua.String(h.item.Describe()) }, nil)

	bind("item.new(id: item_id, on_floor: boolean?) -> item?",
		"Makes an item that is not placed yet; on_floor scales ammunition for the difficulty.", func(c *call) {
			c.giveItem(c.createItem(c.args[0].table, c.args[1].truthy()))
		})
	bind("item:can_overcharge(warning: string?) -> boolean", "Asks the player to overcharge a full gun, which its next shot then destroys.",
		func(c *call) {
			it := c.self.item
			switch {
			case it.Is(engine.IFDestroy):
				c.say("It is overcharged already.")
			case it.Ammo < it.AmmoMax:
				c.say("Only a full magazine can be overcharged.")
			case c.ask(engine.Question{
				Kind: engine.AskConfirm, Strong: true, Text: shortened("Overcharge " + it.Title(true) + "? " + c.args[0].s),
			}).Yes:
				it.Flags.Set(engine.IFDestroy, true)
				it.Flags.Set(engine.IFNoUnload, true)
				it.Name = shortened("overcharged " + it.Name)
				c.giveBool(true)
				return
			}
			c.giveBool(false)
		})
	bind("item:fix(amount: int?) -> boolean", "Restores durability, by default all of it; true if it is then whole.", func(c *call) {
		it := c.self.item
		if c.args[0].given() {
			it.Durability = max(min(it.Durability+c.args[0].n, it.MaxDurability), 0)
		} else {
			it.Durability = it.MaxDurability
		}
		c.giveBool(!damaged(it))
	})
	bind("item:is_damaged() -> boolean", "Whether it is worn and can be repaired.", func(c *call) { c.giveBool(damaged(c.self.item)) })
}
