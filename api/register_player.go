package api

import (
	"fmt"
	"strings"

	"drl/engine"
	"drl/lua"
)

func storeAffect(s *scope, p *lua.Table) {
	text := func(key string) string { return shortened(stringField(p, key)) }
	first, later := hooksIn(p, "affect")
	s.game.Catalog.Affects[stringField(p, "id")] = engine.AffectKind{
		Name: text("name"), Color: limited(p, "color", u8), ExpiringColor: limited(p, "color_expire", u8),
		Tint: limited(p, "status_effect", u8), Strength: intField(p, "status_strength"),
		StartText: text("message_init"), EndingText: text("message_ending"), DoneText: text("message_done"), Hooks: first, LaterHooks: later,
	}
}

// recipe returns an assembly's mods as [engine.Item.Mods] holds them.
func recipe(assembly *lua.Table) string {
	var letters strings.Builder
	for letter := 'A'; letter <= 'Z'; letter++ {
		letters.WriteString(strings.Repeat(string(letter), limited(tableField(assembly, "mods"), string(letter), bounds{0, 9})))
	}
	return letters.String()
}

func completeAssembly(s *scope, p *lua.Table) {
	mods, signature := recipe(p), ""
	for letter := 'A'; letter <= 'Z'; letter++ {
		signature += fmt.Sprint(strings.Count(mods, string(letter)))
	}
	p.RawSetString("sig", lua.String(signature))
	base := stringField(p, "desc")
	if item := s.lookUp(items, p.RawGetString("request_id")); base == "" && item != nil {
		base = stringField(item, "name")
	} else if base == "" {
		base = "any " + itemTypeNames[limited(p, "request_type", bounds{0, len(itemTypeNames) - 1})]
	}
	p.RawSetString("desc", lua.String(strings.Replace(base, "any nothing", "any item", 1)+" + "+mods))
}

// completeClass turns trait ids into nids, in copies, as classes share lists.
func completeClass(s *scope, p *lua.Table) {
	nid := func(id lua.Value) lua.Value { return s.entry(traits, id).RawGetString("nid") }
	list, byID, nids := lua.NewTable(0, 0), lua.NewTable(0, 0), lua.NewTable(0, 0)
	for _, given := range elements(tableField(p, "traits")) {
		offer, trait := s.copied(orEmpty(given)), s.entry(traits, orEmpty(given).RawGetString("id"))
		requires, blocks := lua.NewTable(0, 0), lua.NewTable(0, 0)
		for _, need := range elements(tableField(offer, "requires")) {
			pair := s.as("each requirement", need, kindTable).table
			lua.Append(requires, listOf(nid(lua.At(pair, 1)), lua.At(pair, 2)))
		}
		for _, id := range elements(tableField(offer, "blocks")) {
			lua.Append(blocks, nid(id))
		}
		offer.RawSetString("id", trait.RawGetString("nid"))
		offer.RawSetString("requires", requires)
		offer.RawSetString("blocks", blocks)
		byID.RawSet(trait.RawGetString("id"), offer)
		byID.RawSet(trait.RawGetString("nid"), offer)
		lua.Append(list, offer)
		lua.Append(nids, trait.RawGetString("nid"))
	}
	p.RawSetString("traits", list)
	p.RawSetString("trait", byID)
	p.RawSetString("traitlist", nids)
}

func (s *scope) registerModuleAward(moduleID, moduleName string, award *lua.Table) string {
	id := moduleID + "_module_award"
	if s.lookUp(awards, lua.String(id)) == nil {
		award.RawSetString("module", lua.String(moduleID))
		award.RawSetString("mname", lua.String(moduleName))
		s.register(s.registry[awards], id, award, lua.Nil)
	}
	return id
}

