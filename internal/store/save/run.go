package save

import (
	"errors"
	"io"
	"io/fs"
	"path/filepath"
	"sync"
	"time"

	"drl/internal/store"
)

// ErrClosed is the answer of a run that was closed or retired.
var ErrClosed = errors.New("the run is closed")

// Run is one character's saves, locked against other copies of the game until
// it is closed or retired. It is safe for concurrent use. It never deletes or
// overwrites a save that does not open, but renames it to NAME.kept-N.
type Run struct {
	on                  store.Medium
	id, folder, mortems string

	mu       sync.Mutex
	lock     io.Closer
	fellBack bool // the current save was passed over for the previous one
	closed   bool
}

// ID names the run. That of a new run is a safe file name.
func (r *Run) ID() string { return r.id }

func (r *Run) path(name string) string { return filepath.Join(r.folder, name) }

func (r *Run) acquire() (err error) {
	if r.lock == nil {
		// Long enough for another copy's List to let go.
		r.lock, err = r.on.Lock(r.path(runLockFile), 200*time.Millisecond)
	}
	return err
}

// Load returns the latest save.
func (r *Run) Load() (File, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	return SavedGame.ReadFile(r.on, latestIn(r.on, r.folder))
}

// LoadPrevious returns the save before the latest. The latest then counts as
// damaged, as its fault may lie in the payload, and will be kept.
func (r *Run) LoadPrevious() (File, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	file, err := SavedGame.ReadFile(r.on, r.path(previousFile))
	r.fellBack = r.fellBack || err == nil
	return file, err
}

// Save stores a new latest save. Wherever it fails or is killed, the last good save still opens.
func (r *Run) Save(header Header, payload []byte) error {
	data, err := SavedGame.Encode(header, payload)
	if err != nil {
		return err
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.closed {
		return ErrClosed
	}
	if err := r.on.MakeFolder(r.folder); err != nil {
		return err
	}
	if err := r.acquire(); err != nil {
		return err
	}
	if err := r.on.Stage(r.path(stagedFile), r.path(currentFile), data); err != nil {
		return err
	}
	if err := r.keepDamaged(); err != nil {
		return err
	}
	if err := r.on.Rename(r.path(currentFile), r.path(previousFile)); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	defer r.on.Sync(r.folder)
	return r.on.Rename(r.path(stagedFile), r.path(currentFile))
}

func (r *Run) keepDamaged() error {
	for _, name := range [...]string{previousFile, currentFile} {
		_, err := SavedGame.ReadFile(r.on, r.path(name))
		good := err == nil && !(name == currentFile && r.fellBack)
		if good || errors.Is(err, fs.ErrNotExist) {
			continue
		}
		if _, err := setAside(r.on, r.path(name)); err != nil {
			return err
		}
	}
	r.fellBack = false
	return nil
}

// Retire writes the mortem and, once that is stored, does [Run.Abandon]. It
// returns the mortem's path if it was written. After an error it may be called again.
func (r *Run) Retire(mortem []byte) (string, error) {
	path := filepath.Join(r.mortems, r.id+".txt")
	if err := r.on.Replace(path, mortem); err != nil {
		return "", err
	}
	return path, r.Abandon()
}

// Abandon deletes the run's good saves and closes it.
func (r *Run) Abandon() error {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.closed {
		return ErrClosed
	}
	if info, err := fs.Stat(r.on, r.folder); errors.Is(err, fs.ErrPermission) {
		return err
	} else if err != nil || !info.IsDir() {
		return r.release()
	}
	if err := r.acquire(); err != nil {
		return err
	}
	if err := r.keepDamaged(); err != nil {
		return err
	}
	for _, name := range [...]string{stagedFile, previousFile, currentFile} {
		if err := r.on.Remove(r.path(name)); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	r.on.Sync(r.folder)
	err := r.release()
	_ = r.on.Remove(r.path(runLockFile))
	_ = r.on.Remove(r.folder) // it stays if anything was kept in it
	return err
}

// Close lets other copies open the run. Closing again does nothing.
func (r *Run) Close() error {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.release()
}

func (r *Run) release() error {
	r.closed = true
	if r.lock == nil {
		return nil
	}
	return r.lock.Close()
}
