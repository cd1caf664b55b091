package dice

import (
	"math"
	"testing"

	"drl/engine/grid"
)

func TestStreamIsSplitMix64(t *testing.T) {
	var r Rand
	for _, want := range []uint64{0xe220a8397b1dcdaf, 0x6e789e6aa1b965f4, 0x06c45d188009454f} {
		if got := r.next(); got != want {
			t.Errorf("got %#x, want %#x", got, want)
		}
	}
}

func TestDeriveDependsOnEachArgument(t *testing.T) {
	distinct := map[Rand]bool{
		Derive(1, "a", 1): true, Derive(2, "a", 1): true, Derive(1, "b", 1): true, Derive(1, "a", 2): true,
	}
	if len(distinct) != 4 || !distinct[Derive(1, "a", 1)] {
		t.Errorf("derived %v", distinct)
	}
}

func TestRollsCoverTheirRangeExactly(t *testing.T) {
	r := Rand{7}
	for _, c := range []struct {
		name   string
		roll   func() int
		lo, hi int
	}{
		{"Below", func() int { return r.Below(5) }, 0, 4},
		{"Below nothing", func() int { return r.Below(-3) }, 0, 0},
		{"Between", func() int { return r.Between(-2, 3) }, -2, 3},
		{"Between inverted", func() int { return r.Between(4, 1) }, 4, 4},
		{"Roll", func() int { return r.Roll(3, 4) }, 3, 12},
		{"Roll no sides", func() int { return r.Roll(3, 0) }, 0, 0},
		{"Float", func() int { return int(r.Float() * 10) }, 0, 9},
		{"In", func() int { return r.In(grid.Square(grid.XY(2, 2), 1)).Index() }, 0, 2*grid.Width + 2},
	} {
		lo, hi := math.MaxInt, math.MinInt
		for range 2000 {
			n := c.roll()
			lo, hi = min(lo, n), max(hi, n)
		}
		if lo != c.lo || hi != c.hi {
			t.Errorf("%s gave %d..%d, want %d..%d", c.name, lo, hi, c.lo, c.hi)
		}
	}
}

func TestChancesComeUpAsOftenAsTheySay(t *testing.T) {
	r, hits := Rand{7}, 0
	for range 10000 {
		if r.Percent(50) && r.OneIn(5) {
			hits++
		}
	}
	if hits < 900 || hits > 1100 {
		t.Errorf("%d hits, want about 1000", hits)
	}
}
