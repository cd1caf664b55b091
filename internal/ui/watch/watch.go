// Package watch reports changes to Lua and data files, however an editor saves them.
// It reads none of them, and knows no game or screen.
package watch

import (
	"errors"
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
	"drl/internal/source"
)

// quiet is how long the files must rest before a change is reported, as one save is many events.
const quiet = 30 * time.Millisecond

// Watcher follows some files and folders by their names. After each change it
// watches afresh, so whatever was renamed, or deleted and made again, stays watched.
type Watcher struct {
	// targets has where each path led when it was last there.
	targets map[string]string
	roots   []string        // the paths and their targets
	folders map[string]bool // those that are, or are in, a root
	events  *fsnotify.Watcher
	done    chan struct{}
	changed atomic.Bool
	tests   bool // they count too
}

// Start watches the paths, and calls wake on another goroutine after each change.
func Start(paths []string, wake func()) (*Watcher, error) { return start(paths, false, wake) }

// WithTests is [Start] for the paths' tests too, and for what those run on.
func WithTests(paths []string, wake func()) (*Watcher, error) {
	_, content, _ := drl.ReadTests(paths...) // running them reports an error
	for _, path := range paths {
		if source.IsLua(path) && !source.IsTest(path) {
			content = append(content, strings.TrimSuffix(path, filepath.Ext(path))+"_test.lua")
		}
	}
	return start(slices.Concat(paths, content), true, wake)
}

func start(paths []string, tests bool, wake func()) (*Watcher, error) {
	w := &Watcher{targets: map[string]string{}, done: make(chan struct{}), tests: tests}
	for _, path := range paths {
		named, err := filepath.Abs(path)
		if err != nil {
			return nil, fmt.Errorf("cannot watch %s: %w", path, err)
		}
		named = outermostPack(named)
		if base := strings.ToLower(filepath.Base(named)); base == "module.lua" || base == "main.lua" {
			named = filepath.Dir(named) // a module is named by its folder, or by either of its main files
		} else if info, err := os.Stat(named); err == nil && !info.IsDir() && !strings.HasSuffix(base, ".lua") {
			beside := strings.TrimSuffix(named, filepath.Ext(named)) + ".json" // an arena's, which may come later
			w.targets[beside] = beside
		}
		w.targets[named] = named
	}
	if err := w.renew(); err != nil {
		if w.events != nil {
			_ = w.events.Close()
		}
		return nil, fmt.Errorf("cannot watch files: %w", err)
	}
	go w.follow(wake)
	return w, nil
}

// outermostPack returns the pack that a path leads into, or else the path.
func outermostPack(named string) string {
	for above := filepath.Dir(named); above != filepath.Dir(above); above = filepath.Dir(above) {
		if info, err := os.Stat(above); err == nil && !info.IsDir() {
			return above
		}
	}
	return named
}

// renew watches what the paths lead to now.
func (w *Watcher) renew() error {
	events, err := fsnotify.NewWatcher()
	if err != nil {
		return err
	}
	if w.events != nil {
		go w.events.Close() // the system takes its time
	}
	w.events, w.roots, w.folders = events, nil, map[string]bool{}
	for named := range w.targets {
		if target, err := filepath.EvalSymlinks(named); err == nil {
			w.targets[named] = target
		}
		target := w.targets[named]
		w.roots = append(w.roots, named, target)
		// The target comes first, as a folder that has two names is reported under the first.
		err = errors.Join(err, w.addAbove(target), w.addFolder(target))
		_ = w.addAbove(named) // only to see a link replaced
	}
	return err
}

// addAbove watches the folder that holds a path and the one above, or else the nearest that is there.
func (w *Watcher) addAbove(path string) error {
	folder := filepath.Dir(path)
	if _, err := os.Stat(folder); err != nil && folder != path {
		_ = w.addAbove(folder)
	}
	_ = w.events.Add(filepath.Dir(folder))
	if err := w.events.Add(folder); !errors.Is(err, fs.ErrNotExist) && !errors.Is(err, fs.ErrPermission) {
		return err
	}
	return nil
}

func (w *Watcher) addFolder(root string) error {
	return filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || !entry.IsDir():
			return nil // it is gone, or loading reports it
		case path != root && strings.HasPrefix(entry.Name(), "."):
			return fs.SkipDir
		}
		w.folders[path] = true
		if err := w.events.Add(path); !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		return nil
	})
}

func (w *Watcher) follow(wake func()) {
	var settled <-chan time.Time
	for {
		select {
		case <-w.done:
			_ = w.events.Close()
			return
		case event := <-w.events.Events:
			if w.matters(event) {
				settled = time.After(quiet)
			}
		case <-w.events.Errors:
			settled = time.After(quiet) // events may have been lost
		case <-settled:
			// The files are read after this, so no edit falls between the old watch and the new.
			_ = w.renew() // what cannot be watched now is tried again after the next change
			w.changed.Store(true)
			wake()
		}
	}
}

func (w *Watcher) matters(event fsnotify.Event) bool {
	within := func(path, folder string) bool { return strings.HasPrefix(path, folder+string(filepath.Separator)) }
	path, name := filepath.Clean(event.Name), strings.ToLower(filepath.Base(event.Name))
	switch {
	case event.Op == fsnotify.Chmod:
		return false
	case w.folders[path] || slices.ContainsFunc(w.roots, func(root string) bool { return root == path || within(root, path) }):
		return true
	case strings.HasPrefix(name, ".") || !slices.ContainsFunc(w.roots, func(root string) bool { return within(path, root) }):
		return false
	}
	info, err := os.Stat(path)
	return err == nil && info.IsDir() || drl.IsDataFile(path) || source.IsPack(name) || source.IsLua(name) && (w.tests || !source.IsTest(name))
}

// Changed reports whether there has been a change since it was last asked.
func (w *Watcher) Changed() bool { return w.changed.Swap(false) }

// Close stops watching.
func (w *Watcher) Close() { close(w.done) }
