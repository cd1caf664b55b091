package drl

import (
	"bytes"
	"compress/flate"
	"errors"
	"io"
	"slices"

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
	t.Open = append(t.Open, step)
	if len(t.Open) < blockSteps {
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

func (s *Step) paint(f *Frame) {
	for triple := range slices.Chunk(s.Squares, 3) {
		if len(triple) == 3 && triple[0] >= 0 && triple[0] < grid.Squares {
			glyph := []rune(text.Line(string(triple[1])) + " ")[0]
			f.Map[triple[0]] = Square{glyph, uint8(triple[2] & 15), triple[2]&16 != 0}
		}
	}
	f.Messages = s.Messages
	if len(s.Status) > 0 {
		f.Status = s.Status
	}
}
