package grid

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func evenGround(Coord, Coord) int { return 1 }

func roughGround(seed uint64, heaviest int) *[Squares]uint8 {
	r := rand.New(rand.NewPCG(seed, 1))
	var weights [Squares]uint8
	for i := range weights {
		if r.IntN(10) >= 4 {
			weights[i] = uint8(1 + r.IntN(heaviest))
		}
	}
	return &weights
}

// The two searches share no code, so each checks the other.
func TestAPathCostsAboutWhatTheFieldSays(t *testing.T) {
	var finder Pathfinder
	var field Field
	for seed := range uint64(300) {
		weights := roughGround(seed, []int{1, 4, 100}[seed%3])
		from, to := At(int(seed)*37%Squares), At(int(seed+1)*101%Squares)
		field.Fill(weights, from, from, XY(-1, 900))
		path := finder.Find(from, to, Squares, 0, func(_, c Coord) int { return int(weights[c.Index()]) }, nil)
		at, total := from, 0
		for _, c := range path {
			if at.Distance(c) != 1 || weights[c.Index()] == 0 {
				t.Fatalf("seed %d: step from %v to %v", seed, at, c)
			}
			step := straightCost
			if at.X != c.X && at.Y != c.Y {
				step = diagonalCost
			}
			at, total = c, total+step*int(weights[c.Index()])
		}
		if least, got := int(field.Cost[at.Index()]), min(total, Unreachable-1); got < least || got > least+least/10 {
			t.Fatalf("seed %d: the path costs %d, the field says %d", seed, total, least)
		}
		for i, cost := range field.Cost {
			if cost != Unreachable && estimate(At(i), to) < estimate(at, to) {
				t.Fatalf("seed %d: stopped at %v though %v is nearer to %v", seed, at, At(i), to)
			}
		}
	}
}

func TestSearchSettlesAtCutoffAndLimit(t *testing.T) {
	var finder Pathfinder
	from, to := XY(10, 10), XY(70, 10)
	if got := finder.Find(from, to, 2, 40, evenGround, nil); !slices.Equal(got, []Coord{{11, 10}, {12, 10}}) {
		t.Errorf("cutoff 2 gives %v", got)
	}
	fence := func(_, c Coord) int {
		if c.X == 11 && c.Y > 6 && c.Y < 14 {
			return 0
		}
		return 1
	}
	if got := finder.Find(from, to, 1, 3, fence, nil); len(got) != 0 {
		t.Errorf("limit 3 gives %v", got)
	}
	if got := finder.Find(from, to, 1, 100, fence, nil); len(got) != 4 || got[3].X != 11 { // the gap is nearer as the crow flies
		t.Errorf("limit 100 gives %v", got)
	}
	if got := finder.Find(from, XY(-1e9, 10), 99, 0, evenGround, nil); len(got) != 9 {
		t.Errorf("a goal off the map gives %v", got)
	}
}

func TestFieldSaturatesAndTakesTheNearestGoal(t *testing.T) {
	var weights [Squares]uint8
	for x := range Width {
		weights[x] = 255
	}
	var field Field
	field.Fill(&weights, XY(1, 2), XY(4, 1))
	got := []uint16{field.Cost[0], field.Cost[2], field.Cost[Width-1], field.Cost[Width], field.Cost[Width+1]}
	if want := []uint16{2550, 2550, Unreachable - 1, 0, Unreachable}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestNearestIsTheFirstOfTheCheapest(t *testing.T) {
	var whole, lazy Field
	for seed := range uint64(300) {
		weights, from := roughGround(seed, []int{1, 4, 100}[seed%3]), At(int(seed)*37%Squares)
		wanted := func(c Coord) bool { return c.Index()%(7*int(seed)+2) == 1 }
		whole.Fill(weights, from)
		want, least := Coord{}, uint16(Unreachable)
		for i, cost := range whole.Cost {
			if cost < least && wanted(At(i)) {
				want, least = At(i), cost
			}
		}
		if lazy.Begin(weights, from); seed%2 == 0 {
			lazy.Reach(At(int(seed)))
		}
		if got, found := lazy.Nearest(wanted); least != Unreachable-1 && (got != want || found != (least != Unreachable)) {
			t.Fatalf("seed %d: got %v, %v; want %v", seed, got, found, want)
		}
		if lazy.Finish(); lazy.Cost != whole.Cost {
			t.Fatalf("seed %d: finishing gives other costs", seed)
		}
	}
}

func TestHotPathsDoNotAllocate(t *testing.T) {
	finder, field, seen := new(Pathfinder), new(Field), new(Mask)
	opaque, weights := rubble(1, 20), roughGround(1, 3)
	var path []Coord
	if n := testing.AllocsPerRun(5, func() {
		Sight(XY(9, 9), 8, opaque, seen)
		ray := NewRay(XY(9, 9), XY(20, 4), ShotShift, opaque)
		path = finder.Find(ray.Next(), XY(70, 3), 100, 0, evenGround, path)
		field.Fill(weights, XY(9, 9))
	}); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

func BenchmarkFind(b *testing.B) {
	var finder Pathfinder
	var path []Coord
	for b.Loop() {
		path = finder.Find(XY(2, 2), XY(70, 18), 10, 40, evenGround, path)
	}
}

func BenchmarkFieldOnOpenMap(b *testing.B) {
	var weights [Squares]uint8
	for c := range Inner.Coords() {
		weights[c.Index()] = 1
	}
	var field Field
	for b.Loop() {
		field.Fill(&weights, XY(30, 8))
	}
}
