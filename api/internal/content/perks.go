package content

import (
	"drl/api/internal/host"
	"drl/api/internal/raw"
	"drl/engine"
	"drl/lua"
)

// CompleteTags turns a prototype's list of tags into a set.
func CompleteTags(c *host.Call, p *lua.Table) {
	tags := lua.NewTable(0, 0)
	for _, tag := range raw.Members(raw.Table(p, "tags")) {
		tags.RawSetString(c.As("each tag", tag, host.KindString).Text, lua.True)
	}
	p.RawSetString("tags", tags)
}

func completePerk(c *host.Call, p *lua.Table) {
	CompleteTags(c, p)
	raw.SetDefault(p, "color_expire", p.RawGetString("color"))
}

func storePerk(c *host.Call, p *lua.Table) {
	text := func(key string) string { return raw.Shortened(raw.String(p, key)) }
	kind := engine.PerkKind{
		Name: text("name"), Short: text("short"), Desc: text("desc"),
		Color: raw.Limited(p, "color", raw.U8), ExpiringColor: raw.Limited(p, "color_expire", raw.U8),
		Tint: raw.Limited(p, "status_effect", raw.U8), Strength: raw.Int(p, "status_strength"),
	}
	kind.Hooks, kind.LaterHooks = c.HooksIn(p, "perk")
	if c.Game.Catalog.Perks == nil {
		c.Game.Catalog.Perks = map[string]engine.PerkKind{}
	}
	c.Game.Catalog.Perks[raw.String(p, "id")] = kind
}

func declarePerks(d *host.Builder) {
	d.Schema("perk",
		`name: string = ""`, "What look mode and the side panel call it; with none they do not show it.",
		`short: string = ""`, "Its label in the player's status line, or the name of a weapon's alternate mode.",
		`desc: string = ""`, "What look mode and the character sheet say of it.",
		"color: int = LIGHTGRAY", "The colour of its labels.",
		"color_expire: int", "Their colour for its last 50 ticks; by default color.",
		"status_effect: int", "A STATUS tint for the screen, while the player has it.",
		"status_strength: int", "The strongest tint shows.",
		"weight min_dlevel min_diff: number = 0", "For scripts that draw perks at random; the rules do not read it.",
		"tags: table", "A list of words, stored as a set; see find_perk.")
	d.Registry(host.Perks, host.Registry{
		Global: "perks", Noun: "perk", Doc: "Defines hooks and bonuses that a being, an item or the level can be given.",
		Complete: completePerk, Stored: storePerk,
	})
}
