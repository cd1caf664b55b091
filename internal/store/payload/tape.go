package payload

import (
	"bytes"
	"compress/flate"
	"errors"
	"io"
	"slices"
)

// BlockSteps is the number of steps in each closed block of a tape.
const BlockSteps = 100

// maxBlockSize is far above a block of a hundred steps that redraw everything.
const maxBlockSize = 16 << 20

// Tape is a list of steps, which are plain data. Full blocks are compressed
// once, so a save's cost hardly grows with the length of the game.
type Tape[Step any] struct {
	Blocks [][]byte
	Open   []Step
}

// Len counts the steps.
func (t *Tape[Step]) Len() int { return len(t.Blocks)*BlockSteps + len(t.Open) }

// Whole reports whether a decoded tape has the shape that [Tape.Add] gives.
func (t *Tape[Step]) Whole() bool { return len(t.Open) < BlockSteps }

// Clone returns a tape that grows on its own. It shares the steps so far.
func (t *Tape[Step]) Clone() *Tape[Step] {
	return &Tape[Step]{slices.Clip(t.Blocks), slices.Clip(t.Open)}
}

// Add puts a step at the end.
func (t *Tape[Step]) Add(step Step) {
	t.Open = append(t.Open, step)
	if len(t.Open) < BlockSteps {
		return
	}
	var block bytes.Buffer
	packer := must(flate.NewWriter(&block, flate.BestSpeed))
	must(packer.Write(must(Encode(&t.Open)))) // plain data into memory cannot fail
	_ = packer.Close()
	t.Blocks, t.Open = append(t.Blocks, block.Bytes()), nil
}

// Block returns the steps of a block; the one after the last closed one is the open one.
func (t *Tape[Step]) Block(n int) (steps []Step, err error) {
	if n == len(t.Blocks) {
		return t.Open, nil
	}
	data, err := io.ReadAll(io.LimitReader(flate.NewReader(bytes.NewReader(t.Blocks[n])), maxBlockSize))
	if err == nil {
		err = Decode(data, &steps)
	}
	if err == nil && len(steps) != BlockSteps {
		err = errors.New("a block of steps has the wrong length")
	}
	return steps, err
}

// First returns a tape of the first n steps, of which there must be that many.
func (t *Tape[Step]) First(n int) (*Tape[Step], error) {
	last, err := t.Block(n / BlockSteps)
	if err != nil {
		return nil, err
	}
	return (&Tape[Step]{t.Blocks[:n/BlockSteps], last[:n%BlockSteps]}).Clone(), nil
}
