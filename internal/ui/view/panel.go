package view

import (
	"fmt"
	"slices"

	"drl/engine"
	"drl/engine/text"
	"drl/internal/ui/canvas"
	"drl/internal/ui/walk"
)

// Badge is a thing's glyph in its colour, as coded text.
func Badge(t *engine.Thing) string {
	return canvas.Code(int(ink(t.Color, t.Pos, 0).Basic)) + text.Escape(string(text.Glyph(t.Glyph))) + "@l"
}

func (s *Scene) drawPanel(c *canvas.Canvas, r canvas.Rect) {
	for y := range r.H {
		c.Put(r.X, r.Y+y, '│', rule)
	}
	r.X, r.W = r.X+2, r.W-2
	if s.Trace != nil {
		rows := r.H * 2 / 3
		r.H -= rows
		drawLines(c, canvas.Rect{X: r.X, Y: r.Y + r.H, W: r.W, H: rows}, s.traceLines(rows-1))
	}
	if rows := min(s.PortraitRows, r.H/2); rows > 0 && len(s.Card) == 0 {
		r.H -= rows + 1
		s.Portrait.draw(c, canvas.Rect{X: r.X, Y: r.Y + r.H + 1, W: r.W, H: rows})
	}
	g, hero, y, end := s.Game, s.Game.Hero(), r.Y, r.Y+r.H
	line := func(coded string) {
		if y < end {
			c.Text(r.X, y, r.W, coded)
		}
		y++
	}
	line(Badge(&hero.Thing) + " @L" + hero.Name)
	line(fmt.Sprintf("@d  %s, %d killed", Duration(g.Time/10), g.Kills.Count))
	perks := func(owner *engine.Thing) {
		for _, label := range inLine.labels(s.Scripts, owner) {
			line("  " + label)
		}
	}
	perks(&hero.Thing)
	for _, label := range inLine.labels(s.Scripts, nil) {
		line("@dHere: " + label)
	}
	y++
	beings := slices.Concat(walk.Enemies(g), walk.Friends(g))
	for i, b := range beings {
		if y+3 > end && i < len(beings)-1 {
			line(fmt.Sprintf("@dand %d more", len(beings)-i))
			return
		}
		name := NameOf(b)
		if b.Pos == s.Cursor {
			name = "@y" + b.Name
		}
		line(Badge(&b.Thing) + " " + name)
		if y < end {
			x := drawHealth(c, r.X+2, y, 6, b)
			if weapon := b.Weapon(); b.Friendly() {
				c.Text(x+1, y, r.X+r.W-x-1, "@d"+standing(b))
			} else if weapon != nil && weapon.Type != engine.Natural {
				c.Text(x+1, y, r.X+r.W-x-1, "@d"+weapon.Name)
			}
		}
		y++
		perks(&b.Thing)
	}
	if len(beings) > 0 {
		y++
	}
	items := slices.DeleteFunc(slices.Clone(g.Level.Items), func(it *engine.Item) bool { return !g.Level.Lit(it.Pos, engine.Visible) })
	slices.SortStableFunc(items, func(a, b *engine.Item) int { return hero.Pos.Distance(a.Pos) - hero.Pos.Distance(b.Pos) })
	var labels []string
	counts := map[string]int{}
	for _, it := range items {
		label := Badge(&it.Thing) + " " + s.Scripts.DescribeItem(it)
		counts[label]++
		if counts[label] == 1 {
			labels = append(labels, label)
		}
	}
	for _, label := range labels {
		if count := counts[label]; count > 1 {
			label += fmt.Sprintf(" @dx%d", count)
		}
		line(label)
	}
}

// Duration words a number of seconds as a clock does.
func Duration(seconds int) string {
	if seconds < 3600 {
		return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
	}
	return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
}
