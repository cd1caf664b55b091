package view

import (
	"drl"
	"drl/engine"
	"drl/engine/grid"
	"drl/internal/ui/canvas"
)

var (
	remembered = canvas.Color{R: 70, G: 78, B: 112}
	lamplight  = canvas.Color{R: 30, G: 26, B: 20}
)

// tints holds the colour of each screen tint.
var tints = map[int]int{
	engine.TintRed: engine.LightRed, engine.TintGreen: engine.LightGreen, engine.TintBlue: engine.LightBlue,
	engine.TintCyan: engine.LightCyan, engine.TintMagenta: engine.LightMagenta, engine.TintYellow: engine.Yellow,
	engine.TintGray: engine.LightGray, engine.TintWhite: engine.White,
}

// fluids holds the trough and the crest of each fluid's ripples.
var fluids = map[int][2]canvas.Color{
	engine.ColorWater: {{R: 40, G: 84, B: 200}, {R: 110, G: 170, B: 255}},
	engine.ColorAcid:  {{R: 50, G: 160, B: 40}, {R: 170, G: 250, B: 90}},
	engine.ColorLava:  {{R: 235, G: 60, B: 20}, {R: 255, G: 190, B: 60}},
	engine.ColorBlood: {{R: 150, G: 20, B: 35}, {R: 240, G: 80, B: 95}},
	engine.ColorMud:   {{R: 120, G: 85, B: 40}, {R: 190, G: 150, B: 85}},
}

// grain is a fixed number from 0 to 99 for each square.
func grain(at grid.Coord) int {
	h := uint32(at.X)*2654435761 ^ uint32(at.Y)*2246822519
	return int((h ^ h>>15) * 2654435761 >> 16 % 100)
}

// ripple swings between 0 and 100 as the phase goes on, out of step from square to square.
func ripple(at grid.Coord, phase int) int {
	n := (grain(at) + 14*at.X + 23*at.Y + 13*phase) % 200
	return min(n, 200-n)
}

func (s *Scene) drawMap(c *canvas.Canvas, l Layout) {
	tint := s.Game.Tint()
	var glowing []grid.Coord
	for at := range grid.Full.Coords() {
		sign := s.Game.Look(at, s.WholeMap)
		if !sign.Known {
			continue
		}
		cell := l.cell(c, at)
		*cell = s.square(c.Display, at, sign)
		if sign.InView {
			tinge(cell, tint, sign.Being == nil && sign.Item == nil)
			if color := s.Game.Level.CellAt(at).Color; color == engine.ColorLava || color == engine.ColorAcid {
				glowing = append(glowing, at)
			}
		}
	}
	if c.Depth == canvas.TrueColor {
		s.glow(c, l, glowing)
	}
}

func (s *Scene) square(d canvas.Display, at grid.Coord, sign engine.Sign) canvas.Cell {
	terrain, bare := s.Game.Level.CellAt(at), sign.Being == nil && sign.Item == nil
	cell := canvas.Cell{Rune: drl.Glyph(terrain, sign, d.ASCII), Ink: ink(sign.Color, at, s.Game.Time)}
	if color := sign.Color; bare && sign.Glyph == terrain.Glyph && terrain.Is(engine.CFHazard) {
		cell.Rune = s.Symbols.of(cell.Rune, terrain.Color) // a remembered one has another
	} else if !bare && sign.Being != s.Game.Hero() {
		cell.Rune = s.Symbols.of(cell.Rune, color)
	}
	if bare && sign.Glyph == terrain.Glyph && (terrain.Is(engine.CFHazard) && !s.Game.Level.Void(at) || terrain.ID == "rstairs") {
		cell.Emphasis = canvas.Underline // for a terminal without colours
	}
	switch {
	case sign.InView:
		s.light(&cell, d.Depth, at, bare)
	case bare && sign.Glyph == terrain.Glyph:
		remember(&cell, terrain, d.Depth, at)
	case sign.Item != nil:
		cell.Ink = cell.Ink.Mix(remembered, 30)
	}
	if !bare && sign.InView {
		cell.Emphasis = canvas.Bold
	}
	if sign.Being != nil && sign.Color == engine.DarkGray {
		cell.Ink = cell.Ink.Mix(white, 18) // or it would be lost among the floor's dots
	} else if sign.Being == s.Game.Hero() && sign.Color == engine.LightGray {
		cell.Ink = white
	}
	return cell
}

