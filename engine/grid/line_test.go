package grid

import (
	"math"
	"testing"
)

func TestEyeContactStepsDiagonallyOnATie(t *testing.T) {
	var opaque Mask
	a, b := XY(5, 5), XY(7, 6)
	opaque[a.Index()], opaque[b.Index()], opaque[XY(6, 5).Index()] = true, true, true
	if !EyeContact(a, b, &opaque) || EyeContact(b, a, &opaque) {
		t.Error("the line from a should pass (6,6), and the one from b (6,5)")
	}
	if !EyeContact(a, a, &opaque) || EyeContact(a, XY(0, 5), &opaque) {
		t.Error("a square sees itself, and nothing off the map")
	}
}

// reaches walks a ray past its target and reports whether the way there was open.
func reaches(t *testing.T, from, to Coord, shift int, opaque *Mask) bool {
	t.Helper()
	ray, at, open := NewRay(from, to, shift, opaque), from, true
	size := to.Sub(from).Abs()
	long := max(size.X, size.Y)
	for step := 1; step <= 2*long; step++ {
		next := ray.Next()
		if at.Distance(next) != 1 || step == long && next != to {
			t.Fatalf("%v to %v: step %d goes from %v to %v", from, to, step, at, next)
		}
		at, open = next, open && (step >= long || !opaque[next.Index()])
	}
	return open
}

func TestRayPassesThroughItsTargetAndHitsWhatIsSeen(t *testing.T) {
	visible, missed := 0, 0
	for seed := range uint64(60) {
		opaque, from := rubble(seed, 12), XY(40, 10)
		var seen Mask
		Sight(from, 9, opaque, &seen)
		for to := range Square(from, 9).Coords() {
			if reaches(t, from, to, 0, opaque) != EyeContact(from, to, opaque) {
				t.Fatalf("seed %d: the plain ray to %v disagrees with eye contact", seed, to)
			}
			hit := reaches(t, from, to, ShotShift, opaque)
			if seen[to.Index()] && !opaque[to.Index()] {
				visible++
				if !hit {
					missed++
				}
			}
		}
	}
	// A beam can slip between two blockers where no shifted line does.
	if missed*200 > visible {
		t.Errorf("%d of %d visible squares cannot be hit", missed, visible)
	}
}

func TestRayDoesNotBendRoundAPillar(t *testing.T) {
	for _, step := range Around {
		var opaque Mask
		from := XY(40, 10)
		opaque[from.Add(step.Scale(2)).Index()] = true
		if reaches(t, from, from.Add(step.Scale(4)), ShotShift, &opaque) {
			t.Errorf("heading %v passes the pillar", step)
		}
	}
}

func TestRayTakesAnyTarget(t *testing.T) {
	from := XY(3, 3)
	for to, want := range map[Coord]Coord{from: from, {math.MaxInt32, 3}: {4, 3}, {-1e9, -1e9}: {2, 2}} {
		ray := NewRay(from, to, ShotShift, rubble(1, 100))
		if got := ray.Next(); got != want {
			t.Errorf("toward %v: %v, want %v", to, got, want)
		}
	}
}
