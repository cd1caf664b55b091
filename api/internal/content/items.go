package content

import (
	"slices"
	"strconv"

	"drl/api/internal/host"
	"drl/api/internal/raw"
	"drl/engine"
	"drl/engine/text"
	"drl/lua"
)

var dicePattern = text.Pattern(`^\s*(\d{1,9})[dD](\d{1,9})\s*(?:([+-])\s*(\d{1,9}))?\s*$`)

// Damage reads the dice in a table's field of that name, or raises.
func Damage(c *host.Call, p *lua.Table) engine.Dice {
	parts := dicePattern().FindStringSubmatch(raw.String(p, "damage"))
	if parts == nil {
		c.FailAt(c.LocateField("damage"), "bad-field", `damage must be dice such as "2d6" or "2d6+1", got %s`,
			raw.Quoted(raw.String(p, "damage")))
	}
	number := func(digits string) int {
		n, _ := strconv.Atoi(digits) // 0 if there are none
		return n
	}
	return engine.Dice{Count: number(parts[1]), Sides: number(parts[2]), Bonus: number(parts[3] + parts[4])}
}

// sayFirst is the OnFirstPickup that firstmsg stands for.
var sayFirst = lua.NewNative("item.firstmsg", func(L *lua.State) int {
	c := host.Enter(L, "")
	c.Say(`"` + c.VM.ToString(lua.Upvalue(L, 0)) + `"`)
	return 0
})

func completeItem(c *host.Call, p *lua.Table) {
	flags := raw.Flags(p, "flags")
	flags.Set(engine.Flag(raw.Int(p, "type")), true)
	flags.Set(engine.IFSetItem, flags.Has(engine.IFSetItem) || raw.Bool(p, "set"))
	lua.SetField(p, "flags", raw.FlagTable(flags))
	lua.SetField(p, "is_unique", lua.Bool(flags.Has(engine.IFUnique)))
	lua.SetField(p, "is_exotic", lua.Bool(flags.Has(engine.IFExotic)))
	lua.SetField(p, "is_special", lua.Bool(flags.Has(engine.IFUnique) || flags.Has(engine.IFExotic)))
	completeResistances(c, p)
	if raw.Bool(p, "damage") {
		dice := Damage(c, p)
		lua.SetField(p, "damage_dice", lua.Int(dice.Count))
		lua.SetField(p, "damage_sides", lua.Int(dice.Sides))
		lua.SetField(p, "damage_bonus", lua.Int(dice.Bonus))
	}
	if raw.Bool(p, "ammo_id") {
		lua.SetField(p, "ammo_id", lua.Int(c.NIDOf(host.Items, p, "ammo_id")))
	}
	if raw.Bool(p, "firstmsg") {
		lua.SetField(p, "OnFirstPickup", sayFirst.Closure(p.RawGetString("firstmsg")))
	}
	if raw.Bool(p, "throw_id") && p.RawGetString("missile") == lua.Number(0) {
		lua.SetField(p, "missile", p.RawGetString("throw_id"))
	}
	if missile := p.RawGetString("missile"); missile != lua.Nil && missile != lua.Number(0) {
		which, prefix := host.Missiles, "m"
		if flags.Has(engine.IFShotgun) {
			which, prefix = host.Shotguns, "s"
		}
		if inline := c.As("missile", missile, host.KindTable, host.KindString); inline.Kind == host.KindTable {
			missile = c.Register(c.Registry[which], prefix+raw.String(p, "id"), c.Copied(inline.Table), lua.Nil)
		}
		lua.SetField(p, "missile", c.Entry(which, missile).RawGetString("nid"))
	}
}

