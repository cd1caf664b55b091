package content

import (
	"drl/api/internal/host"
	"drl/api/internal/raw"
	"drl/engine"
	"drl/lua"
)

func storeCell(c *host.Call, p *lua.Table) {
	raw.SetDefault(p, "asciilow", p.RawGetString("ascii"))
	raw.SetDefault(p, "hp", p.RawGetString("armor"))
	first, later := c.HooksIn(p, "cell")
	put(&c.Game.Catalog.Cells, p, engine.Cell{
		ID: raw.String(p, "id"), Name: raw.Shortened(raw.String(p, "name")), BloodName: raw.Shortened(raw.String(p, "blname")),
		Glyph: raw.Glyph(p, "ascii"), PlainGlyph: raw.Glyph(p, "asciilow"),
		Color: raw.Limited(p, "color", raw.U8), DarkColor: raw.Limited(p, "color_dark", raw.U8),
		BloodColor: raw.Limited(p, "blcolor", raw.U8),
		Armor:      raw.Limited(p, "armor", raw.U16), HP: raw.Limited(p, "hp", raw.U8), Flags: raw.Flags(p, "flags"),
		Set:       engine.CellSet(raw.Int(p, "set")),
		DestroyTo: c.CellIn(p, "destroyto"), BloodTo: c.CellIn(p, "bloodto"), RaiseTo: raw.String(p, "raiseto"),
		Hooks: first, LaterHooks: later,
	})
	if c.Game.Hero() != nil {
		c.Game.Level.RefreshTerrain()
	}
	sets := raw.EnsureTable(c.Tables.Generator, "cell_sets")
	for set := engine.Walls; set <= max(engine.Corpses, engine.CellSet(raw.Limited(p, "set", raw.U8))); set++ {
		members, member := raw.OrEmpty(lua.At(sets, int(set))), lua.Nil
		if members == raw.Empty {
			members = lua.NewTable(0, 0)
			lua.SetAt(sets, int(set), members)
		}
		if raw.Int(p, "set") == int(set) {
			member = lua.True
		}
		members.RawSet(p.RawGetString("id"), member)
		members.RawSet(p.RawGetString("nid"), member)
	}
}

// put sets an element of one of the catalog's lists, which it lengthens if need be.
func put[T any](list *[]T, proto *lua.Table, element T) {
	nid := raw.Int(proto, "nid")
	for len(*list) <= nid {
		*list = append(*list, (*list)[0])
	}
	(*list)[nid] = element
}

func declareCells(d *host.Builder) {
	d.Schema("cell", append([]string{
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
	d.Registry(host.Cells, host.Registry{Global: "cells", Noun: "cell", Doc: "Defines a kind of terrain.", Stored: storeCell})
}
