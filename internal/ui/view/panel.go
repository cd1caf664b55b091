package view

import (
	"fmt"
	"slices"
	"strings"

	"drl/engine"
	"drl/engine/text"
	"drl/internal/ui/canvas"
	"drl/internal/ui/walk"
)

func divider(c *canvas.Canvas, x int, r canvas.Rect) {
	for y := range r.H {
		c.Put(x, r.Y+y, '│', rule)
	}
}

// drawPanels draws what is in view on the right, and what the player has on the left or else under that.
func (s *Scene) drawPanels(c *canvas.Canvas, l Layout) {
	r := l.Panel
	divider(c, r.X, r)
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
	g, hero := s.Game, s.Game.Hero()
	who := []string{s.Symbols.Badge(&hero.Thing) + " @L" + hero.Name, fmt.Sprintf("@d  %s, %d killed", Duration(g.Time/10), g.Kills.Count)}
	if own := l.Own; own.W > 0 {
		divider(c, own.X+own.W-1, own)
		own.X, own.W = own.X+1, own.W-3
		drawLines(c, own, slices.Concat(who, section("Effects", s.effects()), s.hint(own.W), section("Gear", s.gear()), section("Supplies", s.supplies())))
		seen := slices.Concat(section("In view", s.company(r.W, r.H-2)), section("On the floor", s.floor()))
		if len(seen) == 0 {
			seen = []string{"", "@dNothing is in view."}
		}
		drawLines(c, r, seen[1:])
		return
	}
	top := slices.Concat(who, indented(s.effects()))
	drawLines(c, r, slices.Concat(top, section("", s.company(r.W, r.H-len(top)-1)), s.hint(r.W), section("", s.floor()),
		section("Gear", s.gear()), section("Supplies", s.supplies())))
}

// section returns lines after a gap and their title, or nothing for none.
func section(title string, lines []string) []string {
	if len(lines) == 0 {
		return nil
	} else if title == "" {
		return slices.Concat([]string{""}, lines)
	}
	return slices.Concat([]string{"", "@y" + title}, lines)
}

func indented(lines []string) []string {
	for i := range lines {
		lines[i] = "  " + lines[i]
	}
	return lines
}

func (s *Scene) hint(width int) []string {
	if s.LevelHint == "" {
		return nil
	}
	return section("This level", wrap(s.LevelHint, width))
}

func (s *Scene) effects() (lines []string) {
	g, hero := s.Game, s.Game.Hero()
	for _, affect := range g.Player.Affects {
		kind := g.Catalog.Affects[affect.ID]
		if lines = append(lines, canvas.Code(kind.Color)+kind.Name); affect.Left > 0 {
			lines[len(lines)-1] += "@l, " + text.Count(affect.Left, "action") + " left"
		}
	}
	switch g.Player.Tactic {
	case engine.Running:
		lines = append(lines, "@Crunning@l, "+text.Count(g.Player.RunLeft, "action")+" left")
	case engine.Tired:
		lines = append(lines, "@ltired@d, until you heal")
	}
	if hero.Ebbing() {
		lines = append(lines, "@Bover full health@d, ebbing")
	}
	lines = append(lines, inLine.labels(s.Scripts, &hero.Thing)...)
	for _, label := range inLine.labels(s.Scripts, nil) {
		lines = append(lines, "@dHere: "+label)
	}
	return lines
}

func (s *Scene) gear() (lines []string) {
	for _, slot := range SlotOrder {
		if it := s.Game.Hero().Equipment[slot]; it != nil {
			lines = append(lines, s.Symbols.Badge(&it.Thing)+" "+it.Describe())
		}
	}
	return lines
}

// supplies sums up the inventory: ammunition by its rounds, and the rest by how many are alike.
func (s *Scene) supplies() []string {
	var all tally
	for _, it := range InOrder(s.Game.Hero().Inventory) {
		if it.Type == engine.Ammo {
			all.add(s.Symbols.Badge(&it.Thing)+" "+it.Name, it.Ammo)
		} else {
			all.add(s.Symbols.Badge(&it.Thing)+" "+it.Describe(), 1)
		}
	}
	return all.lines()
}

