package drl

import (
	"errors"
	"fmt"

	"drl/api"
)

// Recording is a whole game: all that it depends on, so that it can be played
// again, and all that was shown, so that it can be watched under other rules.
type Recording struct {
	Header Header
	stored storedRecording

	cached []Step // the block that was read last
	number int
}

// storedRecording is a recording's payload; see docs/files.md.
type storedRecording struct {
	Mods  []api.Mod
	Setup Setup
	Tape  tape
	// Hash is that of the game after the last step, if none was under way.
	Hash string
}

// Recording returns a copy of the recording so far, or nil if there is none.
func (g *Game) Recording() *Recording {
	if g.journal == nil {
		return nil
	}
	stored := storedRecording{Mods: g.mods, Setup: g.Setup(), Tape: *g.journal.tape.clone()}
	if !g.busy {
		stored.Hash, _ = g.Hash() // as in record
	}
	return &Recording{Header: g.header(), stored: stored}
}

// RecordingOfCrash is [Game.Recording] after a panic. It ends with the command
// that was under way, if any, so that playing it again meets the same panic.
func (g *Game) RecordingOfCrash() *Recording {
	r := g.Recording()
	if r != nil && g.busy {
		r.stored.Tape.add(Step{Command: g.underWay, Answers: g.answers})
	}
	return r
}

// Encode returns the recording as bytes for [DecodeRecording].
func (r *Recording) Encode() ([]byte, error) { return encoder.Marshal(&r.stored) }

// DecodeRecording reads an encoded recording; its Header is left empty.
func DecodeRecording(payload []byte) (*Recording, error) {
	r := &Recording{}
	if err := decoder.Unmarshal(payload, &r.stored); err != nil {
		return nil, corrupt(err)
	}
	if len(r.stored.Mods) == 0 || len(r.stored.Tape.Open) >= blockSteps {
		return nil, corrupt(errors.New("it is not a whole recording"))
	}
	return r, nil
}

// Setup returns what the recorded game began with.
func (r *Recording) Setup() Setup { return r.stored.Setup }

// Len counts the steps. Step 0 is the opening, and step n the nth command.
func (r *Recording) Len() int { return r.stored.Tape.len() }

// Step returns one step.
func (r *Recording) Step(n int) (Step, error) {
	if n < 0 || n >= r.Len() {
		return Step{}, fmt.Errorf("the recording has no step %d", n)
	}
	if r.cached == nil || r.number != n/blockSteps {
		steps, err := r.stored.Tape.block(n / blockSteps)
		if err != nil {
			return Step{}, err
		}
		r.cached, r.number = steps, n/blockSteps
	}
	return r.cached[n%blockSteps], nil
}

// Frame returns what was shown after a step. It runs no rule or script.
func (r *Recording) Frame(n int) (*Frame, error) {
	if _, err := r.Step(n); err != nil {
		return nil, err
	}
	frame := &Frame{}
	for i := range frame.Map {
		frame.Map[i].Glyph = ' '
	}
	for _, step := range r.cached[:n%blockSteps+1] {
		step.paint(frame)
	}
	return frame, nil
}
