package drl

import (
	"errors"
	"slices"

	"drl/api"
	"drl/internal/store/save"
)

// Header is what a menu shows of a save or a recording.
type Header = save.Header

// Save is a copy of a game that shares nothing changeable with it.
type Save struct {
	Header Header
	stored storedGame
}

// storedGame is a save's payload. Its field names, and those of all that it
// holds, are the format: see docs/files.md.
type storedGame struct {
	Mods     []api.Mod
	Commands int
	// Snapshot is nil if the game is to be begun again from Setup.
	Snapshot *api.Snapshot
	Setup    Setup
	// Since holds the steps after the snapshot, which loading runs again.
	Since []Step
	Tape  *tape
}

// ErrNotBegun is the error of saving a game before it has entered a level.
var ErrNotBegun = errors.New("the game has not begun")

func (g *Game) header() Header {
	rules, setup := g.Rules(), g.Setup()
	h := Header{
		Level: rules.Level.Name, Depth: rules.Player.Depth, Difficulty: setup.Difficulty, ModDifficulty: setup.ModDifficulty,
		Seed: setup.Seed,
	}
	if hero := rules.Hero(); hero != nil {
		h.Name = hero.Name
	}
	for _, class := range g.scripts.Prototypes("klasses") {
		if class.Int("nid") == rules.Player.Class {
			h.Class = class.Text("name")
		}
	}
	return h
}

// Save copies the game; it runs no hook. A recorded game can be saved from
// inside a prompt too, and then lacks only the command that is under way.
func (g *Game) Save() (*Save, error) {
	j := g.journal
	stored := storedGame{Mods: g.mods, Commands: g.commands, Setup: g.Setup()}
	switch {
	case g.content != nil || j != nil && j.tape.len() == 0 || !g.busy && !g.Playable():
		return nil, ErrNotBegun
	case g.busy && j == nil:
		return nil, errors.New("a game that is not recorded cannot be saved during a command")
	case g.busy:
		stored.Snapshot, stored.Since = j.base, slices.Clip(j.since)
	default:
		var err error
		if stored.Snapshot, err = g.snapshot(); err != nil {
			return nil, err
		}
	}
	if j != nil {
		j.base, j.since, stored.Tape = stored.Snapshot, stored.Since, j.tape.clone()
	}
	return &Save{g.header(), stored}, nil
}

// Encode returns the save as bytes for [Restore]. Any goroutine may call it.
func (s *Save) Encode() ([]byte, error) { return encoder.Marshal(&s.stored) }

// Restore returns the game of an encoded save. It needs none of the files that
// the game was started from, and runs no hook, unless the save was made during
// a prompt: the commands since the save before are then played again.
func Restore(payload []byte) (*Game, error) {
	var stored storedGame
	if err := decoder.Unmarshal(payload, &stored); err != nil {
		return nil, corrupt(err)
	}
	if len(stored.Mods) == 0 {
		return nil, corrupt(errors.New("it has no scripts"))
	}
	g, err := stored.resume()
	if err != nil {
		return nil, corrupt(err)
	}
	for i, step := range stored.Since {
		g.redo(step, stored.Snapshot == nil && i == 0, stored.Setup)
	}
	if !g.Playable() {
		return nil, corrupt(errors.New("it has no player"))
	}
	g.commands = stored.Commands
	if stored.Tape != nil {
		g.journal = &journal{tape: *stored.Tape, base: stored.Snapshot, since: stored.Since, said: g.Rules().Said}
	}
	return g, nil
}

func (s *storedGame) resume() (*Game, error) {
	if s.Snapshot == nil {
		content, err := load(s.Mods)
		if err != nil {
			return nil, err
		}
		return content.NewGame(), nil
	}
	scripts, err := api.Resume(s.Snapshot, s.Mods, nil)
	if err != nil {
		return nil, err
	}
	g := newGame(nil, s.Mods, scripts)
	g.entry = s.Snapshot.Entry
	return g, nil
}

// redo plays a recorded step again. Its faults are part of the game as it was.
func (g *Game) redo(step Step, opening bool, setup Setup) {
	g.replay = &step.Answers
	switch {
	case opening:
		_ = g.Begin(setup)
		_ = g.Enter()
	case step.Command.Verb == "":
		_, _ = g.Eval(step.Eval)
	default:
		_, _ = g.Do(step.Command)
	}
	g.replay = nil
}
