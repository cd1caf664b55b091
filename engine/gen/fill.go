package gen

import (
	"drl/engine/dice"
	"drl/engine/grid"
)

func set(m Canvas, c grid.Coord, cell CellID) {
	if c.OnMap() {
		m.SetCell(c, cell)
	}
}

func holds(m Canvas, c grid.Coord, cells ...CellID) bool {
	return c.OnMap() && Cells(cells).Has(m.Cell(c))
}

// Fill sets every square of the area (generator.fill).
func Fill(m Canvas, area grid.Area, cell CellID) {
	for c := range area.Clip().Coords() {
		m.SetCell(c, cell)
	}
}

// FillWhere sets the area's matching squares (generator.transmute_marker).
func FillWhere(m Canvas, area grid.Area, match Match, cell CellID) {
	for c := range Each(area, match) {
		m.SetCell(c, cell)
	}
}

// Transmute turns each of the cells from into to (generator.transmute).
func Transmute(m Canvas, area grid.Area, from Cells, to CellID) {
	FillWhere(m, area, Holding(m, from), to)
}

// FillEdges sets the map's border (generator.fill_edges, restore_walls). A
// border square whose cell is a key of keep takes that value instead: pass
// fluid_to_perm to keep fluids, and otherwise nil.
func FillEdges(m Canvas, cell CellID, keep map[CellID]CellID) {
	for c := range Each(grid.Full, grid.Full.IsEdge) {
		kept, ok := keep[m.Cell(c)]
		if !ok {
			kept = cell
		}
		m.SetCell(c, kept)
	}
}

// FillPattern repeats a list of cells along each row of the area, or each
// column, starting afresh on every line (generator.fill_pattern). Unless second
// is empty, every other line uses that. An empty list draws nothing.
func FillPattern(m Canvas, area grid.Area, horizontal bool, first, second Cells) {
	for c := range area.Clip().Coords() {
		along, line := int64(c.X)-int64(area.A.X), int64(c.Y)-int64(area.A.Y)
		if !horizontal {
			along, line = line, along
		}
		list := first
		if line%2 != 0 && len(second) > 0 {
			list = second
		}
		if len(list) > 0 {
			m.SetCell(c, list[uint64(along)%uint64(len(list))])
		}
	}
}

// Sprinkle draws a square of the area tries times, and visits those that are
// on the map and match (generator.scatter_blood).
func Sprinkle(r *dice.Rand, area grid.Area, tries int, match Match, visit func(grid.Coord)) {
	if !area.Proper() {
		return
	}
	for range tries {
		if c := r.In(area); match.at(c) {
			visit(c)
		}
	}
}

// Scatter makes tries attempts to turn a random square of the area from good
// into cell (generator.scatter).
func Scatter(m Canvas, r *dice.Rand, area grid.Area, good Cells, cell CellID, tries int) {
	Sprinkle(r, area, tries, Holding(m, good), func(c grid.Coord) { m.SetCell(c, cell) })
}
