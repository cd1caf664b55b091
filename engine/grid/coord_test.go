package grid

import (
	"slices"
	"testing"
)

func TestIndexNumbersTheMapInReadingOrder(t *testing.T) {
	next := 0
	for c := range Full.Grow(1).Coords() {
		if c.OnMap() != Full.Contains(c) {
			t.Fatalf("%v: OnMap is %v", c, c.OnMap())
		}
		if c.OnMap() {
			if c.Index() != next || At(next) != c {
				t.Fatalf("%v has index %d, want %d", c, c.Index(), next)
			}
			next++
		}
	}
}

func TestDistanceAndSmoothedStep(t *testing.T) {
	for _, c := range []struct {
		offset, step Coord
		distance     int
	}{
		{XY(0, 0), XY(0, 0), 0}, {XY(1, -1), XY(1, -1), 1}, {XY(-2, 1), XY(-1, 0), 2},
		{XY(19, 10), XY(1, 0), 24}, {XY(18, 10), XY(1, 1), 23}, {XY(3, -7), XY(0, -1), 8},
	} {
		from := XY(5, 5)
		to := from.Add(c.offset)
		if from.Distance(to) != c.distance || from.Toward(to) != c.step {
			t.Errorf("%+v: got distance %d, step %v", c, from.Distance(to), from.Toward(to))
		}
	}
}

func TestAreaClipsClampsAndWalks(t *testing.T) {
	area := Square(XY(1, 1), 1)
	want := []Coord{{1, 1}, {2, 1}, {1, 2}, {2, 2}}
	if got := slices.Collect(area.Clip().Coords()); !slices.Equal(got, want) {
		t.Errorf("clipped to %v", got)
	}
	if area.Dim() != XY(3, 3) || area.Clamp(XY(9, -9)) != XY(2, 0) {
		t.Errorf("Dim %v, Clamp %v", area.Dim(), area.Clamp(XY(9, -9)))
	}
	if area.IsEdge(XY(1, 1)) || !area.IsEdge(XY(2, 1)) || area.IsEdge(XY(3, 1)) {
		t.Error("IsEdge is wrong")
	}
	if off := Square(XY(-5, 3), 1).Clip(); off.Proper() || len(slices.Collect(off.Coords())) != 0 {
		t.Errorf("%v should be empty", off)
	}
}
