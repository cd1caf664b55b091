package gen

import (
	"slices"
	"strings"
	"unicode/utf8"

	"drl/engine/grid"
)

// DrawingRows returns the rows of a map string in which a space is a square: without the blank
// lines at both ends, the indentation that all rows share, and the blanks that end each.
func DrawingRows(source string) []string {
	rows := strings.Split(source, "\n")
	for i, row := range rows {
		rows[i] = strings.TrimRight(row, " \t\r")
	}
	for len(rows) > 1 && rows[0] == "" {
		rows = rows[1:]
	}
	for len(rows) > 1 && rows[len(rows)-1] == "" {
		rows = rows[:len(rows)-1]
	}
	indented := rows
	if len(rows) > 1 && indentation(rows[0]) == "" && strings.HasPrefix(rows[1], "\t") { // the first follows its bracket
		indented = rows[1:]
	}
	shared := indentation(indented[0])
	for _, row := range indented {
		for row != "" && !strings.HasPrefix(row, shared) {
			shared = shared[:len(shared)-1]
		}
	}
	for i, row := range indented {
		indented[i] = strings.TrimPrefix(row, shared)
	}
	return rows
}

func indentation(row string) string { return row[:len(row)-len(strings.TrimLeft(row, " \t"))] }

// ParseDrawing is [ParseTile] for [DrawingRows]. It fills short rows up with spaces.
func ParseDrawing(source string, encoding Encoding) (*Tile, error) {
	var rows [][]rune
	width, wide := 0, encoding == UTF8 && utf8.ValidString(source)
	for y, row := range DrawingRows(source) {
		chars := Characters(row, wide)
		if x := slices.Index(chars, '\t'); x >= 0 {
			return nil, &MapError{y + 1, x + 1, "a tab has no width here; indent all rows alike, and draw with spaces"}
		}
		if rows, width = append(rows, chars), max(width, len(chars)); width*len(rows) > MaxTileSquares {
			return nil, &MapError{y + 1, 1, errTileTooLarge.Error()}
		}
	}
	if width == 0 {
		return nil, &MapError{1, 1, "the map is empty"}
	}
	t := &Tile{Size: grid.XY(width, len(rows)), Cells: make([]CellID, width*len(rows))}
	for _, row := range rows {
		t.Chars = append(append(t.Chars, row...), slices.Repeat([]rune{' '}, width-len(row))...)
	}
	return t, nil
}
