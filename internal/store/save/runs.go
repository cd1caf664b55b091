package save

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"time"

	"drl/internal/store"
)

// The files in a run's folder.
const (
	currentFile  = "current.sav"
	previousFile = "previous.sav"
	stagedFile   = "next.tmp"
	runLockFile  = "lock"
)

// Summary is what a menu needs to know of a run.
type Summary struct {
	ID       string
	Header   Header  // of the latest save, unless Err is set
	Err      error   // what is wrong with the latest save
	Previous *Header // of the save before it; nil unless Err is set and that one is good
	Busy     bool    // a running game has it open
}

func (s Summary) saved() time.Time {
	if s.Previous != nil {
		return s.Previous.Saved
	}
	return s.Header.Saved
}

// Runs returns the ids of the runs that have a save. It opens none.
func (f Folders) Runs() (ids []string, err error) {
	entries, err := fs.ReadDir(f.Medium, f.Saves())
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	for _, entry := range entries {
		folder := filepath.Join(f.Saves(), entry.Name())
		if info, err := fs.Stat(f.Medium, folder); err == nil && info.IsDir() && !missing(f.Medium, latestIn(f.Medium, folder)) {
			ids = append(ids, entry.Name())
		}
	}
	return ids, err
}

// List tests the checksum of every run's save and returns the runs, last saved
// first. It writes nothing.
func (f Folders) List() (runs []Summary, err error) {
	ids, err := f.Runs()
	for _, id := range ids {
		runs = append(runs, f.Summary(id))
	}
	slices.SortStableFunc(runs, func(a, b Summary) int { return b.saved().Compare(a.saved()) })
	return runs, err
}

// Summary describes one of [Folders.Runs].
func (f Folders) Summary(id string) Summary {
	folder := filepath.Join(f.Saves(), id)
	latest, err := SavedGame.read(f.Medium, latestIn(f.Medium, folder), false)
	run := Summary{ID: id, Header: latest.Header, Err: err, Busy: f.Medium.Locked(filepath.Join(folder, runLockFile))}
	if err != nil {
		if previous, err := SavedGame.read(f.Medium, filepath.Join(folder, previousFile), false); err == nil {
			run.Previous = &previous.Header
		}
	}
	return run
}

// latestIn returns the current save. If saving was cut off between its two
// renames there is none, and the latest is the previous one.
func latestIn(on fs.FS, folder string) string {
	if current := filepath.Join(folder, currentFile); !missing(on, current) {
		return current
	}
	return filepath.Join(folder, previousFile)
}

func missing(on fs.FS, path string) bool {
	_, err := fs.Stat(on, path)
	return errors.Is(err, fs.ErrNotExist)
}

// NewRun starts a run for a character. Nothing is written before its first save.
func (f Folders) NewRun(name string, now time.Time) *Run {
	return f.run(fmt.Sprintf("%s-%s-%s", now.Format("2006-01-02-1504"), SafeName(name), rand.Text()[:8]))
}

// OpenRun takes over a listed run, or fails with [store.ErrBusy].
func (f Folders) OpenRun(id string) (*Run, error) {
	if !filepath.IsLocal(id) || filepath.Base(id) != id || id == "." {
		return nil, fmt.Errorf("%q is not the id of a run", id)
	}
	r := f.run(id)
	// A read-only folder can still be played from; saving will report it.
	if err := r.acquire(); errors.Is(err, store.ErrBusy) || errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	return r, nil
}

func (f Folders) run(id string) *Run {
	return &Run{on: f.Medium, id: id, folder: filepath.Join(f.Saves(), id), mortems: f.Mortems()}
}
