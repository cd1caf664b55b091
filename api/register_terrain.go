package api

import (
	"drl/engine"
	"drl/engine/text"
	"drl/lua"
)

// presentation holds the rows of fields that only a graphical game would read.
var presentation = []string{
	"sprite psprite blsprite: any", noEffect,
	"coscolor glow overlay: any", noEffect,
	"sound_id color_id: any", noEffect,
}

func setDefault(t *lua.Table, key string, v lua.Value) {
	if t.RawGetString(key) == lua.Nil {
		t.RawSetString(key, v)
	}
}

// nidOf returns the nid of the entry that a field names, or 0.
func (r *Runtime) nidOf(which registryID, t *lua.Table, key string) int {
	if proto := r.lookUp(which, t.RawGetString(key)); proto != nil {
		return intField(proto, "nid")
	}
	return 0
}

// cellIn returns the cell that a field names, or 0.
func (r *Runtime) cellIn(t *lua.Table, key string) engine.CellID {
	if nid := r.nidOf(cells, t, key); nid > 0 && nid < len(r.game.Catalog.Cells) {
		return engine.CellID(nid)
	}
	return 0
}

// put sets an element of one of the catalog's lists, which it lengthens if need be.
func put[T any](list *[]T, proto *lua.Table, element T) {
	nid := intField(proto, "nid")
	for len(*list) <= nid {
		*list = append(*list, (*list)[0])
	}
	(*list)[nid] = element
}

func glyphField(t *lua.Table, key string) int { return text.GlyphCode(stringField(t, key)) }

func limited(t *lua.Table, key string, limits bounds) int { return limits.fit(numberField(t, key)) }

func storeCell(s *scope, p *lua.Table) {
	setDefault(p, "asciilow", p.RawGetString("ascii"))
	setDefault(p, "hp", p.RawGetString("armor"))
	put(&s.game.Catalog.Cells, p, engine.Cell{
		ID: stringField(p, "id"), Name: shortened(stringField(p, "name")), BloodName: shortened(stringField(p, "blname")),
		Glyph: glyphField(p, "ascii"), PlainGlyph: glyphField(p, "asciilow"),
		Color: limited(p, "color", u8), DarkColor: limited(p, "color_dark", u8), BloodColor: limited(p, "blcolor", u8),
		Armor: limited(p, "armor", u16), HP: limited(p, "hp", u8), Flags: flagsField(p, "flags"), Set: engine.CellSet(intField(p, "set")),
		DestroyTo: s.cellIn(p, "destroyto"), BloodTo: s.cellIn(p, "bloodto"), RaiseTo: stringField(p, "raiseto"), Hooks: hooksIn(p, "cell"),
	})
	if s.game.Hero() != nil {
		s.game.Level.RefreshTerrain()
	}
	sets := ensureTable(s.tables.generator, "cell_sets")
	for set := engine.Walls; set <= max(engine.Corpses, engine.CellSet(limited(p, "set", u8))); set++ {
		members, member := orEmpty(lua.At(sets, int(set))), lua.Nil
		if members == emptyTable {
			members = lua.NewTable(0, 0)
			lua.SetAt(sets, int(set), members)
		}
		if intField(p, "set") == int(set) {
			member = lua.True
		}
		members.RawSet(p.RawGetString("id"), member)
		members.RawSet(p.RawGetString("nid"), member)
	}
}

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
	defineSchema("cell", append([]string{
		"name*: string", "What look mode calls it.",
		`blname: string = ""`, "Its name when bloody, if another.",
		"ascii*: string", "Its glyph, in code page 437 or as one UTF-8 character.",
		"asciilow: string", "Its glyph in plain ASCII; by default ascii.",
		"color: number = LIGHTGRAY", "Its colour in view.",
		"color_dark: number = DARKGRAY", "Its colour when remembered.",
		"blcolor: number = 0", "Its colour when bloody; 0 for no change.",
		"armor: number = 0", "Taken off each blow; 0 makes it indestructible.",
		"hp: number", "Its hit points; by default its armor.",
		"flags: flags", "CF_ flags.",
		"set: number", "CELLSET_WALLS or CELLSET_FLOORS.",
		`destroyto: id(cells) = ""`, "What it becomes when destroyed; by default the level's floor.",
		`bloodto: id(cells) = ""`, "What more blood turns it into.",
		`raiseto: id(beings) = ""`, "The being that rises from it.",
	}, presentation...)...)
	defineRegistry(cells, registry{global: "cells", noun: "cell", doc: "Defines a kind of terrain.", stored: storeCell})

	defineSchema("missile", append([]string{
		"color*: number", "Its colour in flight.",
		"delay*: number", "Milliseconds a square, on screen.",
		"miss_base*: number", "The percentage with which the player dodges it.",
		"miss_dist*: number", "Added to that for each square of distance.",
		"maxrange: number = 30", "How far it flies.",
		"range: number = 0", "How far it can be aimed; 0 is the shooter's vision.",
		"expl_delay: number = 40", "Milliseconds a ring of its explosion, on screen.",
		"expl_color: number = RED", "The colour of its explosion.",
		"ray_delay: number = 0", noEffect,
		`ascii: string = "-"`, "Its glyph; a dash turns with its direction.",
		`firedesc: string = ""`, "A message when it is fired in view; @1 is the shooter.",
		`hitdesc: string = ""`, "A message when it hits the player.",
		"flags: flags", "MF_ flags.",
		"expl_flags: flags", "Flags of its explosion.",
		"content: id(cells) = 0", "The cell that its explosion leaves; stored as a nid.",
	}, presentation...)...)
	defineRegistry(missiles, registry{global: "missiles", noun: "missile", doc: "Defines how a projectile flies.", stored: storeMissile})

	defineSchema("shotgun",
		"maxrange: number", "How far the pellets fly; without it, range is taken for this.",
		"spread*: number", "The cone's half width at its far end.",
		"reduce*: number", "The fraction of the damage lost with each square.",
		"range: number = 0", "How far it can be aimed; 0 is the shooter's vision.",
		"damage: number = 0", "A damage type; the weapon's own is what counts.")
	defineRegistry(shotguns, registry{global: "shotguns", noun: "shotgun", doc: "Defines a shotgun's cone.", complete: completeShotgun, stored: storeShotgun})
}
