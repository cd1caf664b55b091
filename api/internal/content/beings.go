package content

import (
	"slices"

	"drl/api/internal/decl"
	"drl/api/internal/host"
	"drl/api/internal/raw"
	"drl/engine"
	"drl/lua"
)

// ExperienceFor returns the xp that a being's danger makes it worth.
func ExperienceFor(being *lua.Table) lua.Value {
	danger := raw.Number(being, "danger")
	return lua.Number(float64(3*danger*danger) + 20)
}

func completeBeing(c *host.Call, p *lua.Table) {
	if ai := p.RawGetString("ai_type"); ai != lua.String("") {
		c.Entry(host.AIs, ai)
	}
	raw.SetDefault(p, "name_plural", lua.String(raw.String(p, "name")+"s"))
	raw.SetDefault(p, "xp", ExperienceFor(p))
	lua.SetField(p, "is_group", lua.False)
	completeResistances(c, p)
	c.JoinHooks(p)
	switch corpse := p.RawGetString("corpse"); corpse {
	case lua.True:
	case lua.False, lua.Number(0):
		lua.SetField(p, "corpse", lua.Int(0))
	default:
		lua.SetField(p, "corpse", lua.Int(c.As("corpse", corpse, host.KindCellID).Int))
	}
	if weapon := c.Option(p, "weapon", host.KindTable, host.KindItemID); weapon.Kind == host.KindTable {
		registerNaturalWeapon(c, p, weapon.Table)
	}
}

func registerNaturalWeapon(c *host.Call, owner, weapon *lua.Table) {
	flags := c.FlagSet(c.Option(weapon, "flags", host.KindFlags).Table)
	flags.Set(engine.IFNoDrop, true)
	flags.Set(engine.IFNoAmmo, true)
	copied := c.Copied(weapon) // beings may share one definition
	lua.SetField(copied, "flags", raw.FlagTable(flags))
	lua.SetField(copied, "type", lua.Int(int(engine.Natural)))
	raw.SetDefault(copied, "name", lua.String("ranged attack"))
	raw.SetDefault(copied, "weight", lua.Int(0))
	c.Register(c.Registry[host.Items], "nat_"+raw.String(owner, "id"), copied, lua.Nil)
	lua.SetField(owner, "weapon", copied)
}

func storeBeing(c *host.Call, p *lua.Table) {
	if p.RawGetString("corpse") == lua.True {
		lua.SetField(p, "corpse", lua.Int(registerCorpse(c, p)))
	}
}

func registerCorpse(c *host.Call, being *lua.Table) int {
	var flags engine.Flags
	for _, flag := range []engine.Flag{engine.CFCorpse, engine.CFRaisable, engine.CFNoChange, engine.CFOverlay, engine.CFVBloody} {
		flags.Set(flag, true)
	}
	corpse := lua.NewTable(0, 16)
	lua.SetField(corpse, "name", lua.String(raw.String(being, "name")+" corpse"))
	lua.SetField(corpse, "ascii", lua.String("%"))
	lua.SetField(corpse, "color", lua.Int(engine.Red))
	lua.SetField(corpse, "set", lua.Int(int(engine.Floors)))
	lua.SetField(corpse, "armor", lua.Int(max(raw.Int(being, "armor"), 1)))
	lua.SetField(corpse, "hp", being.RawGetString("hp"))
	lua.SetField(corpse, "destroyto", lua.String("bloodpool"))
	lua.SetField(corpse, "raiseto", being.RawGetString("id"))
	lua.SetField(corpse, "flags", raw.FlagTable(flags))
	c.Register(c.Registry[host.Cells], raw.String(being, "id")+"corpse", corpse, lua.Nil)
	return raw.Int(corpse, "nid")
}

func declareBeings(d *host.Builder) {
	d.Schema("being", slices.Concat([]string{
		"name*: string", "What the player knows it as.",
		"name_plural: string", "By default the name with an s.",
		"ascii*: string", "Its glyph.",
		"color*: int", "Its colour, such as LIGHTRED.",
		"desc*: string", "What look mode says of it.",
		"ai_type*: string", `An id in ais, or "" for none.`,
		"ai_group: string", `Its side, by default "demon": monsters attack those of another, and "player" makes an ally.`,
		"kill_desc: string", `How the mortem words a death by it, such as "was burnt by a drake".`,
		"kill_desc_melee: string", `How the mortem words a death by it in melee, such as "was gored by a bull".`,
		"danger*: number", "What it costs of a level's budget.",
		"weight*: number", "How often random levels draw it; 0 for never.",
		"min_lev*: int", "The least danger level at which random levels draw it.",
		"max_lev: int = 10000", "The greatest danger level at which random levels draw it.",
		"hp: int = 10", "Its health.",
		"armor: int = 0", "Taken off each blow.",
		"speed: int = 100", "Added to its scount each tick.",
		"attackchance: int = 75", "The percentage with which a stock AI fires when it can.",
		"todam: int = 0", "Added to its melee damage.",
		"tohit: int = 0", "Added to all its accuracy.",
		"tohitmelee: int = 0", "Added to its melee accuracy.",
		"vision: int = 0", "Added to the usual sight radius of 8.",
		"bulk: int = 100", "No effect on play.",
		"xp: int", "Experience for its death; by default 3 × danger² + 20.",
		"flags: flags", "A list of BF_ flags.",
		"corpse: any = 0", "A cell id, or true to register <id>corpse; stored as a nid.",
		"weapon: any", "The fields of a natural weapon, registered as nat_<id>; or an item's id.",
		"sound_act sound_hit sound_die sound_hoof sound_attack sound_melee: any = 0", decl.NoEffect,
		dataRow, dataDoc,
		"biomes: list(string)", "Random levels draw it only where they have one of these, or none at all.",
		"is_group enemy " + host.JoinedField + ": any", "",
	}, resistanceRows, presentation)...)
	d.Registry(host.Beings,
		host.Registry{Global: "beings", Noun: "being", Doc: "Defines a kind of monster.", Complete: completeBeing, Stored: storeBeing})
	host.Bind1(d, "register_corpse(being: table) -> int", "Registers the cell <id>corpse for a being's prototype, and returns its nid.",
		func(c *host.Call, being *lua.Table) {
			c.GiveInt(registerCorpse(c, being))
		})

	d.Schema("group_member", "being*: id(beings)", "Who comes.", "amount: range", "How many; 1 if absent.")
	d.Schema("being_group",
		"weight*: number", "How often random levels draw it.",
		"min_lev: int = 0", "The least danger level at which random levels draw it.",
		"max_lev: int = 10000", "The greatest danger level at which random levels draw it.",
		"beings*: list(group_member)", "Its members.",
		"is_group: any = true", "")
	d.Registry(host.BeingGroups,
		host.Registry{Global: "being_groups", Noun: "being_group", Doc: "Defines monsters that random levels place together.", Array: true})
}
