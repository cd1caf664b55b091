package view

import (
	"fmt"
	"strings"

	"drl"
	"drl/engine"
	"drl/engine/grid"
	"drl/engine/text"
	"drl/internal/ui/canvas"
)

// Playback is the state of the replay viewer.
type Playback struct {
	At, Len int // At counts from 0
	Speed   int // frames a second
	Paused  bool
	// Seeking is the frame number being typed.
	Seeking string
}

// Replay draws a recorded frame, and the viewer's controls.
func Replay(c *canvas.Canvas, l Layout, frame *drl.Frame, symbols Symbols, p Playback) {
	for i, square := range &frame.Map {
		at := grid.At(i)
		cell := canvas.Cell{Rune: text.Glyph(text.GlyphCode(string(square.Glyph))), Ink: ink(int(square.Color), at, p.At)}
		if !square.InView {
			cell.Ink, cell.Emphasis = cell.Ink.Mix(remembered, 65), canvas.Faint
		} else if c.Depth == canvas.TrueColor {
			cell.Paper = lamplight.Scale(70)
		}
		if cell.Rune == '≈' {
			cell.Emphasis |= canvas.Underline // as in play
		}
		cell.Rune = symbols.of(cell.Rune, int(square.Color))
		if cell.Rune == '#' && c.Depth == canvas.TrueColor {
			cell.Paper = cell.Ink.Scale(28).Or(engine.Black)
		}
		if cell.Rune == '@' {
			l.focus(c, at)
		}
		*l.cell(c, at) = cell
	}
	drawMessages(c, l.Messages, nil, Said(frame))
	drawLines(c, l.Status, frame.Status)
	if len(frame.Status) > l.Status.H {
		// There is no row for the rest of the status, so it goes on the map's top wall.
		c.Right(l.Map.X+l.Map.W, l.Map.Y, l.Map.W, " @y"+strings.Join(frame.Status[l.Status.H:], "  "))
	}
	p.Draw(c, l.Hint)
}

// Said returns a frame's messages, wrapped.
func Said(frame *drl.Frame) []string {
	if frame.Told != nil {
		return wrap(strings.Join(frame.Told, "@> "), grid.Width)
	}
	return wrap(strings.Join(frame.Messages, "@> "), grid.Width)
}

// Draw draws the viewer's controls on a row.
func (p Playback) Draw(c *canvas.Canvas, row canvas.Rect) {
	state := fmt.Sprintf("@G%d/s", p.Speed)
	switch {
	case p.Seeking != "":
		state = "@ygo to " + p.Seeking + "_"
	case p.At == p.Len-1:
		state = "@yend"
	case p.Paused:
		state = "@ypaused"
	}
	c.Fill(row, canvas.Color{})
	end := c.Right(row.X+row.W, row.Y, row.W, fmt.Sprintf("%s @l%d/%d", state, p.At+1, p.Len))
	c.Text(row.X, row.Y, end-row.X-1, Legend("Space", "pause", "← →", "step", "+ -", "speed", "?", "more keys", "q", "quit"))
}
