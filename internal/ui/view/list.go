package view

import (
	"strings"

	"drl/engine"
	"drl/engine/text"
	"drl/internal/store/settings"
	"drl/internal/ui/canvas"
)

// Row is one line of a [List]. Its texts may hold colour codes.
type Row struct {
	Key           settings.Key // picks it at once
	Label, Detail string
	// Barred, unless empty, is why the row cannot be picked.
	Barred string
	// Heading marks a row that names those below it, and that the selection passes over.
	Heading bool
}

// List is a box of rows to choose from, with the detail of the selected one.
type List struct {
	Title, Footer string
	Intro         string // stands above the rows
	Rows          []Row
	Selected      int
	// Width, unless 0, is the box's; the detail then stands under the rows, not beside them.
	Width int
	// LeastDetail is the fewest rows kept for the detail, so that the box keeps its size.
	LeastDetail int
	// Explain, if set, gives a row its Detail when it is first selected.
	Explain func(row int) string

	top   int
	shown canvas.Rect
}

// Letter gives the rows the keys a to z, and then A to Z.
func (l *List) Letter() *List {
	const letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
	for i, next := 0, 0; i < len(l.Rows) && next < len(letters); i++ {
		if !l.Rows[i].Heading {
			l.Rows[i].Key, next = settings.Key(letters[next:next+1]), next+1
		}
	}
	return l
}

// DialogWidth is that of a script's boxes.
const DialogWidth = 68

// IntroFits reports whether all of the intro of a list with a Width is shown on the least terminal.
func (l *List) IntroFits() bool { return len(wrap(l.Intro, l.Width-4)) <= MinHeight/2 }

// RowAt returns the row that was last drawn at a cell, or -1.
func (l *List) RowAt(p canvas.Point) int {
	if row := l.top + p.Y - l.shown.Y; l.shown.Contains(p) && row < len(l.Rows) && !l.Rows[row].Heading {
		return row
	}
	return -1
}

func (r Row) line() string {
	key, label := "", "@l"+r.Label
	if r.Key != "" {
		key = "@y" + text.Escape(r.Key.Label()) + " "
	}
	if r.Barred != "" {
		key, label = "@d"+strings.Repeat("- ", min(len(key), 1)), "@d"+text.Escape(text.Plain(r.Label))
	}
	return key + label
}

func (r Row) detail(width int) []string {
	detail := r.Detail
	if r.Barred != "" {
		detail = "@R" + engine.Capital(r.Barred) + "@l\n" + detail
	}
	if detail = strings.TrimRight(detail, "\n"); detail == "" {
		return nil
	}
	return wrap(detail, width)
}

// Draw centres the list in an area.
func (l *List) Draw(c *canvas.Canvas, area canvas.Rect) {
	if l.Selected < len(l.Rows)-1 && l.Rows[l.Selected].Heading {
		l.Selected++
	}
	if l.Explain != nil && l.Selected < len(l.Rows) && l.Rows[l.Selected].Detail == "" {
		l.Rows[l.Selected].Detail = l.Explain(l.Selected)
	}
	labels, detailed := 0, false
	for _, row := range l.Rows {
		labels, detailed = max(labels, canvas.Width(row.line())+2), detailed || row.Detail != "" || row.Barred != ""
	}
	beside, width := detailed && l.Width == 0, l.Width
	switch {
	case beside:
		width, labels = MinWidth, min(max(labels, 24), 42)
	case width == 0:
		width = min(max(labels, canvas.Width(l.Title)+2, canvas.Width(l.Footer)+2, widest(wrap(l.Intro, 64)))+4, MinWidth)
	}
	detailWidth, detailRows := width-4, l.LeastDetail
	if beside {
		detailWidth -= labels + 3
	} else {
		labels = width - 4
	}
	for _, row := range l.Rows {
		detailRows = max(detailRows, len(row.detail(detailWidth)))
	}
	var intro []string
	if l.Intro != "" {
		intro = wrap(l.Intro, width-4)
		intro = append(intro[:min(len(intro), area.H/2)], "")
	}
	rows, under := max(len(l.Rows), 1), 0
	if beside {
		rows = max(rows, detailRows)
	} else if detailed {
		under = 1 + min(detailRows, 6)
	}
	rows = min(rows, area.H-2-len(intro)-under)
	box := area.Centre(width, len(intro)+rows+under+2)
	inner := drawBox(c, box, l.Title, l.Footer)
	drawLines(c, inner, intro)
	l.shown = canvas.Rect{X: inner.X, Y: inner.Y + len(intro), W: labels, H: rows}
	l.drawRows(c)
	drawScrollMarks(c, box, l.top > 0, l.top+rows < len(l.Rows))

	detail := canvas.Rect{X: inner.X, Y: l.shown.Y + rows + 1, W: detailWidth, H: under - 1}
	if beside {
		detail = canvas.Rect{X: inner.X + labels + 3, Y: l.shown.Y, W: detailWidth, H: rows}
		for y := range rows {
			c.Put(detail.X-2, detail.Y+y, '│', rule)
		}
	}
	if l.Selected < len(l.Rows) {
		drawLines(c, detail, l.Rows[l.Selected].detail(detailWidth))
	}
}

func (l *List) drawRows(c *canvas.Canvas) {
	r := l.shown
	l.top = max(min(l.top, l.headed(), len(l.Rows)-r.H), l.Selected-r.H+1, 0)
	for i := l.top; i < min(len(l.Rows), l.top+r.H); i++ {
		y := r.Y + i - l.top
		if i == l.Selected {
			c.Fill(canvas.Rect{X: r.X - 1, Y: y, W: r.W + 2, H: 1}, chosen)
			c.Put(r.X, y, '>', white)
		}
		c.Text(r.X+2, y, r.W-2, l.Rows[i].line())
	}
}

// headed returns the selected row, or the heading just above it.
func (l *List) headed() int {
	if l.Selected > 0 && l.Selected < len(l.Rows) && l.Rows[l.Selected-1].Heading {
		return l.Selected - 1
	}
	return l.Selected
}

// TurnChapter selects the first row under the next heading, or the one before.
func (l *List) TurnChapter(on bool) {
	step, at := 1, l.Selected
	if !on {
		step, at = len(l.Rows)-1, l.headed()
	}
	for range l.Rows {
		if at = (at + step) % len(l.Rows); l.Rows[at].Heading {
			l.Selected, l.top = at+1, at
			return
		}
	}
}
