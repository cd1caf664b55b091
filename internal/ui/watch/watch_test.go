package watch

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/fsnotify/fsnotify"
)

func write(path string) error { return os.WriteFile(path, []byte("x"), 0o600) }

func TestEachEditorsWayOfSavingIsSeenAgainAndAgain(t *testing.T) {
	for name, edit := range map[string]func(path string) error{
		"in place":       write,
		"rename over":    func(path string) error { return errors.Join(write(path+".tmp"), os.Rename(path+".tmp", path)) },
		"back up first":  func(path string) error { return errors.Join(os.Rename(path, path+"~"), write(path)) },
		"delete, create": func(path string) error { return errors.Join(os.Remove(path), write(path)) },
	} {
		for _, watched := range []string{"mod", "mod/rooms/a.lua", "link.lua"} {
			t.Run(name+" "+watched, func(t *testing.T) {
				root := t.TempDir()
				path := filepath.Join(root, "mod", "rooms", "a.lua")
				if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), write(path), os.Symlink(path, filepath.Join(root, "link.lua"))); err != nil {
					t.Skip(err)
				}
				woken := make(chan bool, 16)
				w, err := Start([]string{filepath.Join(root, watched)}, func() { woken <- true })
				if err != nil {
					t.Fatal(err)
				}
				defer w.Close()
				for range 2 {
					if err := edit(path); err != nil {
						t.Fatal(err)
					}
					select {
					case <-woken:
					case <-time.After(10 * time.Second):
						t.Fatal("the save was missed")
					}
				}
				if !w.Changed() {
					t.Error("no change is reported")
				}
			})
		}
	}
}

func TestEditsAreSeenAfterFoldersChange(t *testing.T) {
	// Each step is a change: a file to write, -one to delete, or one>another to rename.
	for name, c := range map[string]struct{ watched, steps string }{
		"renamed subfolder":  {"top/mod", "top/mod/rooms>top/mod/halls top/mod/halls/deep/a.lua top/mod/halls/b.lua"},
		"subfolder moved":    {"top/mod", "top/mod/rooms>out out>top/mod/back top/mod/back/deep/a.lua"},
		"folder made again":  {"top/mod", "-top/mod top/mod/rooms/a.lua top/mod/rooms/a.lua"},
		"folder swapped":     {"top/mod", "top/mod>old top/mod/rooms/a.lua top/mod/rooms/a.lua"},
		"parents made again": {"top/mod/rooms/deep/a.lua", "-top top/mod/rooms/deep/a.lua top/mod/rooms/deep/a.lua"},
		"arena's JSON":       {"top/pit", "top/pit.json top/pit.json -top/pit.json"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Chdir(t.TempDir())
			do := func(step string) {
				var err error
				if from, to, renames := strings.Cut(step, ">"); renames {
					err = os.Rename(from, to)
				} else if gone, deletes := strings.CutPrefix(step, "-"); deletes {
					err = os.RemoveAll(gone)
				} else {
					err = errors.Join(os.MkdirAll(filepath.Dir(step), 0o700), write(step))
				}
				if err != nil {
					t.Fatal(err)
				}
			}
			do("top/mod/rooms/deep/a.lua")
			do("top/pit")
			w, err := Start([]string{c.watched}, func() {})
			if err != nil {
				t.Fatal(err)
			}
			defer w.Close()
			for step := range strings.FieldsSeq(c.steps) {
				do(step)
				for deadline := time.Now().Add(10 * time.Second); !w.Changed(); time.Sleep(quiet) {
					if time.Now().After(deadline) {
						t.Fatalf("%s was missed", step)
					}
				}
			}
		})
	}
}

func TestOtherFilesDoNotMatter(t *testing.T) {
	w := &Watcher{roots: []string{filepath.FromSlash("/mod"), filepath.FromSlash("/one.lua")}}
	for name, want := range map[string]bool{
		"/mod/a.lua": true, "/one.lua": true, "/two.lua": false, "/model/a.lua": false,
		"/mod/.a.lua.swp": false, "/mod/.#a.lua": false, "/mod/a.lua~": false, "/mod/a_test.lua": false, "/mod/game.rec": false,
	} {
		if got := w.matters(fsnotify.Event{Name: filepath.FromSlash(name), Op: fsnotify.Write}); got != want {
			t.Errorf("%s matters: %v", name, got)
		}
	}
}
