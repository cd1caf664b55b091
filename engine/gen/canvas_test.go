package gen

import (
	"math"
	"strings"
	"testing"

	"drl/engine/dice"
	"drl/engine/grid"
)

var xy = grid.XY

func box(ax, ay, bx, by int) grid.Area { return grid.Area{A: xy(ax, ay), B: xy(bx, by)} }

// sheet is a canvas whose cells are characters. It panics off the map.
type sheet [grid.Height][grid.Width]CellID

func (s *sheet) Cell(c grid.Coord) CellID          { return s[c.Y-1][c.X-1] }
func (s *sheet) SetCell(c grid.Coord, cell CellID) { s[c.Y-1][c.X-1] = cell }
func (s *sheet) stamp(t *Tile, corner grid.Coord)  { t.Place(s, corner) }

// tileOf reads rows that are separated by "|"; "_" is transparent.
func tileOf(rows string) *Tile {
	t, err := ParseTile(strings.ReplaceAll(rows, "|", "\n"), Bytes)
	if err != nil {
		panic(err)
	}
	_ = t.Translate(func(char rune) (CellID, bool) {
		if char == '_' {
			return 0, true
		}
		return CellID(char), true
	})
	return t
}

// drawn returns a map of '.' with the rows in its top left corner.
func drawn(rows string) *sheet {
	s := new(sheet)
	Fill(s, grid.Full, '.')
	tileOf(rows).Place(s, xy(1, 1))
	return s
}

func (s *sheet) count(area grid.Area, cell CellID) (n int) {
	for range Each(area, Holding(s, Cells{cell})) {
		n++
	}
	return n
}

func (s *sheet) expect(t *testing.T, corner grid.Coord, rows string) {
	t.Helper()
	got := []byte(rows)
	size := tileOf(rows).Size
	for c := range box(0, 0, size.X-1, size.Y-1).Coords() {
		got[c.Y*(size.X+1)+c.X] = byte(s.Cell(corner.Add(c)))
	}
	if string(got) != rows {
		t.Errorf("at %v: got %s, want %s", corner, got, rows)
	}
}

func TestNothingLeavesTheMap(t *testing.T) {
	r := &dice.Rand{State: 1}
	numbers := []int{math.MinInt32, -3, 0, 1, 2, 5, 19, 20, 21, 77, 78, 79, math.MaxInt32}
	n := func() int { return numbers[r.Below(len(numbers))] }
	for range 1000 {
		s, c, area, floor := drawn("#"), xy(n(), n()), box(n(), n(), n(), n()), Cells{'.'}
		Maze{area, '.', '#', n(), 5, n(), n()}.Draw(s, r)
		Warehouse{area, '.', Cells{'#'}, n(), 5, nil, n()}.Draw(s, r)
		ScatterPut(s, r, area, tileOf("ab"), floor, 1, s.stamp)
		Blob(s, r, c, 9, '~', '.')
		Scatter(s, r, area, floor, '#', 5)
		walk := Walk{area, 9, '~', floor, r.OneIn(2)}
		walk.From(s, r, c)
		walk.Continue(s, r, 2, floor, floor)
		PlotLine(s, c, r.OneIn(2), '#', nil)
		River{'~', n(), '='}.Horizontal(s, r)
		River{'~', n(), '='}.Through(s, r, c)
		Around(s, c, floor, n())
		Endpoints(s, c, r.OneIn(2), floor)
		ReadRooms(s, area, '~')
		FillPattern(s, area, r.OneIn(2), Cells{1, 2, 3}, floor)
		tileOf("ab|cd").Place(s, c)
		if found, ok := FindAfter(area, c, nil); ok && !(found.OnMap() && area.Contains(found)) {
			t.Fatalf("found %v in %v", found, area)
		}
	}
}
