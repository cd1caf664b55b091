package view

import (
	"drl/engine/text"
	"drl/internal/ui/canvas"
)

// Console draws the Lua console over the top of an area. The caret counts runes of the input.
func Console(c *canvas.Canvas, area canvas.Rect, output []string, input []rune, caret int) {
	var lines []string
	for _, entry := range last(output, 10) {
		lines = append(lines, wrap(entry, MinWidth-4)...)
	}
	lines = last(lines, 10)
	box := canvas.Rect{X: area.X, Y: area.Y, W: MinWidth, H: len(lines) + 3}
	inner := drawBox(c, box, "Lua console", Legend("Enter", "run", "Up", "history", "Esc", "close"))
	drawLines(c, inner, lines)
	from := 0
	for canvas.Width(text.Escape(string(input[from:caret]))) > inner.W-4 {
		from++
	}
	y := inner.Y + len(lines)
	c.Text(inner.X, y, inner.W, "@y> @L"+text.Escape(string(input[from:])))
	c.Cursor = &canvas.Point{X: inner.X + 2 + canvas.Width(text.Escape(string(input[from:caret]))), Y: y}
}
