package save

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/gofrs/flock"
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
	Previous *Header // of the save before it; nil unless that is good
	Busy     bool    // a running game has it open
}

func (s Summary) saved() time.Time {
	if s.Err != nil && s.Previous != nil {
		return s.Previous.Saved
	}
	return s.Header.Saved
}

// List checks every run's saves and returns the runs, last saved first. It
// writes nothing.
func (f Folders) List() ([]Summary, error) {
	entries, err := os.ReadDir(f.Saves())
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	var runs []Summary
	for _, entry := range entries {
		folder := filepath.Join(f.Saves(), entry.Name())
		if info, err := os.Stat(folder); err != nil || !info.IsDir() {
			continue
		}
		latest, err := loadLatest(folder)
		if errors.Is(err, fs.ErrNotExist) {
			continue
		}
		run := Summary{ID: entry.Name(), Header: latest.Header, Err: err, Busy: busy(folder)}
		if previous, err := SavedGame.ReadFile(filepath.Join(folder, previousFile)); err == nil {
			run.Previous = &previous.Header
		}
		runs = append(runs, run)
	}
	slices.SortStableFunc(runs, func(a, b Summary) int { return b.saved().Compare(a.saved()) })
	return runs, err
}

// loadLatest reads the current save. If saving was cut off between its two
// renames there is none, and the latest is the previous one.
func loadLatest(folder string) (File, error) {
	file, err := SavedGame.ReadFile(filepath.Join(folder, currentFile))
	if errors.Is(err, fs.ErrNotExist) {
		return SavedGame.ReadFile(filepath.Join(folder, previousFile))
	}
	return file, err
}

func busy(folder string) bool {
	lock := flock.New(filepath.Join(folder, runLockFile), flock.SetFlag(os.O_RDONLY))
	defer lock.Close()
	free, err := lock.TryRLock()
	return err == nil && !free
}

// NewRun starts a run for a character. Nothing is written before its first save.
func (f Folders) NewRun(name string) *Run {
	return f.run(fmt.Sprintf("%s-%s-%s", time.Now().Format("2006-01-02-1504"), SafeName(name), rand.Text()[:8]))
}

// OpenRun takes over a listed run, or fails with [ErrBusy].
func (f Folders) OpenRun(id string) (*Run, error) {
	if !filepath.IsLocal(id) || filepath.Base(id) != id || id == "." {
		return nil, fmt.Errorf("%q is not the id of a run", id)
	}
	r := f.run(id)
	// A read-only folder can still be played from; saving will report it.
	if err := r.acquire(); errors.Is(err, ErrBusy) || errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	return r, nil
}

func (f Folders) run(id string) *Run {
	return &Run{id: id, folder: filepath.Join(f.Saves(), id), mortems: f.Mortems()}
}
