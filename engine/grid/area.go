package grid

import (
	"iter"
	"slices"
)

// Area is the rectangle from A (top left) to B (bottom right), both included.
// An inverted area holds no squares.
type Area struct{ A, B Coord }

// Full is the whole map, and Inner the map without its border.
var (
	Full  = Area{Coord{1, 1}, Coord{Width, Height}}
	Inner = Full.Grow(-1)
)

// Square returns the area that reaches radius squares from c on each axis.
func Square(c Coord, radius int) Area { return Area{c, c}.Grow(radius) }

// Grow moves every side out by n.
func (r Area) Grow(n int) Area { return Area{r.A.Sub(Coord{n, n}), r.B.Add(Coord{n, n})} }

// Dim returns the width and height.
func (r Area) Dim() Coord { return r.B.Sub(r.A).Add(Coord{1, 1}) }

// Proper reports whether the area holds any square.
func (r Area) Proper() bool { return r.A.X <= r.B.X && r.A.Y <= r.B.Y }

// Contains reports whether c lies in the area.
func (r Area) Contains(c Coord) bool {
	return c.X >= r.A.X && c.X <= r.B.X && c.Y >= r.A.Y && c.Y <= r.B.Y
}

// Overlaps reports whether two proper areas share a square.
func (r Area) Overlaps(o Area) bool {
	return r.A.X <= o.B.X && o.A.X <= r.B.X && r.A.Y <= o.B.Y && o.A.Y <= r.B.Y
}

// IsEdge reports whether c lies on the area's border.
func (r Area) IsEdge(c Coord) bool { return r.Contains(c) && !r.Grow(-1).Contains(c) }

// Clamp returns the square of the area that is nearest to c.
func (r Area) Clamp(c Coord) Coord {
	return Coord{min(max(c.X, r.A.X), r.B.X), min(max(c.Y, r.A.Y), r.B.Y)}
}

// Clip returns the part of the area that is on the map; it may be inverted.
func (r Area) Clip() Area {
	return Area{Coord{max(r.A.X, 1), max(r.A.Y, 1)}, Coord{min(r.B.X, Width), min(r.B.Y, Height)}}
}

// Coords yields the area's squares in reading order.
func (r Area) Coords() iter.Seq[Coord] {
	return func(yield func(Coord) bool) {
		for y := r.A.Y; y <= r.B.Y; y++ {
			for x := r.A.X; x <= r.B.X; x++ {
				if !yield(Coord{x, y}) {
					return
				}
			}
		}
	}
}

// Rows yields each row of an area on the map: the index of its first square, and one more than that of its last.
func (r Area) Rows() iter.Seq2[int, int] {
	return func(yield func(int, int) bool) {
		for y := r.A.Y; y <= r.B.Y && yield(XY(r.A.X, y).Index(), XY(r.B.X, y).Index()+1); y++ {
		}
	}
}

// Agree reports whether two masks are the same within an area on the map.
func (r Area) Agree(a, b *Mask) bool {
	for from, to := range r.Rows() {
		if !slices.Equal(a[from:to], b[from:to]) {
			return false
		}
	}
	return true
}
