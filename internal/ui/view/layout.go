// Package view draws the game's screens. Each view is a function from state to
// cells, and changes nothing in the game. It knows no terminal, input or file.
package view

import (
	"fmt"

	"drl/engine"
	"drl/engine/grid"
	"drl/internal/ui/canvas"
)

// The smallest terminal that shows the game.
const (
	MinWidth  = 80
	MinHeight = 24
)

const (
	narrowestPanel, widestPanel = 24, 60
	narrowestOwn                = 34
	fewestLogRows, mostLogRows  = 4, 40
	mostMessageRows             = 5
)

// Layout says where the parts of the play screen stand.
type Layout struct {
	Frame, Messages, Map, Status canvas.Rect
	// Hint is the last row or, on the lowest terminals, the map's bottom wall.
	Hint canvas.Rect
	// Panel, on the right, Own, on the left, and Log, below, have no width unless the terminal has room for them.
	Panel, Own, Log canvas.Rect
}

// Arrange centres the play screen on a display.
func Arrange(d canvas.Display, withPanel bool) Layout {
	const statusRows = 2
	own, panel, log, messageRows := 0, 0, 0, min(max(d.H-grid.Height-statusRows-1, 2), mostMessageRows)
	height := min(d.H, messageRows+grid.Height+statusRows+1)
	if spare := d.W - MinWidth; withPanel && spare >= 2*narrowestOwn {
		own, panel = min(spare/2, widestPanel), min(spare-spare/2, widestPanel)
	} else if withPanel && spare >= narrowestPanel {
		panel = min(spare, widestPanel)
	}
	if withPanel && d.H-height >= fewestLogRows {
		log = min(d.H-height, mostLogRows)
	}
	whole := canvas.Rect{W: d.W, H: d.H}.Centre(own+MinWidth+panel, height+log)
	frame := canvas.Rect{X: whole.X + own, Y: whole.Y, W: MinWidth + panel, H: height}
	rows := func(y, h int) canvas.Rect { return canvas.Rect{X: frame.X + 1, Y: frame.Y + y, W: grid.Width, H: h} }
	l := Layout{
		Frame: frame, Messages: rows(0, messageRows), Map: rows(messageRows, grid.Height),
		Status: rows(messageRows+grid.Height, statusRows), Hint: rows(frame.H-1, 1),
		Panel: canvas.Rect{X: frame.X + MinWidth, Y: frame.Y, W: panel, H: whole.H}, Own: canvas.Rect{X: whole.X, Y: whole.Y, W: own, H: whole.H},
	}
	if log > 0 {
		l.Log = rows(height, log)
	}
	if d.H == MinHeight {
		l.Hint.Y = l.Status.Y - 1
	}
	return l
}

// Square returns the square of the map under a cell; it may be off the map.
func (l Layout) Square(p canvas.Point) grid.Coord { return grid.XY(p.X-l.Map.X+1, p.Y-l.Map.Y+1) }

func (l Layout) cell(c *canvas.Canvas, at grid.Coord) *canvas.Cell {
	if !at.OnMap() {
		return c.At(-1, -1)
	}
	return c.At(l.Map.X+at.X-1, l.Map.Y+at.Y-1)
}

func (l Layout) focus(c *canvas.Canvas, at grid.Coord) {
	c.Focus = canvas.Rect{X: l.Map.X + at.X - 1, Y: l.Map.Y + at.Y - 1, W: 1, H: 1}
	c.Captions = [2]canvas.Rect{l.Messages, l.Status}
}

// Fits reports whether a display is large enough for the game.
func Fits(d canvas.Display) bool { return d.W >= MinWidth && d.H >= MinHeight }

// TooSmall asks for a larger terminal.
func TooSmall(c *canvas.Canvas) {
	lines := wrap(fmt.Sprintf("@yThe terminal is too small.\n@ldrl needs %dx%d, and this is %dx%d.\nEnlarge it to go on; Ctrl-C saves and quits.", MinWidth, MinHeight, c.W, c.H), max(c.W, 1))
	for i, line := range lines {
		c.Middle(c.Bounds(), max(c.H-len(lines), 0)/2+i, line)
	}
}

// The colours of the furniture.
var (
	rule     = canvas.Color{R: 84, G: 88, B: 104, Basic: engine.DarkGray}
	boxPaper = canvas.Color{R: 16, G: 17, B: 24}
	chosen   = canvas.Color{R: 46, G: 54, B: 92, Basic: engine.Blue}
	white    = canvas.Basic(engine.White)
)
