package sim

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"

	"drl"
	"drl/engine/text"
	"drl/internal/charset"
)

const longestLine = 16 << 20

type gameID struct {
	group
	seed uint64
}

// Merger reads the JSON lines of earlier runs, and refuses a game twice.
type Merger struct{ seen map[gameID]bool }

// Read hands each game of one file to each. An error names the file and the line.
func (m *Merger) Read(name string, file io.Reader, each func(Result) error) error {
	if m.seen == nil {
		m.seen = map[gameID]bool{}
	}
	// Some shells redirect output as UTF-16.
	lines := bufio.NewScanner(charset.NewReader(file))
	lines.Buffer(nil, longestLine)
	number := 1
	for ; lines.Scan(); number++ {
		if len(bytes.TrimSpace(lines.Bytes())) == 0 {
			continue
		}
		r, err := m.parse(lines.Bytes())
		if err != nil {
			return &drl.PathError{Path: fmt.Sprintf("%s:%d", name, number), Err: err}
		}
		if err := each(r); err != nil {
			return err
		}
	}
	if err := lines.Err(); err != nil {
		return &drl.PathError{Path: fmt.Sprintf("%s:%d", name, number), Err: err}
	}
	return nil
}

func (m *Merger) parse(line []byte) (r Result, err error) {
	if err := json.Unmarshal(line, &r); err != nil {
		return r, fmt.Errorf("this is not a line of drl sim --json: %w", err)
	}
	if !slices.Contains(outcomes, r.Outcome) {
		return r, errors.New("this is not a line of drl sim --json: it has no known outcome")
	}
	r.Level, r.Place, r.Cause, r.Error = text.Line(r.Level), text.Line(r.Place), text.Line(r.Cause), text.Clean(r.Error)
	id := gameID{r.group(), r.Seed}
	if m.seen[id] {
		return r, fmt.Errorf("seed %d of %s on difficulty %s has been counted already; the shards overlap", r.Seed, r.Level,
			r.group().difficulty)
	}
	m.seen[id] = true
	return r, nil
}
