package api

import (
	"slices"

	"drl/engine"
	"drl/lua"
)

func experienceFor(being *lua.Table) lua.Value {
	danger := numberField(being, "danger")
	return lua.Number(float64(3*danger*danger) + 20)
}

func completeBeing(s *scope, p *lua.Table) {
	if ai := p.RawGetString("ai_type"); ai != lua.String("") {
		s.entry(ais, ai)
	}
	setDefault(p, "name_plural", lua.String(stringField(p, "name")+"s"))
	setDefault(p, "xp", experienceFor(p))
	p.RawSetString("is_group", lua.False)
	s.completeResistances(p)
	joinHooks(p)
	switch corpse := p.RawGetString("corpse"); corpse {
	case lua.True:
	case lua.False, lua.Number(0):
		p.RawSetString("corpse", lua.Int(0))
	default:
		p.RawSetString("corpse", lua.Int(s.as("corpse", corpse, kindCellID).n))
	}
	if weapon := s.option(p, "weapon", kindTable, kindItemID); weapon.kind == kindTable {
		s.registerNaturalWeapon(p, weapon.table)
	}
}

func (s *scope) registerNaturalWeapon(owner, weapon *lua.Table) {
	flags := s.flagSet(s.option(weapon, "flags", kindFlags).table)
	flags.Set(engine.IFNoDrop, true)
	flags.Set(engine.IFNoAmmo, true)
	copied := s.copied(weapon) // beings may share one definition
	copied.RawSetString("flags", flagTable(flags))
	copied.RawSetString("type", lua.Int(int(engine.Natural)))
	setDefault(copied, "name", lua.String("ranged attack"))
	setDefault(copied, "weight", lua.Int(0))
	s.register(s.registry[items], "nat_"+stringField(owner, "id"), copied, lua.Nil)
	owner.RawSetString("weapon", copied)
}

func storeBeing(s *scope, p *lua.Table) {
	if p.RawGetString("corpse") == lua.True {
		p.RawSetString("corpse", lua.Int(s.registerCorpse(p)))
	}
}

func (s *scope) registerCorpse(being *lua.Table) int {
	var flags engine.Flags
	for _, flag := range []engine.Flag{engine.CFCorpse, engine.CFRaisable, engine.CFNoChange, engine.CFOverlay, engine.CFVBloody} {
		flags.Set(flag, true)
	}
	corpse := lua.NewTable(0, 16)
	corpse.RawSetString("name", lua.String(stringField(being, "name")+" corpse"))
	corpse.RawSetString("ascii", lua.String("%"))
	corpse.RawSetString("color", lua.Int(engine.Red))
	corpse.RawSetString("set", lua.Int(int(engine.Floors)))
	corpse.RawSetString("armor", lua.Int(max(intField(being, "armor"), 1)))
	corpse.RawSetString("hp", being.RawGetString("hp"))
	corpse.RawSetString("destroyto", lua.String("bloodpool"))
	corpse.RawSetString("raiseto", being.RawGetString("id"))
	corpse.RawSetString("flags", flagTable(flags))
	s.register(s.registry[cells], stringField(being, "id")+"corpse", corpse, lua.Nil)
	return intField(corpse, "nid")
}

func init() {
	defineSchema("being", slices.Concat([]string{
		"name*: string", "What the player knows it as.",
		"name_plural: string", "By default the name with an s.",
		"ascii*: string", "Its glyph.",
		"color*: int", "Its colour, such as LIGHTRED.",
		"desc*: string", "What look mode says of it.",
		"ai_type*: string", `An id in ais, or "" for none.`,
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
		"sound_act sound_hit sound_die sound_hoof sound_attack sound_melee: any = 0", noEffect,
		dataRow, dataDoc,
		"biomes: list(string)", "Random levels draw it only where they have one of these, or none at all.",
		"is_group enemy " + joinedField + ": any", "",
	}, resistanceRows, presentation)...)
	defineRegistry(beings,
		registry{global: "beings", noun: "being", doc: "Defines a kind of monster.", complete: completeBeing, stored: storeBeing})
	bind("register_corpse(being: table) -> int", "Registers the cell <id>corpse for a being's prototype, and returns its nid.",
		func(c *call) {
			c.giveInt(c.registerCorpse(c.args[0].table))
		})

	defineSchema("group_member", "being*: id(beings)", "Who comes.", "amount: range", "How many; 1 if absent.")
	defineSchema("being_group",
		"weight*: number", "How often random levels draw it.",
		"min_lev: int = 0", "The least danger level at which random levels draw it.",
		"max_lev: int = 10000", "The greatest danger level at which random levels draw it.",
		"beings*: list(group_member)", "Its members.",
		"is_group: any = true", "")
	defineRegistry(beingGroups,
		registry{global: "being_groups", noun: "being_group", doc: "Defines monsters that random levels place together.", array: true})
}
