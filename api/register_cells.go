package api

import (
	"drl/engine"
	"drl/lua"
)

func storeCell(s *scope, p *lua.Table) {
	setDefault(p, "asciilow", p.RawGetString("ascii"))
	setDefault(p, "hp", p.RawGetString("armor"))
	first, later := hooksIn(p, "cell")
	put(&s.game.Catalog.Cells, p, engine.Cell{
		ID: stringField(p, "id"), Name: shortened(stringField(p, "name")), BloodName: shortened(stringField(p, "blname")),
		Glyph: glyphField(p, "ascii"), PlainGlyph: glyphField(p, "asciilow"),
		Color: limited(p, "color", u8), DarkColor: limited(p, "color_dark", u8), BloodColor: limited(p, "blcolor", u8),
		Armor: limited(p, "armor", u16), HP: limited(p, "hp", u8), Flags: flagsField(p, "flags"), Set: engine.CellSet(intField(p, "set")),
		DestroyTo: s.cellIn(p, "destroyto"), BloodTo: s.cellIn(p, "bloodto"), RaiseTo: stringField(p, "raiseto"),
		Hooks: first, LaterHooks: later,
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

func init() {
	defineSchema("cell", append([]string{
		"name*: string", "What look mode calls it.",
		`blname: string = ""`, "Its name when bloody, if another.",
		"ascii*: string", "Its glyph, in code page 437 or as one UTF-8 character.",
		"asciilow: string", "Its glyph in plain ASCII; by default ascii.",
		"color: int = LIGHTGRAY", "Its colour in view.",
		"color_dark: int = DARKGRAY", "Its colour when remembered.",
		"blcolor: int = 0", "Its colour when bloody; 0 for no change.",
		"armor: int = 0", "Taken off each blow; 0 makes it indestructible.",
		"hp: int", "Its hit points; by default its armor.",
		"flags: flags", "CF_ flags.",
		"set: int", "CELLSET_WALLS or CELLSET_FLOORS.",
		`destroyto: id(cells) = ""`, "What it becomes when destroyed; by default the level's floor.",
		`bloodto: id(cells) = ""`, "What more blood turns it into.",
		`raiseto: id(beings) = ""`, "The being that rises from it.",
	}, presentation...)...)
	defineRegistry(cells, registry{global: "cells", noun: "cell", doc: "Defines a kind of terrain.", stored: storeCell})
}
