package view

import (
	"cmp"

	"drl/api"
	"drl/engine"
	"drl/engine/grid"
	"drl/internal/chronicle"
	"drl/internal/ui/canvas"
)

// Scene is the play screen.
type Scene struct {
	Game     *engine.Game
	Scripts  *api.Runtime
	Symbols  Symbols
	WholeMap bool
	Phase    int // of the fluids' ripples

	// Older and Fresh are wrapped messages; as many of the older as fit are shown, faded.
	Older, Fresh    []string
	Log             []chronicle.Line
	Hint, LevelHint string
	// Urgent shows the hint even where it has to cover the map's bottom wall.
	Urgent bool
	Marks  []Mark
	// Cursor is the square being looked or aimed at, or zero.
	Cursor grid.Coord
	// Card is a box of lines about that square.
	Card []string
	// Portrait takes PortraitRows, if any, at the top of the card or else in the panel.
	Portrait     Portrait
	PortraitRows int
	// Trace holds the latest hook calls; nil while tracing is off.
	Trace []string
}

// Mark is something laid over a square.
type Mark struct {
	At    grid.Coord
	Color canvas.Color
	// Rune replaces what is there, unless it is 0. With Under, it replaces only bare ground.
	Rune  rune
	Under bool
	// Glow is how much of the colour falls on the square, in percent.
	Glow int
	// Solid marks are reversed or filled on terminals that cannot show a glow.
	Solid bool
}

// Draw draws the whole play screen.
func (s *Scene) Draw(c *canvas.Canvas, l Layout) {
	s.DrawMap(c, l)
	l.focus(c, cmp.Or(s.Cursor, s.Game.Hero().Pos))
	if s.Cursor.OnMap() {
		cell := l.cell(c, s.Cursor)
		cell.Paper, cell.Ink = white.Scale(88).Or(engine.LightGray), cell.Ink.Scale(35).Or(engine.Black)
		cell.Emphasis |= canvas.Reverse
	}
	s.DrawMessages(c, l)
	s.drawStatus(c, l.Status)
	if l.Hint.Y > l.Status.Y {
		c.Text(l.Hint.X, l.Hint.Y, l.Hint.W, s.Hint)
	} else if s.Urgent && s.Hint != "" {
		c.Fill(canvas.Rect{X: l.Hint.X, Y: l.Hint.Y, W: min(canvas.Width(s.Hint)+1, l.Hint.W), H: 1}, canvas.Color{})
		c.Text(l.Hint.X, l.Hint.Y, l.Hint.W, s.Hint)
	}
	if l.Panel.W > 0 {
		s.drawPanels(c, l)
	} else if s.drawRoster(c, l.Map); s.Trace != nil {
		s.drawCard(c, l, s.Game.Hero().Pos, s.traceLines(8), 0)
	}
	if l.Log.W > 0 {
		s.drawLog(c, l.Log)
	}
	if len(s.Card) > 0 {
		s.drawCard(c, l, s.Cursor, s.Card, s.PortraitRows)
	}
}

// DrawMap draws the map and the marks on it.
func (s *Scene) DrawMap(c *canvas.Canvas, l Layout) {
	s.drawMap(c, l)
	for _, mark := range s.Marks {
		s.drawMark(l.cell(c, mark.At), mark)
	}
}

func (s *Scene) drawMark(cell *canvas.Cell, mark Mark) {
	if !mark.At.OnMap() {
		return
	}
	l := &s.Game.Level
	bare := !s.InView(mark.At) || l.BeingAt(mark.At) == nil && l.ItemAt(mark.At) == nil && l.CellAt(mark.At).Set == engine.Floors
	if mark.Rune != 0 && (bare || !mark.Under) {
		cell.Rune, cell.Ink, cell.Emphasis = mark.Rune, mark.Color, canvas.Bold
	}
	cell.Paper = cell.Paper.Mix(mark.Color, mark.Glow)
	if mark.Rune == 0 {
		cell.Ink = cell.Ink.Mix(white, mark.Glow/2)
	}
	if mark.Solid {
		cell.Paper, cell.Emphasis = cell.Paper.Or(int(mark.Color.Basic)), cell.Emphasis|canvas.Reverse
	}
}

// drawCard puts a box on the half of the map that is away from a square.
func (s *Scene) drawCard(c *canvas.Canvas, l Layout, from grid.Coord, lines []string, portraitRows int) {
	const width = 38
	rows := make([]string, portraitRows)
	for _, line := range lines {
		rows = append(rows, wrap(line, width-4)...)
	}
	box := canvas.Rect{X: l.Map.X, Y: l.Map.Y, W: width, H: min(len(rows)+2, l.Map.H-1)}
	if from.X <= grid.Width/2 {
		box.X += l.Map.W - width
	}
	inner := drawBox(c, box, "", "")
	drawLines(c, inner, rows)
	inner.H = portraitRows
	if portraitRows > 0 {
		s.Portrait.draw(c, inner)
	}
}

// DrawMessages draws the message area alone, for a game that has no level yet.
func (s *Scene) DrawMessages(c *canvas.Canvas, l Layout) {
	drawMessages(c, l.Messages, s.Older, s.Fresh)
}

func drawMessages(c *canvas.Canvas, r canvas.Rect, older, fresh []string) {
	fresh = last(fresh, r.H)
	older = last(older, r.H-len(fresh))
	drawLines(c, r, append(older[:len(older):len(older)], fresh...))
	for y := range older {
		for x := range r.W {
			cell := c.At(r.X+x, r.Y+y)
			cell.Ink, cell.Emphasis = cell.Ink.Scale(55).Or(engine.DarkGray), canvas.Faint
		}
	}
}

func (s *Scene) traceLines(rows int) []string {
	if len(s.Trace) == 0 {
		return []string{"@yHook calls", "@dnone yet"}
	}
	return append([]string{"@yHook calls"}, last(s.Trace, rows)...)
}
