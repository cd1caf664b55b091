package api

import (
	"drl/engine"
	"drl/engine/grid"
	"drl/lua"
)

// kind is a type that a parameter can be declared with.
type kind struct {
	name string
	noun string // "a coord", for messages and docs
	// accepts tests a value's shape, and never raises.
	accepts func(r *Runtime, v lua.Value) bool
	// convert, if set, fills the arg from its value, and raises if an id is
	// unknown or a square is off the map.
	convert func(s *scope, a *arg)
}

var kinds = map[string]*kind{}

// kindNamed returns the kind of that name, which may be defined later.
func kindNamed(name string) *kind {
	if kinds[name] == nil {
		kinds[name] = &kind{name: name}
	}
	return kinds[name]
}

func defineKind(name, noun string, accepts func(*Runtime, lua.Value) bool, convert func(*scope, *arg)) {
	*kindNamed(name) = kind{name, noun, accepts, convert}
}

// Types returns what each parameter type takes, in words, by the type's name.
func Types() map[string]string {
	nouns := map[string]string{}
	for name, k := range kinds {
		nouns[name] = k.noun
	}
	return nouns
}

// The kinds that bodies convert table fields with.
var (
	kindInt       = kindNamed("int")
	kindNumber    = kindNamed("number")
	kindString    = kindNamed("string")
	kindTable     = kindNamed("table")
	kindFunction  = kindNamed("function")
	kindCoord     = kindNamed("coord")
	kindArea      = kindNamed("area")
	kindPosition  = kindNamed("position")
	kindBeing     = kindNamed("being")
	kindItem      = kindNamed("item")
	kindLevel     = kindNamed("level")
	kindCellID    = kindNamed("cell_id")
	kindCellIDs   = kindNamed("cell_ids")
	kindBeingID   = kindNamed("being_id")
	kindItemID    = kindNamed("item_id")
	kindEmptiness = kindNamed("emptiness")
	kindLight     = kindNamed("light_flag")
	kindFlag      = kindNamed("flag")
	kindFlags     = kindNamed("flags")
	kindResist    = kindNamed("resist")
)

func is[T lua.Value](_ *Runtime, v lua.Value) bool {
	_, ok := v.(T)
	return ok
}

func isNumeric(_ *Runtime, v lua.Value) bool {
	_, ok := lua.ToNumber(v)
	return ok
}

func isID(r *Runtime, v lua.Value) bool { return is[lua.String](r, v) || is[lua.Number](r, v) }

// isPlainTable is false for beings, items and the level.
func isPlainTable(_ *Runtime, v lua.Value) bool {
	t, ok := v.(*lua.Table)
	return ok && t.Metatable != objectMeta && t.Metatable != goneMeta
}

func isPosition(r *Runtime, v lua.Value) bool {
	return coordOf(v) != nil || r.handleOf(v).thing() != nil
}

func toInt(_ *scope, a *arg) {
	a.f, _ = lua.ToNumber(a.value)
	a.n = truncate(a.f)
}

func toTable(s *scope, a *arg) {
	a.value = s.readable(a.value)
	a.table = a.value.(*lua.Table)
}

func toPoint(s *scope, a *arg) {
	if at := coordOf(a.value); at != nil {
		a.at = *at
		return
	}
	toThing(s, a)
	a.at = a.thing().Pos
}

func toPosition(s *scope, a *arg) {
	toPoint(s, a)
	s.mustBeOnMap(a.at)
}

// toSpot takes a square just off the map too, as the drop search finds the map from there.
func toSpot(s *scope, a *arg) {
	toPoint(s, a)
	if !grid.Full.Grow(engine.DropReach).Contains(a.at) {
		s.mustBeOnMap(a.at)
	} else if !a.at.OnMap() {
		s.warn("off-map", "(%d,%d) is off the map, so the nearest free square is taken", a.at.X, a.at.Y)
	}
}

func (s *scope) mustBeOnMap(at grid.Coord) {
	if !at.OnMap() {
		s.fail("off-map", "(%d,%d) is off the map, which runs from (1,1) to (%d,%d)", at.X, at.Y, grid.Width, grid.Height)
	}
}

func toThing(s *scope, a *arg) {
	h := s.handleOf(a.value)
	a.being, a.item, a.table = h.being, h.item, h.table
}

// toEntry looks an id up, and sets the arg's table, id (s) and nid (n).
func toEntry(which registryID) func(*scope, *arg) {
	return func(s *scope, a *arg) {
		a.table = s.entry(which, a.value)
		a.s, a.n = stringField(a.table, "id"), intField(a.table, "nid")
	}
}

func toBit(group string, count int) func(*scope, *arg) {
	return func(s *scope, a *arg) {
		toInt(s, a)
		if a.n < 0 || a.n >= count {
			s.fail("bad-argument", "%d is not one of the %s", a.n, group)
		}
	}
}

