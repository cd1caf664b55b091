package gen

import (
	"errors"
	"fmt"
	"slices"

	"drl/engine/dice"
	"drl/engine/grid"
)

// MaxTileSquares bounds a tile, at some forty times the map.
const MaxTileSquares = 1 << 16

var errTileTooLarge = fmt.Errorf("a tile may have at most %d squares", MaxTileSquares)

// Tile is a rectangle of cells to stamp on the map. It is plain data.
type Tile struct {
	Size  grid.Coord
	Cells []CellID // in reading order; 0 is transparent
	Chars []rune   // the map string's characters, likewise; set it to nil to drop them
}

// Area is the tile's own squares, from (1,1).
func (t *Tile) Area() grid.Area { return grid.Area{A: grid.XY(1, 1), B: t.Size} }

// Index returns the place in Cells and Chars of a square of [Tile.Area], and
// false for any other.
func (t *Tile) Index(c grid.Coord) (int, bool) {
	return (c.Y-1)*t.Size.X + c.X - 1, t.Area().Contains(c)
}

// offset returns how far an index lies from the top left corner.
func (t *Tile) offset(i int) grid.Coord { return grid.XY(i%t.Size.X, i/t.Size.X) }

// Clone returns a copy that shares nothing.
func (t *Tile) Clone() *Tile { return &Tile{t.Size, slices.Clone(t.Cells), slices.Clone(t.Chars)} }

// FlipX mirrors the tile left to right.
func (t *Tile) FlipX() {
	for row := range slices.Chunk(t.Cells, t.Size.X) {
		slices.Reverse(row)
	}
	for row := range slices.Chunk(t.Chars, t.Size.X) {
		slices.Reverse(row)
	}
}

// FlipXY mirrors the tile both ways.
func (t *Tile) FlipXY() {
	slices.Reverse(t.Cells)
	slices.Reverse(t.Chars)
}

// FlipY mirrors the tile top to bottom.
func (t *Tile) FlipY() {
	t.FlipXY()
	t.FlipX()
}

// Rotate turns the tile clockwise by quarters; a negative count turns it back.
func (t *Tile) Rotate(quarters int) {
	for range quarters & 3 {
		t.Size, t.Cells, t.Chars = grid.XY(t.Size.Y, t.Size.X), turned(t.Cells, t.Size), turned(t.Chars, t.Size)
	}
}

func turned[T any](squares []T, size grid.Coord) []T {
	result := slices.Clone(squares)
	for i, square := range squares {
		result[i%size.X*size.Y+size.Y-1-i/size.X] = square
	}
	return result
}

// FlipRandom does one of the three flips or none, with equal chance.
func (t *Tile) FlipRandom(r *dice.Rand) {
	if r.OneIn(2) {
		t.FlipX()
	}
	if r.OneIn(2) {
		t.FlipY()
	}
}

// Expand repeats column i xs[i] times and row j ys[j] times; spare counts are
// ignored. After an error the tile is as it was.
func (t *Tile) Expand(xs, ys []int) error {
	if t.Chars != nil {
		return errors.New("a tile that keeps its characters cannot be expanded")
	}
	columns, err := repeatLines(xs, t.Size.X, "column")
	if err != nil {
		return err
	}
	rows, err := repeatLines(ys, t.Size.Y, "row")
	if err != nil {
		return err
	}
	if len(columns) > MaxTileSquares/len(rows) {
		return errTileTooLarge
	}
	cells := make([]CellID, 0, len(columns)*len(rows))
	for _, y := range rows {
		for _, x := range columns {
			cells = append(cells, t.Cells[y*t.Size.X+x])
		}
	}
	t.Size, t.Cells = grid.XY(len(columns), len(rows)), cells
	return nil
}

// repeatLines returns, for each line of an expanded tile, the line it copies.
func repeatLines(counts []int, lines int, noun string) ([]int, error) {
	if len(counts) < lines {
		return nil, fmt.Errorf("%s %d of %d has no count", noun, len(counts)+1, lines)
	}
	var sources []int
	for line, count := range counts[:lines] {
		if count < 0 {
			return nil, fmt.Errorf("%s %d has a negative count", noun, line+1)
		}
		if count > MaxTileSquares-len(sources) {
			return nil, errTileTooLarge
		}
		for range count {
			sources = append(sources, line)
		}
	}
	if len(sources) == 0 {
		return nil, fmt.Errorf("no %s would be left", noun)
	}
	return sources, nil
}
