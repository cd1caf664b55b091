package gen

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"drl/engine/grid"
)

// MapError is a fault in a map string. Row and Column count squares from 1,
// so blank lines before the map and indentation do not count.
type MapError struct {
	Row, Column int
	Problem     string
}

func (e *MapError) Error() string {
	return fmt.Sprintf("map row %d, column %d: %s", e.Row, e.Column, e.Problem)
}

var dropBlanks = strings.NewReplacer(" ", "", "\t", "", "\r", "")

// ParseTile reads a map string: one row a line and one square a byte, without
// the blanks and controls at both ends and without any space, tab or CR. The
// tile has its characters, and is transparent until [Tile.Translate]. An error
// is a [*MapError].
func ParseTile(source string) (*Tile, error) {
	source = dropBlanks.Replace(strings.TrimFunc(source, func(r rune) bool { return r <= ' ' }))
	if source == "" {
		return nil, &MapError{1, 1, "the map is empty"}
	}
	t := &Tile{}
	for row := range strings.SplitSeq(source, "\n") {
		if t.Size.Y++; t.Size.Y == 1 {
			t.Size.X = len(row)
		}
		switch {
		case row == "":
			return nil, &MapError{t.Size.Y, 1, "blank line inside the map"}
		case len(row) != t.Size.X:
			problem := fmt.Sprintf("the row is %d squares wide, but the first is %d", len(row), t.Size.X)
			if utf8.RuneCountInString(source) < len(source) {
				problem += " (a square is one byte; the map has characters of several)"
			}
			return nil, &MapError{t.Size.Y, min(len(row), t.Size.X) + 1, problem}
		case len(t.Chars)+len(row) > MaxTileSquares:
			return nil, &MapError{t.Size.Y, 1, errTileTooLarge.Error()}
		}
		t.Chars = append(t.Chars, row...)
	}
	t.Cells = make([]CellID, len(t.Chars))
	return t, nil
}

// Translate sets the tile's cells from its characters. A character that cellOf
// does not know is a [*MapError]. For generator.tile_new, know every character
// and give 0 for those without an entry.
func (t *Tile) Translate(cellOf func(char byte) (cell CellID, known bool)) error {
	for i, char := range t.Chars {
		cell, known := cellOf(char)
		if !known {
			return t.missing(i, "translation table")
		}
		t.Cells[i] = cell
	}
	return nil
}

func (t *Tile) missing(i int, table string) error {
	at := t.offset(i).Add(grid.XY(1, 1))
	return &MapError{at.Y, at.X, fmt.Sprintf("character %q is not in the %s", t.Chars[i:i+1], table)}
}
