package web

import (
	"encoding/binary"
	"strings"

	"drl/internal/ui/canvas"
)

// frame is a canvas as the page paints it.
type frame struct {
	Width  int `json:"width"`
	Height int `json:"height"`
	// Cells has ten bytes for each: its character, little-endian, then its ink and its paper as red, green and blue.
	Cells []byte `json:"cells"`
	// Marks has the rest of a cell's grapheme cluster, by the cell's index.
	Marks  map[int]string `json:"marks"`
	Cursor *canvas.Point  `json:"cursor"`
	Focus  canvas.Rect    `json:"focus"`
	// Captions holds the words of the canvas's own.
	Captions [2]string `json:"captions"`
	Text     string    `json:"text"`
}

func frameOf(c *canvas.Canvas) *frame {
	f := &frame{c.W, c.H, make([]byte, 0, 10*len(c.Cells)), map[int]string{}, c.Cursor, c.Focus, [2]string{wordsIn(c, c.Captions[0]), wordsIn(c, c.Captions[1])}, c.String()}
	for i, cell := range c.Cells {
		f.Cells = binary.LittleEndian.AppendUint32(f.Cells, uint32(cell.Rune))
		f.Cells = append(f.Cells, cell.Ink.R, cell.Ink.G, cell.Ink.B, cell.Paper.R, cell.Paper.G, cell.Paper.B)
		if cell.Marks != "" {
			f.Marks[i] = cell.Marks
		}
	}
	return f
}

// wordsIn returns the text of a part of a canvas as one line.
func wordsIn(c *canvas.Canvas, r canvas.Rect) string {
	var all strings.Builder
	for y := r.Y; y < r.Y+r.H; y++ {
		for x := r.X; x < r.X+r.W; x++ {
			if cell := c.At(x, y); cell.Rune != 0 {
				all.WriteRune(cell.Rune)
				all.WriteString(cell.Marks)
			}
		}
		all.WriteByte(' ')
	}
	return strings.Join(strings.Fields(all.String()), " ")
}
