package view

import (
	"cmp"
	"fmt"
	"strings"

	"drl/api"
	"drl/engine"
	"drl/internal/ui/canvas"
)

// perkStyle says which of an owner's perks a list shows, and how.
type perkStyle struct {
	short     bool // by their short names, not their names
	described bool
	most      int
}

var (
	inStatus = perkStyle{short: true, most: 8}
	inLine   = perkStyle{most: 3}
	onCard   = perkStyle{described: true, most: 4}
	onSheet  = perkStyle{described: true, most: 50}
)

// labels words the perks of a being, an item or, for nil, the level, with the seconds that they have left.
func (style perkStyle) labels(scripts *api.Runtime, owner *engine.Thing) (labels []string) {
	g, more := scripts.Game(), 0
	for id, left := range g.PerksOf(owner).All() {
		kind := g.Catalog.Perks[id]
		label := kind.Name
		if style.short {
			label = kind.Short
		}
		if label == "" && (style.short || !kind.HasHook(engine.OnPerkDescribe)) {
			continue
		} else if len(labels) == style.most {
			more++
		} else if label = cmp.Or(scripts.DescribePerk(owner, id), label); label != "" {
			labels = append(labels, style.word(kind, label, left))
		}
	}
	if more > 0 {
		labels = append(labels, fmt.Sprintf("@dand %d more@l", more))
	}
	return labels
}

func (style perkStyle) word(kind engine.PerkKind, label string, left int) string {
	color := kind.Color
	if left != engine.ForGood {
		label += fmt.Sprintf(":%ds", (left+9)/10)
		if left <= engine.PerkExpiringAt {
			color = kind.ExpiringColor
		}
	}
	label = canvas.Code(color) + label + "@l"
	if style.described && kind.Desc != "" {
		label += " - " + kind.Desc + "@l"
	}
	return label
}

// altMode names a weapon's other way to fire or to reload: that of a perk with the hook, or else its own.
func altMode(g *engine.Game, it *engine.Item, hook engine.Hook, own string) string {
	if id := g.PerkWith(&it.Thing, hook); id != "" {
		return cmp.Or(g.Catalog.Perks[id].Short, "special")
	}
	return own
}

// withPerks follows the words for a being with its perks.
func (s *Scene) withPerks(words string, b *engine.Being) string {
	if labels := inLine.labels(s.Scripts, &b.Thing); labels != nil {
		words += " @l[" + strings.Join(labels, ", ") + "]"
	}
	return words
}
