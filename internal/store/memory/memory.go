// Package memory keeps the user's files for as long as the program runs, for a game that has no disk.
package memory

import (
	"fmt"
	"io"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"sync"
	"testing/fstest"
	"time"

	"drl/internal/store"
)

// Files is a [store.Medium] for relative paths. It is shared by no other process.
type Files struct {
	mu    sync.Mutex
	files fstest.MapFS
	locks map[string]chan struct{} // each has room for its one holder
}

// New returns a medium with nothing on it.
func New() *Files { return &Files{files: fstest.MapFS{}, locks: map[string]chan struct{}{}} }

func key(name string) string { return path.Clean(filepath.ToSlash(name)) }

// Open opens a file or a folder as it is now.
func (f *Files) Open(name string) (fs.File, error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.files.Open(key(name))
}

func (f *Files) put(name string, file *fstest.MapFile) error {
	f.mu.Lock()
	defer f.mu.Unlock()
	if !fs.ValidPath(key(name)) {
		return &fs.PathError{Op: "write", Path: name, Err: fs.ErrInvalid}
	} else if old, err := f.files.Stat(key(name)); err == nil && old.IsDir() != file.Mode.IsDir() {
		return &fs.PathError{Op: "write", Path: name, Err: fs.ErrExist}
	}
	f.files[key(name)] = file
	return nil
}

// MakeFolder makes a folder.
func (f *Files) MakeFolder(name string) error { return f.put(name, &fstest.MapFile{Mode: fs.ModeDir}) }

// Replace keeps a copy of the data.
func (f *Files) Replace(name string, data []byte) error {
	return f.put(name, &fstest.MapFile{Data: slices.Clone(data)})
}

// Stage is [Files.Replace].
func (f *Files) Stage(name, _ string, data []byte) error { return f.Replace(name, data) }

// Rename moves a file.
func (f *Files) Rename(from, to string) error {
	f.mu.Lock()
	defer f.mu.Unlock()
	file := f.files[key(from)]
	if file == nil {
		return &fs.PathError{Op: "rename", Path: from, Err: fs.ErrNotExist}
	}
	delete(f.files, key(from))
	f.files[key(to)] = file
	return nil
}

// Remove deletes a file. A folder stays for as long as it holds one.
func (f *Files) Remove(name string) error {
	f.mu.Lock()
	defer f.mu.Unlock()
	_, err := f.files.Stat(key(name))
	delete(f.files, key(name))
	return err
}

// Sync has nothing to do.
func (*Files) Sync(string) {}

func (f *Files) lock(name string) chan struct{} {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.locks[key(name)] == nil {
		f.locks[key(name)] = make(chan struct{}, 1)
	}
	return f.locks[key(name)]
}

// Lock shuts out the other users of this medium.
func (f *Files) Lock(name string, patience time.Duration) (io.Closer, error) {
	if _, err := fs.Stat(f, filepath.Dir(name)); err != nil {
		return nil, err
	}
	lock := f.lock(name)
	select {
	case lock <- struct{}{}:
		return unlocker(sync.OnceFunc(func() { <-lock })), nil
	case <-time.After(patience):
		return nil, fmt.Errorf("%s: %w", name, store.ErrBusy)
	}
}

// Locked reports whether the lock is held.
func (f *Files) Locked(name string) bool { return len(f.lock(name)) > 0 }

type unlocker func()

func (unlock unlocker) Close() error {
	unlock()
	return nil
}
