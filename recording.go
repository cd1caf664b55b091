package drl

import (
	"errors"
	"fmt"
	"slices"

	"drl/api"
	"drl/engine"
	"drl/engine/grid"
	"drl/engine/text"
	"drl/internal/store/checksum"
	"drl/internal/store/payload"
)

// Recording is a whole game: all that it depends on, so that it can be played
// again, and all that was shown, so that it can be watched under other rules.
type Recording struct {
	Header Header
	stored storedRecording

	cached []Step // the block that was read last
	number int
	edited bool // its scripts are not those that it was made with
}

// storedRecording is a recording's payload; see docs/files.md.
type storedRecording struct {
	Mods  []api.Mod
	Setup Setup
	Tape  tape
	// Hash is that of the game after the last step, if none was under way.
	Hash string
	// Build names the one that played every step, if one did.
	Build string `cbor:",omitempty"`
}

type tape = payload.Tape[Step]

// Step is one entry of a recording: the game's opening, a command, or a line of
// the console.
type Step struct {
	Command Command
	Eval    string          `json:",omitempty"`
	Answers []engine.Answer `json:",omitempty"`

	// Time, Rand and Sums after the step are the same in every release. Sums are checksums of
	// the player, the monsters, the items and the terrain; format 1 has none. Now and then
	// there is a [Game.Hash] too, or the reason that the game had none.
	Time int
	Rand uint64
	Sums []uint32 `json:",omitempty"`
	Hash string   `json:",omitempty"`

	// What was shown: the squares that changed, as triples of index, glyph and
	// colour (plus 16 if in view), and the new messages. A Key step has every
	// square, and Status is left out while it stays the same.
	Key      bool     `json:",omitempty"`
	Squares  []int32  `json:",omitempty"`
	Messages []string `json:",omitempty"`
	Status   []string `json:",omitempty"`
	// Told holds the lines of the [Chronicle], if they are not just the messages.
	Told []string `json:",omitempty"`
}

// capture notes what a frame shows that the one before it did not.
func (s *Step) capture(f, before *Frame) {
	for i, square := range &f.Map {
		if s.Key || square != before.Map[i] {
			color := int32(square.Color)
			if square.InView {
				color += 16
			}
			s.Squares = append(s.Squares, int32(i), square.Glyph, color)
		}
	}
	s.Messages = f.Messages
	if s.Key || !slices.Equal(f.Status, before.Status) {
		s.Status = f.Status
	}
}

// paint is the reverse of capture.
func (s *Step) paint(f *Frame) {
	for triple := range slices.Chunk(s.Squares, 3) {
		if len(triple) == 3 && triple[0] >= 0 && triple[0] < grid.Squares {
			glyph := []rune(text.Line(string(triple[1])) + " ")[0]
			f.Map[triple[0]] = Square{glyph, uint8(triple[2] & 15), triple[2]&16 != 0}
		}
	}
	f.Messages, f.Told = s.Messages, s.Told
	if len(s.Status) > 0 {
		f.Status = s.Status
	}
}

// journal is what a recorded game keeps.
type journal struct {
	tape  tape
	build string // as in storedRecording
	shown *Frame // as of the last step; nil after a restore
	said  int
	told  Chronicle // as of the last step
	// base is the snapshot of the last save, if any, and since the steps after it.
	base  *api.Snapshot
	since []Step
}

// Record makes the game keep a recording, which its saves then carry. Call it
// before [Game.Begin].
func (g *Game) Record() {
	if g.content != nil {
		g.journal = &journal{build: thisBuild()}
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
	step.Time, step.Rand, step.Sums = rules.Time, rules.Rand.State, checksum.Of(rules)
	if len(j.tape.Open) == 0 || rules.Over() {
		step.Hash = g.hashOrCause()
	}
	step.Key = len(j.tape.Open) == 0 || j.shown == nil
	frame := g.frameSince(j.said)
	step.capture(frame, j.shown)
	g.noteTold(&step)
	j.shown, j.said = frame, rules.Said
	j.tape.Add(step)
}

// frameSince returns the frame of a step that began when that many messages had been said.
func (g *Game) frameSince(said int) *Frame { return g.Frame(min(g.Rules().Said-said, mostShown)) }

// Recording returns a copy of the recording so far, or nil if there is none.
func (g *Game) Recording() *Recording {
	if g.journal == nil {
		return nil
	}
	stored := storedRecording{Mods: g.mods, Setup: g.Setup(), Tape: *g.journal.tape.Clone(), Build: g.journal.build}
	if g.scripts.Attached() { // the test's own Lua is in each hash, and no replay has it
		stored.Build = ""
	} else if !g.busy {
		stored.Hash = g.hashOrCause()
	}
	return &Recording{Header: g.header(), stored: stored}
}

// RecordingOfCrash is [Game.Recording] after a panic. It ends with the command
// that was under way, if any, so that playing it again meets the same panic.
func (g *Game) RecordingOfCrash() *Recording {
	r := g.Recording()
	if r != nil && g.busy {
		r.stored.Tape.Add(Step{Command: g.underWay, Answers: g.answers})
	}
	return r
}

// Encode returns the recording as bytes for [DecodeRecording].
func (r *Recording) Encode() ([]byte, error) { return payload.Encode(&r.stored) }

// DecodeRecording reads an encoded recording; its Header is left empty.
func DecodeRecording(data []byte) (*Recording, error) {
	r := &Recording{}
	if err := payload.Decode(data, &r.stored); err != nil {
		return nil, corrupt(err)
	}
	if len(r.stored.Mods) == 0 || !r.stored.Tape.Whole() {
		return nil, corrupt(errors.New("it is not a whole recording"))
	}
	return r, nil
}

// Setup returns what the recorded game began with.
func (r *Recording) Setup() Setup { return r.stored.Setup }

// Len counts the steps. Step 0 is the opening, and step n the nth command.
func (r *Recording) Len() int { return r.stored.Tape.Len() }

// Step returns one step.
func (r *Recording) Step(n int) (Step, error) {
	if n < 0 || n >= r.Len() {
		return Step{}, fmt.Errorf("the recording has no step %d", n)
	}
	if r.cached == nil || r.number != n/payload.BlockSteps {
		steps, err := r.stored.Tape.Block(n / payload.BlockSteps)
		if err != nil {
			return Step{}, corrupt(err)
		}
		r.cached, r.number = steps, n/payload.BlockSteps
	}
	return r.cached[n%payload.BlockSteps], nil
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
	for _, step := range r.cached[:n%payload.BlockSteps+1] {
		step.paint(frame)
	}
	return frame, nil
}
