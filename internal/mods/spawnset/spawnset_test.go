package spawnset

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"drl/engine/arena"
	"drl/engine/data"
	"drl/engine/grid"
	"drl/internal/mods"
	"drl/internal/mods/spawnset/spawnsettest"
	"drl/internal/source"
)

var pack = spawnsettest.Pack

func small() spawnsettest.File {
	f := spawnsettest.Plain()
	f.Dimension, f.Spawns = 3, []arena.Entry{{Type: 1, Delay: 2}}
	return f
}

func TestEveryVersionReads(t *testing.T) {
	for spawnVersion := int32(4); spawnVersion <= 6; spawnVersion++ {
		for worldVersion := int32(8); worldVersion <= 9; worldVersion++ {
			f := small()
			f.SpawnVersion, f.WorldVersion, f.Hand, f.Gems = spawnVersion, worldVersion, 200, math.MinInt32
			want := "[{1 2}] 4 -2147483648"
			if spawnVersion == 4 {
				want = "[{1 2}] 1 0"
			}
			s := readPair(&mods.Document{File: source.File{Source: f.Bytes()}}, nil).Spec
			expect(t, fmt.Sprint(spawnVersion, worldVersion), fmt.Sprint(s.Entries, s.Hand, s.ExtraGems), want)
		}
	}
}

func TestProblemsHaveOffsets(t *testing.T) {
	whole := small().Bytes() // 149 bytes
	patched := func(offset int, v any) []byte {
		raw := slices.Clone(whole)
		copy(raw[offset:], pack(v))
		return raw
	}
	followed := func(values ...any) []byte { return slices.Concat(whole, pack(values...)) }
	for want, raw := range map[string][]byte{
		"0: the spawn version must be from 4 to 6, got 7":    patched(0, int32(7)),
		"4: the world version must be from 8 to 9":           patched(4, int32(10)),
		"16: the shrink rate must be a finite number":        patched(16, float32(math.NaN())),
		"28: the dimension must be from 1 to 51":             patched(28, int32(52)),
		"36: there is no solid tile":                         patched(36, slices.Repeat([]float32{float32(math.NaN())}, 9)),
		"108: the spawn count must be from 0 to 20000":       patched(108, int32(20001)),
		"116: a spawn's delay cannot be negative":            patched(116, float32(-1)),
		"149: the extension block's version must be 1":       followed([]int32{2, 0}),
		"153: the extension count cannot be negative":        followed([]int32{1, -1}),
		"157: 4 bytes follow the last extension":             followed([]int32{1, 0, 0}),
		"161: extension 2 must have a length of 12, got 8":   followed([]int32{1, 1, 2, 8, 0, 0}),
		"161: extension 4 with 1 tiles must have a length":   followed([]int32{1, 1, 4, 4, 1}),
		"165: a threshold cannot be negative":                followed([]int32{1, 1, 2, 12, -1, 0, 0}),
		"165: the file is cut short in an extension":         followed([]int32{1, 1, 9, math.MaxInt32}),
		"179: a tile's speed cannot be negative":             followed([]int32{1, 1, 4, 18, 1}, [2]int8{}, []float32{0, 0, -1}),
		"warning 169: the tile (2,0) is off the grid":        followed([]int32{1, 1, 4, 18, 1}, [2]int8{2, 0}, []float32{0, 0, 1}),
		"warning 149: 2 leftover spawns":                     followed([14]int32{0: 1, 3: 3, 10: 3}),
		"warning 52: the start is off the floor, and moves ": patched(52, float32(-5)),
	} {
		file := &mods.Document{File: source.File{Source: raw}}
		a := readPair(file, nil)
		if len(file.Faults) != 1 {
			t.Fatalf("%s: %+v", want, file.Faults)
		}
		got := fmt.Sprintf("%d: %s", file.Faults[0].Offset, file.Faults[0].Message)
		if a != nil {
			got = "warning " + got
		}
		if !strings.HasPrefix(got, want) {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestSettingsChangeOnlyWhatTheyGive(t *testing.T) {
	raw := slices.Concat(small().Bytes(), pack([]int32{1, 2, 2, 12, 1, 2, 3, 4, 18, 1}, [2]int8{1, 0}, []float32{5, 6, 7}))
	a := readPair(&mods.Document{File: source.File{Source: raw}}, &mods.Document{File: source.File{Source: []byte(`{"level": [3, 5], "extensions": [
		{"id": 2, "values": [9]}, {"id": 1, "values": [1, 0]}, {"id": 4, "values": [[1, 0, 2], [0, 1, 1, 8]]}]}`)}})
	s := a.Spec
	expect(t, "settings", fmt.Sprint(a.Depths, s.Thresholds, s.CanJump, s.CanShoot, s.Sinkings), "[3 5] [9 2 3] false true [{{1 0} 2 6 7} {{0 1} 1 8 4}]")

	for _, bad := range []string{
		`{"level": [5, 3]}`, `{"goal": -1}`, `{"enemies": {"10": {}}}`, `{"enemies": {"1": {"hp": 0}}}`, `{"extensions": [{"id": 2}]}`,
		`{"extensions": [{"id": 2, "values": [1, 2, 3, 4]}]}`, `{"extensions": [{"id": 4, "values": [[0, 0, 0, 0, -1]]}]}`, `{"extensions": [null]}`,
	} {
		if readPair(&mods.Document{File: source.File{Source: raw}}, &mods.Document{File: source.File{Source: []byte(bad)}}) != nil {
			t.Errorf("%s is accepted", bad)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add(small().Bytes())
	f.Add(slices.Concat(small().Bytes(), pack([]int32{1, 4, 1, 12, 1, 0, 0, 2, 12, 1, 2, 3, 900, 0, 4, 18, 1}, [2]int8{1, 0}, []float32{5, 6, 7})))
	f.Fuzz(func(t *testing.T, raw []byte) {
		file := &mods.Document{File: source.File{Source: raw}}
		a := readPair(file, nil)
		if (a == nil) != file.Failed() || slices.ContainsFunc(file.Faults, func(p *source.Fault) bool { return p.Offset < 0 || p.Offset > len(raw) }) {
			t.Fatalf("%+v", file.Faults)
		}
		if a == nil {
			return
		}
		if ground := a.Spec.Lay(); !grid.Inner.Contains(ground.Start) || ground.Fates[ground.Start.Index()].At(0) == arena.Void {
			t.Fatalf("the start is %v", ground.Start)
		}
		if spawns := a.Spec.Timeline(3); !slices.IsSortedFunc(spawns, func(a, b arena.Spawn) int { return a.Tick - b.Tick }) {
			t.Fatal(spawns)
		}
	})
}

// readPair reads a spawnset with its JSON, which may be nil.
func readPair(file, settings *mods.Document) *Arena {
	var written data.Value
	if settings != nil {
		written, _ = settings.JSON()
	}
	return readArena(file, settings, written)
}
