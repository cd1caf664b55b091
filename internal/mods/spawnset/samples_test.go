package spawnset

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"drl/engine/arena"
	"drl/engine/grid"
	"drl/internal/mods"
	"drl/internal/source"
)

func sample(t *testing.T, name string) *mods.Document {
	folder, missing := "../../../testdata/samples/", t.Fatal
	if strings.HasPrefix(name, "spawnsets/") { // other people's files, which are not in the project
		folder, missing = "../../../../shared/samples/data-mods/", t.Skip
	}
	raw, err := os.ReadFile(folder + name)
	if err != nil {
		missing(err)
	}
	return &mods.Document{File: source.File{Path: name, Name: name, Source: raw}}
}

func expect[T any](t *testing.T, what string, got T, want string) {
	t.Helper()
	if fmt.Sprint(got) != want {
		t.Errorf("%s: got %v, want %s", what, got, want)
	}
}

func describeGround(g *arena.Ground) string {
	var counts [arena.Surfaces]int
	for _, fate := range g.Fates {
		counts[fate.At(0)]++
	}
	return fmt.Sprintf("box %v, %d floor, %d pillar, start %v", g.Size, counts[arena.Floor]+counts[arena.Cracked], counts[arena.Pillar], g.Start)
}

// describeSpawns gives the count, first and last of those before the loop, and the first of each wave.
func describeSpawns(r *arena.Rules) string {
	var opening, firsts []arena.Spawn
	each := 0
	for _, s := range r.Timeline(3) {
		if s.Wave < 0 {
			opening = append(opening, s)
		} else if s.Wave == len(firsts) {
			firsts, each = append(firsts, s), 1
		} else {
			each++
		}
	}
	words := fmt.Sprintf("%d entries, %d before", len(r.Entries), len(opening))
	if n := len(opening); n > 0 {
		words += fmt.Sprintf(" (%d,%d) to (%d,%d)", opening[0].Type, opening[0].Tick, opening[n-1].Type, opening[n-1].Tick)
	}
	if each > 0 {
		words += fmt.Sprintf(", from %d, %d a wave at %d %d %d", r.Schedule().Loop, each, firsts[0].Tick, firsts[1].Tick, firsts[2].Tick)
	}
	return words
}

func TestRealSpawnsets(t *testing.T) {
	const usual, round = "6 survival 50 20 0.025 60 1 0", "box {23 23}, 692 floor, 0 pillar, start {39 11}"
	for name, want := range map[string][4]string{
		"Empty":       {"10489", usual, round, "0 entries, 0 before"},
		"ShrinkRate0": {"10489", "6 survival 50 20 0 60 1 0", round, "0 entries, 0 before"},
		"LoopOnly":    {"10573", usual, round, "3 entries, 0 before, from 0, 3 a wave at 10 39 65"},
		"NoEndLoop":   {"10573", usual, round, "3 entries, 2 before (0,10) to (3,20)"},
		"TimeAttack":  {"10517", "6 time attack 50 20 0.025 60 1 0", round, "1 entries, 1 before (0,10) to (0,10)"},
		"RacePede":    {"10517", "6 race 50 20 0.025 60 1 0", round, "1 entries, 1 before (2,10) to (2,10)"},
		"Scanner": {"13989", "6 survival 26 15 0.025 60 4 30", "box {11 11}, 202 floor, 0 pillar, start {39 10}",
			"125 entries, 62 before (1,0) to (3,160), from 62, 62 a wave at 220 423 605"},
		"Metathrone": {"15077", "5 survival 6105.9 27 11.5 180 1 0", "box {45 45}, 248 floor, 402 pillar, start {39 11}",
			"164 entries, 134 before (0,30) to (5,6616), from 154, 9 a wave at 7026 7438 7805"},
	} {
		file := sample(t, "spawnsets/arenas/"+name)
		a := readPair(file, nil)
		if len(file.Faults) > 0 {
			t.Fatal(name, file.Faults)
		}
		s := &a.Spec
		hand, ground := s.NewHand(s.Hand, s.ExtraGems), s.Lay()
		expect(t, name, len(file.Source), want[0])
		expect(t, name, fmt.Sprintf("%v %v %.5g %.5g %.5g %v %d %d", a.Data.Get("spawn_version").Number, s.Mode,
			s.ShrinkStart, s.ShrinkEnd, s.ShrinkRate, s.Brightness, hand.Level, hand.Stock(&s.Rules)), want[1])
		expect(t, name, describeGround(ground), want[2])
		expect(t, name, describeSpawns(&s.Rules), want[3])
		expect(t, name, fmt.Sprint(a.Data.Get("world_version").Number, s.Dimension, s.Medals, s.Goal), "9 51 [500 250 120 60] 60")
		switch name {
		case "Empty":
			expect(t, name, ground.Cell(arena.Tile{X: 11}), "{61 11}")
			expect(t, name, ground.Fates[grid.XY(61, 11).Index()], "{0 2400 2441}")
			sixth, fifth := s.Shrinking(arena.Tile{X: 6}), s.Shrinking(arena.Tile{X: 5})
			expect(t, name, []int{arena.Tick(sixth.From), arena.Tick(sixth.Falls), arena.Tick(fifth.From)}, fmt.Sprint([]int{10400, 10442, arena.Never}))
		case "ShrinkRate0":
			expect(t, name, ground.Changes(), "[]")
		case "LoopOnly":
			expect(t, name, s.Entries, "[{0 1} {0 1} {2 1}]")
		case "RacePede":
			expect(t, name, fmt.Sprint(s.Dagger, s.Dagger.Tile(), ground.Dagger), "{0 11} {0 3} {39 13}")
		}
	}
}

