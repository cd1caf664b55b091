package api

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"drl/engine"
	"drl/lua"
)

// resistanceField returns the resistance that a name such as res_fire stands for.
func resistanceField(key lua.Value) (string, bool) {
	field, _ := key.(lua.String)
	name, prefixed := strings.CutPrefix(string(field), "res_")
	return name, prefixed && slices.Contains(engine.ResistanceNames[:], name)
}

// protoMeta makes a prototype's res_fire and its kin views of its resist table.
var protoMeta = lua.NewMetatable("prototype", map[string]func(*lua.State) int{
	"__index": func(L *lua.State) int {
		if name, isResistance := resistanceField(L.Get(2)); isResistance {
			return one(L, lua.Number(numberField(tableField(orEmpty(L.Get(1)), "resist"), name)))
		}
		return one(L, lua.Nil)
	},
	"__newindex": func(L *lua.State) int {
		if name, isResistance := resistanceField(L.Get(2)); isResistance {
			ensureTable(L.CheckTable(1), "resist").RawSetString(name, L.Get(3))
		} else {
			L.RawSet(L.CheckTable(1), L.Get(2), L.Get(3))
		}
		return 0
	},
})

var resistanceRows = []string{
	"resist: table", "Percentages under bullet, melee, shrapnel, acid, fire and plasma.",
	"res_bullet res_melee res_shrapnel res_acid res_fire res_plasma: number", "Another spelling of an entry of resist.",
}

func (s *scope) completeResistances(p *lua.Table) {
	resist := s.copied(tableField(p, "resist")) // a copy of a prototype brings the other's
	p.RawSetString("resist", resist)
	for _, name := range engine.ResistanceNames {
		if percent := p.RawGetString("res_" + name); percent != lua.Nil {
			resist.RawSetString(name, percent)
			p.RawSetString("res_"+name, lua.Nil)
		}
	}
	if p.Metatable == lua.Nil {
		p.Metatable = protoMeta
	}
}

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

// itemSchemas holds, by item type, the common fields with that type's own.
var itemSchemas = map[engine.ItemType]*schema{}

func itemSchema(s *scope, p *lua.Table) *schema {
	itemType, isNumber := p.RawGetString("type").(lua.Number)
	byType := itemSchemas[engine.ItemType(truncate(float64(itemType)))]
	const wanted = "type must be an ITEMTYPE_ constant such as ITEMTYPE_PACK"
	if given := p.RawGetString("type"); given == lua.Nil {
		s.fail("missing-field", "%s, and is missing", wanted)
	} else if !isNumber || byType == nil {
		s.failAt(s.locateField("type"), "bad-field", "%s, got %s", wanted, s.describe(given))
	}
	return byType.with(s.scriptFields("item"))
}

// itemTypesWith names the item types that have a field.
func itemTypesWith(name string) string {
	var types []string
	for itemType := range engine.AmmoPack + 1 {
		if s := itemSchemas[itemType]; s != nil && s.byName[name] != nil {
			types = append(types, s.byName[name].Owner)
		}
	}
	return strings.Join(types, ", ")
}

var dicePattern = regexp.MustCompile(`^\s*(\d{1,9})[dD](\d{1,9})\s*(?:([+-])\s*(\d{1,9}))?\s*$`)

// sayFirst is the OnFirstPickup that firstmsg stands for.
var sayFirst = lua.NewNative("item.firstmsg", func(L *lua.State) int {
	s := enter(L, "")
	s.say(`"` + s.vm.ToString(lua.Upvalue(L, 0)) + `"`)
	return 0
})

func completeItem(s *scope, p *lua.Table) {
	flags := flagsField(p, "flags")
	flags.Set(engine.Flag(intField(p, "type")), true)
	flags.Set(engine.IFSetItem, flags.Has(engine.IFSetItem) || boolField(p, "set"))
	p.RawSetString("flags", flagTable(flags))
	p.RawSetString("is_unique", lua.Bool(flags.Has(engine.IFUnique)))
	p.RawSetString("is_exotic", lua.Bool(flags.Has(engine.IFExotic)))
	p.RawSetString("is_special", lua.Bool(flags.Has(engine.IFUnique) || flags.Has(engine.IFExotic)))
	s.completeResistances(p)
	if boolField(p, "damage") {
		parts := dicePattern.FindStringSubmatch(stringField(p, "damage"))
		if parts == nil {
			s.failAt(s.locateField("damage"), "bad-field", `damage must be dice such as "2d6" or "2d6+1", got %s`, quoted(stringField(p, "damage")))
		}
		for i, digits := range []string{parts[1], parts[2], parts[3] + parts[4]} {
			n, _ := strconv.Atoi(digits)
			p.RawSetString([...]string{"damage_dice", "damage_sides", "damage_bonus"}[i], lua.Int(n))
		}
	}
	if boolField(p, "ammo_id") {
		p.RawSetString("ammo_id", lua.Int(s.nidOf(items, p, "ammo_id")))
	}
	if boolField(p, "firstmsg") {
		p.RawSetString("OnFirstPickup", sayFirst.Closure(p.RawGetString("firstmsg")))
	}
	if boolField(p, "throw_id") && p.RawGetString("missile") == lua.Number(0) {
		p.RawSetString("missile", p.RawGetString("throw_id"))
	}
	if missile := p.RawGetString("missile"); missile != lua.Nil && missile != lua.Number(0) {
		which, prefix := missiles, "m"
		if flags.Has(engine.IFShotgun) {
			which, prefix = shotguns, "s"
		}
		if inline := s.as("missile", missile, kindTable, kindString); inline.kind == kindTable {
			missile = s.register(s.registry[which], prefix+stringField(p, "id"), s.copied(inline.table), lua.Nil)
		}
		p.RawSetString("missile", s.entry(which, missile).RawGetString("nid"))
	}
}

