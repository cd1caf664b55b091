package content

import (
	"bytes"

	"drl/api/internal/decl"
	"drl/api/internal/host"
	"drl/api/internal/raw"
	"drl/engine"
	"drl/lua"
)

func storeAffect(c *host.Call, p *lua.Table) {
	text := func(key string) string { return raw.Shortened(raw.String(p, key)) }
	first, later := c.HooksIn(p, "affect")
	c.Game.Catalog.Affects[raw.String(p, "id")] = engine.AffectKind{
		Name: text("name"), Color: raw.Limited(p, "color", raw.U8), ExpiringColor: raw.Limited(p, "color_expire", raw.U8),
		Tint: raw.Limited(p, "status_effect", raw.U8), Strength: raw.Int(p, "status_strength"),
		StartText: text("message_init"), EndingText: text("message_ending"), DoneText: text("message_done"), Hooks: first,
		LaterHooks: later,
	}
}

// Recipe returns an assembly's mods as [engine.Item.Mods] holds them.
func Recipe(assembly *lua.Table) string {
	var letters []byte
	for i, count := range modCounts(assembly) {
		letters = append(letters, bytes.Repeat([]byte{'A' + byte(i)}, count)...)
	}
	return string(letters)
}

// modCounts returns how many of each mod, from A to Z, an assembly takes.
func modCounts(assembly *lua.Table) (counts [26]int) {
	mods := raw.Table(assembly, "mods")
	for i := range counts {
		counts[i] = raw.Limited(mods, string(rune('A'+i)), raw.Bounds{Lo: 0, Hi: 9})
	}
	return counts
}

func completeAssembly(c *host.Call, p *lua.Table) {
	var signature []byte
	for _, count := range modCounts(p) {
		signature = append(signature, '0'+byte(count))
	}
	lua.SetField(p, "sig", lua.String(signature))
	base := raw.String(p, "desc")
	if item := c.LookUp(host.Items, p.RawGetString("request_id")); base == "" && item != nil {
		base = raw.String(item, "name")
	} else if base == "" {
		base = "any item"
		if kind := raw.Limited(p, "request_type", raw.Bounds{Lo: 0, Hi: len(decl.ItemTypeNames) - 1}); kind != int(engine.NoType) {
			base = "any " + decl.ItemTypeNames[kind]
		}
	}
	lua.SetField(p, "desc", lua.String(base+" + "+Recipe(p)))
}

// completeClass turns trait ids into nids, in copies, as classes share lists.
func completeClass(c *host.Call, p *lua.Table) {
	nid := func(id lua.Value) lua.Value { return c.Entry(host.Traits, id).RawGetString("nid") }
	list, byID, nids := lua.NewTable(0, 0), lua.NewTable(0, 0), lua.NewTable(0, 0)
	for _, given := range raw.Elements(raw.Table(p, "traits")) {
		offer, trait := c.Copied(raw.OrEmpty(given)), c.Entry(host.Traits, raw.OrEmpty(given).RawGetString("id"))
		requires, blocks := lua.NewTable(0, 0), lua.NewTable(0, 0)
		for _, need := range raw.Elements(raw.Table(offer, "requires")) {
			pair := c.As("each requirement", need, host.KindTable).Table
			lua.Append(requires, raw.List(nid(lua.At(pair, 1)), lua.At(pair, 2)))
		}
		for _, id := range raw.Elements(raw.Table(offer, "blocks")) {
			lua.Append(blocks, nid(id))
		}
		lua.SetField(offer, "id", trait.RawGetString("nid"))
		lua.SetField(offer, "requires", requires)
		lua.SetField(offer, "blocks", blocks)
		byID.RawSet(trait.RawGetString("id"), offer)
		byID.RawSet(trait.RawGetString("nid"), offer)
		lua.Append(list, offer)
		lua.Append(nids, trait.RawGetString("nid"))
	}
	lua.SetField(p, "traits", list)
	lua.SetField(p, "trait", byID)
	lua.SetField(p, "traitlist", nids)
}

// RegisterModuleAward registers a module's award if it is new, and returns its id.
func RegisterModuleAward(c *host.Call, moduleID, moduleName string, award *lua.Table) string {
	id := moduleID + "_module_award"
	if c.LookUp(host.Awards, lua.String(id)) == nil {
		award.RawSetString("module", lua.String(moduleID))
		award.RawSetString("mname", lua.String(moduleName))
		c.Register(c.Registry[host.Awards], id, award, lua.Nil)
	}
	return id
}

