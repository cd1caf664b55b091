package canvas

import (
	"image/color"

	"drl/engine"
)

// Depth is how many colours a terminal has.
type Depth int

// The depths.
const (
	Mono Depth = iota
	Colors16
	Colors256
	TrueColor
)

// Color is a true colour, with the one of the game's sixteen that stands in
// for it on a poorer terminal. The zero value is black.
type Color struct{ R, G, B, Basic uint8 }

var palette = [16][3]uint8{
	engine.Black: {0, 0, 0}, engine.Blue: {66, 98, 220}, engine.Green: {62, 168, 72}, engine.Cyan: {52, 170, 178},
	engine.Red: {200, 52, 46}, engine.Magenta: {176, 74, 190}, engine.Brown: {190, 128, 58}, engine.LightGray: {194, 192, 186},
	engine.DarkGray: {122, 124, 134}, engine.LightBlue: {116, 160, 255}, engine.LightGreen: {126, 236, 112},
	engine.LightCyan: {122, 232, 238},
	engine.LightRed:  {255, 108, 92}, engine.LightMagenta: {244, 132, 246}, engine.Yellow: {255, 220, 96}, engine.White: {255, 255, 250},
}

// Basic returns one of the game's sixteen colours.
func Basic(n int) Color {
	rgb := palette[n&15]
	return Color{rgb[0], rgb[1], rgb[2], uint8(n & 15)}
}

// Mix moves the colour a percentage of the way to another. Its stand-in stays.
func (c Color) Mix(to Color, percent int) Color {
	percent = min(max(percent, 0), 100)
	mix := func(a, b uint8) uint8 { return uint8(int(a) + (int(b)-int(a))*percent/100) }
	return Color{mix(c.R, to.R), mix(c.G, to.G), mix(c.B, to.B), c.Basic}
}

// Scale keeps a percentage of the colour's brightness. Its stand-in stays.
func (c Color) Scale(percent int) Color { return c.Mix(Color{}, 100-percent) }

// Or returns the colour with another stand-in.
func (c Color) Or(basic int) Color {
	c.Basic = uint8(basic & 15)
	return c
}

// RGBA makes it a [color.Color], for pictures.
func (c Color) RGBA() (r, g, b, a uint32) { return color.RGBA{c.R, c.G, c.B, 255}.RGBA() }

// ANSI returns the stand-in's number on a terminal, where red and blue change places.
func (c Color) ANSI() int { return int(c.Basic&0b1010 | c.Basic&1<<2 | c.Basic>>2&1) }

// Indexed returns the nearest colour in the cube or the grey ramp of a
// 256-colour terminal.
func (c Color) Indexed() int {
	step := func(v uint8) (index, level int) {
		if v < 48 {
			return 0, 0
		}
		index = max((int(v)-35)/40, 1)
		return index, 55 + 40*index
	}
	distance := func(r, g, b int) int {
		r, g, b = r-int(c.R), g-int(c.G), b-int(c.B)
		return r*r + g*g + b*b
	}
	r, red := step(c.R)
	g, green := step(c.G)
	b, blue := step(c.B)
	ramp := min(max((int(c.R)+int(c.G)+int(c.B))/3-3, 0)/10, 23)
	if grey := 8 + 10*ramp; distance(grey, grey, grey) < distance(red, green, blue) {
		return 232 + ramp
	}
	return 16 + 36*r + 6*g + b
}
