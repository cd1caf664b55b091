// Package grid is the geometry of the map: coordinates, areas, sight, lines
// and paths. It knows nothing of what stands on a square.
package grid

import "math/bits"

// The map is Width by Height squares; (1,1) is the top left one.
const (
	Width   = 78
	Height  = 20
	Squares = Width * Height
)

// Coord is a square, or the offset between two squares.
type Coord struct{ X, Y int }

// Mask holds one boolean for each square, by [Coord.Index].
type Mask [Squares]bool

// Around lists the eight neighbours' offsets, clockwise from north-west.
var Around = [8]Coord{{-1, -1}, {0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}}

// Cross lists the orthogonal offsets: west, east, north, south.
var Cross = [4]Coord{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}

// XY returns the coord (x, y).
func XY(x, y int) Coord { return Coord{x, y} }

// At is the inverse of [Coord.Index].
func At(index int) Coord { return Coord{index%Width + 1, index/Width + 1} }

// Index numbers the squares of the map in reading order, from 0.
func (c Coord) Index() int { return (c.Y-1)*Width + c.X - 1 }

// OnMap reports whether c is a square of the map.
func (c Coord) OnMap() bool { return uint(c.X-1) < Width && uint(c.Y-1) < Height }

// Add returns c + d.
func (c Coord) Add(d Coord) Coord { return Coord{c.X + d.X, c.Y + d.Y} }

// Sub returns c - d.
func (c Coord) Sub(d Coord) Coord { return Coord{c.X - d.X, c.Y - d.Y} }

// Scale returns c times n.
func (c Coord) Scale(n int) Coord { return Coord{c.X * n, c.Y * n} }

// Turn returns the offset turned a quarter clockwise.
func (c Coord) Turn() Coord { return Coord{-c.Y, c.X} }

// Abs drops the sign of each component.
func (c Coord) Abs() Coord { return Coord{abs(c.X), abs(c.Y)} }

// Sign reduces each component to -1, 0 or 1.
func (c Coord) Sign() Coord { return Coord{below(c.X) - below(-c.X), below(c.Y) - below(-c.Y)} }

// below is -1 for a negative number, else 0. With min and max, the compiler would branch on what cannot be foreseen.
func below(n int) int { return n >> (bits.UintSize - 1) }

func abs(n int) int { return (n ^ below(n)) - below(n) }

// Distance is the game's distance: the long side plus half the short one.
func (c Coord) Distance(d Coord) int {
	o := c.Sub(d).Abs()
	return max(o.X, o.Y) + min(o.X, o.Y)/2
}

// Toward returns the smoothed step from c to d: along an axis when one offset
// is at least 1.9 times the other, else diagonal.
func (c Coord) Toward(d Coord) Coord {
	step, size := d.Sub(c).Sign(), d.Sub(c).Abs()
	switch {
	case 10*size.X >= 19*size.Y:
		step.Y = 0
	case 10*size.Y >= 19*size.X:
		step.X = 0
	}
	return step
}
