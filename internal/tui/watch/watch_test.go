package watch

import (
	"errors"
	"os"
	"path/filepath"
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
