package engine

import (
	"slices"
	"strings"
)

// CanMod reports whether the item has room for a mod of that letter in the
// hands of the player.
func (g *Game) CanMod(it *Item, letter byte) bool {
	expert, tech := false, 0
	if g.hero != nil {
		expert, tech = g.hero.Is(BFModExpert), g.hero.TechBonus
	}
	if it.Is(IFNonModable) || it.Is(IFSingleMod) && it.Mods != "" || it.Is(IFUnique) && (!it.Is(IFModable) || !expert) {
		return false
	}
	same := strings.Count(it.Mods, string(letter))
	switch it.Type {
	case Ranged:
		return len(it.Mods) < 1+2*tech && same < 3
	case Melee, Armor, Boots:
		return len(it.Mods) < 1+tech && same < 1
	}
	return false
}

// WithMod returns Mods as it would be with one more mod.
func (it *Item) WithMod(letter byte) string {
	letters := append([]byte(it.Mods), letter)
	slices.Sort(letters)
	return string(letters)
}
