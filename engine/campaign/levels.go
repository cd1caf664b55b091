package campaign

import (
	"slices"

	"drl/engine/dice"
)

// LevelSet is the order of a campaign's levels.
type LevelSet struct {
	ID      string
	Entries []Entry
}

// Mode is how an [Entry] draws from its pool.
type Mode string

// The modes. Only Repeat can draw a level twice, and Order keeps the pool's order.
const (
	Repeat   Mode = "repeat"
	NoRepeat Mode = "noRepeat"
	Order    Mode = "order"
)

// Entry is Count levels drawn from a pool, or a call of a script.
type Entry struct {
	Pool   []string // ids of registered levels; "" is a generated one
	Count  int
	Mode   Mode
	Names  []string
	Biomes []string

	Callback   string
	Checkpoint *Checkpoint
	Unlocks    []int // checkpoints, once the entry is beaten
}

// Checkpoint is a place that a new game may start from.
type Checkpoint struct {
	ID       int
	Unlocked bool // from the start
}

// Floor is one level of a campaign that has been laid out.
type Floor struct {
	Level, Name   string
	Biomes        []string
	Stage         int
	Before, After []string // the callbacks
	Checkpoints   []Checkpoint
	Unlocks       []int
}

func (e *Entry) draw(rand *dice.Rand) (levels []string) {
	places := make([]int, len(e.Pool))
	for i := range places {
		places[i] = i
	}
	var drawn []int
	for len(drawn) < e.Count && len(places) > 0 {
		i := rand.Below(len(places))
		drawn = append(drawn, places[i])
		if e.Mode != Repeat {
			places = slices.Delete(places, i, i+1)
		}
	}
	if e.Mode == Order {
		slices.Sort(drawn)
	}
	for _, place := range drawn {
		levels = append(levels, e.Pool[place])
	}
	return levels
}

// layOut returns the floors of a game, from depth 1. Only their Level depends on the seed.
func (s *LevelSet) layOut(seed uint64) (floors []Floor) {
	staged := slices.ContainsFunc(s.Entries, func(e Entry) bool { return e.Checkpoint != nil })
	next := Floor{Stage: 1} // gathers what stands before the next level
	for i, e := range s.Entries {
		if e.Checkpoint != nil {
			next.Checkpoints, next.Stage = append(next.Checkpoints, *e.Checkpoint), next.Stage+min(i, 1)
		}
		rand := dice.Derive(seed, "level set", i)
		for n, level := range e.draw(&rand) {
			next.Level, next.Biomes = level, e.Biomes
			if n < len(e.Names) {
				next.Name = e.Names[n]
			}
			floors, next = append(floors, next), (Floor{Stage: next.Stage})
			if !staged {
				next.Stage++
			}
		}
		last, calls := &next, &next.Before
		if len(floors) > 0 && len(next.Checkpoints) == 0 {
			last = &floors[len(floors)-1]
			calls = &last.After
		}
		last.Unlocks = append(last.Unlocks, e.Unlocks...)
		if e.Callback != "" {
			*calls = append(*calls, e.Callback)
		}
	}
	if end := len(floors) - 1; end >= 0 {
		floors[end].After, floors[end].Unlocks = append(floors[end].After, next.Before...), append(floors[end].Unlocks, next.Unlocks...)
	}
	return floors
}

// stockFloors is the length of the stock episode, in which each level is a stage.
const stockFloors = 25

// Floors lays out the difficulty's campaign, stages that it leaves out included.
func (r *Rules) Floors(seed uint64) (floors []Floor) {
	if r.Levels != nil {
		return r.Levels.layOut(seed)
	}
	for stage := range stockFloors {
		floors = append(floors, Floor{Stage: stage + 1})
	}
	return floors
}

// Plays reports whether a stage is among those of the difficulty.
func (r *Rules) Plays(stage int) bool {
	return stage >= r.StartStage && (r.FinalStage == 0 || stage <= r.FinalStage)
}