func declareItems(d *host.Builder) {
	d.Schema("item", slices.Concat([]string{
		"name*: string", "What the player knows it as.",
		"type*: int", "An ITEMTYPE_ constant, whose own blueprint has its other fields.",
		"weight*: number", "How often random levels draw it; 0 for never.",
		"level: int = 0", "The least danger level at which random levels draw it.",
		"ascii: string", "Its glyph; each type has a default.",
		"color: int = LIGHTGRAY", "Its colour, such as LIGHTRED.",
		"desc: string", "What item screens say of it.",
		"flags: flags", "A list of IF_ flags.",
		"set: id(itemsets)", "The item set that it belongs to.",
		"firstmsg: string", "Said when the player first picks one up.",
		"rechargeamount: int = 1", "With IF_RECHARGE: rounds or durability regained an action.",
		"rechargedelay: int = 5", "Actions after use before it recharges.",
		"rechargelimit: int = 0", "Where recharging stops; 0 for the maximum.",
		dataRow, dataDoc,
		"is_unique is_exotic is_special damage_dice damage_sides damage_bonus: any", "",
		"uses: int", "How often a pack can be used.",
		"keepsake: boolean", "Whether carrying it adds its price to the final score.",
	}, TradeRows, resistanceRows, presentation)...)
	described := []string{"desc*: string", "What item screens say of it."}
	worn := append([]string{
		"armor*: int", "Its protection.",
		"durability: int = 100", "How much wear it takes.",
		"movemod: int = 0", "The percent that it takes off the time of a step.",
		"dodgemod: int = 0", "The percent that it adds to dodging.",
		"knockmod: int = 0", "The percent that it adds to knockback.",
	}, described...)
	weapon := []string{
		"damage*: string", `Dice, such as "2d6+1".`,
		"damagetype*: int", "A DAMAGE_ constant.",
		"acc: int = 0", "Added to accuracy.",
		"fire: int = 10", "Tenths of a second an attack takes.",
		"group: string", `Its family of weapons, such as "weapon-pistol".`,
	}
	gun := append([]string{
		"missile*: any", "An id or the fields of a missile; with IF_SHOTGUN, of a shotgun. Stored as a nid.",
		"radius: int = 0", "The radius of its explosion; 0 for none.",
		"shots: int = 0", "Projectiles a volley; 0 counts as 1.",
	}, weapon...)
	held := append([]string{
		"group*: string", `Its family of weapons, such as "weapon-pistol".`,
		"altfire: int = 0", "An ALT_ constant.",
		"altfirename: string", "What item screens call its alternate fire.",
	}, described...)
	stack := append([]string{"ammo*: int", "The rounds in a new one.", "ammomax*: int", "The most that it holds."}, described...)
	feeds := []string{"ammo_id*: id(items)", "Its ammunition; stored as a nid."}
	for itemType, rows := range map[engine.ItemType][]string{
		engine.Armor: append([]string{"ARMOR", "["}, worn...),
		engine.Boots: append([]string{"BOOTS", ";"}, worn...),
		engine.Pack: append([]string{"PACK", "+", "OnUse*: function", "Its effect; false keeps it.", "mod_letter: string",
			"Makes it a weapon mod.",
			"dis_exotic dis_unique dis_other: boolean = false", "Which guns a scavenger can strip down to it."}, described...),
		engine.Power: {"POWER", "^", "OnPickup*: function", "Its effect.", "slevel: int",
			"The tier of assembly that a schematic teaches."},
		engine.Ammo:     append([]string{"AMMO", "|"}, stack...),
		engine.AmmoPack: slices.Concat([]string{"AMMOPACK", "!"}, stack, feeds),
		engine.Ranged: slices.Concat([]string{"RANGED", "}", "ammomax*: int", "Its magazine.", "reload: int = 10",
			"Tenths of a second a reload takes.",
			"shotcost: int = 0", "Rounds a projectile; 0 counts as 1.", "altreload: int = 0", "A RELOAD_ constant.",
			"altreloadname: string", "What item screens call its alternate reload.", "overcharge: id(missiles)",
			"Its missile when overcharged.",
			"scavenge: list(id(items))", "The mods that a scavenger can strip it down to."}, gun, held, feeds),
		engine.Thrown:  slices.Concat([]string{"URANGED", "-"}, gun, described),
		engine.Feature: {"FEATURE", "0", "hp: int = 0", "The damage that destroys it; with 0, none does.", "armor: int = 0", "Taken off each blow."},
		engine.Natural: append([]string{"NRANGED", "?"}, gun...),
		engine.Melee: slices.Concat([]string{"MELEE", `\`, "missile: any = 0", "How it flies when thrown.",
			"throw_id: id(missiles)", "Another name for missile."}, weapon, held),
		engine.Lever: {"LEVER", "&", "good*: string", `What lever sense calls it: "beneficial", "neutral" or "dangerous".`, "desc*: string",
			"What it does.",
			"warning: string", "A level feeling for when it covers the whole level.", "fullchance: int",
			"The percentage with which a generated one covers the whole level."},
		engine.Teleporter: {"TELE", "*", "OnEnter*: function", "Acts on whoever stands on it."},
	} {
		own := d.Schema("ITEMTYPE_"+rows[0], append(rows[2:], "ascii: string = "+strconv.Quote(rows[1]), "Its glyph.")...)
		d.ItemType(itemType, own)
	}
	d.Registry(host.Items,
		host.Registry{Global: "items", Noun: "item", Doc: "Defines a kind of item.", Schema: host.ItemSchema, Complete: completeItem})

	d.Schema("itemset",
		"name*: string", "What the player knows it as.",
		"trigger*: int", "How many pieces make the set.",
		"OnEquip*: function", "Gets (item, being) as the set is about to be made.",
		"OnRemove*: function", "Gets (item, being) as the set is about to be broken.")
	d.Registry(host.ItemSets, host.Registry{Global: "itemsets", Noun: "itemset", Doc: "Defines a bonus for wearing several items at once."})
}
