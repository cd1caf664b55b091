// Package watch reports changes to Lua and data files, however an editor saves them.
// It reads none of them, and knows no game or screen.
package watch

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"github.com/fsnotify/fsnotify"

	"drl"
)

// quiet is how long the files must rest before a change is reported, as one save is many events.
const quiet = 30 * time.Millisecond

// Watcher follows some files and folders. It watches the folders that hold
// them, so a file that is renamed over or deleted and made again stays watched.
type Watcher struct {
	events  *fsnotify.Watcher
	roots   []string
	changed atomic.Bool
}

// Start watches the paths, and calls wake on another goroutine after each change.
func Start(paths []string, wake func()) (*Watcher, error) {
	events, err := fsnotify.NewWatcher()
	if err != nil {
		return nil, fmt.Errorf("cannot watch files: %w", err)
	}
	w := &Watcher{events: events}
	for _, path := range paths {
		if err := w.add(path); err != nil {
			w.Close()
			return nil, fmt.Errorf("cannot watch %s: %w", path, err)
		}
	}
	go w.follow(wake)
	return w, nil
}

func (w *Watcher) add(path string) error {
	// A module is named by its folder, or by either of its main files.
	if base := strings.ToLower(filepath.Base(path)); base == "module.lua" || base == "main.lua" {
		path = filepath.Dir(path)
	}
	named, err := filepath.Abs(path)
	if err != nil {
		return err
	}
	target, err := filepath.EvalSymlinks(named)
	if err != nil {
		return err
	}
	w.roots = append(w.roots, named, target)
	_ = w.events.Add(filepath.Dir(named)) // only to see a link or a whole folder replaced
	if info, err := os.Stat(target); err == nil && info.IsDir() {
		return w.addFolder(target)
	}
	return w.events.Add(filepath.Dir(target))
}

func (w *Watcher) addFolder(root string) error {
	return filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || !entry.IsDir():
			return err
		case path != root && strings.HasPrefix(entry.Name(), "."):
			return fs.SkipDir
		}
		return w.events.Add(path)
	})
}

func (w *Watcher) follow(wake func()) {
	var settled <-chan time.Time
	for {
		select {
		case event, open := <-w.events.Events:
			if !open {
				return
			}
			if w.matters(event) {
				settled = time.After(quiet)
			}
		case _, open := <-w.events.Errors:
			if !open {
				return
			}
			settled = time.After(quiet) // events may have been lost
		case <-settled:
			w.changed.Store(true)
			wake()
		}
	}
}

func (w *Watcher) matters(event fsnotify.Event) bool {
	name := strings.ToLower(filepath.Base(event.Name))
	inside := slices.ContainsFunc(w.roots, func(root string) bool { return strings.HasPrefix(event.Name, root+string(filepath.Separator)) })
	named := slices.Contains(w.roots, event.Name)
	if event.Op == fsnotify.Chmod || !named && (!inside || strings.HasPrefix(name, ".")) {
		return false
	}
	if info, err := os.Stat(event.Name); err == nil && info.IsDir() && event.Has(fsnotify.Create) {
		_ = w.addFolder(event.Name) // it may be gone again already
		return true
	}
	return named || drl.IsDataFile(event.Name) || strings.HasSuffix(name, ".lua") && !strings.HasSuffix(name, "_test.lua")
}

// Changed reports whether there has been a change since it was last asked.
func (w *Watcher) Changed() bool { return w.changed.Swap(false) }

// Close stops watching.
func (w *Watcher) Close() { _ = w.events.Close() }