// company lists the beings in view, in that many rows at most.
func (s *Scene) company(width, rows int) (lines []string) {
	const roomy = 34
	beings := slices.Concat(walk.Enemies(s.Game), walk.Friends(s.Game))
	for i, b := range beings {
		if len(lines)+3 > rows && i < len(beings)-1 {
			return append(lines, fmt.Sprintf("@dand %d more", len(beings)-i))
		}
		name, state := NameOf(b), "  "+healthBar(6, b)+" @d"+standing(b)
		if b.Pos == s.Cursor {
			name = "@y" + b.Name
		}
		if weapon := b.Weapon(); !b.Friendly() && weapon != nil && weapon.Type != engine.Natural {
			state += " " + weapon.Name
		}
		lines = append(lines, s.Symbols.Badge(&b.Thing)+" "+name, state)
		if width >= roomy && 3*len(beings) <= rows && b.Hostile() {
			lines = append(lines, indented(threats(s.Game, b))...)
		}
		lines = append(lines, indented(inLine.labels(s.Scripts, &b.Thing))...)
	}
	return lines
}

func (s *Scene) floor() []string {
	g, from := s.Game, s.Game.Hero().Pos
	items := slices.DeleteFunc(slices.Clone(g.Level.Items), func(it *engine.Item) bool { return !g.Level.Lit(it.Pos, engine.Visible) })
	slices.SortStableFunc(items, func(a, b *engine.Item) int { return from.Distance(a.Pos) - from.Distance(b.Pos) })
	var all tally
	for _, it := range items {
		all.add(s.Symbols.Badge(&it.Thing)+" "+s.Scripts.DescribeItem(it), 1)
	}
	return all.lines()
}

// drawRoster names the enemies in view on the map's top wall, where there is no panel.
func (s *Scene) drawRoster(c *canvas.Canvas, r canvas.Rect) {
	var all tally
	for _, b := range walk.Enemies(s.Game) {
		label := s.Symbols.Badge(&b.Thing) + " " + b.Name
		if b.HP != b.HPMax {
			label += " " + canvas.Code(healthColor(b)) + standing(b)
		}
		all.add(label, 1)
	}
	names := all.lines()
	for shown := len(names); shown > 0; shown-- {
		line := strings.Join(names[:shown], "  ")
		if shown < len(names) {
			line += fmt.Sprintf("  @d+%d", len(names)-shown)
		}
		if width := min(canvas.Width(line)+1, r.W); width < r.W || shown == 1 {
			c.Fill(canvas.Rect{X: r.X, Y: r.Y, W: width, H: 1}, canvas.Color{})
			c.Text(r.X, r.Y, r.W, line)
			return
		}
	}
}

// drawLog draws the lines that have left the message area, the latest on top, each with its time.
func (s *Scene) drawLog(c *canvas.Canvas, r canvas.Rect) {
	for x := range r.W {
		c.Put(r.X+x, r.Y, '─', rule)
	}
	c.Text(r.X+1, r.Y, r.W, " @yLog @d(latest first) ")
	var rows []string
	for i := len(s.Log) - 1; i >= 0 && len(rows) < r.H; i-- {
		when := fmt.Sprintf("@d%7s @l", Duration(s.Log[i].Time/10))
		for _, row := range wrap(s.Log[i].Text, r.W-8) {
			rows, when = append(rows, when+row), strings.Repeat(" ", 8)
		}
	}
	r.Y, r.H = r.Y+1, r.H-1
	drawLines(c, r, rows)
}

// tally counts labels, in the order in which they first come.
type tally struct {
	labels []string
	counts []int
}

func (t *tally) add(label string, n int) {
	if i := slices.Index(t.labels, label); i >= 0 {
		t.counts[i] += n
	} else {
		t.labels, t.counts = append(t.labels, label), append(t.counts, n)
	}
}

func (t *tally) lines() []string {
	for i, count := range t.counts {
		if count > 1 {
			t.labels[i] += fmt.Sprintf(" @dx%d", count)
		}
	}
	return t.labels
}

// Duration words a number of seconds as a clock does.
func Duration(seconds int) string {
	if seconds < 3600 {
		return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
	}
	return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
}
