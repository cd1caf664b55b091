// Package disk is the system's own files: where the user's belong, and how to write them so that none is lost.
package disk

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/adrg/xdg"
	"github.com/gofrs/flock"

	"drl/internal/store"
	"drl/internal/store/save"
)

// Files is the disk as a medium.
var Files store.Medium = files{}

type files struct{}

func (files) Open(path string) (fs.File, error)          { return os.Open(path) }
func (files) Stat(path string) (fs.FileInfo, error)      { return os.Stat(path) }
func (files) Lstat(path string) (fs.FileInfo, error)     { return os.Lstat(path) }
func (files) ReadLink(path string) (string, error)       { return os.Readlink(path) }
func (files) ReadDir(path string) ([]fs.DirEntry, error) { return os.ReadDir(path) }
func (files) MakeFolder(path string) error               { return makeFolder(path) }
func (files) Replace(path string, data []byte) error     { return WriteFile(path, data) }
func (files) Stage(path, succeeds string, data []byte) error {
	return writeSynced(path, succeeds, data)
}
func (files) Rename(from, to string) error { return os.Rename(from, to) }
func (files) Remove(path string) error     { return os.Remove(path) }
func (files) Sync(folder string)           { syncFolder(folder) }

func (files) Lock(path string, patience time.Duration) (io.Closer, error) {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	lock := flock.New(path, flock.SetPermissions(0o666))
	_, err := lock.TryLockContext(ctx, 5*time.Millisecond)
	if errors.Is(err, context.DeadlineExceeded) {
		err = fmt.Errorf("%s: %w", path, store.ErrBusy)
	}
	if err != nil {
		return nil, err
	}
	return lock, nil
}

func (files) Locked(path string) bool {
	lock := flock.New(path, flock.SetFlag(os.O_RDONLY))
	defer lock.Close()
	free, err := lock.TryRLock()
	return err == nil && !free
}

func makeFolder(path string) error {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return nil
	}
	err := os.MkdirAll(path, 0o777)
	syncFolder(filepath.Dir(path))
	return err
}

// syncFolder makes renames outlast a power cut, on the systems that allow it.
func syncFolder(path string) {
	if folder, err := os.Open(path); err == nil {
		_ = folder.Sync()
		_ = folder.Close()
	}
}

// Locate returns $DRL_HOME if that is set, else the platform's user folders. With an error, it returns the working folder.
func Locate() (save.Folders, error) {
	if home := os.Getenv("DRL_HOME"); home != "" {
		home, err := filepath.Abs(home)
		return At(home), err
	}
	// Without a home, xdg would settle for the root of the file system.
	if _, err := os.UserHomeDir(); err != nil &&
		!(filepath.IsAbs(os.Getenv("XDG_DATA_HOME")) && filepath.IsAbs(os.Getenv("XDG_CONFIG_HOME"))) {
		return At(""), errors.New("no folder for saves and settings: set HOME or DRL_HOME")
	}
	xdg.Reload()
	return save.Folders{Medium: Files, Data: filepath.Join(xdg.DataHome, "drl"), Config: filepath.Join(xdg.ConfigHome, "drl")}, nil
}

// At returns one folder as the place of all the user's files.
func At(home string) save.Folders { return save.Folders{Medium: Files, Data: home, Config: home} }
