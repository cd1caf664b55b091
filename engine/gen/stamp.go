package gen

import (
	"iter"

	"drl/engine/dice"
	"drl/engine/grid"
)

// Stamp puts a tile on the map with its top left square at a corner. A full
// stamping is [Tile.Place], then beings, items and flags for [Tile.Squares].
type Stamp func(t *Tile, corner grid.Coord)

// Place writes the tile's cells, but not the transparent ones, with its top
// left square at corner (generator.tile_place).
func (t *Tile) Place(m Canvas, corner grid.Coord) {
	for i, cell := range t.Cells {
		if cell != 0 {
			set(m, corner.Add(t.offset(i)), cell)
		}
	}
}

// Squares yields, in reading order, each square of the map that the tile covers
// from corner, with its character. A tile without characters yields nothing.
func (t *Tile) Squares(corner grid.Coord) iter.Seq2[grid.Coord, rune] {
	return func(yield func(grid.Coord, rune) bool) {
		for i, char := range t.Chars {
			if c := corner.Add(t.offset(i)); c.OnMap() && !yield(c, char) {
				return
			}
		}
	}
}

// SymmetryQuad stamps mirror images of the tile into the four corners inside
// the border, clockwise from the top left (generator.place_symmetry_quad).
func SymmetryQuad(t *Tile, stamp Stamp) {
	right, bottom := grid.Width-t.Size.X, grid.Height-t.Size.Y
	t = t.Clone()
	stamp(t, grid.XY(2, 2))
	t.FlipX()
	stamp(t, grid.XY(right, 2))
	t.FlipY()
	stamp(t, grid.XY(right, bottom))
	t.FlipX()
	stamp(t, grid.XY(2, bottom))
}

// ScatterPut stamps the tile at random corners in the area where all that it
// would cover is good, until it has done so count times or drawn 10000 corners
// (generator.scatter_put). It returns how many it stamped.
func ScatterPut(m Canvas, r *dice.Rand, area grid.Area, t *Tile, good Cells, count int, stamp Stamp) int {
	const mostDraws = 10000
	placed := 0
	for draws := 0; draws < mostDraws && placed < count && area.Proper(); draws++ {
		corner := r.In(area)
		if Scan(m, grid.Area{A: corner, B: corner.Add(t.Size).Sub(grid.XY(1, 1))}, good) {
			stamp(t, corner)
			placed++
		}
	}
	return placed
}

// ProtoMap stamps, for each character of layout, one of the blocks that key
// lists for it (generator.place_proto_map). Blocks stand side by side from
// twice where, as scripts expect, and a row starts below the last block of the
// one before. A character without blocks is a [*MapError], and nothing is stamped.
func ProtoMap(r *dice.Rand, where grid.Coord, layout *Tile, key map[rune][]*Tile, stamp Stamp) error {
	for i, char := range layout.Chars {
		if len(key[char]) == 0 {
			return layout.missing(i, "key")
		}
	}
	corner := where.Scale(2)
	for i, char := range layout.Chars {
		block := key[char][r.Below(len(key[char]))]
		stamp(block, corner)
		corner.X += block.Size.X
		if (i+1)%layout.Size.X == 0 {
			corner = grid.XY(2*where.X, corner.Y+block.Size.Y)
		}
	}
	return nil
}
