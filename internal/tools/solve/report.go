package solve

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"drl/engine"
	"drl/engine/grid"
	"drl/engine/text"
)

// The marks on a map.
const (
	trail      = '*'
	outOfReach = 'x'
)

// OnFirstLevel returns the moves that are shown, up to where the route leaves the level that it began on.
func (r Route) OnFirstLevel() Route {
	shown := r.Shown()
	if other := slices.IndexFunc(shown, func(step Step) bool { return step.visit != r[0].visit }); other >= 0 {
		return shown[:other]
	}
	return shown
}

// Marks returns what stands for the route on each square that it touches: its trail, and each move's last digit.
func (r Route) Marks(before int) map[grid.Coord]rune {
	marks := map[grid.Coord]rune{}
	for _, step := range r {
		for _, c := range step.Path {
			marks[c] = trail
		}
	}
	for i, step := range r {
		if step.Move != Kill || step.What != "" {
			marks[grid.XY(step.X, step.Y)] = rune('0' + (before+i+1)%10)
		}
	}
	return marks
}

// draw returns the level as it is, with some steps on it and, if reach is given, the bare floor outside that marked.
func (s *search) draw(steps Route, before int, reach *grid.Mask) []string {
	marks, rows, used := steps.Marks(before), s.game.Overview(), grid.Area{A: s.g.Hero().Pos, B: s.g.Hero().Pos}
	picture := make([][]rune, len(rows))
	for y, row := range rows {
		picture[y] = []rune(fmt.Sprintf("%-*s", grid.Width, row))
	}
	for c := range grid.Full.Coords() {
		bare := s.g.Empty(c, engine.DefaultEmpty|engine.NoHarm)
		if mark, has := marks[c]; has && c != s.g.Hero().Pos && (bare || mark != trail) {
			picture[c.Y-1][c.X-1] = mark
		} else if bare && reach != nil && !reach[c.Index()] {
			picture[c.Y-1][c.X-1] = outOfReach
		}
		if !s.g.Level.Blocked(c) || marks[c] != 0 {
			used = grid.Area{A: grid.XY(min(used.A.X, c.X), min(used.A.Y, c.Y)), B: grid.XY(max(used.B.X, c.X), max(used.B.Y, c.Y))}
		}
	}
	rows = nil
	for _, row := range picture[max(used.A.Y-2, 0):min(used.B.Y+1, grid.Height)] {
		rows = append(rows, string(row[max(used.A.X-2, 0):min(used.B.X+1, grid.Width)]))
	}
	return rows
}

// beside puts lines to the right of a map if they fit, and otherwise below it.
func beside(picture, lines []string) (page []string) {
	const widest = 110
	width := utf8.RuneCountInString(picture[0])
	if slices.ContainsFunc(lines, func(line string) bool { return width+3+len(line) > widest }) {
		return slices.Concat(picture, lines)
	}
	for i := range max(len(picture), len(lines)) {
		left, right := "", ""
		if i < len(picture) {
			left = picture[i]
		}
		if i < len(lines) {
			right = lines[i]
		}
		page = append(page, strings.TrimRight(fmt.Sprintf("%-*s   %s", width, left, right), " "))
	}
	return page
}

// Numbered returns a line for each move, or for a run of equal ones, and names each level that the route goes on to.
func (r Route) Numbered() []string { return r.numbered(-1) }

func (r Route) numbered(lost int) (lines []string) {
	shown := r.Shown()
	for i := 0; i < len(shown); {
		words, count := shown[i:].run(lost - i)
		if i > 0 && shown[i].visit != shown[i-1].visit {
			words = "on " + text.Line(shown[i].Level) + ": " + words
		}
		if lines = append(lines, fmt.Sprintf("%2d. %s", i+1, words)); i+count-1 == lost {
			lines[len(lines)-1] += "  <- all is lost here"
		}
		i += count
	}
	return lines
}

