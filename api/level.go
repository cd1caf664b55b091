package api

import (
	"drl/engine"
	"drl/engine/grid"
	"drl/lua"
)

// dataHolder returns the table whose data field is level.data.
func (r *Runtime) dataHolder() *lua.Table {
	if proto := r.lookUp(levels, lua.String(r.game.Level.ID)); proto != nil {
		return proto
	}
	return r.tables.levelData
}

// style returns the level's entry of generator.styles.
func (s *scope) style() *lua.Table { return s.styleOf(s.game.Level.Style) }

// styleOf falls back on the first style.
func (r *Runtime) styleOf(n int) *lua.Table {
	styles := tableField(r.tables.generator, "styles")
	if style, known := lua.At(styles, n).(*lua.Table); known {
		return style
	}
	return orEmpty(lua.At(styles, 1))
}

// inRange lists the beings and then the items on the level within a distance.
func (s *scope) inRange(at grid.Coord, reach int, wanted func(*handle) bool) (list []lua.Value) {
	for _, child := range s.children(s.tables.level) {
		if h := s.handleOf(child); h != nil && h.thing().Pos.Distance(at) <= reach && wanted(h) {
			list = append(list, child)
		}
	}
	return list
}

func isBeing(h *handle) bool { return h.being != nil }
func isItem(h *handle) bool  { return h.item != nil }

// rawSquare reads a coord, or x and y, and returns the index of the next argument.
func (c *call) rawSquare() (grid.Coord, int) {
	if c.args[0].kind != kindInt {
		return c.args[0].at, 1
	}
	at := grid.XY(c.args[0].n, c.as("y", c.rest(1), kindInt).n)
	c.mustBeOnMap(at)
	return at, 2
}

func declareLevelProperties() {
	number := func(name string, limits bounds, doc string, field func(*engine.Level) *int) {
		declareInt("level."+name, limits, doc, func(s *scope, _ *handle) *int { return field(&s.game.Level) })
	}
	number("danger_level", u16, "What random monsters and items are drawn for.", func(l *engine.Level) *int { return &l.Danger })
	number("name_number", u16, "Shown after the name, unless 0.", func(l *engine.Level) *int { return &l.Number })
	number("status", u16, "A number for the script's own use; a registered level starts at 0.", func(l *engine.Level) *int {
		return &l.Status
	})
	number("style", u8, "An index into generator.styles; its floor is what destroyed cells become.", func(l *engine.Level) *int {
		return &l.Style
	})
	declareText("level.name", "What the status line shows.", func(s *scope, _ *handle) *string { return &s.game.Level.Name })
	declareText("level.feeling", "Text that the player can have repeated.", func(s *scope, _ *handle) *string {
		return &s.game.Level.Feeling
	})
	declare("level.id", "string", `The registered id, or "level" and the depth.`,
		func(s *scope, _ *handle) lua.Value { return lua.String(s.game.Level.ID) }, nil)
	declare("level.special_exit", "string", `The special level that this floor leads to, or "".`,
		func(s *scope, _ *handle) lua.Value { return lua.String(s.game.Level.SpecialExit) }, nil)
	declare("level.data", "table", "Free storage of this level's own; saves keep it.",
		func(s *scope, _ *handle) lua.Value { return ensureTable(s.dataHolder(), "data") },
		func(s *scope, _ *handle, v lua.Value) {
			s.dataHolder().RawSetString("data", s.as("the value", v, kindTable).table)
		})
	for _, v := range []struct {
		name string
		of   viewID
		doc  string
	}{
		{"flags", levelFlagsView, "flags[LF_…] reads and writes a boolean."},
		{"hp", hitPointsView, "hp[position] is a square's hit points, which entry sets from its cell."},
		{"light", lightsView, "light[coord][LF…] is a square's flag; light[area][LF…] and light[LF…] write many."},
		{"map", mapView, "map[position] reads a cell's id, and takes an id or a nid."},
	} {
		declare("level."+v.name, "table", v.doc, func(*scope, *handle) lua.Value { return newView(v.of) }, nil)
		// The level's own table has it too, which spares loops over the map a call for each square.
		setups = append(setups, func(r *Runtime) { r.tables.level.table.RawSetString(v.name, newView(v.of)) })
	}
}

