package drl

import (
	"errors"
	"fmt"
	"slices"

	"drl/api"
	"drl/internal/store/payload"
	"drl/internal/store/save"
	"drl/lua"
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
	// Since holds the steps after the snapshot, which loading runs again. The tape ends with them.
	Since []Step
	Tape  *tape
	Build string `cbor:",omitempty"` // as in storedRecording
	// Told is the chronicle of a recorded game, up to the tape's end.
	Told *Chronicle `cbor:",omitempty"`
}

// ErrNotBegun is the error of saving a game before it has entered a level.
var ErrNotBegun = errors.New("the game has not begun")

var errNoPlayer = errors.New("it has no player")

func corrupt(cause error) error { return fmt.Errorf("%w: %w", save.ErrCorrupt, cause) }

func (g *Game) header() Header {
	rules, setup := g.Rules(), g.Setup()
	h := Header{
		Level: rules.Level.Name, Depth: rules.Player.Depth, Difficulty: setup.Difficulty, ModDifficulty: setup.ModDifficulty,
		Seed: setup.Seed, Class: g.scripts.Lookup("klasses", lua.Int(rules.Player.Class)).Text("name"),
	}
	if hero := rules.Hero(); hero != nil {
		h.Name = hero.Name
	}
	return h
}

// Save copies the game; it runs no hook. A recorded game can be saved from
// inside a prompt too, and then lacks only the command that is under way.
func (g *Game) Save() (*Save, error) {
	j := g.journal
	stored := storedGame{Mods: g.mods, Commands: g.commands, Setup: g.Setup()}
	switch {
	case g.content != nil || j != nil && j.tape.Len() == 0 || !g.busy && !g.Playable():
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
		j.base, j.since = stored.Snapshot, stored.Since
		stored.Tape, stored.Build, stored.Told = j.tape.Clone(), j.build, new(j.told)
	}
	return &Save{g.header(), stored}, nil
}

// Encode returns the save as bytes for [Restore]. Any goroutine may call it.
func (s *Save) Encode() ([]byte, error) { return payload.Encode(&s.stored) }

// Restore returns the game of an encoded save. It needs none of the files that the game was
// started from, and runs no hook, unless the save was made during a prompt: the commands since
// the save before are then played again, and compared as by [Recording.Verify]. If one goes another
// way, the error is a [*Divergence], and comes with the game as it was before that command, if any.
func Restore(data []byte) (*Game, error) {
	var stored storedGame
	if err := payload.Decode(data, &stored); err != nil {
		return nil, corrupt(err)
	}
	if err := stored.validate(); err != nil {
		return nil, corrupt(err)
	}
	g, err := stored.restore()
	divergence, diverged := errors.AsType[*Divergence](err)
	if !diverged || divergence.Step == 0 {
		return g, err
	}
	lost := stored.Tape.Len() - divergence.Step
	stored.Commands, stored.Since = stored.Commands-lost, slices.Clip(stored.Since[:len(stored.Since)-lost])
	if stored.Tape, err = stored.Tape.First(divergence.Step); err != nil {
		return nil, corrupt(err)
	}
	if g, err = stored.restore(); err != nil {
		return nil, err
	}
	return g, divergence
}

func (s *storedGame) validate() error {
	steps := 0
	if s.Tape != nil {
		steps = s.Tape.Len()
	}
	switch {
	case len(s.Mods) == 0:
		return errors.New("it has no scripts")
	case s.Tape != nil && !s.Tape.Whole(), len(s.Since) > steps, s.Snapshot == nil && len(s.Since) != steps:
		return errors.New("its recording is not whole")
	}
	return nil
}

func (s *storedGame) restore() (*Game, error) {
	g, err := resume(s.Mods, s.Snapshot)
	if err != nil {
		return nil, corrupt(err)
	}
	if len(s.Since) > 0 {
		recording := Recording{stored: storedRecording{Setup: s.Setup, Tape: *s.Tape, Build: s.Build}}
		if err := recording.follow(g, s.Tape.Len()-len(s.Since)); err != nil {
			return nil, err
		}
	}
	if !g.Playable() {
		return nil, corrupt(errNoPlayer)
	}
	g.commands = s.Commands
	if s.Tape != nil {
		g.journal = &journal{tape: *s.Tape, base: s.Snapshot, since: s.Since, said: g.Rules().Said}
		if g.journal.told = untold(g.Rules()); s.Told != nil {
			g.journal.told = *s.Told
		}
		g.teller.Record = g.journal.told.Clone()
		if s.Build == thisBuild() {
			g.journal.build = s.Build
		}
	}
	return g, nil
}

// resume returns the game of a snapshot; with none, a game that has not begun.
func resume(mods []api.Mod, snapshot *api.Snapshot) (*Game, error) {
	if snapshot == nil {
		content, err := newContent(slices.Clone(mods))
		if err != nil {
			return nil, err
		}
		return content.NewGame(), nil
	}
	scripts, err := api.Resume(snapshot, mods, nil)
	if err != nil {
		return nil, err
	}
	g := newGame(nil, mods, scripts)
	g.entry = snapshot.Entry
	return g, nil
}
