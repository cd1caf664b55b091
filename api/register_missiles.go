package api

import (
	"drl/engine"
	"drl/lua"
)

func storeMissile(s *scope, p *lua.Table) {
	content := s.cellIn(p, "content")
	p.RawSetString("content", lua.Int(int(content)))
	put(&s.game.Catalog.Missiles, p, engine.Missile{
		Glyph: glyphField(p, "ascii"), Color: limited(p, "color", u8), Delay: limited(p, "delay", u16),
		MissBase: limited(p, "miss_base", s16), MissDistance: limited(p, "miss_dist", s16),
		Range: limited(p, "range", u8), MaxRange: limited(p, "maxrange", u8),
		Flags: flagsField(p, "flags"), BlastFlags: flagsField(p, "expl_flags"),
		BlastDelay: limited(p, "expl_delay", u16), BlastColor: limited(p, "expl_color", u8), Content: content,
		FireText: shortened(stringField(p, "firedesc")), HitText: shortened(stringField(p, "hitdesc")),
	})
}

func completeShotgun(s *scope, p *lua.Table) {
	if p.RawGetString("maxrange") == lua.Nil {
		if intField(p, "range") <= 0 {
			s.fail("missing-field", "maxrange is missing (how far the pellets fly)")
		}
		p.RawSetString("maxrange", p.RawGetString("range"))
		p.RawSetString("range", lua.Int(0))
	}
}

func storeShotgun(s *scope, p *lua.Table) {
	put(&s.game.Catalog.Shotguns, p, engine.Shotgun{
		Range: limited(p, "range", u8), MaxRange: limited(p, "maxrange", bounds{0, 100}),
		Spread: limited(p, "spread", bounds{0, 20}), Reduce: numberField(p, "reduce"),
	})
}

func init() {
	defineSchema("missile", append([]string{
		"color*: int", "Its colour in flight.",
		"delay*: int", "Milliseconds a square, on screen.",
		"miss_base*: int", "The percentage with which the player dodges it.",
		"miss_dist*: int", "Added to that for each square of distance.",
		"maxrange: int = 30", "How far it flies.",
		"range: int = 0", "How far it can be aimed; 0 is the shooter's vision.",
		"expl_delay: int = 40", "Milliseconds a ring of its explosion, on screen.",
		"expl_color: int = RED", "The colour of its explosion.",
		"ray_delay: int = 0", noEffect,
		`ascii: string = "-"`, "Its glyph; a dash turns with its direction.",
		`firedesc: string = ""`, "A message when it is fired in view; @1 is the shooter.",
		`hitdesc: string = ""`, "A message when it hits the player; @1 is the shooter.",
		"flags: flags", "MF_ flags.",
		"expl_flags: flags", "Flags of its explosion.",
		"content: id(cells) = 0", "The cell that its explosion leaves; stored as a nid.",
	}, presentation...)...)
	defineRegistry(missiles, registry{global: "missiles", noun: "missile", doc: "Defines how a projectile flies.", stored: storeMissile})

	defineSchema("shotgun",
		"maxrange: int", "How far the pellets fly; without it, range is taken for this.",
		"spread*: int", "The cone's half width at its far end.",
		"reduce*: number", "The fraction of the damage lost with each square.",
		"range: int = 0", "How far it can be aimed; 0 is the shooter's vision.",
		"damage: int = 0", "A damage type; the weapon's own is what counts.")
	defineRegistry(shotguns,
		registry{global: "shotguns", noun: "shotgun", doc: "Defines a shotgun's cone.", complete: completeShotgun, stored: storeShotgun})
}
