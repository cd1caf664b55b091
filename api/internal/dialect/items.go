package dialect

import (
	"cmp"
	"fmt"
	"slices"

	"drl/api/internal/content"
	"drl/api/internal/decl"
	"drl/api/internal/host"
	"drl/api/internal/raw"
	"drl/api/internal/things"
	"drl/engine"
	"drl/lua"
)

// missileFields pairs each field of a weapon with that of its missile.
var missileFields = []string{
	"misascii", "ascii", "miscolor", "color", "misdelay", "delay", "miss_base", "miss_base", "miss_dist", "miss_dist",
	"hitdesc", "hitdesc", "range", "range", "explosion", "explosion",
}

func (d definition) adaptItem() {
	p, kind := d.proto, engine.ItemType(raw.Int(d.proto, "type"))
	d.rename("usetime", "fire", "reloadtime", "reload", "OnUnequip", "OnRemove", "max_level", "__max_level")
	if !raw.Bool(p, "group") { // a copy of a prototype
		p.RawSetString("group", content.Group(p, false))
	}
	p.RawSetString(content.Groups, lua.Nil)
	if d.later {
		d.addFlag(engine.IFLater)
	}
	switch kind {
	case engine.Ammo:
		d.rename("amount", "ammo", "max", "ammomax")
		d.assume("ammo", lua.Int(1))
		d.assume("ammomax", lua.Int(1))
	case engine.Lever:
		d.assume("good", lua.String("neutral"))
	case engine.Pack:
		d.assume("OnUse", host.Nothing)
	case engine.Melee, engine.Ranged, engine.Natural, engine.Thrown:
		d.adaptWeapon(kind)
	}
	if d.assume("desc", lua.String("")); kind != engine.Ammo {
		d.rename("amount", "uses", "max", "__max")
	}
}

func (d definition) addFlag(flag engine.Flag) {
	flags := d.FlagSet(d.Option(d.proto, "flags", host.KindFlags).Table)
	flags.Set(flag, true)
	d.proto.RawSetString("flags", raw.FlagTable(flags))
}

// adaptWeapon makes a missile, or a shotgun, of a weapon's own fields.
func (d definition) adaptWeapon(kind engine.ItemType) {
	group := raw.String(d.proto, "group")
	if d.assume("group", lua.String("")); d.later && group == "pistol" {
		d.addFlag(engine.IFPistol)
	} else if d.later && group == "rocket" {
		d.addFlag(engine.IFRocket)
	}
	missile := lua.NewTable(0, 0)
	d.copyTo(missile, missileFields...)
	if raw.Bool(d.proto, "missile") || len(raw.StringKeys(missile)) == 0 && (kind == engine.Melee || !d.later) {
		return
	}
	reach := raw.Int(missile, "range")
	if kind != engine.Melee && (d.later && group == "shotgun" || d.has("falloff")) {
		d.addFlag(engine.IFShotgun)
		missile = lua.NewTable(0, 0)
		missile.RawSetString("maxrange", lua.Int(cmp.Or(reach, 15)))
		missile.RawSetString("spread", raw.First(d.get("spread"), lua.Int(3)))
		missile.RawSetString("reduce", lua.Number(raw.Number(d.proto, "falloff")/100))
	} else {
		missile.RawSetString("maxrange", lua.Int(max(reach, 30)))
		raw.SetDefault(missile, "color", lua.Int(engine.White))
		raw.SetDefault(missile, "delay", lua.Int(15))
		raw.SetDefault(missile, "miss_base", lua.Int(0))
		raw.SetDefault(missile, "miss_dist", lua.Int(0))
	}
	missile.RawSetString("__knockback", lua.Int(divisor(d.get("knockback"))))
	d.proto.RawSetString("missile", missile)
}

// divisor turns a knockback, of which 0 means none, into an [engine.Explosion.Knockback].
func divisor(knockback lua.Value) int {
	if n := raw.IntOrZero(knockback); n > 0 || knockback == lua.Nil {
		return n
	}
	return -1
}

