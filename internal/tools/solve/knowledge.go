package solve

import (
	"slices"
	"strings"

	"drl/engine"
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
	squares map[string]*squares // by level

	fields   []field      // properties of the engine's that scripts write
	deadline lua.Position // the latest line to have been found to compare the time with something
	lures    []lure

	readsInventory, readsEquipment, weighsPack, countsPack           bool
	readsDeaths, readsKills, readsAffects, readsSight                bool
	changesMapInTime, writesMarkers, apart, hasMergedTwins, hasDents bool
}

// squares is what has been learnt of the squares of one level.
type squares struct {
	asked  []grid.Coord // scripts look for items on them
	doors  []int        // or ask whether a stock door is open
	dented []int        // or count in level.hp

	readsMonsters bool // they ask which monsters are on it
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
	k := &knowledge{variables: map[string]*variable{}, written: map[slot]bool{}, named: map[string]bool{}, singled: map[*lua.Table]bool{}, squares: map[string]*squares{}}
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

func (s *search) ask(c grid.Coord) {
	if c.OnMap() {
		list(s.k, &s.site.asked, c)
	}
}

// list adds an element to a list that has a limit.
func list[T comparable](k *knowledge, known *[]T, element T) {
	if len(*known) < mostAsked && !slices.Contains(*known, element) {
		*known = append(*known, element)
		k.version++
	}
}

// A field is a property of the engine's, such as an item's colour, in which a script may keep its state.
type field struct {
	name string
	of   owner
}

type owner uint8

const (
	ofLevel owner = iota
	ofPlayer
	ofMonster
	ofItem
)

func ownerOf(b *engine.Being, it *engine.Item) owner {
	switch {
	case it != nil:
		return ofItem
	case b == nil:
		return ofLevel
	case b.IsPlayer:
		return ofPlayer
	}
	return ofMonster
}

// hpOf returns the variable whose cuts are the hit points at which a monster's scripts do something else.
func (k *knowledge) hpOf(b *engine.Being) *variable { return k.variable("hp of " + b.ID) }

// hasFinerMoves reports whether something has been learnt that only the fine search acts on.
func (k *knowledge) hasFinerMoves() bool {
	for name, v := range k.variables {
		if strings.HasPrefix(name, "hp of ") && len(v.cuts) > 0 {
			return true
		}
	}
	return len(k.lures) > 0 || k.readsKills || k.hasDents || k.losesTime()
}

// losesTime reports whether scripts do more with a clock than the search can follow.
func (k *knowledge) losesTime() bool {
	return slices.ContainsFunc(k.clocks(), func(v *variable) bool { return v.exact })
}

func (k *knowledge) countsKills() bool {
	return slices.ContainsFunc([]string{"tally of count", "tally of kills"}, func(name string) bool { return len(k.variable(name).cuts) > 0 })
}

func (k *knowledge) forgetSteps() {
	for _, v := range k.variables {
		v.steps = 0
	}
}

// tellApart learns that it can matter which of two things that are alike is which.
func (k *knowledge) tellApart() {
	if !k.apart && k.hasMergedTwins {
		k.version++
	}
	k.apart = true
}

// tallies are the counters of the engine's that only grow.
var tallies = []string{"kills", "levers_pulled"}

func (k *knowledge) tally(name string) *variable {
	v := k.variable("tally of " + name)
	learn(k, &v.rises, true)
	return v
}
