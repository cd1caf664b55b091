package engine

import "drl/engine/grid"

// Sign is how one square looks.
type Sign struct {
	Glyph, PlainGlyph int    // code page 437; and ASCII, where the cell has one
	Color             int    // see [Shade]
	Known, InView     bool   // an unknown square is a blank
	Being             *Being // what is shown, if it is not the cell
	Item              *Item
}

// Look returns a square as the player knows it or, with all, as it is.
func (g *Game) Look(c grid.Coord, all bool) Sign {
	l, hero := &g.Level, g.hero
	cell, b, it := l.CellAt(c), l.BeingAt(c), l.ItemAt(c)
	inView := all || l.Lit(c, Visible)
	known := inView || l.Lit(c, Explored)
	sign := Sign{Known: true, InView: inView}
	switch {
	case b != nil && (inView || l.Flags.Has(LFBeingsVisible)):
		sign.Being, sign.Glyph, sign.Color = b, b.Glyph, b.Color
	case b != nil && hero.Is(BFBeingSense) && hero.Pos.Distance(c) <= hero.Vision+3:
		sign.Glyph, sign.Color = '*', Red
	case it != nil && (known || l.Flags.Has(LFItemsVisible) || it.Type == Power && hero.Is(BFPowerSense)):
		sign.Item, sign.Glyph, sign.Color = it, it.Glyph, it.Color
	case inView:
		sign.Glyph, sign.PlainGlyph, sign.Color = cell.Glyph, cell.PlainGlyph, cell.Color
		if style := l.RawStyle(c); cell.BloodColor != 0 && l.Lit(c, Blood) {
			sign.Color = cell.BloodColor
		} else if style < len(cell.Shades) && cell.Shades[style] != 0 {
			sign.Color = int(cell.Shades[style])
		}
	case known || cell.Is(CFStairs) && hero.Is(BFStairSense):
		sign.Glyph, sign.PlainGlyph, sign.Color = cell.Glyph, cell.PlainGlyph, cell.DarkColor
	default:
		sign.Glyph, sign.Known = ' ', false
	}
	if sign.PlainGlyph == 0 {
		sign.PlainGlyph = sign.Glyph
	}
	return sign
}
