package solve

import (
	"slices"

	"drl/engine/grid"
	"drl/lua"
)

// knowledge is what watching the scripts has taught. It only grows.
type knowledge struct {
	// version changes with whatever can give a state that has been met another key, or other moves.
	version   int
	variables map[string]*variable
	time      *variable

	// places holds what scripts have written of the objects that were there at the start, and what it was then.
	places  []place
	written map[slot]bool
	levels  []string // whose data may have been made since

	named   map[string]bool     // ids of items, beings and cells that scripts tell from others
	singled map[*lua.Table]bool // beings and items that scripts keep hold of
	asked   []grid.Coord        // squares on which they look for items

	readsInventory, readsMonsters, readsAffects, changesMapInTime, writesMarkers bool
}

// slot is a key of a table, an upvalue or, with no key, a whole table or userdata.
type slot struct{ holder, key lua.Value }

type place struct {
	slot
	number int // of the holder
	was    lua.Value
	whole  uint64
}

func newKnowledge() *knowledge {
	k := &knowledge{variables: map[string]*variable{}, written: map[slot]bool{}, named: map[string]bool{}, singled: map[*lua.Table]bool{}}
	k.time = &variable{name: "the time", written: true, clock: true, rises: true, period: 1}
	return k
}

func (k *knowledge) variable(name string) *variable {
	v := k.variables[name]
	if v == nil {
		v = &variable{name: name}
		k.variables[name] = v
	}
	return v
}

func (k *knowledge) isWritten(name string) bool {
	v := k.variables[name]
	return v != nil && v.written
}

func learn[T comparable](k *knowledge, fact *T, value T) {
	if *fact != value {
		*fact = value
		k.version++
	}
}

func (k *knowledge) name(id string) {
	if !k.named[id] {
		k.named[id] = true
		k.version++
	}
}

// mostAsked is far more squares than a puzzle has; a script that asks about more is going over the map.
const mostAsked = 24

func (k *knowledge) ask(c grid.Coord) {
	if c.OnMap() && len(k.asked) < mostAsked && !slices.Contains(k.asked, c) {
		k.asked = append(k.asked, c)
		k.version++
	}
}
