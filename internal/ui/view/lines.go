package view

import (
	"strings"

	"drl/engine/text"
	"drl/internal/ui/canvas"
)

func wrap(coded string, width int) []string { return text.Wrap(coded, width) }

func widest(lines []string) (width int) {
	for _, line := range lines {
		width = max(width, canvas.Width(line))
	}
	return width
}

func drawLines(c *canvas.Canvas, r canvas.Rect, lines []string) {
	for i, line := range lines[:min(len(lines), max(r.H, 0))] {
		c.Text(r.X, r.Y+i, r.W, line)
	}
}

// Legend words pairs of a key and what it does.
func Legend(pairs ...string) string {
	var parts []string
	for i := 0; i+1 < len(pairs); i += 2 {
		parts = append(parts, "@L"+text.Escape(pairs[i])+" @d"+pairs[i+1])
	}
	return strings.Join(parts, "  ")
}

func last(lines []string, n int) []string { return lines[max(len(lines)-max(n, 0), 0):] }

func pad(coded string, width int) string {
	return coded + strings.Repeat(" ", max(width-canvas.Width(coded), 1))
}

// columns sets two lists of lines side by side.
func columns(left, right []string, width int) (lines []string) {
	for i := range max(len(left), len(right)) {
		line := ""
		if i < len(left) {
			line = left[i]
		}
		if i < len(right) {
			line = pad(line, width) + right[i]
		}
		lines = append(lines, line)
	}
	return lines
}

// wrapHanging wraps a line for a page, with the rows after the first indented.
func wrapHanging(line string, indent int) string {
	rows := wrap(line, MinWidth-4)
	if len(rows) == 1 {
		return line
	}
	rest := wrap(strings.Join(rows[1:], " "), MinWidth-4-indent)
	return strings.Join(append(rows[:1], rest...), "\n"+strings.Repeat(" ", indent))
}

// Labelled sets a value after its label.
func Labelled(label, value string) string { return "@d" + pad(label, 12) + "@l" + value }
