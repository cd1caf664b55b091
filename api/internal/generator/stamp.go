package generator

import (
	"drl/api/internal/host"
	"drl/api/internal/raw"
	"drl/api/internal/things"
	"drl/api/internal/world"
	"drl/engine"
	"drl/engine/gen"
	"drl/engine/grid"
	"drl/lua"
)

// placeCells writes a tile's cells, or raises if one would fall off the map.
func placeCells(c *host.Call, t *gen.Tile, corner grid.Coord) {
	c.Charge(2 * len(t.Cells))
	far := corner.Add(t.Size).Sub(grid.XY(1, 1))
	for i, cell := range t.Cells {
		if int(cell) >= len(c.Game.Catalog.Cells) {
			c.Fail("unknown-cell", "the tile holds cell %d, which does not exist", cell)
		}
		if cell != 0 && !corner.Add(grid.XY(i%t.Size.X, i/t.Size.X)).OnMap() {
			c.Fail("off-map", "a %d×%d tile at (%d,%d) reaches to (%d,%d), off the map, which runs from (1,1) to (%d,%d)",
				t.Size.X, t.Size.Y, corner.X, corner.Y, far.X, far.Y, grid.Width, grid.Height)
		}
	}
	t.Place(&c.Game.Level, corner)
}

// stamp returns the full stamping of tiles that have been translated with the legend.
func stamp(c *host.Call, l legend) gen.Stamp {
	return func(t *gen.Tile, corner grid.Coord) {
		placeCells(c, t, corner)
		for at, char := range t.Squares(corner) {
			entry := l.entries[char]
			if entry.cells != nil && at.OnMap() {
				c.Game.Level.SetCell(at, entryCell(c, char, world.Choice(c, entry.cells)))
			}
			if entry.style.Given && at.OnMap() {
				c.Game.Level.SetRawStyle(at, entry.style.Value)
			}
			if entry.being != nil {
				dress(c, world.DropBeingExt(c, entry.being, at), entry.armor)
			}
			if entry.item != nil {
				world.DropItemExt(c, entry.item, at)
			}
			if entry.lights != 0 {
				c.Game.Level.SetLight(at, entry.lights, true)
			}
		}
	}
}

func dress(c *host.Call, b *engine.Being, armor *lua.Table) {
	if b == nil || armor == nil {
		return
	} else if it := things.CreateItem(c, armor, false); it != nil && it.Fits(engine.SlotArmor) && !b.Gone() {
		c.Game.Equip(b, engine.SlotArmor, it)
	}
}

func newTile(c *host.Call, source string, translation *lua.Table, keepChars bool) {
	l := readLegend(c, translation)
	t := parseMap(c, source, l.encoding)
	_ = t.Translate(func(char rune) (engine.CellID, bool) { // cannot fail: every character is known
		if entry := l.entries[char]; entry != nil {
			return entry.cell, true
		}
		return 0, true
	})
	if !keepChars {
		t.Chars = nil
	}
	giveTile(c, t)
}

func placeKeptTile(c *host.Call, translation *lua.Table, kept *gen.Tile, at grid.Coord) {
	l := readLegend(c, translation)
	mustKeepChars(c, kept)
	// A copy, as a being's OnCreate may change the tile; its cells stay its own.
	t := translate(c, kept.Clone(), l, "")
	copy(t.Cells, kept.Cells)
	stamp(c, l)(t, at)
}

func placeProtoMap(c *host.Call, where grid.Coord, plan string, key, translation *lua.Table) {
	l, choices := readLegend(c, translation), map[rune]lua.Value{}
	encoding := byCharacter(c, key, func(char rune, value lua.Value) { choices[char] = value })
	layout, blocks := parseMap(c, plan, encoding), map[rune][]*gen.Tile{}
	for _, char := range layout.Chars {
		if choices[char] == nil || blocks[char] != nil {
			continue
		}
		choice := c.As("each block", choices[char], host.KindString, host.KindTable)
		if choice.Table == nil {
			choice.Table = raw.List(choice.Value)
		}
		c.IPairs(choice.Table, func(_ int, source lua.Value) {
			blocks[char] = append(blocks[char], readMap(c, c.As("each block", source, host.KindString).Text, l))
		})
	}
	failInMap(c, gen.ProtoMap(&c.Game.Rand, where, layout, blocks, stamp(c, l)), "unmapped-character", plan, gen.MapRows)
}

func declareStamps(d *host.Builder) {
	onMap := d.Needing("the map")
	host.Bind1(d, "generator.create_translation(translation: table) -> table",
		"Copies a translation table, keeping only each character's cell.",
		func(c *host.Call, translation *lua.Table) {
			reduced := lua.NewTable(0, 0)
			c.Pairs(translation, func(char, entry lua.Value) { reduced.RawSet(char, entryID(entry)) })
			c.Give(reduced)
		})
	host.Bind3(onMap, "generator.place_dungen_tile(translation: table, tile: tile, c: coord)",
		"Stamps a tile that has kept its characters, with their beings, items and flags.", placeKeptTile)
	host.Bind4(onMap, "generator.place_proto_map(where: coord, layout: string, key: table, translation: table)",
		"Stamps a block from the key for each character of a layout, side by side from twice where.", placeProtoMap)
	host.Bind2(onMap, "generator.place_symmetry_quad(map: string, translation: table)",
		"Stamps a map and its mirror images into the four corners inside the border.",
		func(c *host.Call, source string, translation *lua.Table) {
			l := readLegend(c, translation)
			gen.SymmetryQuad(readMap(c, source, l), stamp(c, l))
		})
	host.Bind4(onMap, "generator.place_tile(translation: table, map: string, x: int, y: int)",
		"Stamps a map with its first character at (x,y): cells, then beings, items and flags.",
		func(c *host.Call, translation *lua.Table, source string, x, y int) {
			l := readLegend(c, translation)
			stamp(c, l)(readMap(c, source, l), grid.XY(x, y))
		})
	host.Bind5(onMap, "generator.scatter_put(area: area, translation: table, map: string, good: cell_ids, count: int)",
		"Stamps a map up to count times, at random corners in an area where it covers only the cell good.",
		func(c *host.Call, area grid.Area, translation *lua.Table, source string, good lua.Value, count int) {
			l := readLegend(c, translation)
			gen.ScatterPut(canvas(c), &c.Game.Rand, c.Clipped(area), readMap(c, source, l), cellSet(c, good),
				count, stamp(c, l))
		})
	host.Bind3(d, "generator.tile_new(map: string, translation: table, keep_chars: boolean = false) -> tile",
		"Makes a tile from a map; a character with no cell is transparent.", newTile)
	host.Bind2(onMap, "generator.tile_place(c: coord, tile: tile)", "Writes a tile's cells with its top left square at a coord.",
		func(c *host.Call, at grid.Coord, t *gen.Tile) {
			placeCells(c, t, at)
		})
}
