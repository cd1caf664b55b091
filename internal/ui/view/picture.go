package view

import (
	"drl/engine/enemy"
	"drl/internal/ui/canvas"
)

// Portrait is an enemy at one moment: its picture or, failing that, its badge.
type Portrait struct {
	Picture enemy.Picture
	Badge   string // coded text
}

func (p Portrait) pictured(d canvas.Display) bool {
	return !p.Picture.Empty() && !d.ASCII && d.Depth != canvas.Mono
}

// draw stands the portrait on the bottom of a block, in its middle, shrunk if need be.
func (p Portrait) draw(c *canvas.Canvas, r canvas.Rect) {
	if !p.pictured(c.Display) {
		c.Middle(r, r.Y+r.H/2, p.Badge)
		return
	}
	picture := p.Picture.Fit(r.W)
	if picture.H > 2*r.H {
		picture = picture.Fit(2 * r.H * max(picture.W, picture.H) / picture.H)
	}
	drawPicture(c, r.X+(r.W-picture.W)/2, r.Y+r.H-(picture.H+1)/2, picture)
}

// drawPicture draws two pixels in each cell, and leaves the paper where they are clear.
func drawPicture(c *canvas.Canvas, left, top int, p enemy.Picture) {
	color := func(pixel enemy.Pixel) canvas.Color {
		return canvas.Color{R: pixel[0], G: pixel[1], B: pixel[2], Basic: uint8(pixel.Color())}
	}
	for row := range (p.H + 1) / 2 {
		for x := range p.W {
			switch upper, lower := p.At(x, 2*row), p.At(x, 2*row+1); {
			case !upper.Clear():
				c.Put(left+x, top+row, '▀', color(upper))
				if !lower.Clear() {
					c.At(left+x, top+row).Paper = color(lower)
				}
			case !lower.Clear():
				c.Put(left+x, top+row, '▄', color(lower))
			}
		}
	}
}
