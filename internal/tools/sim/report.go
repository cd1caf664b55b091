package sim

import (
	"fmt"
	"maps"
	"slices"
	"strconv"

	"drl/engine"
	"drl/engine/grid"
)

// section is one level on one difficulty.
type section struct {
	Level        string
	Difficulty   string
	Games        int
	Rate, Lo, Hi float64 // of games won or left alive, in percent
	Outcomes     []int
	Ticks, Depth float64
	Maps         []heatMap
	Tables       []table
}

type heatMap struct {
	Title, Scale string
	Squares      []square
}

type square struct {
	X, Y    int
	Class   string
	Opacity float64
	Note    string
}

type table struct {
	Title, Unit string
	Rows        []row
}

type row struct {
	Name, Value string
	Share       float64 // of the greatest, in percent
}

func (t *tally) heatMap(title, class string, counts *[grid.Squares]int32) heatMap {
	most := slices.Max(counts[:])
	m := heatMap{Title: title, Scale: fmt.Sprintf("the brightest square has %d of %d games", most, t.mapped)}
	for i := range grid.Squares {
		at := grid.At(i)
		add := func(class string, n, of int32, floor float64, note string) {
			if n > 0 {
				m.Squares = append(m.Squares, square{at.X - 1, 2 * (at.Y - 1), class, floor + (1-floor)*float64(n)/float64(of), note})
			}
		}
		add("wall", t.walls[i], int32(t.mapped), 0, "")
		add("hazard", t.hazards[i], int32(t.mapped), 0, "")
		add(class, counts[i], most, 0.15, fmt.Sprintf("(%d,%d): %d", at.X, at.Y, counts[i]))
	}
	return m
}

func rows(names []string, counts map[string]int, format func(n int) string) (list []row) {
	for _, name := range names {
		list = append(list,
			row{name, format(counts[name]), 100 * float64(counts[name]) / float64(max(slices.Max(slices.Collect(maps.Values(counts))), 1))})
	}
	return list
}

func (t *tally) section(key group) section {
	alive := t.outcomes[engine.Won] + t.outcomes[engine.Left]
	s := section{
		Level: key.level, Difficulty: key.difficulty, Games: t.games, Rate: 100 * t.mean(int64(alive)), Ticks: t.mean(t.ticks),
		Depth: t.mean(t.depth),
	}
	s.Lo, s.Hi = Interval(alive, t.games)
	for _, outcome := range outcomes {
		s.Outcomes = append(s.Outcomes, t.outcomes[outcome])
	}
	perGame := func(n int) string { return fmt.Sprintf("%.2f", t.mean(int64(n))) }
	s.Tables = []table{
		{"Causes of death", "games", rows(ranked(t.causes), t.causes, strconv.Itoa)},
		{"Monsters", "a game", rows(ranked(t.beings), t.beings, perGame)},
		{"Items on entry", "a game", rows(ranked(t.items), t.items, perGame)},
	}
	if t.mapped > 0 {
		s.Maps = []heatMap{t.heatMap("Paths", "path", &t.trail), t.heatMap("Deaths", "death", &t.deaths)}
		return s
	}
	// A campaign has no one map.
	depths, counts := []string{}, map[string]int{}
	for _, depth := range slices.Sorted(maps.Keys(t.deathDepths)) {
		depths, counts[strconv.Itoa(depth)] = append(depths, strconv.Itoa(depth)), t.deathDepths[depth]
	}
	s.Tables = append([]table{{"Deaths by depth", "games", rows(depths, counts, strconv.Itoa)}}, s.Tables...)
	return s
}