func declarePlayerContent(d *host.Builder) {
	named := func(rows ...string) []string {
		return append([]string{"name*: string", "What the player knows it as."}, rows...)
	}
	d.Schema("affect", named(
		"color*: number", "Its colour in the status line.",
		"color_expire*: number", "Its colour for its last five actions.",
		"status_effect: number", "A STATUS tint for the screen.",
		"status_strength: number", "The strongest affect's tint shows.",
		"message_init: string", "Shown as it starts.",
		"message_ending: string", "Shown as it nears its end.",
		"message_done: string", "Shown as it ends.")...)
	d.Registry(host.Affects,
		host.Registry{Global: "affects", Noun: "affect", Doc: "Defines a timed condition of the player.", Stored: storeAffect})

	d.Schema("medal", named(
		"desc*: string", "What it is given for.",
		"hidden: boolean = false", "Whether the profile keeps it secret until it is earned.",
		"winonly: boolean = false", "Whether its condition counts only in a game that is won.",
		"removes: list(id(medals))", "The lesser medals that it replaces.",
		"condition: function", "Asked when the game ends; true grants it.")...)
	d.Registry(host.Medals, host.Registry{Global: "medals", Noun: "medal", Doc: "Defines a medal."})

	d.Schema("badge", named("desc*: string", "What it is given for.", "level*: number", "Its grade, from 1 to 6.")...)
	d.Registry(host.Badges, host.Registry{Global: "badges", Noun: "badge", Doc: "Defines a badge."})

	d.Schema("award_level", named("desc*: string", "What it is given for.")...)
	d.Schema("award", named(
		"module*: string", "The id of its module.",
		"mname*: string", "The name of its module.",
		"levels*: list(award_level)", "Its grades, lowest first.")...)
	d.Registry(host.Awards, host.Registry{Global: "awards", Noun: "award", Doc: "Defines a module's award."})
	host.Bind3(d, "register_award_plain(module_id: string, module_name: string, award: table) -> string",
		"Registers <module_id>_module_award, if it is new.", func(c *host.Call, moduleID, moduleName string, award *lua.Table) {
			c.GiveString(RegisterModuleAward(c, moduleID, moduleName, award))
		})

	d.Schema("difficulty", named(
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
	d.Registry(host.Difficulties,
		host.Registry{Global: "diff", Noun: "difficulty", Doc: "Defines a difficulty; its nid is the value of DIFFICULTY."})

	d.Schema("challenge", named(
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
	d.Registry(host.Challenges, host.Registry{Global: "chal", Noun: "challenge", Doc: "Defines rules for a whole game."})

	d.Schema("mod_array", named(
		"mods*: table", "The count of each mod letter.",
		"level: number = 0", "The techbonus that it needs.",
		"request_id: id(items)", "The item that it needs.",
		"request_type: number", "The type of item that it needs.",
		"desc: string", "What it is made from; the mods are added to this text.",
		"Match: function", "Says whether an item will do.",
		"OnApply*: function", "Changes the item.",
		"sig: any", "")...)
	d.Registry(host.Assemblies,
		host.Registry{
			Global: "mod_arrays", Noun: "mod_array", Doc: "Defines an assembly: what certain mods make of an item.",
			Complete: completeAssembly,
		})

	d.Schema("trait", named(
		"abbr*: string", "Its short name.",
		`desc quote full: string = ""`, "A text on the trait screen.",
		"author: string", "Who said the quote.",
		"master: boolean = false", "Whether it is a master trait, of which a game has one.",
		"OnPick*: function", "Gets (player, rank) for each rank taken.")...)
	d.Registry(host.Traits, host.Registry{Global: "traits", Noun: "trait", Doc: "Defines a trait."})

	d.Schema("klass_trait",
		"id*: id(traits)", "The trait.",
		"max: number = 1", "Its highest rank.",
		"max_12: number", "Its highest rank from experience level 12.",
		"reqlevel: number = 0", "The experience level that it needs.",
		"master: boolean = false", "Whether it is a master trait.",
		"requires: table", "A list of { trait, rank } that it needs.",
		"blocks: table", "Traits that it cannot be combined with.")
	d.Schema("klass", named(
		"char*: string", "Its letter.",
		"desc*: string", "Its text in the menu.",
		"hidden: boolean = false", "Whether the menu leaves it out.",
		"OnPick*: function", "Gets the new player, to give it bonuses and a kit.",
		"traits*: list(klass_trait)", "The traits on offer.",
		"trait traitlist: any", "")...)
	d.Registry(host.Classes, host.Registry{Global: "klasses", Noun: "klass", Doc: "Defines a class.", Complete: completeClass})

	const unranked = "Accepted, with no effect: there are no ranks."
	d.Schema("requirement", "progress description: function", unranked)
	d.Registry(host.Requirements, host.Registry{Global: "requirements", Noun: "requirement", Doc: unranked})
	for _, which := range []host.RegistryID{host.ExpRanks, host.SkillRanks} {
		noun := map[host.RegistryID]string{host.ExpRanks: "exp_rank", host.SkillRanks: "skill_rank"}[which]
		d.Schema(noun, named("reqs*: table", unranked)...)
		d.Registry(which, host.Registry{Global: noun + "s", Noun: noun, Doc: unranked, Array: true})
	}
}
