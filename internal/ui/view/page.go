package view

import (
	"strings"

	"drl/internal/ui/canvas"
)

// Page is a box of text that scrolls.
type Page struct {
	Title, Footer string
	Text          string // with colour codes
	// Top is the first line shown; drawing brings it into range.
	Top int
	// Snug makes the box no larger than its text.
	Snug bool
	// Flush leaves out the margins, so that the map's 78 columns fit.
	Flush bool

	lines []string
	rows  int
}

// Speech returns a page as wide as a script's other boxes.
func Speech(title, coded string) *Page {
	return &Page{Title: title, Snug: true, Footer: Legend("Enter", "go on"), lines: wrap(strings.TrimRight(coded, "\r\n"), DialogWidth-4)}
}

// Rows is how many lines were shown when the page was last drawn.
func (p *Page) Rows() int { return p.rows }

// AtEnd reports whether the last line was shown then.
func (p *Page) AtEnd() bool { return p.Top+p.rows >= len(p.lines) }

// Draw centres the page in an area.
func (p *Page) Draw(c *canvas.Canvas, area canvas.Rect) {
	margin := 1
	if p.Flush {
		margin = 0
	}
	if p.lines == nil {
		p.lines = wrap(strings.TrimRight(p.Text, "\r\n"), MinWidth-2-2*margin)
	}
	box := area.Centre(MinWidth, area.H)
	if p.Snug {
		width := max(widest(p.lines), canvas.Width(p.Title)+2, canvas.Width(p.Footer)+2) + 4
		box = area.Centre(min(width, MinWidth), min(len(p.lines)+2, area.H))
	}
	inner := drawBox(c, box, p.Title, p.Footer)
	inner.X, inner.W = inner.X-1+margin, inner.W+2-2*margin
	p.rows, p.Top = inner.H, max(min(p.Top, len(p.lines)-inner.H), 0)
	drawLines(c, inner, p.lines[p.Top:])
	drawScrollMarks(c, box, p.Top > 0, !p.AtEnd())
}
