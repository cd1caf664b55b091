package engine

import (
	"slices"
	"unicode/utf8"

	"drl/engine/dice"
	"drl/engine/grid"
)

// Vault is a hand-drawn piece as it has been placed on a level.
type Vault struct {
	ID   string
	Area grid.Area
	// Chars has a character for each square of the area, in reading order.
	Chars string
}

func (v Vault) isDamaged() bool {
	return !v.Area.Proper() || v.Area != v.Area.Clip() || utf8.RuneCountInString(v.Chars) != v.Area.Dim().X*v.Area.Dim().Y
}

// Vault returns the first vault of that id on the level.
func (l *Level) Vault(id string) (Vault, bool) {
	if i := slices.IndexFunc(l.Vaults, func(v Vault) bool { return v.ID == id }); i >= 0 {
		return l.Vaults[i], true
	}
	return Vault{}, false
}

// ForgetVaults drops the record of those that lie wholly in an area, which has been drawn over.
func (l *Level) ForgetVaults(area grid.Area) {
	l.Vaults = slices.DeleteFunc(l.Vaults, func(v Vault) bool { return area.Contains(v.Area.A) && area.Contains(v.Area.B) })
}

// WithOwnDice runs f on dice that belong to a purpose and to this visit, and leaves the game's as they were.
func (g *Game) WithOwnDice(purpose string, f func()) {
	before := g.Rand
	g.Rand = dice.Derive(g.Seed, purpose+" of "+g.place(), g.Visits[g.place()])
	f()
	g.Rand = before
}
