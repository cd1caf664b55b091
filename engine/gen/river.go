package gen

import (
	"drl/engine/dice"
	"drl/engine/grid"
)

// River describes a wandering band that runs from border to border, both
// included. The scripts' river functions go on to call restore_walls, which
// is the caller's to do.
type River struct {
	Cell   CellID
	Width  int
	Bridge CellID // the cell of a bridge two squares broad; 0 for no bridge
}

// Horizontal draws the river from left to right (generator.horiz_river).
func (v River) Horizontal(m Canvas, r *dice.Rand) {
	top, bridge := 11-v.Width+r.Between(1, 2*v.Width), 8+r.Between(1, 60)
	for x := 1; x <= grid.Width; x++ {
		Fill(m, grid.Area{A: grid.XY(x, top), B: grid.XY(x, top+v.Width-1)}, v.cellAt(x, bridge))
		top += meander(r, 6)
	}
}

// Vertical draws the river downward from just right of a column
// (generator.vert_river, which always has a bridge, and whose column defaults
// to [RiverColumn]).
func (v River) Vertical(m Canvas, r *dice.Rand, column int) { v.Through(m, r, grid.XY(column+1, 1)) }

// RiverColumn rolls the usual column for [River.Vertical].
func RiverColumn(r *dice.Rand) int { return 18 + r.Between(1, 40) }

// Through draws a vertical river whose leftmost square in c's row is c
// (generator.vert_river given a coord).
func (v River) Through(m Canvas, r *dice.Rand, c grid.Coord) {
	bridge := 3 + r.Between(1, 14)
	c.Y = grid.Full.Clamp(c).Y
	for _, down := range [...]int{1, -1} {
		for at := c; at.Y >= 1 && at.Y <= grid.Height; at = at.Add(grid.XY(meander(r, 3), down)) {
			Fill(m, grid.Area{A: at, B: grid.XY(at.X+v.Width-1, at.Y)}, v.cellAt(at.Y, bridge))
		}
	}
}

func (v River) cellAt(line, bridge int) CellID {
	if v.Bridge != 0 && (line == bridge || line == bridge+1) {
		return v.Bridge
	}
	return v.Cell
}

func meander(r *dice.Rand, oneIn int) int {
	if r.OneIn(oneIn) {
		return r.Between(-1, 1)
	}
	return 0
}
