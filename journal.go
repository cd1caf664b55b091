package drl

import (
	"slices"

	"drl/api"
)

// journal is what a recorded game keeps.
type journal struct {
	tape  tape
	shown *Frame // as of the last step; nil after a restore
	said  int
	// base is the snapshot of the last save, if any, and since the steps after it.
	base  *api.Snapshot
	since []Step
}

// Record makes the game keep a recording, which its saves then carry. Call it
// before [Game.Begin].
func (g *Game) Record() {
	if g.content != nil {
		g.journal = &journal{}
	}
}

// record counts and keeps a command that has run to its end.
func (g *Game) record(step Step) {
	if !g.interrupted {
		g.commands++
		g.keep(step)
	}
}

func (g *Game) keep(step Step) {
	j, rules := g.journal, g.Rules()
	if j == nil || g.interrupted {
		return
	}
	step.Answers, g.answers = g.answers, nil
	j.since = append(j.since, step)
	step.Time, step.Rand, step.Key = rules.Time, rules.Rand.State, len(j.tape.Open) == 0 || j.shown == nil
	if len(j.tape.Open) == 0 || rules.Over() {
		step.Hash, _ = g.Hash() // a heap too large to hash is checked by Time and Rand alone
	}
	frame := g.Frame(min(rules.Said-j.said, mostShown))
	for i, square := range &frame.Map {
		if step.Key || square != j.shown.Map[i] {
			color := int32(square.Color)
			if square.InView {
				color += 16
			}
			step.Squares = append(step.Squares, int32(i), square.Glyph, color)
		}
	}
	step.Messages = frame.Messages
	if step.Key || !slices.Equal(frame.Status, j.shown.Status) {
		step.Status = frame.Status
	}
	j.shown, j.said = frame, rules.Said
	j.tape.add(step)
}
