package view

import (
	"drl/internal/ui/canvas"
)

// drawBox draws an empty box, and returns the room inside its margins.
func drawBox(c *canvas.Canvas, r canvas.Rect, title, footer string) canvas.Rect {
	c.Fill(r, boxPaper)
	c.Focus, c.Captions = r, [2]canvas.Rect{}
	right, bottom := r.X+r.W-1, r.Y+r.H-1
	for x := r.X; x <= right; x++ {
		c.Put(x, r.Y, '─', rule)
		c.Put(x, bottom, '─', rule)
	}
	for y := r.Y; y <= bottom; y++ {
		c.Put(r.X, y, '│', rule)
		c.Put(right, y, '│', rule)
	}
	c.Put(r.X, r.Y, '┌', rule)
	c.Put(right, r.Y, '┐', rule)
	c.Put(r.X, bottom, '└', rule)
	c.Put(right, bottom, '┘', rule)
	if title != "" {
		c.Text(r.X+2, r.Y, r.W-4, " @y"+title+" ")
	}
	if footer != "" {
		c.Right(right-1, bottom, r.W-4, " "+footer+" ")
	}
	return canvas.Rect{X: r.X + 2, Y: r.Y + 1, W: r.W - 4, H: r.H - 2}
}

// drawScrollMarks shows on a box's right edge that there is more above or below.
func drawScrollMarks(c *canvas.Canvas, box canvas.Rect, above, below bool) {
	if above {
		c.Put(box.X+box.W-1, box.Y+1, '▲', white)
	}
	if below {
		c.Put(box.X+box.W-1, box.Y+box.H-2, '▼', white)
	}
}

// Fade pushes what has been drawn into the background, for a box to stand on.
func Fade(c *canvas.Canvas) {
	for i := range c.Cells {
		cell := &c.Cells[i]
		cell.Ink, cell.Paper = cell.Ink.Scale(60), cell.Paper.Scale(50)
	}
}