func init() {
	anything := func(*Runtime, lua.Value) bool { return true }
	defineKind("any", "any value", anything, nil)
	defineKind("boolean", "true or false", anything, nil)
	defineKind("int", "a number", isNumeric, toInt)
	defineKind("number", "a number", isNumeric, toInt)
	defineKind("string", "a string", isID, func(s *scope, a *arg) { a.s = s.vm.ToString(a.value) })
	defineKind("table", "a table", isPlainTable, toTable)
	defineKind("function", "a function", is[*lua.Function], nil)

	isCoord := func(_ *Runtime, v lua.Value) bool { return coordOf(v) != nil }
	defineKind("coord", "a coord", isCoord, toPoint)
	defineKind("square", "a coord", isCoord, toPosition)
	defineKind("point", "a coord, a being or an item", isPosition, toPoint)
	defineKind("position", "a coord, a being or an item", isPosition, toPosition)
	defineKind("spot", "a coord, a being or an item", isPosition, toSpot)
	defineKind("area", "an area", func(_ *Runtime, v lua.Value) bool { return areaOf(v) != nil },
		func(_ *scope, a *arg) { a.area = *areaOf(a.value) })

	defineKind("thing", "a being or an item", func(r *Runtime, v lua.Value) bool { return r.handleOf(v).thing() != nil }, toThing)
	defineKind("game_object", "a being, an item or the level", func(r *Runtime, v lua.Value) bool { return r.handleOf(v) != nil }, toThing)
	defineKind("being", "a being", func(r *Runtime, v lua.Value) bool { h := r.handleOf(v); return h != nil && h.being != nil }, toThing)
	defineKind("item", "an item", func(r *Runtime, v lua.Value) bool { h := r.handleOf(v); return h != nil && h.item != nil }, toThing)
	defineKind("player", "the player", func(r *Runtime, v lua.Value) bool { return v == r.tables.player.table },
		func(s *scope, a *arg) { s.mustHaveStarted("player"); toThing(s, a) })
	defineKind("level", "the level", func(r *Runtime, v lua.Value) bool { return v == r.tables.level.table },
		func(s *scope, _ *arg) { s.mustHaveStarted("level") })

	defineKind("cell_id", "a cell id", isID, func(s *scope, a *arg) { a.n = int(s.cell(a.value)) })
	defineKind("cell_ids", "a cell id or a list of them", func(r *Runtime, v lua.Value) bool { return isID(r, v) || isPlainTable(r, v) },
		nil)
	defineKind("being_id", "a being id", isID, toEntry(beings))
	defineKind("item_id", "an item id", isID, toEntry(items))
	defineKind("level_id", "a level id", is[lua.String], toEntry(levels))
	defineKind("affect_id", "an affect id", isID, toEntry(affects))

	defineKind("flag", "a flag", is[lua.Number], toBit("flags", 256))
	defineKind("light_flag", "a light flag such as LFBLOOD", is[lua.Number], toBit("light flags, such as LFBLOOD", 32))
	defineKind("flags", "a list of flags", isPlainTable, toTable)
	defineKind("emptiness", "a list of EF_ flags", isPlainTable, func(s *scope, a *arg) {
		for _, flag := range members(a.value.(*lua.Table)) {
			bit := arg{value: s.as("each flag", flag, kindInt).value}
			toBit("EF_NO… flags", emptinessFlags)(s, &bit)
			a.n |= 1 << bit.n
		}
	})
}

// emptiness returns the flags of an "emptiness" argument; otherwise if it was
// left out, and the default ones for an empty list.
func (a *arg) emptiness(otherwise engine.Emptiness) engine.Emptiness {
	switch {
	case !a.given():
		return otherwise
	case a.n == 0:
		return engine.DefaultEmpty
	}
	return engine.Emptiness(a.n)
}

// light returns the flag of a "light_flag" argument.
func (a *arg) light() engine.Light { return 1 << a.n }

// cell returns the numeric id of a cell given by either id.
func (s *scope) cell(id lua.Value) engine.CellID {
	nid := intField(s.entry(cells, id), "nid")
	if nid <= 0 || nid >= len(s.game.Catalog.Cells) {
		s.fail("unknown-cell", "cell %s was not made by register_cell", s.vm.ToString(id))
	}
	return engine.CellID(nid)
}

// cells returns the cells of a "cell_ids" argument: one id, a list or a set.
func (s *scope) cells(a *arg) []engine.CellID {
	list, isList := s.readable(a.value).(*lua.Table)
	if !isList {
		if !a.given() {
			return nil
		}
		return []engine.CellID{s.cell(a.value)}
	}
	ids := []engine.CellID{}
	for _, value := range members(list) {
		s.charge(10)
		id := s.as("each cell", value, kindCellID)
		ids = append(ids, id.cell())
	}
	return ids
}

// flagSet reads a list of flags, or a set of them; nil is the empty set.
func (s *scope) flagSet(t *lua.Table) (set engine.Flags) {
	if t == nil {
		return set
	}
	for _, flag := range members(t) {
		set.Set(engine.Flag(s.as("each flag", flag, kindFlag).n), true)
	}
	return set
}
