package drl

import (
	"errors"
	"slices"

	"drl/api"
	"drl/engine"
	"drl/lua"
)

var errBusy = errors.New("a game can be copied only between two commands")

// Fork returns a game that goes on from here on its own, with the recording so far and no callbacks.
func (g *Game) Fork() (*Game, error) {
	if g.busy {
		return nil, errBusy
	}
	snapshot, err := g.snapshot()
	if err != nil {
		return nil, err
	}
	twin, err := resume(g.mods, snapshot)
	if err == nil {
		twin.content, twin.commands, twin.journal = g.content, g.commands, g.journal.clone()
		twin.answers, twin.teller.Record = slices.Clip(g.answers), g.teller.Clone()
	}
	return twin, err
}

// Mark is a moment that its game can go back to, any number of times. It is much smaller and
// quicker than a [Game.Fork], as it holds only what has changed.
type Mark struct {
	scripts  *api.Mark
	content  *Content
	entry    *api.Snapshot
	commands int
	journal  *journal
	// Between [Game.Begin] and [Game.Enter], the journal does not have these yet.
	answers []engine.Answer
	told    Chronicle
}

// Mark notes the game as it is, between two commands.
func (g *Game) Mark() (*Mark, error) {
	if g.busy {
		return nil, errBusy
	}
	return &Mark{g.scripts.Mark(), g.content, g.entry, g.commands, g.journal.clone(), slices.Clip(g.answers), g.teller.Clone()}, nil
}

// Heap returns the mark's Lua side.
func (m *Mark) Heap() *lua.Mark { return m.scripts.Heap() }

// Rewind takes the game, and its recording, back or forward to one of its marks. Its callbacks
// stay, and so does [Game.Rules]; beings and items must be looked up again.
func (g *Game) Rewind(m *Mark) error {
	if g.busy {
		return errBusy
	}
	if err := g.scripts.ReturnTo(m.scripts); err != nil {
		return err
	}
	g.content, g.entry, g.commands, g.journal, g.faults = m.content, m.entry, m.commands, m.journal.clone(), nil
	g.answers, g.teller.Record = m.answers, m.told.Clone()
	return nil
}

func (j *journal) clone() *journal {
	if j == nil {
		return nil
	}
	twin := *j
	twin.tape, twin.since = *j.tape.Clone(), slices.Clip(j.since)
	return &twin
}

// snapshot copies the game, with the level's entry.
func (g *Game) snapshot() (*api.Snapshot, error) {
	snapshot, err := g.scripts.Snapshot()
	if err == nil {
		snapshot.Entry = g.entry
	}
	return snapshot, err
}
