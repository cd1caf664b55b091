package save

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"time"

	"drl/engine/text"
	"drl/internal/store"
)

const maxJSONFile = 32 << 20

// JSONFile is a record that all copies of the game share, such as the hall of
// fame. It is stored as {"version": N, "data": T}.
type JSONFile[T any] struct {
	Medium  store.Medium
	Path    string
	Version int // written, and the newest that is read; from 1
}

type envelope[T any] struct {
	Version int `json:"version"`
	Data    T   `json:"data"`
}

// Read returns the record; the zero T if there is no file, or with an error.
// It writes nothing.
func (f JSONFile[T]) Read() (T, error) {
	var zero T
	data, err := readFile(f.Medium, f.Path, maxJSONFile)
	if errors.Is(err, fs.ErrNotExist) {
		return zero, nil
	} else if err != nil {
		return zero, err
	}
	data = []byte(text.Decode(data)) // an editor may have saved it
	// The version comes first, as a newer record may have another shape.
	var outline envelope[json.RawMessage]
	switch err := json.Unmarshal(data, &outline); {
	case err != nil:
		return zero, f.corrupt(data, err)
	case outline.Version > f.Version:
		return zero, fmt.Errorf("%s: %w", f.Path, newerError(int64(outline.Version), int64(f.Version)))
	case outline.Version < 1 || outline.Data == nil:
		return zero, f.corrupt(data, errors.New(`it needs "version" and "data"`))
	}
	var whole envelope[T]
	if err := json.Unmarshal(data, &whole); err != nil {
		return zero, f.corrupt(data, err)
	}
	return whole.Data, nil
}

func (f JSONFile[T]) corrupt(data []byte, cause error) error {
	var offset int64
	if syntax, ok := errors.AsType[*json.SyntaxError](cause); ok {
		offset = syntax.Offset
	} else if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](cause); ok {
		offset, cause = mismatch.Offset, fmt.Errorf("%q cannot be this %s", mismatch.Field, mismatch.Value)
	} else if date, ok := errors.AsType[*time.ParseError](cause); ok {
		offset, cause = int64(max(bytes.Index(data, []byte(date.Value)), 0)), fmt.Errorf("%q is not a time such as 2030-03-04T12:00:00Z",
			date.Value)
	}
	line := 1 + bytes.Count(data[:min(offset, int64(len(data)))], []byte("\n"))
	return fmt.Errorf("%s:%d: %w: %w", f.Path, line, ErrCorrupt, cause)
}

// Update reads the record, lets change alter it and writes it back, under a
// lock. A corrupt or oversized file is renamed to keptAs, and change starts
// from the zero T. A newer file is left as it is, with [ErrNewer].
func (f JSONFile[T]) Update(change func(*T)) (keptAs string, err error) {
	if err := f.Medium.MakeFolder(filepath.Dir(f.Path)); err != nil {
		return "", err
	}
	lock, err := f.Medium.Lock(f.Path+".lock", 5*time.Second)
	if err != nil {
		return "", err
	}
	defer lock.Close()
	record, err := f.Read()
	if errors.Is(err, ErrCorrupt) || errors.Is(err, ErrOversized) {
		keptAs, err = setAside(f.Medium, f.Path)
	}
	if err != nil {
		return "", err
	}
	change(&record)
	data, err := json.MarshalIndent(envelope[T]{f.Version, record}, "", "  ")
	if err == nil && len(data) >= maxJSONFile {
		err = ErrOversized
	}
	if err != nil {
		return keptAs, fmt.Errorf("%s: %w", f.Path, err)
	}
	return keptAs, f.Medium.Replace(f.Path, append(data, '\n'))
}
