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

func tile(a *host.Arg) *gen.Tile { return (*gen.Tile)(raw.DatumOf[tileDatum](a.Value)) }

func giveTile(c *host.Call, t *gen.Tile) { c.Give(lua.NewUserData((*tileDatum)(t))) }

// wholeTile returns the receiver, paying for a pass over it.
func wholeTile(c *host.Call) *gen.Tile {
	c.Charge(len(tile(&c.Self).Cells))
	return tile(&c.Self)
}

// tileSquare reads a square of the receiver, given as a coord or as x and y,
// and returns its index and the argument that follows it.
func tileSquare(c *host.Call) (index int, next lua.Value) {
	at, next := c.Args[0].At, c.Rest(1)
	if c.Args[0].Kind != host.KindCoord {
		at, next = grid.XY(c.Args[0].Int, c.As("y", c.Rest(1), host.KindInt).Int), c.Rest(2)
	}
	t := tile(&c.Self)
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

func expandTile(c *host.Call) {
	counts := func(list *lua.Table) (n []int) {
		c.IPairs(list, func(_ int, count lua.Value) { n = append(n, c.As("each count", count, host.KindInt).Int) })
		return n
	}
	xs := counts(c.Args[0].Table)
	ys := xs
	if c.Args[1].Given() {
		ys = counts(c.Args[1].Table)
	}
	if err := tile(&c.Self).Expand(xs, ys); err != nil {
		c.Charge(gen.MaxTileSquares)
		c.Fail("bad-argument", "%v", err)
	}
	wholeTile(c)
}

var kindTile = &host.Kind{
	Name: "tile", Noun: "a tile", Accepts: func(_ *host.Runtime, v lua.Value) bool { return raw.DatumOf[tileDatum](v) != nil }, Convert: nil,
}

func declareTiles(d *host.Builder) {
	d.Bind("tile:clone() -> tile", "Makes a copy.", func(c *host.Call) { giveTile(c, wholeTile(c).Clone()) })
	d.Bind("tile:expand(xs: table, ys: table?)", "Repeats column i xs[i] times, and row j ys[j] times; ys defaults to xs.",
		expandTile)
	d.Bind("tile:flip_random()", "Flips the tile in one of the three ways, or not at all.", func(c *host.Call) {
		wholeTile(c).FlipRandom(&c.Game.Rand)
	})
	d.Bind("tile:flip_x()", "Mirrors the tile left to right.", func(c *host.Call) { wholeTile(c).FlipX() })
	d.Bind("tile:flip_xy()", "Mirrors the tile both ways.", func(c *host.Call) { wholeTile(c).FlipXY() })
	d.Bind("tile:flip_y()", "Mirrors the tile top to bottom.", func(c *host.Call) { wholeTile(c).FlipY() })
	d.Bind("tile:get_area() -> area", "The tile's own squares, from (1,1).", func(c *host.Call) { c.GiveArea(tile(&c.Self).Area()) })
	d.Bind("tile:get_ascii(x: coord|int, y: int?) -> int", "The code of the character at a coord, or at x, y.", func(c *host.Call) {
		mustKeepChars(c, tile(&c.Self))
		i, _ := tileSquare(c)
		c.GiveInt(int(tile(&c.Self).Chars[i]))
	})
	d.Bind("tile:get_size_coord() -> coord", "The width and height.", func(c *host.Call) { c.GiveCoord(tile(&c.Self).Size) })
	d.Bind("tile:get_size_x() -> int", "The width.", func(c *host.Call) { c.GiveInt(tile(&c.Self).Size.X) })
	d.Bind("tile:get_size_y() -> int", "The height.", func(c *host.Call) { c.GiveInt(tile(&c.Self).Size.Y) })
	d.Bind("tile:raw_get(x: coord|int, y: int?) -> int", "The numeric id of the cell at a coord, or at x, y; 0 is transparent.",
		func(c *host.Call) {
			i, _ := tileSquare(c)
			c.GiveInt(int(tile(&c.Self).Cells[i]))
		})
	d.Bind("tile:raw_set(x: coord|int, y: int|string, cell: int|string?)", "Sets the cell at a coord, or at x, y; 0 is transparent.",
		func(c *host.Call) {
			i, value := tileSquare(c)
			var cell host.Arg
			if value != lua.Number(0) {
				cell = c.As("cell", value, host.KindCellID)
			}
			tile(&c.Self).Cells[i] = cell.Cell()
		})
	d.Bind("tile:set_ascii(x: coord|int, y: int, code: int?)", "Sets the character at a coord, or at x, y, by its code.", func(c *host.Call) {
		mustKeepChars(c, tile(&c.Self))
		i, value := tileSquare(c)
		code := c.As("code", value, host.KindInt).Int
		if code < 0 || code > unicode.MaxRune {
			c.Fail("bad-argument", "%d is not the code of a character", code)
		}
		tile(&c.Self).Chars[i] = rune(code)
	})
}
