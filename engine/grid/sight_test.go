package grid

import (
	"math/rand/v2"
	"testing"
)

// rubble returns a map without a border that is opaque percent times in 100.
func rubble(seed uint64, percent int) *Mask {
	r := rand.New(rand.NewPCG(seed, 0))
	var m Mask
	for i := range m {
		m[i] = r.IntN(100) < percent
	}
	return &m
}

func TestOpenRoomIsSeenWholeAndNothingBeyond(t *testing.T) {
	for _, size := range []Coord{{1, 1}, {30, 1}, {1, 16}, {2, 2}, {5, 3}, {20, 2}, {9, 9}, {16, 16}, {34, 16}} {
		room := Area{XY(20, 3), XY(19, 2).Add(size)}
		var opaque, seen Mask
		for c := range room.Grow(1).Coords() {
			opaque[c.Index()] = !room.Contains(c)
		}
		for from := range room.Coords() {
			for _, radius := range []int{0, 1, 8, 99} {
				Sight(from, radius, &opaque, &seen)
				for i, got := range seen {
					if want := room.Grow(1).Contains(At(i)) && from.Distance(At(i)) <= min(radius, MaxSight); got != want {
						t.Fatalf("room %v from %v radius %d: %v seen is %v", room, from, radius, At(i), got)
					}
				}
			}
		}
	}
}

func TestPillarCastsAShadow(t *testing.T) {
	for _, step := range Around {
		var opaque, seen Mask
		from := XY(40, 10)
		opaque[from.Add(step).Index()] = true
		Sight(from, 9, &opaque, &seen)
		for n := 1; n <= 6; n++ {
			if c := from.Add(step.Scale(n)); seen[c.Index()] != (n == 1) {
				t.Errorf("pillar at %v: %v seen is %v", step, c, n != 1)
			}
		}
	}
}

func TestSightIsTheSameInAMirror(t *testing.T) {
	for seed := range uint64(200) {
		opaque, from := rubble(seed, 15), At(int(seed)*31%Squares)
		var mirrored, seen, seenMirrored Mask
		for i := range opaque {
			mirrored[Squares-1-i] = opaque[i]
		}
		Sight(from, 15, opaque, &seen)
		Sight(At(Squares-1-from.Index()), 15, &mirrored, &seenMirrored)
		for i := range seen {
			if seen[i] != seenMirrored[Squares-1-i] {
				t.Fatalf("seed %d: %v differs", seed, At(i))
			}
		}
	}
}

func TestNothingIsSeenFromOffTheMap(t *testing.T) {
	seen := rubble(1, 100)
	Sight(XY(0, 5), 8, &Mask{}, seen)
	if *seen != (Mask{}) {
		t.Error("something is seen")
	}
}

func BenchmarkSight(b *testing.B) {
	var opaque, seen Mask
	for b.Loop() {
		Sight(XY(40, 10), 8, &opaque, &seen)
	}
}
