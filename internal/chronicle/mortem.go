package chronicle

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"drl/engine"
	"drl/engine/grid"
	"drl/engine/text"
)

const lastLines = 20

// Mortem returns a game's mortem with the damage by source, and with the last turns in place of its last messages.
func (r Record) Mortem(g *engine.Game) []string {
	lines := slices.Clone(g.Mortem)
	if i := slices.Index(lines, heading("Last messages")); i > 0 {
		lines = lines[:i-1]
	}
	section := func(title string, rows []string) {
		if len(rows) > 0 {
			lines = slices.Concat(lines, []string{"", heading(title)}, rows)
		}
	}
	var sources, turns []string
	unlisted := g.Statistics["damage_taken"]
	for _, source := range slices.SortedFunc(maps.Keys(r.Harm), func(a, b string) int { return cmp.Or(r.Harm[b]-r.Harm[a], cmp.Compare(a, b)) }) {
		sources, unlisted = append(sources, fmt.Sprintf("  %5d  %.68s", r.Harm[source], text.Plain(source))), unlisted-r.Harm[source]
	}
	if unlisted > 0 {
		sources = append(sources, fmt.Sprintf("  %5d  before the game kept count", unlisted))
	}
	for _, line := range r.Lines[max(len(r.Lines)-lastLines, 0):] {
		when := "-" + engine.Seconds(max(g.Time-line.Time, 0)) + " s"
		for _, row := range text.Wrap(line.Text, grid.Width-12) {
			turns, when = append(turns, fmt.Sprintf("%10s  %s", when, text.Plain(row))), ""
		}
	}
	section("Damage taken", sources)
	section("Last turns", turns)
	return lines
}

func heading(title string) string {
	return "-- " + title + " " + strings.Repeat("-", grid.Width-4-len(title))
}