func (d definition) adaptMissile() {
	d.assume("miss_base", lua.Int(0))
	d.assume("miss_dist", lua.Int(0))
	if given, isSpec := d.get("explosion").(*lua.Table); isSpec {
		spec := definition{d.Call, conformedSpec(d.Call, given), d.later, raw.Empty}
		spec.copyTo(d.proto, "delay", "expl_delay", "color", "expl_color", "flags", "expl_flags", "content", "content")
		d.proto.RawSetString("__expl_knockback", lua.Int(divisor(spec.get("knockback"))))
	}
}

// registerStandIn gives a feature that blocks the cell that stands in for it; see [engine.Furniture].
func registerStandIn(c *host.Call, item *lua.Table) {
	own := raw.Flags(item, "flags")
	if engine.ItemType(raw.Int(item, "type")) != engine.Feature || !own.Has(engine.IFBlockMove) {
		item.RawSetString("__stand_in", lua.Nil)
		return
	}
	var flags engine.Flags
	for _, flag := range []engine.Flag{engine.CFFeature, engine.CFBlockMove, engine.CFFragile, engine.CFOverlay, engine.CFHighlight} {
		flags.Set(flag, true)
	}
	flags.Set(engine.CFPushable, raw.Bool(item, "OnAct")) // which makes a bump run that
	flags.Set(engine.CFLow, !own.Has(engine.IFBlockShot))
	flags.Set(engine.CFBlockLOS, own.Has(engine.IFBlockLOS))
	cell := lua.NewTable(0, 0)
	for _, name := range []string{"name", "ascii", "color", "hp", "OnAct", "OnDestroy"} {
		cell.RawSetString(name, item.RawGetString(name))
	}
	if cell.RawSetString("flags", raw.FlagTable(flags)); raw.Int(item, "hp") > 0 {
		cell.RawSetString("armor", lua.Int(max(raw.Int(item, "armor"), 1)))
	}
	item.RawSetString("__stand_in", c.Register(c.Registry[host.Cells], raw.String(item, "id")+"_feature", cell, lua.Nil))
}

// flight returns the prototype of an item's missile or shotgun, and its registry.
func flight(c *host.Call, it *engine.Item) (*lua.Table, *lua.Table) {
	registry := c.Registry[host.Missiles]
	if it.Is(engine.IFShotgun) {
		registry = c.Registry[host.Shotguns]
	}
	return raw.OrEmpty(lua.At(registry, it.Missile)), registry
}

// vary gives an item a missile of its own, with one field changed. Items that are changed alike share it.
func vary(c *host.Call, it *engine.Item, field string, v lua.Value, change string) {
	was, registry := flight(c, it)
	if was == raw.Empty || it.Is(engine.IFShotgun) && field != "range" {
		return
	}
	id := fmt.Sprintf("%d %s %.150s", it.Missile, field, change)
	if !raw.Bool(registry, id) {
		now := c.Copied(was)
		for _, stale := range []string{"nid", "explosion", givenField} {
			now.RawSetString(stale, lua.Nil)
		}
		if now.RawSetString(field, v); field == "explosion" {
			now.RawSetString("expl_flags", lua.Nil)
			now.RawSetString("content", lua.Nil)
		}
		c.Register(registry, id, now, lua.Nil)
		c.ForgetOrigin(raw.String(registry, "__name"), id)
	}
	it.Missile = raw.Int(raw.Table(registry, id), "nid")
}

