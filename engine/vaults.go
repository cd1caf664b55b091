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
	// Welcome is said when the player first sees more of it than its walls, and Met is then set.
	Welcome string `cbor:",omitempty"`
	Met     bool   `cbor:",omitempty"`
}

// draws reports whether its map has more than a space on a square.
func (v *Vault) draws(at grid.Coord) bool {
	in := at.Sub(v.Area.A)
	return v.Area.Contains(at) && []rune(v.Chars)[in.Y*v.Area.Dim().X+in.X] != ' '
}

// WelcomeAt returns the welcome of the vault that has drawn a square, once it has been said; or "".
func (l *Level) WelcomeAt(at grid.Coord) string {
	for i := range l.Vaults {
		if v := &l.Vaults[i]; v.Met && v.draws(at) {
			return v.Welcome
		}
	}
	return ""
}

// meetVaults says the welcome of each vault that has come into view.
func (g *Game) meetVaults() {
	l := &g.Level
	for i := range l.Vaults {
		v := &l.Vaults[i]
		if v.Met || v.Welcome == "" || !v.Area.Grow(g.hero.Vision).Contains(g.hero.Pos) {
			continue
		}
		for at := range v.Area.Coords() {
			if v.Met = l.Lit(at, Visible) && l.CellAt(at).Set != Walls && v.draws(at); v.Met {
				g.Say(v.Welcome)
				break
			}
		}
	}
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
