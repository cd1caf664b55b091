package ui

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"drl"
	"drl/engine"
	"drl/internal/store/disk"
	"drl/internal/store/settings"
	"drl/internal/ui/driver"
	"drl/internal/ui/scripted"
)

const rangeFile = "testdata/range.lua"

var (
	keys  = scripted.Keys
	typed = scripted.Type
)

// sitting is a player at a scripted terminal, with a home of its own.
type sitting struct {
	testing.TB
	paths    []string
	options  Options
	terminal *scripted.Terminal
	out      strings.Builder
	app      *app
	request  Request
}

// atRange sits down at the firing range; atMenu at the main menu.
func atRange(t testing.TB) *sitting { return sit(t, "range", rangeFile) }
func atMenu(t testing.TB) *sitting  { return sit(t, "") }

func sit(t testing.TB, level string, paths ...string) *sitting {
	home := t.TempDir()
	s := &sitting{TB: t, paths: paths, terminal: scripted.New()}
	s.request = Request{Setup: drl.Setup{Seed: 1, Level: level}, Direct: level != ""}
	s.options = Options{
		Folders: disk.At(home), ReadMods: drl.ReadPath, Out: &s.out,
		Now:  func() time.Time { return time.Date(2030, 3, 4, 12, 0, 0, 0, time.UTC) },
		Open: func(*settings.Settings) (driver.Terminal, error) { return s.terminal, nil },
		Load: func() (request Request, err error) {
			request = s.request
			request.Content, err = drl.Load(s.paths...)
			return request, err
		},
	}
	return s
}

// again returns a new sitting at the menu, in the same home.
func (s *sitting) again() *sitting {
	next := atMenu(s.TB)
	next.options.Folders = s.options.Folders
	return next
}

func (s *sitting) home(parts ...string) string {
	return filepath.Join(append([]string{s.options.Folders.Data}, parts...)...)
}

func (s *sitting) write(path, content string) {
	s.Helper()
	if err := disk.WriteFile(path, []byte(content)); err != nil {
		s.Fatal(err)
	}
}

func (s *sitting) files(pattern string) []string {
	found, _ := filepath.Glob(s.home(pattern))
	return found
}

// try runs the program through a script, all of which must be used.
func (s *sitting) try(script ...scripted.Step) error {
	s.Helper()
	s.terminal.Script = script
	request, loadErr := s.options.Load()
	if loadErr != nil && s.options.Watch == nil {
		return loadErr
	}
	err := run(s.options, func(a *app) error {
		s.app = a
		return a.serve(request, loadErr)
	})
	if len(s.terminal.Script) > 0 {
		s.Errorf("the program ended with %d steps to go (%v):\n%s", len(s.terminal.Script), err, &s.terminal.Screen)
	}
	if !s.terminal.Closed {
		s.Error("the terminal was not restored")
	}
	return err
}

func (s *sitting) play(script ...scripted.Step) {
	s.Helper()
	if err := s.try(script...); err != nil {
		s.Fatal(err)
	}
}

func (s *sitting) do(action func()) scripted.Step {
	return scripted.Do(func(*scripted.Terminal) { action() })
}

// console runs a line in the console, and closes it.
func console(line string) scripted.Step {
	return scripted.Do(func(t *scripted.Terminal) { t.Insert(keys("`"), typed(line), keys("enter esc")) })
}

func (s *sitting) see(parts ...string) scripted.Step {
	return s.do(func() {
		for _, part := range parts {
			absent, negated := strings.CutPrefix(part, "!")
			if screen := s.terminal.Screen.String(); strings.Contains(screen, absent) == negated {
				s.Errorf("want %q on the screen:\n%s", part, screen)
			}
		}
	})
}

func (s *sitting) expect(what string, holds func(*engine.Game) bool) scripted.Step {
	return s.do(func() {
		if s.app.playing == nil || !holds(s.app.playing.rules) {
			s.Errorf("want: %s\n%s", what, &s.terminal.Screen)
		}
	})
}

func (s *sitting) standsAt(x, y int) scripted.Step {
	return s.do(func() {
		if at := s.app.playing.rules.Hero().Pos; at.X != x || at.Y != y {
			s.Errorf("the player is at %v, want (%d,%d):\n%s", at, x, y, &s.terminal.Screen)
		}
	})
}

func (s *sitting) golden(name string) scripted.Step {
	return s.do(func() {
		path, got := filepath.Join("testdata", "screens", name+".txt"), s.terminal.Screen.String()
		if os.Getenv("UPDATE_GOLDEN") != "" {
			s.write(path, got)
		}
		if want, err := os.ReadFile(path); err != nil || got != strings.ReplaceAll(string(want), "\r", "") {
			s.Errorf("%s differs (%v); got\n%s\nwant\n%s", path, err, got, want)
		}
	})
}

// fixedHome moves the sitting to a home whose name is the same on every run, for golden screens.
func (s *sitting) fixedHome() *sitting {
	testdata, _ := filepath.Abs("testdata")
	s.Chdir(s.options.Folders.Data)
	if err := os.Symlink(testdata, "testdata"); err != nil {
		s.Skip(err)
	}
	s.options.Folders = disk.At("home")
	return s
}