// ink never gives black, which could not be seen.
func ink(color int, at grid.Coord, tick int) canvas.Color {
	if shade := engine.Shade(color, at, tick); shade != engine.Black {
		return canvas.Basic(shade)
	}
	return canvas.Basic(engine.DarkGray).Scale(60)
}

func (s *Scene) light(cell *canvas.Cell, depth canvas.Depth, at grid.Coord, bare bool) {
	hero, terrain := s.Game.Hero(), s.Game.Level.CellAt(at)
	brightness := 100
	if !s.WholeMap && depth == canvas.TrueColor {
		brightness -= min(38*hero.Pos.Distance(at)/max(hero.Vision, 1), 38)
	}
	shades, fluid := fluids[terrain.Color]
	switch {
	case fluid:
		wave := shades[0].Mix(shades[1], ripple(at, s.Phase))
		cell.Paper = wave.Scale(30)
		if bare {
			cell.Ink, cell.Paper = wave.Or(int(cell.Ink.Basic)), wave.Scale(40)
		}
	case s.Game.Level.Void(at):
	case bare && terrain.Is(engine.CFBlockMove) && terrain.Set == engine.Walls:
		cell.Ink = cell.Ink.Scale(brightness)
		cell.Paper = cell.Ink.Scale(30 + grain(at)/12).Or(engine.Black)
	case depth == canvas.TrueColor:
		cell.Paper = lamplight.Scale(2*brightness - 100)
		if s.Game.Level.Lit(at, engine.Blood) {
			cell.Paper = cell.Paper.Mix(canvas.Basic(engine.Red), 14)
		}
		if bare && terrain.Set == engine.Floors {
			cell.Ink = cell.Ink.Scale(brightness - 8)
		}
	}
}

func remember(cell *canvas.Cell, terrain *engine.Cell, depth canvas.Depth, at grid.Coord) {
	own := ink(terrain.Color, at, 0)
	switch {
	case terrain.IsExit():
		cell.Ink = own.Or(int(cell.Ink.Basic))
		return
	case terrain.Is(engine.CFHighlight) || terrain.Is(engine.CFLiquid):
		if shades, fluid := fluids[terrain.Color]; fluid {
			own = shades[0]
		}
		cell.Ink = own.Scale(70).Mix(remembered, 25).Or(int(cell.Ink.Basic))
	default:
		cell.Ink = remembered.Mix(own, 12).Or(int(cell.Ink.Basic))
	}
	cell.Emphasis |= canvas.Faint
	if terrain.Set == engine.Walls && depth == canvas.TrueColor {
		cell.Paper = cell.Ink.Scale(26).Or(engine.Black)
	}
}

// tinge colours the terrain, but leaves beings and items to be told apart.
func tinge(cell *canvas.Cell, tint int, bare bool) {
	if color, tinted := tints[tint]; tinted {
		cell.Paper = cell.Paper.Mix(canvas.Basic(color), 10)
		if bare && cell.Emphasis == 0 {
			cell.Ink = cell.Ink.Mix(canvas.Basic(color), 55).Or(color)
		}
	} else if tint == engine.TintInvert {
		cell.Paper = cell.Paper.Mix(white, 72).Or(engine.LightGray)
		cell.Ink = cell.Ink.Scale(36).Or(int(cell.Ink.Basic) &^ engine.DarkGray % engine.LightGray)
	}
}

// glow lets lava and acid light the squares beside them.
func (s *Scene) glow(c *canvas.Canvas, l Layout, sources []grid.Coord) {
	var lit grid.Mask
	for _, at := range sources {
		lit[at.Index()] = true
	}
	for _, at := range sources {
		crest := fluids[s.Game.Level.CellAt(at).Color][0]
		for _, step := range grid.Around {
			if beside := at.Add(step); s.InView(beside) && !lit[beside.Index()] {
				cell := l.cell(c, beside)
				cell.Paper = cell.Paper.Mix(crest, 4+ripple(at, s.Phase)/30)
			}
		}
	}
}

// InView reports whether the scene shows a square as it is now.
func (s *Scene) InView(at grid.Coord) bool {
	return at.OnMap() && (s.WholeMap || s.Game.Level.Lit(at, engine.Visible))
}

// Moves reports whether the scene changes with its Phase.
func (s *Scene) Moves() bool {
	for at := range grid.Full.Coords() {
		if color := s.Game.Level.CellAt(at).Color; color >= engine.ColorWater && color <= engine.ColorMud && s.InView(at) {
			return true
		}
	}
	return false
}
