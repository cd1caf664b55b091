package things

import (
	"cmp"

	"drl/api/internal/host"
	"drl/api/internal/raw"
	"drl/engine"
	"drl/engine/text"
	"drl/lua"
)

func damaged(it *engine.Item) bool {
	return it.Durability < it.MaxDurability && !it.Is(engine.IFNoRepair)
}

// DescribeItem returns an item's name and figures, with what the player's
// senses tell of a lever.
func DescribeItem(r *host.Runtime, it *engine.Item) (name string) {
	if proto := r.ProtoOf(&it.Thing); it.Type == engine.Lever && r.IsLater(raw.Function(proto, "OnDescribe")) {
		r.Game.Preview(func() {
			said, _ := r.RunHook("item", proto, "OnDescribe", lua.HookBudget, r.ItemValue(it))
			given, _ := said.(lua.String)
			name = text.FromBraces(raw.Shortened(string(given)))
		})
	}
	return cmp.Or(name, Sensed(r, it))
}

// Sensed is [DescribeItem] without a lever's own hook.
func Sensed(r *host.Runtime, it *engine.Item) string {
	hero, proto := r.Game.Hero(), r.ProtoOf(&it.Thing)
	switch {
	case it.Goods.Counter:
		return it.Name + " (shop)"
	case it.Type == engine.Lever && hero.Is(engine.BFLeverSense2):
		return it.Name + " (" + raw.Shortened(raw.String(proto, "desc")) + ")"
	case it.Type == engine.Lever && hero.Is(engine.BFLeverSense1):
		return it.Name + " (" + raw.Shortened(raw.String(proto, "good")) + ")"
	}
	return it.Describe()
}

func declareItems(d *host.Builder) {
	for _, p := range []struct {
		name   string
		limits raw.Bounds
		doc    string
		field  func(*engine.Item) *int
	}{
		{"acc", raw.S8, "Added to accuracy.", func(it *engine.Item) *int { return &it.Accuracy }},
		{"altfire", raw.U8, "An ALT_ constant.", func(it *engine.Item) *int { return (*int)(&it.AltFire) }},
		{"altreload", raw.U8, "A RELOAD_ constant.", func(it *engine.Item) *int { return (*int)(&it.AltReload) }},
		{"ammo", raw.U16, "The rounds in it; on other items, a spare number.", func(it *engine.Item) *int { return &it.Ammo }},
		{"ammoid", raw.U16, "The nid of its ammunition.", func(it *engine.Item) *int { return &it.AmmoID }},
		{"ammomax", raw.U16, "The most rounds that it holds.", func(it *engine.Item) *int { return &it.AmmoMax }},
		{"armor", raw.U8, "Its protection; a wielded weapon's counts too.", func(it *engine.Item) *int { return &it.Armor }},
		{"blastradius", raw.U8, "The radius of its explosion; 0 for none.", func(it *engine.Item) *int { return &it.BlastRadius }},
		{"damage_add", raw.AnyInt, "Added to its dice.", func(it *engine.Item) *int { return &it.Damage.Bonus }},
		{"damage_dice", raw.U16, "How many dice it rolls.", func(it *engine.Item) *int { return &it.Damage.Count }},
		{"damage_sides", raw.U16, "How many sides its dice have.", func(it *engine.Item) *int { return &it.Damage.Sides }},
		{"damagetype", raw.U8, "A DAMAGE_ constant.", func(it *engine.Item) *int { return (*int)(&it.DamageType) }},
		{"dodgemod", raw.S16, "The percent that it adds to dodging.", func(it *engine.Item) *int { return &it.DodgeMod }},
		{"durability", raw.U16, "The wear that it has left.", func(it *engine.Item) *int { return &it.Durability }},
		{"itype", raw.U8, "Its ITEMTYPE_ constant.", func(it *engine.Item) *int { return (*int)(&it.Type) }},
		{"knockmod", raw.S16, "The percent that it adds to knockback.", func(it *engine.Item) *int { return &it.KnockMod }},
		{"maxdurability", raw.U16, "Its durability when whole.", func(it *engine.Item) *int { return &it.MaxDurability }},
		{"missile", raw.U16, "A nid in missiles or, with IF_SHOTGUN, in shotguns.", func(it *engine.Item) *int { return &it.Missile }},
		{"movemod", raw.S16, "The percent that it takes off the time of a step.", func(it *engine.Item) *int { return &it.MoveMod }},
		{"rechargeamount", raw.U8, "Rounds or durability regained an action.", func(it *engine.Item) *int { return &it.RechargeAmount }},
		{"rechargedelay", raw.U8, "Actions after use before it recharges.", func(it *engine.Item) *int { return &it.RechargeDelay }},
		{"rechargelimit", raw.U8, "Where recharging stops; 0 for the maximum.", func(it *engine.Item) *int { return &it.RechargeLimit }},
		{"reloadtime", raw.U8, "Tenths of a second that a reload takes.", func(it *engine.Item) *int { return &it.ReloadTime }},
		{"shotcost", raw.U8, "Rounds a projectile; 0 counts as 1.", func(it *engine.Item) *int { return &it.ShotCost }},
		{"shots", raw.U8, "Projectiles a volley; 0 counts as 1.", func(it *engine.Item) *int { return &it.Shots }},
		{"usetime", raw.U8, "Tenths of a second that an attack takes.", func(it *engine.Item) *int { return &it.UseTime }},
	} {
		d.IntProperty("item."+p.name, p.limits, p.doc, func(_ *host.Call, h *host.Handle) *int { return p.field(h.Item) })
	}
	d.Property("item.desc", "string", "Its name with its present figures.",
		func(_ *host.Call, h *host.Handle) lua.Value { return lua.String(h.Item.Describe()) }, nil)

	host.Bind2(d, "item.new(id: item_id, on_floor: boolean?) -> item?",
		"Makes an item that is not placed yet; on_floor scales ammunition for the difficulty.",
		func(c *host.Call, proto *lua.Table, onFloor bool) {
			c.GiveItem(CreateItem(c, proto, onFloor))
		})
	host.Bind2(d, "item:can_overcharge(warning: string?) -> boolean",
		"Asks the player to overcharge a full gun, which its next shot then destroys.",
		func(c *host.Call, it *engine.Item, warning string) {
			switch {
			case it.Is(engine.IFDestroy):
				c.Say("It is overcharged already.")
			case it.Ammo < it.AmmoMax:
				c.Say("Only a full magazine can be overcharged.")
			case c.Ask(engine.Question{
				Kind: engine.AskConfirm, Strong: true, Text: raw.Shortened("Overcharge " + it.Title(true) + "? " + warning),
			}).Yes:
				it.Flags.Set(engine.IFDestroy, true)
				it.Flags.Set(engine.IFNoUnload, true)
				it.Name = raw.Shortened("overcharged " + it.Name)
				c.GiveBool(true)
				return
			}
			c.GiveBool(false)
		})
	host.Bind2(d, "item:fix(amount: int?) -> boolean", "Restores durability, by default all of it; true if it is then whole.",
		func(c *host.Call, it *engine.Item, amount host.Optional[int]) {
			if amount.Given {
				it.Durability = max(min(it.Durability+amount.Value, it.MaxDurability), 0)
			} else {
				it.Durability = it.MaxDurability
			}
			c.GiveBool(!damaged(it))
		})
	host.Bind1(d, "item:is_damaged() -> boolean", "Whether it is worn and can be repaired.", func(c *host.Call, it *engine.Item) {
		c.GiveBool(damaged(it))
	})
}
