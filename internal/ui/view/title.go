package view

import (
	"drl/engine"
	"drl/engine/grid"
	"drl/internal/ui/canvas"
)

var logo = []string{
	"      ██             ██",
	"      ██             ██",
	"▄███████   ██▄████   ██",
	"██    ██   ███▀      ██",
	"██    ██   ██        ██",
	"▀███████   ██        ▀███",
}

// TallTitle is the height that leaves the main menu room for a detail under its rows.
const TallTitle = 28

// Title draws the backdrop of the main menu, and returns the room under it.
func Title(c *canvas.Canvas, tagline string) canvas.Rect {
	area := c.Bounds().Centre(MinWidth, min(c.H, TallTitle))
	heat := fluids[engine.ColorLava]
	for y, row := range logo {
		for x, r := range []rune(row) {
			color := heat[1].Mix(heat[0], 18*y).Or([]int{engine.Yellow, engine.LightRed, engine.Red}[y/2])
			c.Put(area.X+(area.W-widest(logo))/2+x, area.Y+1+y, r, color)
		}
	}
	c.Middle(area, area.Y+len(logo)+2, "@d"+tagline)
	for y := max(c.H-3, area.Y+area.H-2); y < c.H; y++ {
		for x := range c.W {
			at := grid.XY(x, y)
			if wave := heat[0].Mix(heat[1], ripple(at, 0)); y == c.H-1 || grain(at) < 60-25*(c.H-1-y) {
				c.Put(x, y, '≈', wave.Scale(80-20*(c.H-1-y)).Or(engine.Red))
				c.At(x, y).Paper = wave.Scale(22 - 10*(c.H-1-y))
			}
		}
	}
	top := len(logo) + 3
	return canvas.Rect{X: area.X, Y: area.Y + top, W: area.W, H: area.H - top - 1}
}
