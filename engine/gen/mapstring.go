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

// Encoding says how many bytes of a map string make a square.
type Encoding int

// The encodings.
const (
	Bytes Encoding = iota // one byte
	UTF8                  // one character, unless the string is not valid UTF-8
)

var dropBlanks = strings.NewReplacer(" ", "", "\t", "", "\r", "")

// WithoutBlanks drops what is never a square: spaces, tabs and CRs.
func WithoutBlanks(text string) string { return dropBlanks.Replace(text) }

// MapRows returns the rows of a map string, without the controls at both ends
// and [WithoutBlanks].
func MapRows(source string) []string {
	return strings.Split(WithoutBlanks(strings.TrimFunc(source, func(r rune) bool { return r <= ' ' })), "\n")
}

// ParseTile reads the [MapRows] of a map string. The tile has its characters,
// and is transparent until [Tile.Translate]. An error is a [*MapError].
func ParseTile(source string, encoding Encoding) (*Tile, error) {
	rows := MapRows(source)
	if rows[0] == "" {
		return nil, &MapError{1, 1, "the map is empty"}
	}
	multibyte := utf8.ValidString(source) && utf8.RuneCountInString(source) < len(source)
	t := &Tile{Chars: make([]rune, 0, min(len(rows)*len(rows[0]), MaxTileSquares))}
	for _, row := range rows {
		start := len(t.Chars)
		t.Chars = append(t.Chars, Characters(row, multibyte && encoding == UTF8)...)
		width := len(t.Chars) - start
		t.Size.Y++
		if t.Size.Y == 1 {
			t.Size.X = width
		}
		switch {
		case width == 0:
			return nil, &MapError{t.Size.Y, 1, "blank line inside the map"}
		case width != t.Size.X:
			problem := fmt.Sprintf("the row is %d squares wide, but the first is %d", width, t.Size.X)
			if multibyte && encoding == Bytes {
				problem += " (a square is one byte; the map has characters of several)"
			}
			return nil, &MapError{t.Size.Y, min(width, t.Size.X) + 1, problem}
		case len(t.Chars) > MaxTileSquares:
			return nil, &MapError{t.Size.Y, 1, errTileTooLarge.Error()}
		}
	}
	t.Cells = make([]CellID, len(t.Chars))
	return t, nil
}

// Characters returns a row's squares: its bytes or, if wide, its characters of UTF-8.
func Characters(row string, wide bool) []rune {
	if wide {
		return []rune(row)
	}
	chars := make([]rune, len(row))
	for i := range chars {
		chars[i] = rune(row[i])
	}
	return chars
}

// Translate sets the tile's cells from its characters. A character that cellOf
// does not know is a [*MapError]. For generator.tile_new, know every character
// and give 0 for those without an entry.
func (t *Tile) Translate(cellOf func(char rune) (cell CellID, known bool)) error {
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
	name := fmt.Sprintf("%q", string(t.Chars[i]))
	if t.Chars[i] >= utf8.RuneSelf {
		name += fmt.Sprintf(" (code %d)", t.Chars[i])
	}
	return &MapError{at.Y, at.X, fmt.Sprintf("character %s is not in the %s", name, table)}
}
