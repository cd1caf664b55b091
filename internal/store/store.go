// Package store says what the user's files are kept on. Its packages save, profile and settings
// keep them on any [Medium]; disk and memory are two, and only a main package picks one.
package store

import (
	"errors"
	"io"
	"io/fs"
	"time"
)

// ErrBusy means that another running copy of the game holds the lock.
var ErrBusy = errors.New("in use by another copy of drl")

// Medium holds files under paths as package filepath joins them, which need not be those
// of [fs.ValidPath]. What is missing is [fs.ErrNotExist]. It is safe for concurrent use.
type Medium interface {
	fs.FS
	// MakeFolder makes a folder and those above it, unless it is there.
	MakeFolder(path string) error
	// Replace puts a file in place, whole or not at all, and makes its folder if need be.
	Replace(path string, data []byte) error
	// Stage writes a file that is to be renamed to the one that it succeeds. A failure leaves none.
	Stage(path, succeeds string, data []byte) error
	Rename(from, to string) error
	// Remove deletes a file or an empty folder.
	Remove(path string) error
	// Sync makes what was renamed or removed in a folder outlast a power cut, as far as it can.
	Sync(folder string)
	// Lock shuts out other copies of the game until the result is closed, which may be done twice, or this copy ends.
	// The path's folder must be there. Once its patience has run out, it fails with [ErrBusy].
	Lock(path string, patience time.Duration) (io.Closer, error)
	// Locked reports whether any copy holds that lock, and writes nothing.
	Locked(path string) bool
}
