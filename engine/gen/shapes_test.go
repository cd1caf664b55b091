package gen

import (
	"slices"
	"testing"

	"drl/engine/dice"
	"drl/engine/grid"
)

func forSeeds(test func(r *dice.Rand)) {
	for seed := range uint64(30) {
		test(&dice.Rand{State: seed})
	}
}

// joined reports whether all squares that hold the cell can be walked to from c.
func (s *sheet) joined(c grid.Coord, cell CellID) bool {
	match := Holding(s, Cells{cell})
	reached := Reachable(c, match)
	return All(grid.Full, func(at grid.Coord) bool { return !match(at) || reached[at.Index()] })
}

func TestWalks(t *testing.T) {
	s, r := drawn("...|.#."), &dice.Rand{}
	walk := Walk{Area: box(1, 1, 3, 2), Steps: 200, Cell: '~', Ignore: Cells{'#'}, StopAtEdge: true}
	walk.From(s, r, xy(9, 9))
	s.expect(t, xy(1, 1), "...|.#.")
	walk.StopAtEdge = false
	walk.Repeat(s, r, 1)
	s.expect(t, xy(1, 1), "~~~.|~#~.|....")
	forSeeds(func(r *dice.Rand) {
		s := drawn("..|.~")
		Walk{Area: grid.Inner, Steps: 20, Cell: '~'}.Continue(s, r, 20, Cells{'~'}, Cells{'.'})
		if s.count(grid.Inner, '~') < 40 || !s.joined(xy(2, 2), '~') {
			t.Error("continued walks should make one large cave")
		}
	})
}

func TestBlobKeepsItsDistance(t *testing.T) {
	s := drawn("......#|......#|......#|......#|#######")
	Blob(s, &dice.Rand{}, xy(3, 2), 1000, '~', '.')
	s.expect(t, xy(1, 1), "......#|.~~~~.#|.~~~~.#|......#")
}

func TestPlottedLinesStop(t *testing.T) {
	s := drawn(".#.....")
	PlotLines(s, xy(4, 1), box(1, 1, 6, 1), true, '-', Cells{'#'})
	PlotLine(s, xy(2, 3), false, '!', Cells{'#'})
	s.expect(t, xy(1, 1), ".#-.--.|.!.....|.!.....")
	s.expect(t, xy(2, 20), "!")
}

func TestMazeKeepsToItsLatticeAndStaysConnected(t *testing.T) {
	forSeeds(func(r *dice.Rand) {
		s, area := drawn("."), box(1, 1, 77, 19)
		Maze{area, '.', '#', 2, 300, 2, 6}.Draw(s, r)
		offLattice := func(c grid.Coord) bool { return c.X%2 == 0 && c.Y%2 == 0 || !area.Contains(c) }
		if _, stray := Find(grid.Full, Holding(s, Cells{'#'}).And(offLattice)); stray || s.count(area, '#') < 200 || !s.joined(xy(2, 2), '.') {
			t.Errorf("%d walls, stray %v", s.count(area, '#'), stray)
		}
	})
}

func TestWarehouseBoxesStandFree(t *testing.T) {
	plain, special := 0, 0
	forSeeds(func(r *dice.Rand) {
		s := drawn(".")
		Warehouse{grid.Full, '.', Cells{'#'}, 3, 50, Cells{'$'}, 50}.Draw(s, r)
		plain, special = plain+s.count(grid.Full, '#'), special+s.count(grid.Full, '$')
		Transmute(s, grid.Full, Cells{'$'}, '#')
		for _, crate := range ReadRooms(s, grid.Full, '#') {
			if crate.Dim() != xy(3, 3) || s.count(crate.Grow(1), '.') != 16 {
				t.Errorf("box %v", crate)
			}
		}
	})
	if share := 100 * special / (plain + special); share < 20 || share > 30 {
		t.Errorf("%d%% are special, want a quarter", share)
	}
}

func TestRiversCrossTheMapUnderABridge(t *testing.T) {
	forSeeds(func(r *dice.Rand) {
		s := drawn(".")
		River{'~', 3, '='}.Horizontal(s, r)
		top, _ := Find(box(1, 1, 1, 20), Holding(s, Cells{'~'}))
		if top.Y < 9 || top.Y > 14 || s.count(box(1, 1, 1, 20), '~') != 3 || s.count(box(9, 1, 69, 20), '=') == 0 {
			t.Errorf("horizontal river from %v", top)
		}
		s = drawn(".")
		River{'~', 4, '='}.Vertical(s, r, 30)
		s.expect(t, xy(30, 1), ".~~~~.")
		if s.count(grid.Full, '~') != 72 || s.count(box(1, 4, 78, 18), '=') != 8 {
			t.Error("a vertical river should be 4 by 20, two rows of it bridge")
		}
		s = drawn(".")
		River{Cell: '~', Width: 1}.Through(s, r, xy(40, 9))
		if s.Cell(xy(40, 9)) != '~' || s.count(grid.Full, '~') != 20 || !s.joined(xy(40, 9), '~') {
			t.Error("the river should run unbroken through its square")
		}
	})
}

func TestRoomsAreFoundByTheirCorners(t *testing.T) {
	s := drawn("#########...|#...#...#.##|#...##+##.##|#...+.#.#.##|#########...")
	want := []grid.Area{box(1, 1, 5, 5), box(5, 1, 9, 3), box(5, 3, 7, 5), box(7, 3, 9, 5)}
	if got := Rooms(s, Cells{'#', '+'}); !slices.Equal(got, want) {
		t.Errorf("Rooms gives %v", got)
	}
	want = []grid.Area{want[0], want[1], box(11, 2, 12, 4)}
	if got := ReadRooms(s, grid.Full, '#'); !slices.Equal(got, want) {
		t.Errorf("ReadRooms gives %v", got)
	}
}

func TestConnectCarvesTheCheapestWay(t *testing.T) {
	for _, c := range []struct {
		before, after string
		connected     bool
	}{
		{"XXXXXXX|X.#~#.X|X.#.#.X|X.....X|XXXXXXX", "XXXXXXX|X.#~#.X|X.#.#.X|X.....X|XXXXXXX", true},
		{"XXXXXXX|X.###.X|X.~.#.X|X.##~.X|XXXXXXX", "XXXXXXX|X.###.X|X.=.,.X|X.##~.X|XXXXXXX", true},
		{"X#####X|X.#X#.X|XXXXXXX", "X#####X|X.#X#.X|XXXXXXX", false},
	} {
		s := drawn(c.before)
		got := Connect(s, xy(2, 2), xy(6, 2), func(at grid.Coord) (int, CellID) {
			switch s.Cell(at) {
			case '#':
				return 3, ','
			case '~':
				return 1, '='
			case 'X':
				return Forbidden, 0
			}
			return Safe, 0
		})
		s.expect(t, xy(1, 1), c.after)
		if reached := Reachable(xy(2, 2), Holding(s, Cells{'.', ',', '='})); got != c.connected || reached[xy(6, 2).Index()] != got {
			t.Errorf("%s: connected is %v", c.before, got)
		}
	}
}
