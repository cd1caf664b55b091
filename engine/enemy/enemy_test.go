package enemy

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"testing"

	"drl/engine/dice"
)

func TestOnlyThreeHPSpreads(t *testing.T) {
	firsts := map[string]bool{}
	for seed := range uint64(40) {
		three := Stats{MinHP: 3, Worth: 2}
		stats := map[string]Stats{"a": three, "b": three, "c": three, "d": three, "other": {MinHP: 2, Worth: 9}}
		Spread(stats, seed)
		ids, got := slices.SortedFunc(maps.Keys(stats), func(a, b string) int { return cmp.Compare(stats[a].MinHP, stats[b].MinHP) }), ""
		for _, id := range ids {
			got += fmt.Sprintf("%d/%d ", stats[id].MinHP, stats[id].Worth)
		}
		firsts[ids[1]] = true
		if got != "2/9 3/2 4/4 5/6 6/8 " {
			t.Fatal(got)
		}
	}
	if len(firsts) != 4 {
		t.Errorf("only %v ever come first", firsts)
	}
}

func TestMoney(t *testing.T) {
	if got := (Bounty{Stats{MinHP: 1, Worth: 1}, 2}).Coins(5); got != 2 {
		t.Error(got)
	}
	for bosses, want := range []int{100, 150, 200, 250} {
		if got := (Bounty{Stats{Boss: true, MinHP: 2, Worth: 100}, 2}).Coins(bosses); got != want {
			t.Errorf("after %d bosses: %d", bosses, got)
		}
	}
	for _, c := range [][4]int{{25, 100, 24600, 25400}, {10, 1000, 900, 1100}, {0, 100, 0, 0}, {1, 1, 100000, 100000}} {
		rng, paid := dice.Derive(1, "test", 0), 0
		for range 100000 {
			if (Bounty{Stats: Stats{Chance: c[0], Range: c[1]}}).Pays(&rng) {
				paid++
			}
		}
		if paid < c[2] || paid > c[3] {
			t.Errorf("%d of %d paid %d times", c[0], c[1], paid)
		}
	}
}

func TestFramesFollowTheClock(t *testing.T) {
	for seconds, want := range map[float64]int{0.2: 0, 0.4: 1, 0.7: 0} {
		if frame, played := (Animation{0.3, []int{0, 1}}).Frame(seconds); frame != want || played != (seconds > 0.6) {
			t.Errorf("at %v: frame %d, played %v", seconds, frame, played)
		}
	}
}

func TestPicturesShrinkButNeverGrow(t *testing.T) {
	for size, want := range map[[2]int][2]int{{4, 4}: {4, 4}, {96, 48}: {24, 12}, {1, 2048}: {1, 24}} {
		if p := NewPicture(size[0], size[1]).Fit(Largest); [2]int{p.W, p.H} != want || p.Empty() {
			t.Errorf("%v becomes %dx%d", size, p.W, p.H)
		}
	}
	// The colour of what is clear counts for nothing.
	if got := (Picture{2, 1, []byte{200, 0, 0, 255, 0, 255, 0, 0}}).Resize(1, 1).At(0, 0); got != (Pixel{200, 0, 0, 127}) || !got.Clear() {
		t.Error(got)
	}
}

func TestAPictureWithoutASideOrItsPixelsIsEmpty(t *testing.T) {
	for _, p := range []Picture{NewPicture(0, 3), NewPicture(3, 0), {2, 2, make([]byte, 15)}} {
		if !p.Empty() {
			t.Errorf("%v is not empty", p)
		}
	}
}
