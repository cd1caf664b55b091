package arena

import (
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"drl/engine/grid"
)

func TestPositionsRoundHalfToEven(t *testing.T) {
	for units, want := range map[float64]int{45: 11, 46: 12, 2: 0, -6: -2} {
		if got := (Point{X: units}).Tile().X; got != want {
			t.Errorf("%v is tile %d, want %d", units, got, want)
		}
	}
}

func TestTheRimShrinks(t *testing.T) {
	s := Spec{ShrinkStart: 30, ShrinkEnd: 10, ShrinkRate: 2}
	for z, want := range map[int]float64{-8: 0, -7: 1, -3: 9, -2: math.Inf(1)} {
		if got := s.sinksAt(Tile{0, z}); got != want {
			t.Errorf("tile (0,%d) sinks at %v, want %v", z, got, want)
		}
	}
}

func TestGemsEarnHands(t *testing.T) {
	r := DefaultRules()
	for _, c := range [][4]int64{ // starting hand, gems; hand, stock
		{1, 9, 1, 0}, {1, 10, 2, 0}, {1, 70, 3, 0}, {1, 181, 3, 111}, {1, 352, 4, 132}, {2, 60, 3, 0}, {3, 150, 4, 0}, {4, 30, 4, 30},
	} {
		atOnce, oneByOne := r.NewHand(int(c[0]), 0), r.NewHand(int(c[0]), 0)
		atOnce.Collect(&r, c[1])
		for range c[1] {
			oneByOne.Collect(&r, 1)
		}
		if atOnce != oneByOne || int64(atOnce.Level) != c[2] || atOnce.Stock(&r) != c[3] {
			t.Errorf("%v: %+v and %+v", c, atOnce, oneByOne)
		}
	}
}

func TestTheStartingHand(t *testing.T) {
	r := DefaultRules()
	for _, c := range [][5]int64{ // the file's hand and gems; hand, stock, gems to the next hand
		{1, -5, 1, 0, 15}, {1, 9, 1, 0, 1}, {1, 10, 2, 0, 60}, {1, 69, 2, 0, 1}, {1, 70, 3, 0, 150}, {1, 71, 4, 0, 0}, {1, 352, 4, 0, 0},
		{2, -1, 1, 0, 1}, {2, -30, 1, 0, 30}, {2, 0, 2, 0, 60}, {2, 59, 2, 0, 1}, {2, 500, 2, 0, 1},
		{3, 149, 3, 149, 1}, {3, 150, 3, 149, 1}, {3, math.MinInt32, 3, 0, 150 - math.MinInt32}, {4, 300, 4, 300, 0}, {4, -1, 4, 0, 0},
	} {
		if h := r.NewHand(int(c[0]), c[1]); [3]int64{int64(h.Level), h.Stock(&r), h.ToNext(&r)} != [3]int64(c[2:]) {
			t.Errorf("%v: %+v", c, h)
		}
	}
	r.Thresholds = [3]int64{5, 20, 40}
	if h := r.NewHand(2, 100); h != (Hand{Level: 2, Gems: 19}) {
		t.Errorf("with thresholds of its own: %+v", h)
	}
}

func ticks(spawns []Spawn) (list []int) {
	for _, s := range spawns {
		list = append(list, s.Tick)
	}
	return list
}

func TestWavesSpeedUpButLastASecond(t *testing.T) {
	r := Rules{Entries: []Entry{{0, 1}, {0, 1}, {2, 1}}}
	if got := ticks(r.Timeline(3)); !slices.Equal(got, []int{10, 20, 30, 39, 48, 57, 65, 73, 81}) {
		t.Error(got)
	}
	r.Entries = []Entry{{5, 0}}
	if got := r.Timeline(4); !slices.Equal(got, []Spawn{{5, 0, 0}, {5, 10, 1}, {9, 20, 2}, {5, 30, 3}}) {
		t.Error(got)
	}
}

func TestAnyGroundHasFloorToStartOn(t *testing.T) {
	heights := rapid.SampledFrom([]float32{0, -1, -1000, 5, 60, float32(math.NaN()), float32(math.Inf(1)), math.MaxFloat32})
	numbers := rapid.SampledFrom([]float64{0, -3, 0.001, 8, 50, math.MaxFloat32})
	rapid.Check(t, func(t *rapid.T) {
		s := Spec{Dimension: rapid.SampledFrom([]int{1, 2, 5, 19, 39, 51}).Draw(t, "dimension")}
		s.ShrinkStart, s.ShrinkEnd, s.ShrinkRate = numbers.Draw(t, "start"), numbers.Draw(t, "end"), numbers.Draw(t, "rate")
		s.Start = Point{numbers.Draw(t, "x"), numbers.Draw(t, "z")}
		s.Heights = slices.Repeat(rapid.SliceOfN(heights, 1, 4).Draw(t, "heights"), s.Dimension*s.Dimension)[:s.Dimension*s.Dimension]
		if !slices.ContainsFunc(s.Heights, Solid) {
			s.Heights[0] = 0
		}
		if g := s.Lay(); !grid.Inner.Contains(g.Start) || !g.Fates[g.Start.Index()].walkable(0) || !g.Fates[g.Dagger.Index()].walkable(0) {
			t.Fatalf("start %v, dagger %v", g.Start, g.Dagger)
		}
	})
}