func init() {
	named := func(rows ...string) []string {
		return append([]string{"name*: string", "What the player knows it as."}, rows...)
	}
	defineSchema("affect", named(
		"color*: number", "Its colour in the status line.",
		"color_expire*: number", "Its colour for its last five actions.",
		"status_effect: number", "A STATUS tint for the screen.",
		"status_strength: number", "The strongest affect's tint shows.",
		"message_init: string", "Shown as it starts.",
		"message_ending: string", "Shown as it nears its end.",
		"message_done: string", "Shown as it ends.")...)
	defineRegistry(affects,
		registry{global: "affects", noun: "affect", doc: "Defines a timed condition of the player.", stored: storeAffect})

	defineSchema("medal", named(
		"desc*: string", "What it is given for.",
		"hidden: boolean = false", "Whether the profile keeps it secret until it is earned.",
		"winonly: boolean = false", "Whether its condition counts only in a game that is won.",
		"removes: list(id(medals))", "The lesser medals that it replaces.",
		"condition: function", "Asked when the game ends; true grants it.")...)
	defineRegistry(medals, registry{global: "medals", noun: "medal", doc: "Defines a medal."})

	defineSchema("badge", named("desc*: string", "What it is given for.", "level*: number", "Its grade, from 1 to 6.")...)
	defineRegistry(badges, registry{global: "badges", noun: "badge", doc: "Defines a badge."})

	defineSchema("award_level", named("desc*: string", "What it is given for.")...)
	defineSchema("award", named(
		"module*: string", "The id of its module.",
		"mname*: string", "The name of its module.",
		"levels*: list(award_level)", "Its grades, lowest first.")...)
	defineRegistry(awards, registry{global: "awards", noun: "award", doc: "Defines a module's award."})
	bind("register_award_plain(module_id: string, module_name: string, award: table) -> string",
		"Registers <module_id>_module_award, if it is new.", func(c *call) {
			c.giveString(c.registerModuleAward(c.args[0].s, c.args[1].s, c.args[2].table))
		})

	defineSchema("difficulty", named(
		"description*: string", "Its text in the menu.",
		"code*: string", "Its short name.",
		"tohitbonus: number = 0", "Added to monsters' accuracy.",
		"expfactor: number = 1", "A factor on experience.",
		"scorefactor: number = 1", "A factor on the score.",
		"ammofactor: number = 1", "A factor on the ammunition found.",
		"powerfactor: number = 1", "A factor on how long powerups last.",
		"powerbonus: number = 1.5", "A further factor on powerups with BF_POWERBONUS.",
		"speed: number = 1", "A factor on monsters' attack chance.",
		"req_skill req_exp: number = 0", "No effect: every difficulty is open.",
		"respawn: boolean = false", "Whether corpses rise.",
		"challenge: boolean = true", "Whether challenges can be played on it.")...)
	defineRegistry(difficulties,
		registry{global: "diff", noun: "difficulty", doc: "Defines a difficulty; its nid is the value of DIFFICULTY."})

	defineSchema("challenge", named(
		"description*: string", "Its text in the menu.",
		"rating*: string", "How hard it is, in words.",
		"abbr*: string", "Its short name.",
		"let*: string", "Its letter.",
		"win_mortem win_highscore: string", "How a win is worded.",
		"arch_name arch_description arch_rating: string", "For its harder form, in place of the field without arch_.",
		"rank*: number", "No effect: every challenge is open.",
		"arch_rank: number", "No effect: every challenge is open.",
		"entryitem: id(items)", "An item that levels may hand out in this challenge.",
		"removemedals: list(id(medals))", "Medals that cannot be earned in it.",
		"run print_mortem: function", "No effect: only a module's is called.",
		"secondary: list(string)", "The abbr of each challenge that it combines with.")...)
	defineRegistry(challenges, registry{global: "chal", noun: "challenge", doc: "Defines rules for a whole game."})

	defineSchema("mod_array", named(
		"mods*: table", "The count of each mod letter.",
		"level: number = 0", "The techbonus that it needs.",
		"request_id: id(items)", "The item that it needs.",
		"request_type: number", "The type of item that it needs.",
		"desc: string", "What it is made from; the mods are added to this text.",
		"Match: function", "Says whether an item will do.",
		"OnApply*: function", "Changes the item.",
		"sig: any", "")...)
	defineRegistry(assemblies,
		registry{
			global: "mod_arrays", noun: "mod_array", doc: "Defines an assembly: what certain mods make of an item.",
			complete: completeAssembly,
		})

	defineSchema("trait", named(
		"abbr*: string", "Its short name.",
		`desc quote full: string = ""`, "A text on the trait screen.",
		"author: string", "Who said the quote.",
		"master: boolean = false", "Whether it is a master trait, of which a game has one.",
		"OnPick*: function", "Gets (player, rank) for each rank taken.")...)
	defineRegistry(traits, registry{global: "traits", noun: "trait", doc: "Defines a trait."})

	defineSchema("klass_trait",
		"id*: id(traits)", "The trait.",
		"max: number = 1", "Its highest rank.",
		"max_12: number", "Its highest rank from experience level 12.",
		"reqlevel: number = 0", "The experience level that it needs.",
		"master: boolean = false", "Whether it is a master trait.",
		"requires: table", "A list of { trait, rank } that it needs.",
		"blocks: table", "Traits that it cannot be combined with.")
	defineSchema("klass", named(
		"char*: string", "Its letter.",
		"desc*: string", "Its text in the menu.",
		"hidden: boolean = false", "Whether the menu leaves it out.",
		"OnPick*: function", "Gets the new player, to give it bonuses and a kit.",
		"traits*: list(klass_trait)", "The traits on offer.",
		"trait traitlist: any", "")...)
	defineRegistry(classes, registry{global: "klasses", noun: "klass", doc: "Defines a class.", complete: completeClass})

	const unranked = "Accepted, with no effect: there are no ranks."
	defineSchema("requirement", "progress description: function", unranked)
	defineRegistry(requirements, registry{global: "requirements", noun: "requirement", doc: unranked})
	for _, which := range []registryID{expRanks, skillRanks} {
		noun := map[registryID]string{expRanks: "exp_rank", skillRanks: "skill_rank"}[which]
		defineSchema(noun, named("reqs*: table", unranked)...)
		defineRegistry(which, registry{global: noun + "s", noun: noun, doc: unranked, array: true})
	}
}
