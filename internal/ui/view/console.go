package view

import (
	"drl/engine/text"
	"drl/internal/ui/canvas"
)

// ConsoleRows is how many lines of output the console shows.
const ConsoleRows = 14

// Console draws the Lua console over the top of an area, scrolled back by some lines, and returns by how many it could be.
// The caret counts runes of the input.
func Console(c *canvas.Canvas, area canvas.Rect, output []string, back int, input []rune, caret int) int {
	var lines []string
	for _, entry := range last(output, ConsoleRows+max(back, 0)) {
		lines = append(lines, wrap(entry, MinWidth-4)...)
	}
	back = max(min(back, len(lines)-ConsoleRows), 0)
	lines = last(lines[:len(lines)-back], ConsoleRows)
	box := canvas.Rect{X: area.X, Y: area.Y, W: MinWidth, H: len(lines) + 3}
	inner := drawBox(c, box, "Lua console", Legend("Enter", "run", "Tab", "complete", "Up", "history", "PgUp", "scroll", "Esc", "close"))
	drawLines(c, inner, lines)
	from := 0
	for canvas.Width(text.Escape(string(input[from:caret]))) > inner.W-4 {
		from++
	}
	y := inner.Y + len(lines)
	c.Text(inner.X, y, inner.W, "@y> @L"+text.Escape(string(input[from:])))
	c.Cursor = &canvas.Point{X: inner.X + 2 + canvas.Width(text.Escape(string(input[from:caret]))), Y: y}
	return back
}
