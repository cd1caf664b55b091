package api

import (
	"math"
	"unicode"

	"drl/engine"
	"drl/engine/gen"
	"drl/engine/grid"
	"drl/lua"
)

type tileDatum gen.Tile

var tileKind *lua.Kind

func (t *tileDatum) Kind() *lua.Kind { return tileKind }

// Ints lists the width, the height, the cells and any characters.
func (t *tileDatum) Ints() []int {
	n := append(make([]int, 0, 2+len(t.Cells)+len(t.Chars)), t.Size.X, t.Size.Y)
	for _, cell := range t.Cells {
		n = append(n, int(cell))
	}
	for _, char := range t.Chars {
		n = append(n, int(char))
	}
	return n
}

func restoreTile(n []int) (lua.Datum, bool) {
	if len(n) < 2 || n[0] < 1 || n[1] < 1 || n[0] > gen.MaxTileSquares/n[1] {
		return nil, false
	}
	t, squares := &tileDatum{Size: grid.XY(n[0], n[1])}, n[0]*n[1]
	for i, value := range n[2:] {
		switch {
		case value < 0 || value > unicode.MaxRune || i < squares && value > math.MaxUint16:
			return nil, false
		case i < squares:
			t.Cells = append(t.Cells, engine.CellID(value))
		default:
			t.Chars = append(t.Chars, rune(value))
		}
	}
	return t, len(t.Cells) == squares && (t.Chars == nil || len(t.Chars) == squares)
}

func (a *arg) tile() *gen.Tile { return (*gen.Tile)(datumOf[tileDatum](a.value)) }

func (c *call) giveTile(t *gen.Tile) { c.give(lua.NewUserData((*tileDatum)(t))) }

// wholeTile returns the receiver, paying for a pass over it.
func (c *call) wholeTile() *gen.Tile {
	c.charge(len(c.self.tile().Cells))
	return c.self.tile()
}

// tileSquare reads a square of the receiver, given as a coord or as x and y,
// and returns its index and the argument that follows it.
func (c *call) tileSquare() (index int, next lua.Value) {
	at, next := c.args[0].at, c.rest(1)
	if c.args[0].kind != kindCoord {
		at, next = grid.XY(c.args[0].n, c.as("y", c.rest(1), kindInt).n), c.rest(2)
	}
	t := c.self.tile()
	index, inside := t.Index(at)
	if !inside {
		c.fail("off-map", "(%d,%d) is off the tile, which runs from (1,1) to (%d,%d)", at.X, at.Y, t.Size.X, t.Size.Y)
	}
	return index, next
}

func (s *scope) mustKeepChars(t *gen.Tile) {
	if t.Chars == nil {
		s.fail("bad-argument", "the tile has not kept its characters; pass true as the third argument of generator.tile_new")
	}
}

func (c *call) expandTile() {
	counts := func(list *lua.Table) (n []int) {
		c.ipairs(list, func(_ int, count lua.Value) { n = append(n, c.as("each count", count, kindInt).n) })
		return n
	}
	xs := counts(c.args[0].table)
	ys := xs
	if c.args[1].given() {
		ys = counts(c.args[1].table)
	}
	if err := c.self.tile().Expand(xs, ys); err != nil {
		c.charge(gen.MaxTileSquares)
		c.fail("bad-argument", "%v", err)
	}
	c.wholeTile()
}

func init() {
	tileKind = lua.NewKind("tile", lua.NewMetatable("tile", map[string]func(*lua.State) int{
		"__index": func(L *lua.State) int {
			name, _ := L.Get(2).(lua.String)
			if method := methods["tile"][string(name)]; method != nil {
				return one(L, method)
			}
			return one(L, lua.Nil)
		},
	}), restoreTile)
	defineKind("tile", "a tile", func(_ *Runtime, v lua.Value) bool { return datumOf[tileDatum](v) != nil }, nil)

	bind("tile:clone() -> tile", "Makes a copy.", func(c *call) { c.giveTile(c.wholeTile().Clone()) })
	bind("tile:expand(xs: table, ys: table?)", "Repeats column i xs[i] times, and row j ys[j] times; ys defaults to xs.",
		(*call).expandTile)
	bind("tile:flip_random()", "Flips the tile in one of the three ways, or not at all.", func(c *call) {
		c.wholeTile().FlipRandom(&c.game.Rand)
	})
	bind("tile:flip_x()", "Mirrors the tile left to right.", func(c *call) { c.wholeTile().FlipX() })
	bind("tile:flip_xy()", "Mirrors the tile both ways.", func(c *call) { c.wholeTile().FlipXY() })
	bind("tile:flip_y()", "Mirrors the tile top to bottom.", func(c *call) { c.wholeTile().FlipY() })
	bind("tile:get_area() -> area", "The tile's own squares, from (1,1).", func(c *call) { c.giveArea(c.self.tile().Area()) })
	bind("tile:get_ascii(x: coord|int, y: int?) -> int", "The code of the character at a coord, or at x, y.", func(c *call) {
		c.mustKeepChars(c.self.tile())
		i, _ := c.tileSquare()
		c.giveInt(int(c.self.tile().Chars[i]))
	})
	bind("tile:get_size_coord() -> coord", "The width and height.", func(c *call) { c.giveCoord(c.self.tile().Size) })
	bind("tile:get_size_x() -> int", "The width.", func(c *call) { c.giveInt(c.self.tile().Size.X) })
	bind("tile:get_size_y() -> int", "The height.", func(c *call) { c.giveInt(c.self.tile().Size.Y) })
	bind("tile:raw_get(x: coord|int, y: int?) -> int", "The numeric id of the cell at a coord, or at x, y; 0 is transparent.",
		func(c *call) {
			i, _ := c.tileSquare()
			c.giveInt(int(c.self.tile().Cells[i]))
		})
	bind("tile:raw_set(x: coord|int, y: int|string, cell: int|string?)", "Sets the cell at a coord, or at x, y; 0 is transparent.",
		func(c *call) {
			i, value := c.tileSquare()
			var cell arg
			if value != lua.Number(0) {
				cell = c.as("cell", value, kindCellID)
			}
			c.self.tile().Cells[i] = cell.cell()
		})
	bind("tile:set_ascii(x: coord|int, y: int, code: int?)", "Sets the character at a coord, or at x, y, by its code.", func(c *call) {
		c.mustKeepChars(c.self.tile())
		i, value := c.tileSquare()
		code := c.as("code", value, kindInt).n
		if code < 0 || code > unicode.MaxRune {
			c.fail("bad-argument", "%d is not the code of a character", code)
		}
		c.self.tile().Chars[i] = rune(code)
	})
}
