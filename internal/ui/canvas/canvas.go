// Package canvas is a screen in memory: cells, colours and the drawing of text.
// Text is cleaned as it is drawn, so no cell can steer a terminal. Of the
// game it knows only the colours.
package canvas

import (
	"strings"
	"unicode/utf8"

	"github.com/rivo/uniseg"

	"drl/engine"
	"drl/engine/text"
)

// Emphasis is how a cell stands out on a terminal that has no colours.
type Emphasis uint8

// The emphases, which combine.
const (
	Bold Emphasis = 1 << iota
	Faint
	Reverse
	Underline
)

// Cell is one column of one row. The right half of a wide character has no Rune.
type Cell struct {
	Rune     rune
	Marks    string // the rest of its grapheme cluster
	Ink      Color
	Paper    Color
	Emphasis Emphasis
}

// Blank is an empty cell.
var Blank = Cell{Rune: ' '}

// Point is a column and a row, from 0.
type Point struct{ X, Y int }

// Rect is a block of cells.
type Rect struct{ X, Y, W, H int }

// Contains reports whether p lies in the block.
func (r Rect) Contains(p Point) bool {
	return p.X >= r.X && p.X < r.X+r.W && p.Y >= r.Y && p.Y < r.Y+r.H
}

// Centre returns a block of that size in the middle of this one.
func (r Rect) Centre(w, h int) Rect { return Rect{r.X + (r.W-w)/2, r.Y + (r.H-h)/2, w, h} }

// Display is what a terminal can show.
type Display struct {
	W, H  int
	Depth Depth
	ASCII bool
}

// Canvas is a whole screen.
type Canvas struct {
	Display
	Cells []Cell // in reading order
	// Cursor is where the terminal's own cursor stands, or nil to hide it.
	Cursor *Point
	// Focus is the part that matters most, which a small screen may magnify.
	Focus Rect
	// Captions are the words that go with the focus, which a small screen may repeat in larger type.
	Captions [2]Rect

	outside Cell
}

// Reset empties the canvas and fits it to a display.
func (c *Canvas) Reset(d Display) {
	c.Display, c.Cursor, c.Focus, c.Captions, c.Cells = d, nil, Rect{}, [2]Rect{}, c.Cells[:0]
	for range d.W * d.H {
		c.Cells = append(c.Cells, Blank)
	}
}

// Bounds returns the whole canvas as a block.
func (c *Canvas) Bounds() Rect { return Rect{0, 0, c.W, c.H} }

// At returns a cell to read or change; off the canvas, one that is not shown.
func (c *Canvas) At(x, y int) *Cell {
	if !c.Bounds().Contains(Point{x, y}) {
		return &c.outside
	}
	return &c.Cells[y*c.W+x]
}

// Put writes a character of ours, and keeps the paper.
func (c *Canvas) Put(x, y int, r rune, ink Color) {
	cell := c.At(x, y)
	if left := c.At(x-1, y); cell.Rune == 0 && r != 0 {
		left.Rune, left.Marks = ' ', ""
	}
	if right := c.At(x+1, y); right.Rune == 0 {
		right.Rune = ' '
	}
	cell.Rune, cell.Marks, cell.Ink, cell.Emphasis = r, "", ink, 0
}

// Fill blanks a block.
func (c *Canvas) Fill(r Rect, paper Color) {
	for y := r.Y; y < r.Y+r.H; y++ {
		for x := r.X; x < r.X+r.W; x++ {
			c.Put(x, y, ' ', Color{})
			c.At(x, y).Paper = paper
		}
	}
}

// Text draws one line, with colour codes, in at most width columns. It ends in
// an ellipsis if it is cut short. Text returns the column after it.
func (c *Canvas) Text(x, y, width int, coded string) int {
	end, cut := x+width, Width(coded) > width
	if width <= 0 {
		return x
	}
	if cut {
		end--
	}
spans:
	for _, span := range text.Spans(text.Line(coded), engine.LightGray) {
		for rest, state := span.Text, -1; rest != ""; {
			var cluster string
			var columns int
			cluster, rest, columns, state = uniseg.FirstGraphemeClusterInString(rest, state)
			if x+columns > end {
				break spans
			}
			c.cluster(x, y, cluster, columns, span.Color)
			x += columns
		}
	}
	if cut {
		c.Put(x, y, '…', Basic(engine.DarkGray))
		x++
	}
	return x
}

func (c *Canvas) cluster(x, y int, cluster string, columns, color int) {
	if columns == 0 {
		return
	}
	r, size := utf8.DecodeRuneInString(cluster)
	c.Put(x, y, r, Basic(color))
	cell := c.At(x, y)
	cell.Marks = cluster[size:]
	if color > engine.DarkGray {
		cell.Emphasis = Bold
	}
	for i := 1; i < columns; i++ {
		c.Put(x+i, y, 0, Color{})
	}
}

// Right draws a line that ends just before column end, and returns where it begins.
func (c *Canvas) Right(end, y, width int, coded string) int {
	width = min(width, Width(coded))
	c.Text(end-width, y, width, coded)
	return end - width
}

// Middle draws a line centred in a block's width.
func (c *Canvas) Middle(r Rect, y int, coded string) {
	width := min(r.W, Width(coded))
	c.Text(r.X+(r.W-width)/2, y, width, coded)
}

// Width counts the columns of a line with colour codes.
func Width(coded string) int { return uniseg.StringWidth(text.Plain(coded)) }

// Code returns the colour code of one of the sixteen colours.
func Code(color int) string { return "@" + string("DbgcrvnldBGCRVyL"[color&15]) }

// String returns the characters alone, a line for each row, without trailing blanks.
func (c *Canvas) String() string {
	var out strings.Builder
	for y := range c.H {
		var row strings.Builder
		for _, cell := range c.Cells[y*c.W:][:c.W] {
			if c.ASCII {
				row.WriteRune(Plain(cell.Rune))
			} else if cell.Rune != 0 {
				row.WriteString(string(cell.Rune) + cell.Marks)
			}
		}
		out.WriteString(strings.TrimRight(row.String(), " ") + "\n")
	}
	return out.String()
}
