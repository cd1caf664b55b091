package gen

import (
	"drl/engine/dice"
	"drl/engine/grid"
)

// PlotLines draws both ways from c, which it leaves alone, as far as the area
// reaches or until just before a cell in block (generator.plot_lines).
func PlotLines(m Canvas, c grid.Coord, area grid.Area, horizontal bool, cell CellID, block Cells) {
	area = area.Clip()
	for _, step := range [...]grid.Coord{axis(horizontal), axis(horizontal).Scale(-1)} {
		for at := c.Add(step); area.Contains(at) && !block.Has(m.Cell(at)); at = at.Add(step) {
			m.SetCell(at, cell)
		}
	}
}

// PlotLine is [PlotLines] over the whole map, c included (generator.plot_line).
func PlotLine(m Canvas, c grid.Coord, horizontal bool, cell CellID, block Cells) {
	PlotLines(m, c, grid.Full, horizontal, cell, block)
	set(m, c, cell)
}

// Maze describes walls that grow from the points of a lattice.
type Maze struct {
	Area                 grid.Area
	Floor, Wall          CellID
	Spacing              int // of the lattice; under 1, nothing is drawn
	Tries                int
	MinLength, MaxLength int // of a wall, not counting its first square
}

// Draw draws the maze (generator.maze_dungeon).
func (z Maze) Draw(m Canvas, r *dice.Rand) {
	span := z.Area.B.Sub(z.Area.A)
	if z.Spacing < 1 || min(span.X, span.Y) < z.Spacing {
		return
	}
	points := grid.Area{A: grid.XY(1, 1), B: grid.XY(span.X/z.Spacing, span.Y/z.Spacing)}
	floor := Cells{z.Floor}
	for range z.Tries {
		c := z.Area.A.Add(r.In(points).Scale(z.Spacing))
		if !holds(m, c, z.Floor) || CrossAround(m, c, floor) < len(grid.Cross) {
			continue
		}
		step := grid.Cross[r.Below(len(grid.Cross))]
		length := z.MinLength + z.Spacing*r.Between(0, (z.MaxLength-z.MinLength)/z.Spacing)
		m.SetCell(c, z.Wall)
		for c = c.Add(step); length > 0 && z.Area.Contains(c) && holds(m, c, z.Floor); c = c.Add(step) {
			m.SetCell(c, z.Wall)
			length--
		}
	}
}

// Warehouse describes square boxes that stand free on a floor.
type Warehouse struct {
	Area    grid.Area
	Floor   CellID
	Boxes   Cells // one is picked for each box
	Size    int   // a box's side; scripts default to 2
	Tries   int   // scripts default to 50
	Special Cells // used instead of Boxes by chance, where Size is under 4
	Chance  int   // in percent up to Size 2, and half that at Size 3
}

// Draw stacks the boxes (generator.warehouse_fill).
func (w Warehouse) Draw(m Canvas, r *dice.Rand) {
	if w.Size < 1 || w.Size > grid.Height {
		return
	}
	side := w.Size + 2
	corners := grid.Area{A: w.Area.A, B: w.Area.B.Sub(grid.XY(side, side))}
	for range w.Tries {
		corner := r.In(corners)
		plot := grid.Area{A: corner, B: corner.Add(grid.XY(side-1, side-1))}
		if !w.Area.Contains(plot.B) || !Scan(m, plot, Cells{w.Floor}) {
			continue
		}
		choices := w.Boxes
		if w.Size < 4 && len(w.Special) > 0 && r.Below(max(100*(w.Size-1), 100)) < w.Chance {
			choices = w.Special
		}
		if len(choices) > 0 {
			Fill(m, plot.Grow(-1), choices[r.Below(len(choices))])
		}
	}
}
