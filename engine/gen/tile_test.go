package gen

import (
	"math"
	"reflect"
	"strings"
	"testing"

	"drl/engine/dice"
	"drl/engine/grid"
)

func TestMapStringsIgnoreBlanks(t *testing.T) {
	got, err := ParseTile("\r\n\t a b\xfa \r\n  cde\t\r\n \x1a", Bytes)
	if err != nil || got.Size != xy(3, 2) || string(got.Chars) != "ab\u00facde" {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestMapErrorsSayWhere(t *testing.T) {
	for source, want := range map[string]string{
		" \n ":                        "row 1, column 1: the map is empty",
		"\n###\n##\n":                 "row 2, column 3: the row is 2 squares wide, but the first is 3",
		"##\n \r\n##":                 "row 2, column 1: blank line",
		"##\n#·":                      "a square is one byte",
		"###\n##x":                    `row 2, column 3: character "x" is not in the translation table`,
		strings.Repeat("##\n", 40000): "at most 65536 squares",
	} {
		tile, err := ParseTile(source, Bytes)
		if err == nil {
			err = tile.Translate(func(char rune) (CellID, bool) { return 1, char == '#' })
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.20q gives %v, want %s", source, err, want)
		}
	}
}

func TestFlips(t *testing.T) {
	source := tileOf("abc|def")
	for want, flip := range map[string]func(*Tile){"cba|fed": (*Tile).FlipX, "def|abc": (*Tile).FlipY, "fed|cba": (*Tile).FlipXY} {
		got := source.Clone()
		flip(got)
		if !reflect.DeepEqual(got, tileOf(want)) {
			t.Errorf("got %s, want %s", string(got.Chars), want)
		}
	}
	r, seen := &dice.Rand{}, map[string]bool{}
	for range 40 {
		got := source.Clone()
		got.FlipRandom(r)
		seen[string(got.Chars)] = true
	}
	if i, ok := source.Index(xy(1, 2)); len(seen) != 4 || i != 3 || !ok {
		t.Errorf("flips %v, index %d", seen, i)
	}
}

func TestExpand(t *testing.T) {
	tile, s := tileOf("a_|cd"), drawn(".")
	if tile.Expand([]int{1, 1}, []int{1, 1}) == nil {
		t.Error("expanded a tile with characters")
	}
	tile.Chars = nil
	for _, counts := range [][]int{{1}, {0, 0}, {-1, 3}, {300, 1}, {1, math.MaxInt}} {
		if tile.Expand(counts, counts) == nil {
			t.Errorf("expanded by %v", counts)
		}
	}
	if err := tile.Expand([]int{1, 3}, []int{2, 1, 9}); err != nil {
		t.Fatal(err)
	}
	s.stamp(tile, xy(1, 1))
	s.expect(t, xy(1, 1), "a....|a....|cddd.|.....")
}

func TestSquaresStayOnTheMap(t *testing.T) {
	got := map[grid.Coord]rune{}
	for c, char := range tileOf("ab|cd").Squares(xy(0, 1)) {
		got[c] = char
	}
	if !reflect.DeepEqual(got, map[grid.Coord]rune{xy(1, 1): 'b', xy(1, 2): 'd'}) {
		t.Errorf("got %v", got)
	}
}

func TestSymmetryQuad(t *testing.T) {
	s := drawn(".")
	SymmetryQuad(tileOf("ab|cd"), s.stamp)
	s.expect(t, xy(2, 2), "ab|cd")
	s.expect(t, xy(76, 2), "ba|dc")
	s.expect(t, xy(76, 18), "dc|ba")
	s.expect(t, xy(2, 18), "cd|ab")
}

func TestScatterPutCountsSuccesses(t *testing.T) {
	s, r, floor := drawn("#.."), &dice.Rand{}, Cells{'.'}
	if n := ScatterPut(s, r, box(1, 1, 2, 1), tileOf("ab"), floor, 5, s.stamp); n != 1 {
		t.Errorf("stamped %d where one fits", n)
	}
	s.expect(t, xy(1, 1), "#ab.")
	ScatterPut(s, r, grid.Full, tileOf("xx|xx"), floor, 30, s.stamp)
	if s.count(grid.Full, 'x') != 120 {
		t.Errorf("covered %d squares", s.count(grid.Full, 'x'))
	}
}

func TestProtoMapStartsAtTwiceItsCorner(t *testing.T) {
	s, key := drawn("."), map[rune][]*Tile{'1': {tileOf("aa")}, '2': {tileOf("b|b")}}
	if err := ProtoMap(&dice.Rand{}, xy(2, 1), tileOf("12|21"), key, s.stamp); err != nil {
		t.Fatal(err)
	}
	s.expect(t, xy(4, 2), "aab|..b|baa|b..")
	err := ProtoMap(&dice.Rand{}, xy(2, 1), tileOf("13"), key, nil)
	if err == nil || err.Error() != `map row 1, column 2: character "3" is not in the key` {
		t.Errorf("got %v", err)
	}
}
