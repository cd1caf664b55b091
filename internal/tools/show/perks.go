package show

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"drl/engine"
	"drl/engine/text"
)

type perk struct {
	ID    string `json:"id"`
	Ticks int    `json:"ticks"` // -1 for good
}

func perksOf(perks *engine.Perks) (list []perk) {
	for id, left := range perks.All() {
		list = append(list, perk{text.Line(id), left})
	}
	return list
}

// perkNotes says, for each perk, what has it.
func (l *level) perkNotes() (notes []string) {
	counts := map[string]map[string]int{}
	count := func(owner string, perks []perk) {
		for _, p := range perks {
			if counts[p.ID] == nil {
				counts[p.ID] = map[string]int{}
			}
			counts[p.ID][owner]++
		}
	}
	count("the level", l.Perks)
	count("the player", l.PlayerPerks)
	for _, b := range l.Beings {
		count(b.ID, b.Perks)
	}
	for _, it := range l.Items {
		count(it.ID, it.Perks)
	}
	for _, id := range slices.Sorted(maps.Keys(counts)) {
		owners := slices.Sorted(maps.Keys(counts[id]))
		for i, owner := range owners {
			if n := counts[id][owner]; n > 1 {
				owners[i] += fmt.Sprintf(" x%d", n)
			}
		}
		notes = append(notes, fmt.Sprintf("%.*s", sheetWidth, "perk "+id+": "+strings.Join(owners, ", ")))
	}
	return notes
}
