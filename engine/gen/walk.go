package gen

import (
	"drl/engine/dice"
	"drl/engine/grid"
)

// Walk describes a drunkard's walk, which sets each square that it treads on.
type Walk struct {
	Area       grid.Area // scripts default to grid.Inner
	Steps      int
	Cell       CellID
	Ignore     Cells // cells that are walked over but kept
	StopAtEdge bool  // leaving Area ends the walk; otherwise it is put back
}

// From walks once (generator.run_drunkard_walk).
func (w Walk) From(m Canvas, r *dice.Rand, c grid.Coord) {
	for range w.Steps {
		if !w.Area.Contains(c) {
			if w.StopAtEdge || !w.Area.Proper() {
				return
			}
			c = w.Area.Clamp(c)
		}
		if !holds(m, c, w.Ignore...) {
			set(m, c, w.Cell)
		}
		c = r.In(grid.Square(c, 1))
	}
}

// Repeat walks count times from random squares (generator.drunkard_walks).
func (w Walk) Repeat(m Canvas, r *dice.Rand, count int) { w.repeat(m, r, count, nil) }

// Continue walks count times from random squares that have an orthogonal
// neighbour in each of two lists (generator.contd_drunkard_walks). It ends
// early when there is no such square.
func (w Walk) Continue(m Canvas, r *dice.Rand, count int, first, second Cells) {
	w.repeat(m, r, count, func(c grid.Coord) bool {
		return CrossAround(m, c, first) > 0 && CrossAround(m, c, second) > 0
	})
}

func (w Walk) repeat(m Canvas, r *dice.Rand, count int, start Match) {
	for range count {
		c, found := FindRandom(r, w.Area, start)
		if !found {
			return
		}
		w.From(m, r, c)
	}
}

// Blob grows a patch of cell from c over floor, keeping one square clear of
// anything else (generator.place_blob).
func Blob(m Canvas, r *dice.Rand, c grid.Coord, steps int, cell, floor CellID) {
	frontier, free := []grid.Coord{c}, Cells{floor, cell}
	for ; steps > 0 && len(frontier) > 0; steps-- {
		i, last := r.Below(len(frontier)), len(frontier)-1
		c, frontier[i] = frontier[i], frontier[last]
		frontier = frontier[:last]
		if Around(m, c, free, 1) < len(grid.Around) {
			continue
		}
		m.SetCell(c, cell)
		for _, step := range grid.Cross {
			// A patch of floor on floor would add to its frontier for ever.
			if next := c.Add(step); m.Cell(next) == floor && cell != floor {
				frontier = append(frontier, next)
			}
		}
	}
}

// Smooth rounds caves off: inside the border, each wall or floor square becomes
// whichever most of the nine around it were, any other cell counting as floor.
func Smooth(m Canvas, wall, floor CellID) {
	var walls [grid.Squares]uint8
	for i := range walls {
		if m.Cell(grid.At(i)) == wall {
			walls[i] = 1
		}
	}
	for c := range grid.Inner.Coords() {
		var near uint8
		for i := c.Index() - grid.Width; i <= c.Index()+grid.Width; i += grid.Width {
			near += walls[i-1] + walls[i] + walls[i+1]
		}
		if isWall := walls[c.Index()] == 1; isWall && near < 5 {
			m.SetCell(c, floor)
		} else if !isWall && near >= 5 && m.Cell(c) == floor {
			m.SetCell(c, wall)
		}
	}
}