func declareItemFields(d *host.Builder) {
	d.Extend("item",
		"amount: int", "How many a new stack holds.",
		"max: int", "The most that one stack holds; a use takes one.",
		"max_level: int", "The greatest danger level at which random levels draw it.",
		"OnUnequip: function", "What DRL 0.10 calls OnRemove.",
		"missprite hitsprite melsprite pdsprite pcoscolor pglow spritemod miss_trail: any", decl.NoEffect,
		content.Groups+" __max __max_level __stand_in: any", "")
	d.Extend("ITEMTYPE_MELEE ITEMTYPE_RANGED ITEMTYPE_NRANGED ITEMTYPE_URANGED",
		"usetime: int", "What DRL 0.10 calls fire.",
		"misascii hitdesc: string", "With no missile: its projectile's ascii, or hitdesc.",
		"miscolor misdelay miss_base miss_dist range: int", "With no missile: that figure of its projectile.",
		"spread falloff: number", "With no missile: a shotgun's half width, and the percent of its damage that a square takes.",
		"knockback: int", "With no missile: the damage to a square of knockback; 0 for none.",
		"explosion: table", "With no missile: how its blast looks and acts; see explosion_spec.")
	d.Extend("ITEMTYPE_RANGED", "reloadtime: int", "What DRL 0.10 calls reload.")
	d.Extend("ITEMTYPE_MELEE ITEMTYPE_RANGED ITEMTYPE_URANGED ITEMTYPE_AMMOPACK ITEMTYPE_PACK",
		"movemod dodgemod knockmod: int", "In DRL 0.10: as an armor's, while it is equipped.")
	d.Extend("ITEMTYPE_LEVER", "OnDescribe: function", "In DRL 0.10: gets the item, and returns its name on the screen.")
	d.Extend("missile", "explosion: table", "Stands for content and the expl_ fields; see explosion_spec.",
		"hitsprite: any", decl.NoEffect, "__knockback __expl_knockback: any", "")
	d.Extend("shotgun", "__knockback: any", "")
}

func declareItems(d *host.Builder) {
	declareItemFields(d)
	free := d.Yielding()
	free.Property("item.nid", "int", "Its prototype's numeric id.", func(_ *host.Call, h *host.Handle) lua.Value { return lua.Int(h.Item.NID) }, nil)
	free.Property("item.group", "string", `Its family of weapons, or "".`,
		func(c *host.Call, h *host.Handle) lua.Value {
			return raw.First(content.Group(h.Proto, c.Later()), lua.String(""))
		}, nil)
	free.IntProperty("item.hp", raw.U16, "The damage that a feature can still take.",
		func(_ *host.Call, h *host.Handle) *int { return &h.Item.Furniture.HP })
	free.Property("item.amount", "int", "How many its stack holds.",
		func(_ *host.Call, h *host.Handle) lua.Value {
			if h.Item.Type == engine.Ammo {
				return lua.Int(h.Item.Ammo)
			}
			return lua.Int(max(h.Item.Goods.Uses, 1))
		},
		func(c *host.Call, h *host.Handle, v lua.Value) {
			if amount := raw.U16.Fit(c.Number(v)); h.Item.Type == engine.Ammo {
				h.Item.Ammo = amount
			} else {
				h.Item.Goods.Uses = amount
			}
		})
	for pair := range slices.Chunk(missileFields[:len(missileFields)-2], 2) {
		kind := host.KindInt
		if pair[1] == "ascii" || pair[1] == "hitdesc" {
			kind = host.KindString
		}
		free.Property("item."+pair[0], kind.Name, "The "+pair[1]+" of its projectile.",
			func(c *host.Call, h *host.Handle) lua.Value {
				missile, _ := flight(c, h.Item)
				return raw.First(missile.RawGetString(pair[1]), lua.Int(0))
			},
			func(c *host.Call, h *host.Handle, v lua.Value) {
				vary(c, h.Item, pair[1], c.As("the value", v, kind).Value, c.VM.ToString(v))
			})
	}
	host.Bind2(d, "item:set_explosion(spec: table)", "Changes how its blast looks and acts; see explosion_spec.",
		func(c *host.Call, it *engine.Item, spec *lua.Table) {
			vary(c, it, "explosion", spec, fmt.Sprint(explosionOf(c, spec)))
		})
	host.Bind1(d, "item:get_lever_description() -> string", "Its name, with what the player's senses tell of it; fit for OnDescribe.",
		func(c *host.Call, it *engine.Item) { c.GiveString(things.Sensed(c.Runtime, it)) })
}
