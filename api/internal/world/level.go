package world

import (
	"drl/api/internal/decl"
	"drl/api/internal/host"
	"drl/api/internal/raw"
	"drl/api/internal/things"
	"drl/engine"
	"drl/engine/grid"
	"drl/lua"
)

// DataHolder returns the table whose data field is level.data.
func DataHolder(r *host.Runtime) *lua.Table {
	if proto := r.LookUp(host.Levels, lua.String(r.Game.Level.ID)); proto != nil {
		r.VM.Touch(proto)
		return proto
	}
	return r.Tables.LevelData
}

// LevelStyle returns the level's entry of generator.styles.
func LevelStyle(c *host.Call) *lua.Table { return StyleOf(c.Runtime, c.Game.Level.Style) }

// StyleOf falls back on the first style.
func StyleOf(r *host.Runtime, n int) *lua.Table {
	styles := raw.Table(r.Tables.Generator, "styles")
	if style, known := lua.At(styles, n).(*lua.Table); known {
		return style
	}
	return raw.OrEmpty(lua.At(styles, 1))
}

// RawStyleOf returns the raw style of an entry of generator.styles, or raises.
func RawStyleOf(c *host.Call, n int) uint8 {
	if lua.At(raw.Table(c.Tables.Generator, "styles"), n) == lua.Nil {
		c.NeedLater()
	}
	style, known := lua.At(raw.Table(c.Tables.Generator, "styles"), n).(*lua.Table)
	if !known {
		c.Fail("bad-argument", "generator.styles has no entry %d", n)
	}
	return uint8(raw.Limited(style, "style", raw.U8))
}

func isBeing(h *host.Handle) bool { return h.Being != nil }
func isItem(h *host.Handle) bool  { return h.Item != nil }

// rawSquare reads a coord, or x and y, and returns the index of the next argument.
func rawSquare(c *host.Call, first *host.Arg) (grid.Coord, int) {
	if first.Kind != host.KindInt {
		return first.At, 1
	}
	at := grid.XY(first.Int, c.As("y", c.Rest(1), host.KindInt).Int)
	c.MustBeOnMap(at)
	return at, 2
}

func declareLevelProperties(d *host.Builder) {
	number := func(name string, limits raw.Bounds, doc string, field func(*engine.Level) *int) {
		d.IntProperty("level."+name, limits, doc, func(c *host.Call, _ *host.Handle) *int { return field(&c.Game.Level) })
	}
	number("danger_level", raw.U16, "What random monsters and items are drawn for.", func(l *engine.Level) *int { return &l.Danger })
	number("name_number", raw.U16, "Shown after the name, unless 0.", func(l *engine.Level) *int { return &l.Number })
	number("status", raw.U16, "A number for the script's own use; a registered level starts at 0.", func(l *engine.Level) *int {
		return &l.Status
	})
	number("style", raw.U8, "An index into generator.styles; its floor is what destroyed cells become.", func(l *engine.Level) *int {
		return &l.Style
	})
	d.TextProperty("level.name", "What the status line shows.", func(c *host.Call, _ *host.Handle) *string { return &c.Game.Level.Name })
	d.TextProperty("level.feeling", "Text that the player can have repeated.", func(c *host.Call, _ *host.Handle) *string {
		return &c.Game.Level.Feeling
	})
	d.Property("level.id", "string", `The registered id, or "level" and the depth.`,
		func(c *host.Call, _ *host.Handle) lua.Value { return lua.String(c.Game.Level.ID) }, nil)
	d.Property("level.special_exit", "string", `The special level that this floor leads to, or "".`,
		func(c *host.Call, _ *host.Handle) lua.Value { return lua.String(c.Game.Level.SpecialExit) }, nil)
	d.Property("level.data", "table", "Free storage of this level's own; saves keep it.",
		func(c *host.Call, _ *host.Handle) lua.Value { return raw.EnsureTable(DataHolder(c.Runtime), "data") },
		func(c *host.Call, _ *host.Handle, v lua.Value) {
			DataHolder(c.Runtime).RawSetString("data", c.As("the value", v, host.KindTable).Table)
		})
	for _, v := range []struct {
		name string
		of   host.ViewID
		doc  string
	}{
		{"flags", host.LevelFlagsView, "flags[LF_…] reads and writes a boolean."},
		{"hp", host.HitPointsView, "hp[position] is a square's hit points, which entry sets from its cell."},
		{"light", host.LightsView, "light[coord][LF…] is a square's flag; light[area][LF…] and light[LF…] write many."},
		{"map", host.MapView, "map[position] reads a cell's id, and takes an id or a nid."},
	} {
		d.Property("level."+v.name, "table", v.doc, func(*host.Call, *host.Handle) lua.Value { return host.NewView(v.of) }, nil)
		// The level's own table has it too, which spares loops over the map a call for each square.
		d.SetUp(func(r *host.Runtime) { r.Tables.Level.Table.RawSetString(v.name, host.NewView(v.of)) })
	}
}

