package solve

import (
	"slices"

	"drl/engine"
	"drl/engine/grid"
	"drl/lua"
)

// A bearing is one thing that a script has learnt of where the player is: its x, its y, its distance from a square or,
// if it is the zero bearing, anything.
type bearing struct {
	axis string
	from grid.Coord
}

func (b bearing) of(c grid.Coord) int {
	switch {
	case b.axis == "x":
		return c.X
	case b.axis == "y":
		return c.Y
	case b.from != grid.Coord{}:
		return c.Distance(b.from)
	}
	return c.Index()
}

func (w *watcher) takeBearing(b bearing) {
	if w.roles, w.sawPlayer = w.roles|seesPlayer, true; w.dry && !slices.Contains(w.bearings, b) {
		w.bearings = append(w.bearings, b)
	}
}

// measure learns from a call of distance_to, and reports whether it is between the player and a square.
func (w *watcher) measure(args []lua.Value) bool {
	for i, arg := range args {
		other, _ := w.r.Thing(args[len(args)-1-i])
		if b, _ := w.r.Thing(arg); b != nil && b.IsPlayer && len(args) == 2 && other == nil {
			from, is := w.r.Target(args[1-i])
			if is {
				w.takeBearing(bearing{from: from})
			}
			return is
		}
	}
	return false
}

func (w *watcher) locate(b *engine.Being) {
	if b != nil && b.IsPlayer {
		w.takeBearing(bearing{})
	} else if b != nil && w.dry && !slices.Contains(w.monsters, b.UID) {
		w.roles, w.monsters = w.roles|seesMonster, append(w.monsters, b.UID)
	}
}
