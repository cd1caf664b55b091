package canvas

import "drl/engine"

// Palettes holds the sixteen colours for eyes that confuse some. A search has kept each near the standard one, and
// apart from all others and from black as those eyes see them; the test measures that.
var Palettes = map[string]*[16][3]uint8{
	"red-green": {
		{}, {106, 97, 250}, {137, 194, 0}, {85, 136, 179}, {255, 161, 125}, {133, 101, 209}, {171, 113, 92}, {194, 192, 186},
		{122, 124, 134}, {182, 163, 255}, {188, 255, 118}, {227, 255, 195}, {200, 108, 52}, {255, 196, 255}, {255, 239, 59}, {255, 255, 250},
	},
	"blue-yellow": {
		{}, {156, 90, 201}, {55, 137, 41}, {68, 182, 193}, {197, 87, 56}, {198, 57, 195}, {187, 126, 55}, {194, 192, 186},
		{122, 124, 134}, {146, 158, 250}, {87, 251, 129}, {173, 241, 243}, {245, 73, 73}, {249, 137, 250}, {244, 209, 84}, {255, 255, 250},
	},
}

// Recolor redraws the canvas in another palette, unless that is nil. Each ink keeps how much it has been dimmed.
func (c *Canvas) Recolor(to *[16][3]uint8) {
	for i := 0; to != nil && i < len(c.Cells); i++ {
		ink := &c.Cells[i].Ink
		if own, other := palette[ink.Basic], to[ink.Basic]; own != other && ink.Basic != engine.Black {
			share := 100 * int(max(ink.R, ink.G, ink.B)) / int(max(own[0], own[1], own[2]))
			*ink = Color{other[0], other[1], other[2], ink.Basic}.Scale(share)
		}
	}
}
