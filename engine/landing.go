package engine

import (
	"slices"

	"drl/engine/grid"
)

// Arrival is a named square of a level, which an exit can lead to.
type Arrival struct {
	Name string
	At   grid.Coord
}

func (l *Level) arrivalIndex(name string) int {
	return slices.IndexFunc(l.Arrivals, func(a Arrival) bool { return a.Name == name })
}

// Arrival returns the square of that name.
func (l *Level) Arrival(name string) (at grid.Coord, found bool) {
	if i := l.arrivalIndex(name); i >= 0 {
		return l.Arrivals[i].At, true
	}
	return at, false
}

// SetArrival names a square, or moves the name to it.
func (l *Level) SetArrival(name string, at grid.Coord) {
	if i := l.arrivalIndex(name); i >= 0 {
		l.Arrivals[i].At = at
	} else {
		l.Arrivals = append(l.Arrivals, Arrival{name, at})
	}
}

// landing returns where the player is to be put: zero for where the builder has put it.
func (g *Game) landing(arrival string) grid.Coord {
	l := &g.Level
	if at, found := l.Arrival(arrival); found {
		return at
	} else if keeper, keeps := g.scripts.(Keeper); keeps && arrival != "" {
		keeper.NoArrival(arrival)
	}
	if l.Start == (grid.Coord{}) && !g.hero.Placed && len(l.Arrivals) > 0 {
		l.Start = l.Arrivals[0].At
	}
	return l.Start
}