func declareLevel(d *host.Builder) {
	declareLevelProperties(d)
	d.Bind("level:beings() -> iterator", "Goes over the monsters, not the player, in the order of their placing.", func(c *host.Call) {
		c.Give(things.Iterate(things.InRange(c, grid.Coord{}, engine.MaxNumber, func(h *host.Handle) bool {
			return h.Being != nil && !h.Being.IsPlayer
		})))
	})
	host.Bind2(d, "level:beings_in_range(centre: point, range: int) -> iterator",
		"Goes over the beings within a distance, the player too, walls or not.", func(c *host.Call, centre grid.Coord, reach int) {
			c.Give(things.Iterate(things.InRange(c, centre, reach, isBeing)))
		})
	host.Bind3(d, "level:children_in_range(centre: point, range: int, entity: int?) -> iterator",
		"Goes over the ENTITY_BEINGs or ENTITY_ITEMs within a distance, or both.",
		func(c *host.Call, centre grid.Coord, reach, entity int) {
			c.Give(things.Iterate(things.InRange(c, centre, reach, func(h *host.Handle) bool {
				return isBeing(h) && entity != decl.EntityItem || isItem(h) && entity != decl.EntityBeing
			})))
		})
	d.Bind("level:items() -> iterator", "Goes over the items on the floor.", func(c *host.Call) {
		c.Give(things.Iterate(things.InRange(c, grid.Coord{}, engine.MaxNumber, isItem)))
	})
	host.Bind2(d, "level:items_in_range(centre: point, range: int) -> iterator", "Goes over the items on the floor within a distance.",
		func(c *host.Call, centre grid.Coord, reach int) {
			c.Give(things.Iterate(things.InRange(c, centre, reach, isItem)))
		})
	host.Bind2(d, "level:eye_contact(a: point, b: point) -> boolean", "Whether nothing that blocks sight lies between two squares.",
		func(c *host.Call, a, b grid.Coord) {
			c.Charge(20)
			c.GiveBool(c.Game.Level.EyeContact(a, b))
		})
	d.Bind("level:get_area() -> area", "The whole map.", func(c *host.Call) { c.GiveArea(grid.Full) })
	host.Bind1(d, "level:get_being(at: position) -> being?", "The being on a square, or nil.", func(c *host.Call, at grid.Coord) {
		c.GiveBeing(c.Game.Level.BeingAt(at))
	})
	host.Bind1(d, "level:get_item(at: position) -> item?", "The item on a square, or nil.", func(c *host.Call, at grid.Coord) {
		c.GiveItem(c.Game.Level.ItemAt(at))
	})
	host.Bind1(d, "level:is_corpse(at: position) -> boolean", "Whether a square's cell is a corpse.", func(c *host.Call, at grid.Coord) {
		cell := c.Game.Level.CellAt(at)
		c.GiveBool(cell.ID == "corpse" || cell.Is(engine.CFCorpse))
	})
	host.Bind2(d, "level:is_empty(at: point, flags?) -> boolean",
		"Whether a square has no being, item, block or stairs. It ignores flags: see generator.is_empty.",
		func(c *host.Call, at grid.Coord, _ lua.Value) {
			c.GiveBool(c.Game.Empty(at, engine.DefaultEmpty))
		})
	host.Bind1(d, "level:is_visible(at: point) -> boolean", "Whether a square is in the player's view.", func(c *host.Call, at grid.Coord) {
		c.GiveBool(c.Game.Level.Lit(at, engine.Visible))
	})

	host.Bind1(d, "level:get_cell(at: position) -> string", "The same as reading level.map.", func(c *host.Call, at grid.Coord) {
		c.Give(c.CellRead(at))
	})
	host.Bind2(d, "level:set_cell(at: position, cell: cell_id)", "The same as writing level.map.",
		func(c *host.Call, at grid.Coord, cell engine.CellID) {
			c.Game.Level.SetCell(at, cell)
		})
	host.Bind1(d, "level:get_hp(at: position) -> int", "The same as reading level.hp.", func(c *host.Call, at grid.Coord) {
		c.GiveInt(int(c.Game.Level.HP[at.Index()]))
	})
	host.Bind2(d, "level:set_hp(at: position, hp: int)", "The same as writing level.hp.", func(c *host.Call, at grid.Coord, hp float64) {
		c.Game.Level.HP[at.Index()] = uint8(raw.U8.Fit(hp))
	})
	host.Bind2(d, "level:get_light_flag(at: position, flag: light_flag) -> boolean", "The same as reading level.light.",
		func(c *host.Call, at grid.Coord, flag engine.Light) {
			c.GiveBool(c.Game.Level.Lit(at, flag))
		})
	host.Bind3(d, "level:set_light_flag(at: position, flag: light_flag, value: boolean)", "The same as writing level.light.",
		func(c *host.Call, at grid.Coord, flag engine.Light, value bool) {
			c.Game.Level.SetLight(at, flag, value)
		})
	host.Bind2(d, "level:raw_get_cell(at: position|int, y: int?) -> int", "The nid of the cell at a coord, or at x and y.",
		func(c *host.Call, where *host.Arg, _ int) {
			at, _ := rawSquare(c, where)
			c.GiveInt(int(c.Game.Level.Ground(at)))
		})
	host.Bind1(d, "level:raw_set_cell(at: position|int, ...)", "Sets the cell at a coord, or at x and y, to the nid that follows.",
		func(c *host.Call, where *host.Arg) {
			at, next := rawSquare(c, where)
			c.Game.Level.SetCell(at, engine.CellID(c.As("the cell", c.Rest(next), host.KindCellID).Int))
		})
	d.Ignored("level:play_sound(...)", "Does nothing: there is no sound.")
	d.Ignored("level:recalc_fluids()", decl.NoEffect)
}