func TestExtensionsOfTheVat(t *testing.T) {
	file, settings := sample(t, "cellar/arenas/vat"), sample(t, "cellar/arenas/vat.json")
	a := readPair(file, settings)
	if len(file.Faults)+len(settings.Faults) > 0 {
		t.Fatal(file.Faults, settings.Faults)
	}
	s, ground, skipped := &a.Spec, a.Spec.Lay(), a.Data.Get("extensions").Items
	expect(t, "size", len(file.Source), "10808")
	expect(t, "skipped", fmt.Sprint(len(skipped), skipped[0].Get("id").Number, skipped[0].Get("bytes").Text), "1 900hello")
	expect(t, "hand", fmt.Sprint(s.Thresholds, s.Daggers, s.Homing, s.CanMove, s.CanJump), "[5 20 40] [5 15 25 35] [2 3] true false")
	expect(t, "ground", describeGround(ground), "box {21 13}, 544 floor, 2 pillar, start {31 12}")
	expect(t, "start", fmt.Sprint(s.Start, s.Start.Tile(), ground.Fates[ground.Start.Index()]), "{-16 8} {-4 2} {0 50 80}")
	for _, x := range []int{47, 48} {
		pillar := ground.Fates[grid.XY(x, 10).Index()]
		expect(t, "pillar", []int{pillar.Lowered, pillar.Falls}, "[120 900]")
	}
	expect(t, "corner", fmt.Sprint(ground.Cell(arena.Tile{X: 10, Z: 6}), ground.Fates[grid.XY(59, 16).Index()]), "{59 16} {0 134 174}")
	expect(t, "spawns", s.Timeline(3), "[{0 20 -1} {1 50 -1} {5 110 0} {0 140 0} {5 193 1} {0 220 1} {9 268 2} {0 292 2}]")
	expect(t, "settings", fmt.Sprint(s.Goal, s.Enemies[1]), "30 {moth 0 5 true}")

	var legalEnds []int
	for size := range len(file.Source) {
		cut := &mods.Document{File: source.File{Source: file.Source[:size]}}
		if readPair(cut, nil) != nil {
			legalEnds = append(legalEnds, size)
		} else if p := cut.Faults[0]; p.Warning || p.Line != 0 || p.Offset > size || p.Offset < size-spawnSize {
			t.Fatalf("cut at %d: %+v", size, p)
		}
	}
	expect(t, "legal ends", legalEnds, "[10629]")
}