func init() {
	declareLevelProperties()
	bind("level:beings() -> iterator", "Goes over the monsters, not the player, in the order of their placing.", func(c *call) {
		c.give(iterate(c.inRange(grid.Coord{}, engine.MaxNumber, func(h *handle) bool { return h.being != nil && !h.being.IsPlayer })))
	})
	bind("level:beings_in_range(centre: point, range: int) -> iterator",
		"Goes over the beings within a distance, the player too, walls or not.", func(c *call) {
			c.give(iterate(c.inRange(c.args[0].at, c.args[1].n, isBeing)))
		})
	bind("level:children_in_range(centre: point, range: int, entity: int?) -> iterator",
		"Goes over the ENTITY_BEINGs or ENTITY_ITEMs within a distance, or both.", func(c *call) {
			c.give(iterate(c.inRange(c.args[0].at, c.args[1].n, func(h *handle) bool {
				return isBeing(h) && c.args[2].n != entityItem || isItem(h) && c.args[2].n != entityBeing
			})))
		})
	bind("level:items() -> iterator", "Goes over the items on the floor.", func(c *call) {
		c.give(iterate(c.inRange(grid.Coord{}, engine.MaxNumber, isItem)))
	})
	bind("level:items_in_range(centre: point, range: int) -> iterator", "Goes over the items on the floor within a distance.",
		func(c *call) {
			c.give(iterate(c.inRange(c.args[0].at, c.args[1].n, isItem)))
		})
	bind("level:eye_contact(a: point, b: point) -> boolean", "Whether nothing that blocks sight lies between two squares.", func(c *call) {
		c.charge(20)
		c.giveBool(c.game.Level.EyeContact(c.args[0].at, c.args[1].at))
	})
	bind("level:get_area() -> area", "The whole map.", func(c *call) { c.giveArea(grid.Full) })
	bind("level:get_being(at: position) -> being?", "The being on a square, or nil.", func(c *call) {
		c.giveBeing(c.game.Level.BeingAt(c.args[0].at))
	})
	bind("level:get_item(at: position) -> item?", "The item on a square, or nil.", func(c *call) {
		c.giveItem(c.game.Level.ItemAt(c.args[0].at))
	})
	bind("level:is_corpse(at: position) -> boolean", "Whether a square's cell is a corpse.", func(c *call) {
		cell := c.game.Level.CellAt(c.args[0].at)
		c.giveBool(cell.ID == "corpse" || cell.Is(engine.CFCorpse))
	})
	bind("level:is_empty(at: point, flags?) -> boolean",
		"Whether a square has no being, item, block or stairs. It ignores flags: see generator.is_empty.", func(c *call) {
			c.giveBool(c.game.Empty(c.args[0].at, engine.DefaultEmpty))
		})
	bind("level:is_empty_area(area: area, flags: emptiness?) -> boolean", "Whether every square of an area is empty.", (*call).isEmptyArea)
	bind("level:is_visible(at: point) -> boolean", "Whether a square is in the player's view.", func(c *call) {
		c.giveBool(c.game.Level.Lit(c.args[0].at, engine.Visible))
	})

	bind("level:get_cell(at: position) -> string", "The same as reading level.map.", func(c *call) {
		c.give(c.cellValue(c.game.Level.Cell(c.args[0].at)))
	})
	bind("level:set_cell(at: position, cell: cell_id)", "The same as writing level.map.", func(c *call) {
		c.game.Level.SetCell(c.args[0].at, c.args[1].cell())
	})
	bind("level:get_hp(at: position) -> int", "The same as reading level.hp.", func(c *call) {
		c.giveInt(int(c.game.Level.HP[c.args[0].at.Index()]))
	})
	bind("level:set_hp(at: position, hp: int)", "The same as writing level.hp.", func(c *call) {
		c.game.Level.HP[c.args[0].at.Index()] = uint8(u8.fit(c.args[1].f))
	})
	bind("level:get_light_flag(at: position, flag: light_flag) -> boolean", "The same as reading level.light.", func(c *call) {
		c.giveBool(c.game.Level.Lit(c.args[0].at, c.args[1].light()))
	})
	bind("level:set_light_flag(at: position, flag: light_flag, value: boolean)", "The same as writing level.light.", func(c *call) {
		c.game.Level.SetLight(c.args[0].at, c.args[1].light(), c.args[2].truthy())
	})
	bind("level:raw_get_cell(at: position|int, y: int?) -> int", "The nid of the cell at a coord, or at x and y.", func(c *call) {
		at, _ := c.rawSquare()
		c.giveInt(int(c.game.Level.Cell(at)))
	})
	bind("level:raw_set_cell(at: position|int, ...)", "Sets the cell at a coord, or at x and y, to the nid that follows.", func(c *call) {
		at, next := c.rawSquare()
		c.game.Level.SetCell(at, engine.CellID(c.as("the cell", c.rest(next), kindCellID).n))
	})
	ignored("level:play_sound(...)", "Does nothing: there is no sound.")
	ignored("level:recalc_fluids()", noEffect)
}
