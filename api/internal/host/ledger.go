package host

import (
	"maps"

	"drl/engine/arena"
)

// Ledger is the runtime's own plain state. Saves store it under these names.
type Ledger struct {
	// Origins says where each id that is not stock was registered; see [Runtime.Origin].
	Origins map[string]Origin
	// StockDone is set once the stock content has loaded.
	StockDone bool
	// Difficulties are those of data files.
	Difficulties []ModDifficulty `cbor:",omitempty"`
	// Arenas are those of data files, in load order. Copies of a game share them, so they never change.
	Arenas []arena.Spec `cbor:",omitempty"`
	// Later holds the names of the files of DRL 0.10 that have run; HasLater is set once its stock content has loaded.
	Later    map[string]bool `cbor:",omitempty"`
	HasLater bool            `cbor:",omitempty"`

	Setup         Setup
	ModuleType    int // as core.game_type gives it
	WritingMortem bool
	// Runaways counts the times that each function has been stopped on this level.
	Runaways map[string]int `cbor:",omitempty"`
	// Profile is the player's counters by "group/id", and Gains what this game
	// has added to them.
	Profile, Gains map[string]int
}

// ModDifficulty is a difficulty that a data file defines.
type ModDifficulty struct {
	ID, Name string
	Rules    []byte // packed, and never changed
}

// copied returns a copy of the ledger, which takes the maps of other where they are equal.
func (l Ledger) copied(other *Ledger) Ledger {
	l.Origins, l.Profile = orSame(l.Origins, other.Origins), orSame(l.Profile, other.Profile)
	l.Gains, l.Runaways = orSame(l.Gains, other.Gains), orSame(l.Runaways, other.Runaways)
	l.Later = orSame(l.Later, other.Later)
	return l
}

func orSame[V comparable](m, other map[string]V) map[string]V {
	if other != nil && maps.Equal(m, other) {
		return other
	}
	return maps.Collect(maps.All(m))
}