func init() {
	defineSchema("being", slices.Concat([]string{
		"name*: string", "What the player knows it as.",
		"name_plural: string", "By default the name with an s.",
		"ascii*: string", "Its glyph.",
		"color*: number", "Its colour, such as LIGHTRED.",
		"desc*: string", "What look mode says of it.",
		"ai_type*: string", `An id in ais, or "" for none.`,
		"kill_desc: string", `How the mortem words a death by it, such as "was burnt by a drake".`,
		"kill_desc_melee: string", `How the mortem words a death by it in melee, such as "was gored by a bull".`,
		"danger*: number", "What it costs of a level's budget.",
		"weight*: number", "How often random levels draw it; 0 for never.",
		"min_lev*: number", "The least danger level at which random levels draw it.",
		"max_lev: number = 10000", "The greatest danger level at which random levels draw it.",
		"hp: number = 10", "Its health.",
		"armor: number = 0", "Taken off each blow.",
		"speed: number = 100", "Added to its scount each tick.",
		"attackchance: number = 75", "The percentage with which a stock AI fires when it can.",
		"todam: number = 0", "Added to its melee damage.",
		"tohit: number = 0", "Added to all its accuracy.",
		"tohitmelee: number = 0", "Added to its melee accuracy.",
		"vision: number = 0", "Added to the usual sight radius of 8.",
		"bulk: number = 100", "No effect on play.",
		"xp: number", "Experience for its death; by default 3 × danger² + 20.",
		"flags: flags", "A list of BF_ flags.",
		"corpse: any = 0", "A cell id, or true to register <id>corpse; stored as a nid.",
		"weapon: any", "The fields of a natural weapon, registered as nat_<id>; or an item's id.",
		"sound_act sound_hit sound_die sound_hoof sound_attack sound_melee: any = 0", noEffect,
		dataRow, dataDoc,
		"biomes: list(string)", "Random levels draw it only where they have one of these, or none at all.",
		"is_group enemy: any", "",
	}, resistanceRows, presentation)...)
	defineRegistry(beings, registry{global: "beings", noun: "being", doc: "Defines a kind of monster.", complete: completeBeing, stored: storeBeing})
	bind("register_corpse(being: table) -> int", "Registers the cell <id>corpse for a being's prototype, and returns its nid.", func(c *call) {
		c.giveInt(c.registerCorpse(c.args[0].table))
	})

	defineSchema("group_member", "being*: id(beings)", "Who comes.", "amount: range", "How many; 1 if absent.")
	defineSchema("being_group",
		"weight*: number", "How often random levels draw it.",
		"min_lev: number = 0", "The least danger level at which random levels draw it.",
		"max_lev: number = 10000", "The greatest danger level at which random levels draw it.",
		"beings*: list(group_member)", "Its members.",
		"is_group: any = true", "")
	defineRegistry(beingGroups, registry{global: "being_groups", noun: "being_group", doc: "Defines monsters that random levels place together.", array: true})

	common := defineSchema("item", slices.Concat([]string{
		"name*: string", "What the player knows it as.",
		"type*: number", "An ITEMTYPE_ constant, whose own blueprint has its other fields.",
		"weight*: number", "How often random levels draw it; 0 for never.",
		"level: number = 0", "The least danger level at which random levels draw it.",
		"ascii: string", "Its glyph; each type has a default.",
		"color: number = LIGHTGRAY", "Its colour, such as LIGHTRED.",
		"desc: string", "What item screens say of it.",
		"flags: flags", "A list of IF_ flags.",
		"set: id(itemsets)", "The item set that it belongs to.",
		"firstmsg: string", "Said when the player first picks one up.",
		"rechargeamount: number = 1", "With IF_RECHARGE: rounds or durability regained an action.",
		"rechargedelay: number = 5", "Actions after use before it recharges.",
		"rechargelimit: number = 0", "Where recharging stops; 0 for the maximum.",
		dataRow, dataDoc,
		"is_unique is_exotic is_special damage_dice damage_sides damage_bonus: any", "",
		"uses: number", "How often a pack can be used.",
		"keepsake: boolean", "Whether carrying it adds its price to the final score.",
	}, tradeRows, resistanceRows, presentation)...)
	described := []string{"desc*: string", "What item screens say of it."}
	worn := append([]string{
		"armor*: number", "Its protection.",
		"durability: number = 100", "How much wear it takes.",
		"movemod: number = 0", "The percent that it takes off the time of a step.",
		"dodgemod: number = 0", "The percent that it adds to dodging.",
		"knockmod: number = 0", "The percent that it adds to knockback.",
	}, described...)
	weapon := []string{
		"damage*: string", `Dice, such as "2d6+1".`,
		"damagetype*: number", "A DAMAGE_ constant.",
		"acc: number = 0", "Added to accuracy.",
		"fire: number = 10", "Tenths of a second an attack takes.",
		"group: string", `Its family of weapons, such as "weapon-pistol".`,
	}
	gun := append([]string{
		"missile*: any", "An id or the fields of a missile; with IF_SHOTGUN, of a shotgun. Stored as a nid.",
		"radius: number = 0", "The radius of its explosion; 0 for none.",
		"shots: number = 0", "Projectiles a volley; 0 counts as 1.",
	}, weapon...)
	held := append([]string{
		"group*: string", `Its family of weapons, such as "weapon-pistol".`,
		"altfire: number = 0", "An ALT_ constant.",
		"altfirename: string", "What item screens call its alternate fire.",
	}, described...)
	stack := append([]string{"ammo*: number", "The rounds in a new one.", "ammomax*: number", "The most that it holds."}, described...)
	feeds := []string{"ammo_id*: id(items)", "Its ammunition; stored as a nid."}
	for itemType, rows := range map[engine.ItemType][]string{
		engine.Armor: append([]string{"ARMOR", "["}, worn...),
		engine.Boots: append([]string{"BOOTS", ";"}, worn...),
		engine.Pack: append([]string{"PACK", "+", "OnUse*: function", "Its effect; false keeps it.", "mod_letter: string", "Makes it a weapon mod.",
			"dis_exotic dis_unique dis_other: boolean = false", "Which guns a scavenger can strip down to it."}, described...),
		engine.Power:    {"POWER", "^", "OnPickup*: function", "Its effect.", "slevel: number", "The tier of assembly that a schematic teaches."},
		engine.Ammo:     append([]string{"AMMO", "|"}, stack...),
		engine.AmmoPack: slices.Concat([]string{"AMMOPACK", "!"}, stack, feeds),
		engine.Ranged: slices.Concat([]string{"RANGED", "}", "ammomax*: number", "Its magazine.", "reload: number = 10", "Tenths of a second a reload takes.",
			"shotcost: number = 0", "Rounds a projectile; 0 counts as 1.", "altreload: number = 0", "A RELOAD_ constant.",
			"altreloadname: string", "What item screens call its alternate reload.", "overcharge: id(missiles)", "Its missile when overcharged.",
			"scavenge: list(id(items))", "The mods that a scavenger can strip it down to."}, gun, held, feeds),
		engine.Natural: append([]string{"NRANGED", "?"}, gun...),
		engine.Melee: slices.Concat([]string{"MELEE", `\`, "missile: any = 0", "How it flies when thrown.",
			"throw_id: id(missiles)", "Another name for missile."}, weapon, held),
		engine.Lever: {"LEVER", "&", "good*: string", `What lever sense calls it: "beneficial", "neutral" or "dangerous".`, "desc*: string", "What it does.",
			"warning: string", "A level feeling for when it covers the whole level.", "fullchance: number", "The percentage with which a generated one covers the whole level."},
		engine.Teleporter: {"TELE", "*", "OnEnter*: function", "Acts on whoever stands on it."},
	} {
		own := defineSchema("ITEMTYPE_"+rows[0], append(rows[2:], "ascii: string = "+strconv.Quote(rows[1]), "Its glyph.")...)
		itemSchemas[itemType] = common.with(own.fields)
	}
	defineRegistry(items, registry{global: "items", noun: "item", doc: "Defines a kind of item.", schema: itemSchema, complete: completeItem})

	defineSchema("itemset",
		"name*: string", "What the player knows it as.",
		"trigger*: number", "How many pieces make the set.",
		"OnEquip*: function", "Gets (item, being) as the set is about to be made.",
		"OnRemove*: function", "Gets (item, being) as the set is about to be broken.")
	defineRegistry(itemSets, registry{global: "itemsets", noun: "itemset", doc: "Defines a bonus for wearing several items at once."})
}
