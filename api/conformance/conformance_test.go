// Package conformance_test plays the levels that run on DoomRL too, and expects what DoomRL does.
package conformance_test

import (
	"fmt"
	"path/filepath"
	"testing"

	"drl"
	"drl/engine"
	"drl/internal/tools/drltest"
)

const testdata = "../../testdata/"

func must[T any](value T, err error) func(testing.TB) T {
	return func(t testing.TB) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

func ticks(n int) drl.Command { return drl.Command{Verb: engine.PassTicks, Ticks: n} }

// eachGame plays every conformance level with twenty seeds and the three classes. A level that
// has passed all its checks sets its status to 1.
func eachGame(t *testing.T, play func(*testing.T, *drl.Game) *drl.Game) {
	paths := must(filepath.Glob(testdata + "conformance/*.lua"))(t)
	if len(paths) == 0 {
		t.Fatal("there are no levels")
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			content := must(drl.Load(path))(t)
			for seed := uint64(1); seed <= 20; seed++ {
				setup := drl.Setup{Level: content.ImpliedLevel(), Seed: seed, Class: []string{"marine", "scout", "technician"}[seed%3]}
				if status := play(t, must(content.Start(setup))(t)).Rules().Level.Status; status != 1 {
					t.Errorf("seed %d: status %d", seed, status)
				}
			}
		})
	}
}

func TestConformanceLevelsReachStatusOne(t *testing.T) {
	eachGame(t, func(t *testing.T, g *drl.Game) *drl.Game {
		must(g.Do(ticks(300)))(t)
		return g
	})
}

func TestConformanceLevelsSurviveAReloadAfterEachCommand(t *testing.T) {
	eachGame(t, func(t *testing.T, g *drl.Game) *drl.Game {
		for commands := 0; ; commands++ {
			if commands%drltest.Sweep(4, 1) == 0 {
				g = must(drl.Restore(must(must(g.Save())(t).Encode())(t)))(t)
			}
			if g.Rules().Level.Status == 1 || g.Rules().Time >= 300 {
				return g
			}
			must(g.Do(drl.Command{Verb: engine.Wait}))(t)
		}
	})
}

func TestBenchmarkLevelsDoTheSameWorkAsTheOriginal(t *testing.T) {
	lastMessage := func(name string) string {
		content := must(drl.Load(testdata + "bench/" + name))(t)
		g := must(content.Start(drl.Setup{Level: content.ImpliedLevel(), Seed: 1}))(t)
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
