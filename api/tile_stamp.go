package api

import (
	"drl/engine"
	"drl/engine/gen"
	"drl/engine/grid"
	"drl/lua"
)

// placeCells writes a tile's cells, or raises if one would fall off the map.
func (s *scope) placeCells(t *gen.Tile, corner grid.Coord) {
	s.charge(2 * len(t.Cells))
	far := corner.Add(t.Size).Sub(grid.XY(1, 1))
	for i, cell := range t.Cells {
		if int(cell) >= len(s.game.Catalog.Cells) {
			s.fail("unknown-cell", "the tile holds cell %d, which does not exist", cell)
		}
		if cell != 0 && !corner.Add(grid.XY(i%t.Size.X, i/t.Size.X)).OnMap() {
			s.fail("off-map", "a %d×%d tile at (%d,%d) reaches to (%d,%d), off the map, which runs from (1,1) to (%d,%d)",
				t.Size.X, t.Size.Y, corner.X, corner.Y, far.X, far.Y, grid.Width, grid.Height)
		}
	}
	t.Place(&s.game.Level, corner)
}

// stamp returns the full stamping of tiles that have been translated with the legend.
func (s *scope) stamp(l legend) gen.Stamp {
	return func(t *gen.Tile, corner grid.Coord) {
		s.placeCells(t, corner)
		for at, char := range t.Squares(corner) {
			entry := l.entries[char]
			if entry.being != nil {
				s.dropBeingExt(entry.being, at)
			}
			if entry.item != nil {
				s.dropItemExt(entry.item, at)
			}
			if entry.lights != 0 {
				s.game.Level.SetLight(at, entry.lights, true)
			}
		}
	}
}

func (c *call) newTile() {
	l := c.legend(c.args[1].table)
	t := c.parseMap(c.args[0].s, l.encoding)
	_ = t.Translate(func(char rune) (engine.CellID, bool) { // cannot fail: every character is known
		if entry := l.entries[char]; entry != nil {
			return entry.cell, true
		}
		return 0, true
	})
	if !c.args[2].truthy() {
		t.Chars = nil
	}
	c.giveTile(t)
}

func (c *call) placeKeptTile() {
	l, kept := c.legend(c.args[0].table), c.args[1].tile()
	c.mustKeepChars(kept)
	// A copy, as a being's OnCreate may change the tile; its cells stay its own.
	t := c.translate(kept.Clone(), l, "")
	copy(t.Cells, kept.Cells)
	c.stamp(l)(t, c.args[2].at)
}

func (c *call) placeProtoMap() {
	l, choices := c.legend(c.args[3].table), map[rune]lua.Value{}
	encoding := c.byCharacter(c.args[2].table, func(char rune, value lua.Value) { choices[char] = value })
	layout, blocks := c.parseMap(c.args[1].s, encoding), map[rune][]*gen.Tile{}
	for _, char := range layout.Chars {
		if choices[char] == nil || blocks[char] != nil {
			continue
		}
		choice := c.as("each block", choices[char], kindString, kindTable)
		if choice.table == nil {
			choice.table = listOf(choice.value)
		}
		c.ipairs(choice.table, func(_ int, source lua.Value) {
			blocks[char] = append(blocks[char], c.readMap(c.as("each block", source, kindString).s, l))
		})
	}
	c.failInMap(gen.ProtoMap(&c.game.Rand, c.args[0].at, layout, blocks, c.stamp(l)), "unmapped-character", c.args[1].s)
}

func init() {
	bind("generator.create_translation(translation: table) -> table", "Copies a translation table, keeping only each character's cell.",
		func(c *call) {
			reduced := lua.NewTable(0, 0)
			c.pairs(c.args[0].table, func(char, entry lua.Value) { reduced.RawSet(char, entryID(entry)) })
			c.give(reduced)
		})
	bindMap("generator.place_dungen_tile(translation: table, tile: tile, c: coord)",
		"Stamps a tile that has kept its characters, with their beings, items and flags.", (*call).placeKeptTile)
	bindMap("generator.place_proto_map(where: coord, layout: string, key: table, translation: table)",
		"Stamps a block from the key for each character of a layout, side by side from twice where.", (*call).placeProtoMap)
	bindMap("generator.place_symmetry_quad(map: string, translation: table)",
		"Stamps a map and its mirror images into the four corners inside the border.", func(c *call) {
			l := c.legend(c.args[1].table)
			gen.SymmetryQuad(c.readMap(c.args[0].s, l), c.stamp(l))
		})
	bindMap("generator.place_tile(translation: table, map: string, x: int, y: int)",
		"Stamps a map with its first character at (x,y): cells, then beings, items and flags.", func(c *call) {
			l := c.legend(c.args[0].table)
			c.stamp(l)(c.readMap(c.args[1].s, l), grid.XY(c.args[2].n, c.args[3].n))
		})
	bindMap("generator.scatter_put(area: area, translation: table, map: string, good: cell_ids, count: int)",
		"Stamps a map up to count times, at random corners in an area where it covers only the cell good.", func(c *call) {
			l := c.legend(c.args[1].table)
			gen.ScatterPut(c.canvas(), &c.game.Rand, c.clipped(c.args[0].area), c.readMap(c.args[2].s, l), c.cellSet(&c.args[3]),
				c.args[4].n, c.stamp(l))
		})
	bind("generator.tile_new(map: string, translation: table, keep_chars: boolean = false) -> tile",
		"Makes a tile from a map; a character with no cell is transparent.", (*call).newTile)
	bindMap("generator.tile_place(c: coord, tile: tile)", "Writes a tile's cells with its top left square at a coord.", func(c *call) {
		c.placeCells(c.args[1].tile(), c.args[0].at)
	})
}
