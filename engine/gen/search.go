package gen

import (
	"iter"

	"drl/engine/dice"
	"drl/engine/grid"
)

// Match tests a square of the map. A nil Match takes every square.
type Match func(grid.Coord) bool

func (match Match) at(c grid.Coord) bool { return c.OnMap() && (match == nil || match(c)) }

// And matches the squares that both match.
func (match Match) And(other Match) Match {
	return func(c grid.Coord) bool { return match.at(c) && other.at(c) }
}

// Holding matches the squares that hold one of the cells at the time of asking.
func Holding(m Canvas, cells Cells) Match {
	return func(c grid.Coord) bool { return holds(m, c, cells...) }
}

// Each yields the area's matching squares in reading order, testing each only
// when its turn comes. It serves set_permanence and set_blood too.
func Each(area grid.Area, match Match) iter.Seq[grid.Coord] {
	return func(yield func(grid.Coord) bool) {
		for c := range area.Clip().Coords() {
			if match.at(c) && !yield(c) {
				return
			}
		}
	}
}

// FindAfter returns the area's first matching square that follows last in
// reading order; the zero Coord comes before all. It is one step of
// generator.each, whose whole state is then a coord.
func FindAfter(area grid.Area, last grid.Coord, match Match) (grid.Coord, bool) {
	area = area.Clip()
	for y := max(area.A.Y, last.Y); y <= area.B.Y; y++ {
		x := area.A.X
		if y == last.Y {
			x = max(x, min(last.X, grid.Width)+1)
		}
		for ; x <= area.B.X; x++ {
			if c := grid.XY(x, y); match.at(c) {
				return c, true
			}
		}
	}
	return grid.Coord{}, false
}

// Find returns the area's first matching square (generator.find_coord,
// find_empty_coord).
func Find(area grid.Area, match Match) (grid.Coord, bool) {
	return FindAfter(area, grid.Coord{}, match)
}

// FindRandom returns any of the area's matching squares with equal chance, and
// fails only if there is none (generator.random_coord, find_random_coord and
// their kin).
func FindRandom(r *dice.Rand, area grid.Area, match Match) (pick grid.Coord, found bool) {
	if area = area.Clip(); !area.Proper() {
		return pick, false
	}
	const quickDraws = 32 // mostly enough, and cheaper than the full search
	for range quickDraws {
		if c := r.In(area); match.at(c) {
			return c, true
		}
	}
	count := 0
	for c := range area.Coords() { // with Each, the caller's match would be allocated
		if match.at(c) {
			count++
			if r.OneIn(count) {
				pick = c
			}
		}
	}
	return pick, count > 0
}

// RandomSquare returns a random square that, like its eight neighbours, holds
// one of the cells (generator.random_square).
func RandomSquare(m Canvas, r *dice.Rand, cells Cells) (grid.Coord, bool) {
	return FindRandom(r, grid.Inner, func(c grid.Coord) bool { return Scan(m, grid.Square(c, 1), cells) })
}

// All reports whether every square of the area is on the map and matches
// (generator.is_empty_area). That is true of an inverted area.
func All(area grid.Area, match Match) bool {
	if !area.Proper() {
		return true
	}
	for c := range area.Coords() {
		if !match.at(c) {
			return false
		}
	}
	return true
}

// Scan reports whether the whole area holds the cells (generator.scan).
func Scan(m Canvas, area grid.Area, cells Cells) bool { return All(area, Holding(m, cells)) }

// Around counts the squares other than c, within radius of it on both axes,
// that hold one of the cells (generator.around).
func Around(m Canvas, c grid.Coord, cells Cells, radius int) int {
	n := 0
	for near := range Each(grid.Square(c, radius), Holding(m, cells)) {
		if near != c {
			n++
		}
	}
	return n
}

// CrossAround counts c's orthogonal neighbours that hold one of the cells
// (generator.cross_around).
func CrossAround(m Canvas, c grid.Coord, cells Cells) int {
	n := 0
	for _, step := range grid.Cross {
		if holds(m, c.Add(step), cells...) {
			n++
		}
	}
	return n
}

// Endpoints returns the first cell not among cells to the right of c and to
// the left, or else below and above (generator.get_endpoints). It is 0 where
// the map ends first.
func Endpoints(m Canvas, c grid.Coord, horizontal bool, cells Cells) (after, before CellID) {
	end := func(step grid.Coord) CellID {
		for at := c.Add(step); at.OnMap(); at = at.Add(step) {
			if cell := m.Cell(at); !cells.Has(cell) {
				return cell
			}
		}
		return 0
	}
	return end(axis(horizontal)), end(axis(horizontal).Scale(-1))
}

func axis(horizontal bool) grid.Coord {
	if horizontal {
		return grid.XY(1, 0)
	}
	return grid.XY(0, 1)
}

// RollPair returns two different indexes below n (generator.roll_pair); both
// are 0 if n is under 2.
func RollPair(r *dice.Rand, n int) (first, second int) {
	if n < 2 {
		return 0, 0
	}
	first = r.Below(n)
	return first, (first + 1 + r.Below(n-1)) % n
}
