package drl

import (
	"bytes"
	"compress/flate"
	"errors"
	"fmt"
	"io"
	"slices"

	"drl/api"
	"drl/engine"
	"drl/engine/grid"
	"drl/engine/text"
)

// Step is one entry of a recording: the game's opening, a command, or a line of
// the console.
type Step struct {
	Command Command
	Eval    string          `json:",omitempty"`
	Answers []engine.Answer `json:",omitempty"`

	// Time and Rand after the step are a quick check; now and then there is a
	// whole Hash too.
	Time int
	Rand uint64
	Hash string `json:",omitempty"`

	// What was shown: the squares that changed, as triples of index, glyph and
	// colour (plus 16 if in view), and the new messages. A Key step has every
	// square, and Status is left out while it stays the same.
	Key      bool     `json:",omitempty"`
	Squares  []int32  `json:",omitempty"`
	Messages []string `json:",omitempty"`
	Status   []string `json:",omitempty"`
}

// blockSteps is the number of steps in each closed block of a tape, and so
// the interval between key steps and between hashes.
const blockSteps = 100

// maxBlockSize is far above a block of a hundred steps that redraw everything.
const maxBlockSize = 16 << 20

// tape holds a game's steps. Full blocks are compressed once, so a save's cost
// hardly grows with the length of the game.
type tape struct {
	Blocks [][]byte
	Open   []Step
}

func (t *tape) len() int     { return len(t.Blocks)*blockSteps + len(t.Open) }
func (t *tape) clone() *tape { return &tape{slices.Clip(t.Blocks), slices.Clip(t.Open)} }

func (t *tape) add(step Step) {
	if t.Open = append(t.Open, step); len(t.Open) < blockSteps {
		return
	}
	var block bytes.Buffer
	packer := must(flate.NewWriter(&block, flate.BestSpeed))
	must(packer.Write(must(encoder.Marshal(t.Open)))) // plain data into memory cannot fail
	_ = packer.Close()
	t.Blocks, t.Open = append(t.Blocks, block.Bytes()), nil
}

func (t *tape) block(n int) (steps []Step, err error) {
	if n == len(t.Blocks) {
		return t.Open, nil
	}
	data, err := io.ReadAll(io.LimitReader(flate.NewReader(bytes.NewReader(t.Blocks[n])), maxBlockSize))
	if err == nil {
		err = decoder.Unmarshal(data, &steps)
	}
	if err == nil && len(steps) != blockSteps {
		err = errors.New("a block of steps has the wrong length")
	}
	if err != nil {
		return nil, corrupt(err)
	}
	return steps, nil
}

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

func (g *Game) record(step Step) {
	j, rules := g.journal, g.Rules()
	if j == nil {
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
	if step.Messages = frame.Messages; step.Key || !slices.Equal(frame.Status, j.shown.Status) {
		step.Status = frame.Status
	}
	j.shown, j.said = frame, rules.Said
	j.tape.add(step)
}

func (s *Step) paint(f *Frame) {
	for triple := range slices.Chunk(s.Squares, 3) {
		if len(triple) == 3 && triple[0] >= 0 && triple[0] < grid.Squares {
			glyph := []rune(text.Line(string(triple[1])) + " ")[0]
			f.Map[triple[0]] = Square{glyph, uint8(triple[2] & 15), triple[2]&16 != 0}
		}
	}
	if f.Messages = s.Messages; len(s.Status) > 0 {
		f.Status = s.Status
	}
}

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

// Divergence says where a game that is played again leaves its recording.
type Divergence struct {
	Step int
	Verb engine.Verb
	What string
}

func (d *Divergence) Error() string {
	if d.Step == 0 {
		return "the game differs from the recording before the first command: " + d.What
	}
	return fmt.Sprintf("the game differs from the recording at command %d (%s): %s", d.Step, text.Line(string(d.Verb)), d.What)
}

// Verify plays the game again. The error is a [*Divergence] if it goes another way.
func (r *Recording) Verify() error {
	_, err := r.Rerun(nil)
	return err
}

// Rerun is [Recording.Verify] that tells of the scripts' faults on the way, and
// returns the game as far as it got.
func (r *Recording) Rerun(onFault func(*api.Fault)) (*Game, error) {
	content, err := load(slices.Clone(r.stored.Mods))
	if err != nil {
		return nil, err
	}
	g, shown := content.NewGame(), &Frame{}
	g.OnFault = onFault
	for n := range r.Len() {
		step, err := r.Step(n)
		if err != nil {
			return g, err
		}
		said := g.Rules().Said
		g.redo(step, n == 0, r.stored.Setup)
		if n == r.Len()-1 && step.Hash == "" {
			step.Hash = r.stored.Hash
		}
		if step.paint(shown); !g.Playable() && !g.Rules().Over() {
			return g, &Divergence{n, step.Command.Verb, "it does not start"}
		}
		if what := g.differs(step, shown, said); what != "" {
			return g, &Divergence{n, step.Command.Verb, what}
		}
	}
	return g, nil
}

func (g *Game) differs(step Step, shown *Frame, said int) string {
	rules := g.Rules()
	switch now := g.Frame(min(rules.Said-said, mostShown)); {
	case rules.Time != step.Time:
		return fmt.Sprintf("it is tick %d, not %d", rules.Time, step.Time)
	case !slices.Equal(now.Messages, shown.Messages):
		return fmt.Sprintf("the messages are %q, not %q", now.Messages, shown.Messages)
	case now.Map != shown.Map || !slices.Equal(now.Status, shown.Status):
		return "the screen is not the same"
	case rules.Rand.State != step.Rand:
		return "other dice have been rolled"
	}
	if step.Hash != "" {
		if hash, _ := g.Hash(); hash != step.Hash {
			return "the state's hash is " + hash + ", not " + text.Line(step.Hash)
		}
	}
	return ""
}
