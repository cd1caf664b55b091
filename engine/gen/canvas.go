// Package gen draws maps: fills, searches, shapes, rooms and tiles. It knows
// cells only by number, and nothing of beings, items or flags.
//
// Every function clips to the map: a square off it is never read or written,
// and matches no cell. Counts and sizes are taken as given, so a caller that
// serves scripts charges for them first.
package gen

import (
	"slices"

	"drl/engine/grid"
)

// CellID is a cell's number; 0 is the unfilled square.
type CellID uint16

// Canvas is a map of cells. It is asked only about squares on the map.
type Canvas interface {
	Cell(grid.Coord) CellID
	SetCell(grid.Coord, CellID)
}

// Cells is a short list of cells.
type Cells []CellID

// Has reports whether id is in the list.
func (s Cells) Has(id CellID) bool { return slices.Contains(s, id) }
