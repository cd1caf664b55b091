package sim

import (
	"context"
	"errors"
	"math"
	"os"
	"path/filepath"
	"reflect"
	"testing"

	"drl"
	"drl/engine"
	"drl/internal/tools/drltest"
)

func load(t testing.TB, paths ...string) *drl.Content {
	t.Helper()
	content, err := drl.Load(paths...)
	if err != nil {
		t.Fatal(err)
	}
	return content
}

func TestTheBotWinsInGodModeOnEveryDifficulty(t *testing.T) {
	content := load(t)
	for difficulty := 1; difficulty <= 5; difficulty++ {
		options := Options{Setup: drl.Setup{Difficulty: difficulty, God: true, TickLimit: CampaignTicks}, Bot: "fight", First: 1, Jobs: 2}
		options.Last = uint64(drltest.Sweep(2, 10))
		if err := Run(t.Context(), content, options, func(r Result) error {
			if r.Outcome != engine.Won {
				t.Errorf("%+v", r)
			}
			return nil
		}); err != nil {
			t.Fatal(err)
		}
	}
}

// With RELOAD_SEEDS=all this is the whole check, which takes about 20 minutes of CPU.
func TestReloadingAfterEachCommandChangesNothing(t *testing.T) {
	seeds, ticks := uint64(1), 250
	if os.Getenv("RELOAD_SEEDS") == "all" {
		seeds, ticks = 20, 1000
	}
	games := map[string]*drl.Content{}
	stock := load(t)
	for _, level := range stock.Scripts().Prototypes("levels") {
		games[level.Text("id")] = stock
	}
	for _, pattern := range []string{"conformance/*.lua", "bench/bench_*.lua", "samples/*.lua", "modules/tollgate.module"} {
		paths, _ := filepath.Glob("../../../testdata/" + pattern)
		if len(paths) == 0 {
			t.Fatal("no file matches", pattern)
		}
		for _, path := range paths {
			content := load(t, path)
			games[content.ImpliedLevel()] = content
		}
	}
	for id, content := range games {
		t.Run(id, func(t *testing.T) {
			t.Parallel()
			for seed := uint64(1); seed <= seeds; seed++ {
				options := Options{Setup: drl.Setup{Level: id, God: content == stock, TickLimit: ticks}, Bot: "fight", Detail: true}
				if len(id) > 5 && id[:5] == "conf_" {
					options.Bot, options.Setup.TickLimit = "wait", 100
				}
				straight := Play(t.Context(), content, options, seed)
				options.ReloadEvery = 1
				if reloaded := Play(t.Context(), content, options, seed); !reflect.DeepEqual(straight, reloaded) || straight.Err != nil {
					t.Errorf("straight: %+v\nreloaded: %+v", straight, reloaded)
				}
			}
		})
	}
}

func TestAnInterruptedRunKeepsWhatItHas(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	var seeds []uint64
	options := Options{Setup: drl.Setup{Level: "intro", TickLimit: 50}, Bot: "wait", First: 5, Last: 1 << 60, Jobs: 3}
	err := Run(ctx, load(t), options, func(r Result) error {
		if seeds = append(seeds, r.Seed); len(seeds) == 4 {
			cancel()
		}
		return nil
	})
	cancel()
	if !errors.Is(err, context.Canceled) || !reflect.DeepEqual(seeds[:4], []uint64{5, 6, 7, 8}) {
		t.Errorf("seeds %v, error %v", seeds, err)
	}
}

func TestIntervalsAreWilsons(t *testing.T) {
	if lo, hi := Interval(50, 100); math.Abs(lo-40.38) > 0.01 || math.Abs(hi-59.62) > 0.01 {
		t.Errorf("50 of 100 gives %f to %f", lo, hi)
	}
}
