package bot

import (
	"drl"
	"drl/engine"
	"drl/engine/grid"
)

// measures are what the fighter tries, in turn, on a level that it has explored
// without finding a way out. Each is kept up until it has nothing more to offer.
// They look at the whole map, as a player who knew the level would.
var measures = [...]func(*fighter) (drl.Command, bool){
	func(f *fighter) (drl.Command, bool) { return f.goTo(hunting, f.monsters()) },
	func(f *fighter) (drl.Command, bool) { return f.goTo(fetching, f.loot()) },
	func(f *fighter) (drl.Command, bool) { return f.goTo(probing, f.squares(f.curious)) },
	(*fighter).useQuestItem,
	(*fighter).linger,
	func(f *fighter) (drl.Command, bool) {
		if f.rounds < 2 {
			return nothing()
		}
		// Some levels open when the player stands in the right place.
		return f.goTo(probing,
			f.squares(func(c grid.Coord) bool { return !f.trodden[c.Index()] && f.g.Empty(c, engine.NoBlock) && !f.harms(c) }))
	},
}

func (f *fighter) desperate() (drl.Command, bool) {
	f.rounds = max(f.rounds, 1)
	for ; f.measure < len(measures); f.measure++ {
		if cmd, found := measures[f.measure](f); found {
			return cmd, true
		}
	}
	// Start again, forgetting what has failed: the level may have changed.
	f.rounds, f.measure, f.restless, f.tries = f.rounds+1, 0, 0, [grid.Squares]uint8{}
	clear(f.foes)
	for _, it := range f.g.Level.Items {
		// Pulling only some levers again lets a puzzle's other settings come up.
		if it.Type != engine.Lever || scramble(f.rounds, it.UID) {
			delete(f.spurned, it.UID)
		}
		if it.Type == engine.Teleporter {
			f.trodden[it.Pos.Index()] = false
		}
	}
	for _, it := range f.hero.Inventory {
		delete(f.spurned, it.UID)
	}
	return wait, true
}

func scramble(round int, uid engine.UID) bool {
	x := uint32(round)*0x9e3779b1 + uint32(uid)*0x85ebca77
	return (x^x>>15)*0x2c1b3c6d>>31 == 1
}

func (f *fighter) goTo(why errand, goals []grid.Coord) (drl.Command, bool) {
	if f.plan(why, reckless, goals...) {
		return f.follow()
	}
	return nothing()
}

// curious reports whether a square may do something when stepped on or bumped.
func (f *fighter) curious(c grid.Coord) bool {
	cell, it := f.g.Level.CellAt(c), f.g.Level.ItemAt(c)
	return !f.trodden[c.Index()] && f.tries[c.Index()] == 0 && (it != nil && it.Hooks.Has(engine.OnItemEnter) ||
		cell.Hooks.Has(engine.OnCellEnter) && !cell.Is(engine.CFHazard) || cell.Is(engine.CFOpenable))
}

func (f *fighter) useQuestItem() (drl.Command, bool) {
	for _, it := range f.hero.Inventory {
		if it.Type == engine.Pack && f.spurned[it.UID] < mostTries && f.isQuestItem(it) {
			f.spurned[it.UID] = mostTries
			return command(engine.Use, it)
		}
	}
	return nothing()
}

// linger waits, longer each round, for a level that opens in its own time.
func (f *fighter) linger() (drl.Command, bool) {
	if f.restless == 0 {
		f.restless = f.g.Level.Ticks + min(50*f.rounds, 600)
	}
	return wait, f.g.Level.Ticks < f.restless
}
