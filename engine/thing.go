package engine

import (
	"slices"
	"strings"

	"drl/engine/grid"
)

// UID names one being or item for the whole game; 0 is none.
type UID int

// Thing is what beings and items have in common.
type Thing struct {
	UID          UID
	ID           string // of its prototype
	Name         string
	Glyph, Color int
	Pos          grid.Coord
	Placed       bool // it is on the level, not carried or loose
	Order        int  // grows with each placing on the level or in an inventory
	Flags        Flags
	Resist       Resistances
	Hooks        HookSet

	gone bool
}

// Gone reports whether the thing has been destroyed.
func (t *Thing) Gone() bool { return t.gone }

// Is reports whether the thing has the flag.
func (t *Thing) Is(f Flag) bool { return t.Flags.Has(f) }

// Resistance names one kind of harm that can be resisted.
type Resistance int

// The resistances.
const (
	ResistBullet Resistance = iota
	ResistMelee
	ResistShrapnel
	ResistAcid
	ResistFire
	ResistPlasma
	resistanceCount
)

// ResistanceNames holds each [Resistance]'s name.
var ResistanceNames = [resistanceCount]string{"bullet", "melee", "shrapnel", "acid", "fire", "plasma"}

// Resistances are percentages. Given tells a written 0 from an absent one,
// which scripts can see.
type Resistances struct {
	Percent [resistanceCount]int
	Given   [resistanceCount]bool
}

// Set writes one percentage.
func (r *Resistances) Set(kind Resistance, percent int) {
	r.Percent[kind], r.Given[kind] = percent, true
}

func withArticle(name string, definite bool) string {
	switch {
	case definite:
		return "the " + name
	case name != "" && strings.ContainsRune("aeiouAEIOU", rune(name[0])):
		return "an " + name
	}
	return "a " + name
}

// Capital returns s with its first letter in upper case.
func Capital(s string) string {
	if s == "" || s[0] < 'a' || s[0] > 'z' {
		return s
	}
	return string(s[0]-'a'+'A') + s[1:]
}

// without removes one element. It searches from the end, where a newly made
// thing is.
func without[T comparable](list []T, element T) []T {
	for i := len(list) - 1; i >= 0; i-- {
		if list[i] == element {
			return slices.Delete(list, i, i+1)
		}
	}
	return list
}

func (g *Game) nextOrder() int {
	g.LastOrder++
	return g.LastOrder
}
