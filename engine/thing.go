package engine

import (
	"slices"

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
	LaterHooks   LaterHooks `cbor:",omitzero"`
	Perks        Perks      `cbor:",omitzero"`

	gone bool
}

// Gone reports whether the thing has been destroyed.
func (t *Thing) Gone() bool { return t.gone }

// Is reports whether the thing has the flag.
func (t *Thing) Is(f Flag) bool { return t.Flags.Has(f) }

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
