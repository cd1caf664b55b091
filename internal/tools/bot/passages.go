package bot

import (
	"slices"

	"drl/engine"
	"drl/engine/grid"
)

// passage is an exit of one level.
type passage struct {
	level string
	depth int
	at    grid.Coord
}

// mostPassings is how often it takes one exit, so that it does not go back and forth for ever.
const mostPassings = 12

// keepsLevels reports whether the game has had a persistent level; in others, no exit is counted.
func (f *fighter) keepsLevels() bool { return f.g.Level.Persistent || len(f.g.Away) > 0 }

func (f *fighter) passageAt(c grid.Coord) passage {
	if f.g.Level.Special { // it is one level from any depth
		return passage{level: f.level, at: c}
	}
	return passage{f.level, f.depth, c}
}

// arrive counts the exit that it has come by, and recalls a level that it has been on.
func (f *fighter) arrive() {
	l := &f.g.Level
	if f.taking != (passage{}) {
		f.passed[f.taking]++
	}
	f.taking, f.entered = passage{}, l.Ticks
	for c := range grid.Square(f.hero.Pos, 1).Clip().Coords() {
		if way := f.passageAt(c); l.CellAt(c).IsExit() && len(f.g.Away) > 0 { // most likely the way back
			f.passed[way] = max(f.passed[way], 1)
		}
	}
	for i, light := range &l.Lights {
		f.seen[i] = l.Returns > 0 && light&engine.Explored != 0
	}
}

// leastPassed sorts exits into groups, the least used first. It leaves out those that it has taken
// too often: each further time must follow one more round of desperate measures.
func (f *fighter) leastPassed(exits []grid.Coord) (groups [][]grid.Coord) {
	for n := range min(2+f.rounds, mostPassings) {
		if group := slices.DeleteFunc(slices.Clone(exits), func(c grid.Coord) bool { return f.passed[f.passageAt(c)] != n }); len(group) > 0 {
			groups = append(groups, group)
		}
	}
	return groups
}
