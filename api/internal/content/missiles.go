package content

import (
	"drl/api/internal/decl"
	"drl/api/internal/host"
	"drl/api/internal/raw"
	"drl/engine"
	"drl/lua"
)

func storeMissile(c *host.Call, p *lua.Table) {
	content := c.CellIn(p, "content")
	lua.SetField(p, "content", lua.Int(int(content)))
	put(&c.Game.Catalog.Missiles, p, engine.Missile{
		Glyph: raw.Glyph(p, "ascii"), Color: raw.Limited(p, "color", raw.U8), Delay: raw.Limited(p, "delay", raw.U16),
		MissBase: raw.Limited(p, "miss_base", raw.S16), MissDistance: raw.Limited(p, "miss_dist", raw.S16),
		Range: raw.Limited(p, "range", raw.U8), MaxRange: raw.Limited(p, "maxrange", raw.U8),
		Flags: raw.Flags(p, "flags"), BlastFlags: raw.Flags(p, "expl_flags"),
		BlastDelay: raw.Limited(p, "expl_delay", raw.U16), BlastColor: raw.Limited(p, "expl_color", raw.U8), Content: content,
		FireText: raw.Shortened(raw.String(p, "firedesc")), HitText: raw.Shortened(raw.String(p, "hitdesc")),
		Knockback: raw.Int(p, "__knockback"), BlastKnockback: raw.Int(p, "__expl_knockback"),
	})
}

func completeShotgun(c *host.Call, p *lua.Table) {
	if p.RawGetString("maxrange") == lua.Nil {
		if raw.Int(p, "range") <= 0 {
			c.Fail("missing-field", "maxrange is missing (how far the pellets fly)")
		}
		lua.SetField(p, "maxrange", p.RawGetString("range"))
		lua.SetField(p, "range", lua.Int(0))
	}
}

func storeShotgun(c *host.Call, p *lua.Table) {
	put(&c.Game.Catalog.Shotguns, p, engine.Shotgun{
		Range: raw.Limited(p, "range", raw.U8), MaxRange: raw.Limited(p, "maxrange", raw.Bounds{Lo: 0, Hi: 100}),
		Spread: raw.Limited(p, "spread", raw.Bounds{Lo: 0, Hi: 20}), Reduce: raw.Number(p, "reduce"),
		Knockback: raw.Int(p, "__knockback"),
	})
}

func declareMissiles(d *host.Builder) {
	d.Schema("missile", append([]string{
		"color*: int", "Its colour in flight.",
		"delay*: int", "Milliseconds a square, on screen.",
		"miss_base*: int", "The percentage with which the player dodges it.",
		"miss_dist*: int", "Added to that for each square of distance.",
		"maxrange: int = 30", "How far it flies.",
		"range: int = 0", "How far it can be aimed; 0 is the shooter's vision.",
		"expl_delay: int = 40", "Milliseconds a ring of its explosion, on screen.",
		"expl_color: int = RED", "The colour of its explosion.",
		"ray_delay: int = 0", decl.NoEffect,
		`ascii: string = "-"`, "Its glyph; a dash turns with its direction.",
		`firedesc: string = ""`, "A message when it is fired in view; @1 is the shooter.",
		`hitdesc: string = ""`, "A message when it hits the player; @1 is the shooter.",
		"flags: flags", "MF_ flags.",
		"expl_flags: flags", "Flags of its explosion.",
		"content: id(cells) = 0", "The cell that its explosion leaves; stored as a nid.",
	}, presentation...)...)
	d.Registry(host.Missiles, host.Registry{
		Global: "missiles", Noun: "missile", Doc: "Defines how a projectile flies.", Stored: storeMissile,
	})

	d.Schema("shotgun",
		"maxrange: int", "How far the pellets fly; without it, range is taken for this.",
		"spread*: int", "The cone's half width at its far end.",
		"reduce*: number", "The fraction of the damage lost with each square.",
		"range: int = 0", "How far it can be aimed; 0 is the shooter's vision.",
		"damage: int = 0", "A damage type; the weapon's own is what counts.")
	d.Registry(host.Shotguns,
		host.Registry{
			Global: "shotguns", Noun: "shotgun", Doc: "Defines a shotgun's cone.", Complete: completeShotgun, Stored: storeShotgun,
		})
}
