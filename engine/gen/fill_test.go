package gen

import (
	"slices"
	"testing"

	"drl/engine/dice"
	"drl/engine/grid"
)

func TestFills(t *testing.T) {
	s := drawn(".~..|.ab.|.ca.")
	FillEdges(s, '#', map[CellID]CellID{'~': 'P'})
	Transmute(s, box(0, 0, 2, 9), Cells{'a', 'c'}, 'x')
	s.expect(t, xy(1, 1), "#P##|#xb.|#xa.")
	s.expect(t, xy(77, 19), ".#|##")
	FillPattern(s, box(0, 1, 4, 3), true, Cells{'1', '2', '3'}, Cells{'x', 'y'})
	s.expect(t, xy(1, 1), "2312#|yxyx.|2312.")
	FillPattern(s, box(1, 1, 2, 3), false, Cells{'a', 'b'}, nil)
	s.expect(t, xy(1, 1), "aa1|bby|aa1")
}

func TestScatterCountsAttempts(t *testing.T) {
	s, r := drawn("a.|.a"), &dice.Rand{}
	Scatter(s, r, box(1, 1, 2, 2), Cells{'.'}, 'x', 50)
	s.expect(t, xy(1, 1), "ax.|xa.")
	Scatter(s, r, grid.Full, Cells{'a'}, 'y', 2)
	if s.count(grid.Full, 'y') != 0 {
		t.Error("two attempts found a rare cell")
	}
}

func TestSearches(t *testing.T) {
	s, r := drawn(".a.a|a#..|..b."), &dice.Rand{}
	isA, want := Holding(s, Cells{'a'}), []grid.Coord{xy(2, 1), xy(4, 1), xy(1, 2)}
	var got []grid.Coord
	for c, ok := Find(grid.Full, isA); ok; c, ok = FindAfter(grid.Full, c, isA) {
		got = append(got, c)
	}
	if !slices.Equal(got, want) {
		t.Errorf("found %v", got)
	}
	tally := map[grid.Coord]int{}
	for range 300 {
		exhaustive, _ := FindRandom(r, grid.Full, isA)
		sampled, _ := FindRandom(r, box(-99, -99, 5, 5), isA)
		tally[exhaustive]++
		tally[sampled]++
		if i, j := RollPair(r, 3); i == j || max(i, j) > 2 {
			t.Fatalf("rolled the pair %d, %d", i, j)
		}
	}
	if len(tally) != 3 || min(tally[want[0]], tally[want[1]], tally[want[2]]) < 160 {
		t.Errorf("drew %v", tally)
	}
	if _, ok := FindRandom(r, grid.Full, isA.And(grid.Inner.Contains)); ok {
		t.Error("found what is not there")
	}
	if c, _ := RandomSquare(drawn("aaaa|aaba|aaa."), r, Cells{'a', 'b'}); c != xy(2, 2) {
		t.Errorf("RandomSquare gave %v", c)
	}
}

func TestNeighbourhoods(t *testing.T) {
	s, a := drawn("aa.a|a#.c|..b."), Cells{'a'}
	got := []int{Around(s, xy(1, 1), a, 1), Around(s, xy(2, 2), a, 2), CrossAround(s, xy(2, 2), a)}
	if !slices.Equal(got, []int{2, 4, 2}) {
		t.Errorf("counted %v", got)
	}
	if !Scan(s, box(1, 1, 2, 1), a) || Scan(s, box(0, 1, 2, 1), a) || Scan(s, box(1, 1, 2, 2), a) {
		t.Error("Scan is wrong")
	}
	right, left := Endpoints(s, xy(3, 2), true, Cells{'.'})
	below, above := Endpoints(s, xy(3, 2), false, Cells{'.'})
	if got := (Cells{right, left, below, above}); !slices.Equal(got, Cells{'c', '#', 'b', 0}) {
		t.Errorf("endpoints %v", got)
	}
}
