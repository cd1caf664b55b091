package drl_test

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"drl"
	"drl/api"
	"drl/engine"
)

// sharedFiles returns the outside files that match a pattern, or skips the test.
func sharedFiles(t testing.TB, pattern string) []string {
	t.Helper()
	if _, err := os.Stat("../shared"); err != nil {
		t.Skip("../shared is not here")
	}
	files, err := filepath.Glob(filepath.Join("../shared", pattern))
	if err != nil || len(files) == 0 {
		t.Fatalf("no file matches %s: %v", pattern, err)
	}
	return files
}

func must[T any](value T, err error) func(testing.TB) T {
	return func(t testing.TB) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

// script loads one file of Lua.
func script(t testing.TB, source string) *drl.Content {
	t.Helper()
	file := api.File{Path: "level.lua", Name: "level.lua", Source: []byte(source)}
	return must(drl.LoadMods(api.Mod{Name: "level", Files: []api.File{file}, Run: []string{file.Path}}))(t)
}

func startOnly(t testing.TB, content *drl.Content, seed uint64) *drl.Game {
	t.Helper()
	return must(content.Start(drl.Setup{Level: content.ImpliedLevel(), Seed: seed}))(t)
}

func reloaded(t testing.TB, g *drl.Game) *drl.Game {
	t.Helper()
	return must(drl.Restore(must(must(g.Save())(t).Encode())(t)))(t)
}

var wait = drl.Command{Verb: engine.Wait}

func ticks(n int) drl.Command { return drl.Command{Verb: engine.PassTicks, Ticks: n} }

func TestConformanceLevelsReachStatusOne(t *testing.T) {
	for _, path := range sharedFiles(t, "conformance/*.lua") {
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			content := must(drl.Load(path))(t)
			for seed := uint64(1); seed <= 20; seed++ {
				setup := drl.Setup{Level: content.ImpliedLevel(), Seed: seed, Class: []string{"marine", "scout", "technician"}[seed%3]}
				g := must(content.Start(setup))(t)
				must(g.Do(ticks(300)))(t)
				if status := g.Rules().Level.Status; status != 1 {
					t.Errorf("seed %d: status %d", seed, status)
				}
			}
		})
	}
}

func TestBenchmarkLevelsDoTheSameWorkAsTheOriginal(t *testing.T) {
	lastMessage := func(name string) string {
		g := startOnly(t, must(drl.Load(sharedFiles(t, "bench/"+name)[0]))(t), 1)
		must(g.Do(ticks(9999)))(t)
		must(g.Eval("player:exit()"))(t)
		must(g.Do(ticks(1)))(t)
		return g.Rules().Messages[len(g.Rules().Messages)-1]
	}
	if got := lastMessage("bench_empty.lua"); got != "ticks=10000" {
		t.Errorf("the empty level says %q", got)
	}
	var shots, saves, near int
	horde := lastMessage("bench_horde.lua")
	t.Log(horde)
	must(fmt.Sscanf(horde, "ticks=10000 shots=%d saves=%d alive=60 near=%d", &shots, &saves, &near))(t)
	withinAQuarter := func(got, lo, hi int) bool { return 4*got >= 3*lo && 4*got <= 5*hi }
	if !withinAQuarter(shots, 14000, 16000) || !withinAQuarter(saves, 25000, 29000) || !withinAQuarter(near, 50, 52) {
		t.Errorf("the horde says %q", horde)
	}
}