// run words the first move, with those that only repeat it, up to the one at an index at most.
func (r Route) run(last int) (words string, count int) {
	all := r[0]
	for count = 1; count < len(r) && count-1 != last; count++ {
		next := r[count]
		if next.Ticks = r[0].Ticks; next.String() != r[0].String() {
			break
		}
		all.Ticks += r[count].Ticks
	}
	switch {
	case all.Move == Wait:
		return all.String(), count
	case count < 3:
		return r[0].String(), 1
	}
	return fmt.Sprintf("%s, %d times", all, count), count
}

// Lines returns the route beside its map.
func (r *Result) Lines() []string { return beside(r.Map, r.Route.Numbered()) }

// Lines returns the way to the dead end beside its map.
func (d *DeadEnd) Lines() []string {
	legend := "* the way taken"
	if strings.ContainsRune(strings.Join(d.Map, ""), outOfReach) {
		legend += "   x out of reach"
	}
	return beside(d.Map, append(d.Route.numbered(d.Lost), "", legend))
}

// String says after what the player is stuck.
func (d *DeadEnd) String() string {
	if shown := d.Route.Shown(); len(shown) > 0 {
		return "the player is stuck for good after this: " + shown[d.Lost].String()
	}
	return "the player is stuck for good on arrival"
}

// Lines returns the furthest way beside the map.
func (o *Obstacle) Lines() []string {
	steps := o.Furthest.Numbered()
	if len(steps) > 0 {
		steps = slices.Concat([]string{"The furthest that a player gets:"}, steps, []string{""})
	}
	if strings.ContainsRune(strings.Join(o.Map, ""), outOfReach) {
		steps = append(steps, "x never within reach")
	}
	return beside(o.Map, steps)
}

// String says what stands in the way.
func (o *Obstacle) String() string {
	switch at := point(grid.XY(o.X, o.Y)); {
	case o.What == "":
		return "no order of moves leads to it"
	case o.X == 0:
		return text.Line(o.What) + " is never reached"
	case o.Gone:
		return text.Line(o.What) + " at " + at + " is lost before the player can get there"
	default:
		return text.Line(o.What) + " at " + at + " never comes within reach"
	}
}

// Summary returns the verdict in one line.
func (r *Result) Summary() string {
	verdict := string(r.Verdict)
	switch {
	case r.Verdict == Solved && len(r.DeadEnds) == 0 && r.Exhaustive:
		verdict += " in " + text.Count(len(r.Route.Shown()), "move") + ", with no dead end"
	case r.Verdict == Solved && len(r.DeadEnds) > 0:
		verdict += " in " + text.Count(len(r.Route.Shown()), "move") + ", with " + text.Count(len(r.DeadEnds), "dead end")
	case r.Verdict == Solved:
		verdict += " in " + text.Count(len(r.Route.Shown()), "move")
	}
	extent := "exhaustive"
	if !r.Exhaustive {
		extent = "not exhaustive: " + text.Line(r.Limit)
	}
	return fmt.Sprintf("%s, seed %d, difficulty %d: %s (%s, %s)", text.Line(r.Level), r.Seed, r.Difficulty, verdict,
		text.Count(r.States, "state"), extent)
}

// WriteText writes the route, each dead end and the verdict. The function watch returns the command that shows a dead end.
func (r *Result) WriteText(w io.Writer, watch func(deadEnd int) string) error {
	var page []string
	section := func(title string, lines []string) {
		page = append(page, title)
		for _, line := range lines {
			page = append(page, strings.TrimRight("  "+line, " "))
		}
		page = append(page, "")
	}
	place := func(file string, line int) string { return fmt.Sprintf("%s:%d: ", text.Line(file), line) }
	if r.Verdict == Solved {
		section("Route:", r.Lines())
	}
	if o := r.Obstacle; o != nil {
		section(place(o.File, o.Line)+"the goal cannot be reached: "+o.String(), o.Lines())
	}
	for i, d := range r.DeadEnds {
		section(fmt.Sprintf("%sdead end %d: %s", place(d.File, d.Line), i+1, &d), append(d.Lines(), "watch it with: "+watch(i+1)))
	}
	for _, m := range r.Mishaps {
		section(m.Fault.Explain(), []string{"after: " + m.Route.String()})
	}
	_, err := io.WriteString(w, strings.Join(append(page, r.Summary(), ""), "\n"))
	return err
}
