package generator

import (
	"math"
	"unicode"

	"drl/api/internal/host"
	"drl/api/internal/raw"
	"drl/engine"
	"drl/engine/gen"
	"drl/engine/grid"
	"drl/lua"
)

type tileDatum gen.Tile

var tileKind = lua.NewKind("tile", lua.NewMetatable("tile", map[string]func(*lua.State) int{
	"__index": func(L *lua.State) int {
		name, _ := L.Get(2).(lua.String)
		if method := host.RuntimeOf(L).API.Methods["tile"][string(name)]; method != nil {
			return raw.One(L, method)
		}
		return raw.One(L, lua.Nil)
	},
}), restoreTile)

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

func giveTile(c *host.Call, t *gen.Tile) { c.Give(lua.NewUserData((*tileDatum)(t))) }

// wholeTile returns a tile, paying for a pass over it.
func wholeTile(c *host.Call, t *gen.Tile) *gen.Tile {
	c.Charge(len(t.Cells))
	return t
}

// tileSquare reads a square of a tile, given as a coord or as x and y,
// and returns its index and the argument that follows it.
func tileSquare(c *host.Call, t *gen.Tile, x *host.Arg) (index int, next lua.Value) {
	at, next := x.At, c.Rest(1)
	if x.Kind != host.KindCoord {
		at, next = grid.XY(x.Int, c.As("y", c.Rest(1), host.KindInt).Int), c.Rest(2)
	}
	index, inside := t.Index(at)
	if !inside {
		c.Fail("off-map", "(%d,%d) is off the tile, which runs from (1,1) to (%d,%d)", at.X, at.Y, t.Size.X, t.Size.Y)
	}
	return index, next
}

func mustKeepChars(c *host.Call, t *gen.Tile) {
	if t.Chars == nil {
		c.Fail("bad-argument", "the tile has not kept its characters; pass true as the third argument of generator.tile_new")
	}
}

func expandTile(c *host.Call, t *gen.Tile, columns, rows *lua.Table) {
	counts := func(list *lua.Table) (n []int) {
		c.IPairs(list, func(_ int, count lua.Value) { n = append(n, c.As("each count", count, host.KindInt).Int) })
		return n
	}
	xs := counts(columns)
	ys := xs
	if rows != nil {
		ys = counts(rows)
	}
	if err := t.Expand(xs, ys); err != nil {
		c.Charge(gen.MaxTileSquares)
		c.Fail("bad-argument", "%v", err)
	}
	wholeTile(c, t)
}

var kindTile = &host.Kind{
	Name: "tile", Noun: "a tile",
	Accepts: func(_ *host.Runtime, v lua.Value) bool { return raw.DatumOf[tileDatum](v) != nil },
	Gives:   host.Gives(func(a *host.Arg) *gen.Tile { return (*gen.Tile)(raw.DatumOf[tileDatum](a.Value)) }),
}

func declareTiles(d *host.Builder) {
	host.Bind1(d, "tile:clone() -> tile", "Makes a copy.", func(c *host.Call, t *gen.Tile) { giveTile(c, wholeTile(c, t).Clone()) })
	host.Bind3(d, "tile:expand(xs: table, ys: table?)", "Repeats column i xs[i] times, and row j ys[j] times; ys defaults to xs.",
		expandTile)
	host.Bind1(d, "tile:flip_random()", "Flips the tile in one of the three ways, or not at all.", func(c *host.Call, t *gen.Tile) {
		wholeTile(c, t).FlipRandom(&c.Game.Rand)
	})
	host.Bind1(d, "tile:flip_x()", "Mirrors the tile left to right.", func(c *host.Call, t *gen.Tile) { wholeTile(c, t).FlipX() })
	host.Bind1(d, "tile:flip_xy()", "Mirrors the tile both ways.", func(c *host.Call, t *gen.Tile) { wholeTile(c, t).FlipXY() })
	host.Bind1(d, "tile:flip_y()", "Mirrors the tile top to bottom.", func(c *host.Call, t *gen.Tile) { wholeTile(c, t).FlipY() })
	host.Bind1(d, "tile:get_area() -> area", "The tile's own squares, from (1,1).", func(c *host.Call, t *gen.Tile) {
		c.GiveArea(t.Area())
	})
	host.Bind3(d, "tile:get_ascii(x: coord|int, y: int?) -> int", "The code of the character at a coord, or at x, y.",
		func(c *host.Call, t *gen.Tile, x *host.Arg, _ int) {
			mustKeepChars(c, t)
			i, _ := tileSquare(c, t, x)
			c.GiveInt(int(t.Chars[i]))
		})
	host.Bind1(d, "tile:get_size_coord() -> coord", "The width and height.", func(c *host.Call, t *gen.Tile) { c.GiveCoord(t.Size) })
	host.Bind1(d, "tile:get_size_x() -> int", "The width.", func(c *host.Call, t *gen.Tile) { c.GiveInt(t.Size.X) })
	host.Bind1(d, "tile:get_size_y() -> int", "The height.", func(c *host.Call, t *gen.Tile) { c.GiveInt(t.Size.Y) })
	host.Bind3(d, "tile:raw_get(x: coord|int, y: int?) -> int", "The numeric id of the cell at a coord, or at x, y; 0 is transparent.",
		func(c *host.Call, t *gen.Tile, x *host.Arg, _ int) {
			i, _ := tileSquare(c, t, x)
			c.GiveInt(int(t.Cells[i]))
		})
	host.Bind4(d, "tile:raw_set(x: coord|int, y: int|string, cell: int|string?)", "Sets the cell at a coord, or at x, y; 0 is transparent.",
		func(c *host.Call, t *gen.Tile, x *host.Arg, _, _ lua.Value) {
			i, value := tileSquare(c, t, x)
			var cell host.Arg
			if value != lua.Number(0) {
				cell = c.As("cell", value, host.KindCellID)
			}
			t.Cells[i] = cell.Cell()
		})
	host.Bind2(d, "tile:rotate(quarters: int = 1)", "Turns the tile clockwise; a negative count turns it back.",
		func(c *host.Call, t *gen.Tile, quarters int) { wholeTile(c, t).Rotate(quarters) })
	host.Bind4(d, "tile:set_ascii(x: coord|int, y: int, code: int?)", "Sets the character at a coord, or at x, y, by its code.",
		func(c *host.Call, t *gen.Tile, x *host.Arg, _, _ int) {
			mustKeepChars(c, t)
			i, value := tileSquare(c, t, x)
			code := c.As("code", value, host.KindInt).Int
			if code < 0 || code > unicode.MaxRune {
				c.Fail("bad-argument", "%d is not the code of a character", code)
			}
			t.Chars[i] = rune(code)
		})
}
