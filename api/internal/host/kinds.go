package host

import (
	"drl/api/internal/decl"
	"drl/api/internal/raw"
	"drl/engine"
	"drl/engine/grid"
	"drl/lua"
)

// Kind is a type that a parameter can be declared with.
type Kind struct {
	Name string
	Noun string // "a coord", for messages and docs
	// Accepts tests a value's shape, and never raises.
	Accepts func(r *Runtime, v lua.Value) bool
	// Convert, if set, fills the arg from its value, and raises if an id is
	// unknown or a square is off the map.
	Convert func(c *Call, a *Arg)
	// Gives lists the Go types that a body can take it as, besides lua.Value and *Arg.
	// A method whose receiver's kind has none, as there is only one of it, is not passed that.
	Gives []Reader
}

// The kinds that bodies convert table fields with, or tell alternatives apart by.
var (
	KindInt       = &Kind{"int", "a number", isNumeric, toInt, asNumber}
	KindNumber    = &Kind{"number", "a number", isNumeric, toInt, asNumber}
	KindString    = &Kind{"string", "a string", isID, toText, asText}
	KindTable     = &Kind{"table", "a table", (*Runtime).IsPlainTable, toTable, asTable}
	KindFunction  = &Kind{"function", "a function", is[*lua.Function], nil, asFunction}
	KindCoord     = &Kind{"coord", "a coord", isCoord, toPoint, asCoord}
	KindPosition  = &Kind{"position", "a coord, a being or an item", isPosition, toPosition, asPoint}
	KindArea      = &Kind{"area", "an area", isArea, toArea, asArea}
	KindBeing     = &Kind{"being", "a being", (*Runtime).isBeing, toThing, asBeing}
	KindItem      = &Kind{"item", "an item", (*Runtime).isItem, toThing, asItem}
	kindLevel     = &Kind{"level", "the level", (*Runtime).isLevel, toLevel, nil}
	KindCellID    = &Kind{"cell_id", "a cell id", isID, toCell, asCell}
	KindCellIDs   = &Kind{"cell_ids", "a cell id or a list of them", isIDOrList, nil, nil}
	KindBeingID   = &Kind{"being_id", "a being id", isID, toEntry(Beings), asEntry}
	KindItemID    = &Kind{"item_id", "an item id", isID, toEntry(Items), asEntry}
	kindFlag      = &Kind{"flag", "a flag", is[lua.Number], toBit("flags", 256), asNumber}
	KindFlags     = &Kind{"flags", "a list of flags", (*Runtime).IsPlainTable, toTable, asTable}
	KindLight     = &Kind{"light_flag", "a light flag such as LFBLOOD", is[lua.Number], toBit("light flags, such as LFBLOOD", 32), asLight}
	KindEmptiness = &Kind{"emptiness", "a list of EF_ flags", (*Runtime).IsPlainTable, toEmptiness, asEmptiness}
	KindResist    = &Kind{"resist", "an object's resist", IsView(ResistView), toViewCopy, asTable}
)

// commonKinds are those that every set may use.
var commonKinds = []*Kind{
	KindInt, KindNumber, KindString, KindTable, KindFunction, KindCoord, KindPosition, KindArea, KindBeing, KindItem, kindLevel,
	KindCellID, KindCellIDs, KindBeingID, KindItemID, kindFlag, KindFlags, KindLight, KindEmptiness, KindResist,
	{"any", "any value", isAnything, nil, nil},
	{"boolean", "true or false", isAnything, nil, asBool},
	{"square", "a coord", isCoord, toPosition, asCoord},
	{"point", "a coord, a being or an item", isPosition, toPoint, asPoint},
	{"spot", "a coord, a being or an item", isPosition, toSpot, asPoint},
	{"thing", "a being or an item", (*Runtime).isThing, toThing, asObject},
	{"game_object", "a being, an item or the level", (*Runtime).isObject, toThing, asObject},
	{"player", "the player", (*Runtime).isPlayer, toPlayer, nil},
	{"level_id", "a level id", is[lua.String], toEntry(Levels), asEntry},
	{"affect_id", "an affect id", isID, toEntry(Affects), asEntry},
	{"perk_id", "a perk id", isID, toEntry(Perks), asEntry},
}

func isAnything(*Runtime, lua.Value) bool     { return true }
func isCoord(_ *Runtime, v lua.Value) bool    { return CoordOf(v) != nil }
func isArea(_ *Runtime, v lua.Value) bool     { return AreaOf(v) != nil }
func isIDOrList(r *Runtime, v lua.Value) bool { return raw.IsID(v) || r.IsPlainTable(v) }

func (r *Runtime) isObject(v lua.Value) bool { return r.HandleOf(v) != nil }
func (r *Runtime) isThing(v lua.Value) bool  { return r.HandleOf(v).Thing() != nil }
func (r *Runtime) isBeing(v lua.Value) bool  { h := r.HandleOf(v); return h != nil && h.Being != nil }
func (r *Runtime) isItem(v lua.Value) bool   { h := r.HandleOf(v); return h != nil && h.Item != nil }
func (r *Runtime) isPlayer(v lua.Value) bool { return v == r.Tables.Player.Table }
func (r *Runtime) isLevel(v lua.Value) bool  { return v == r.Tables.Level.Table }

func is[T lua.Value](_ *Runtime, v lua.Value) bool { return raw.Is[T](v) }

func isNumeric(_ *Runtime, v lua.Value) bool {
	_, ok := lua.ToNumber(v)
	return ok
}

func isID(r *Runtime, v lua.Value) bool { return raw.IsID(v) }

// IsPlainTable is false for beings, items and the level.
func (r *Runtime) IsPlainTable(v lua.Value) bool {
	t, ok := v.(*lua.Table)
	return ok && t.Metatable != r.API.objectMeta && t.Metatable != r.API.GoneMeta
}

func isPosition(r *Runtime, v lua.Value) bool {
	return CoordOf(v) != nil || r.HandleOf(v).Thing() != nil
}

func toInt(_ *Call, a *Arg) {
	a.Number, _ = lua.ToNumber(a.Value)
	a.Int = raw.Truncate(a.Number)
}

func toTable(c *Call, a *Arg) {
	a.Value = c.Readable(a.Value)
	a.Table = a.Value.(*lua.Table)
}

func toPoint(c *Call, a *Arg) {
	if at := CoordOf(a.Value); at != nil {
		a.At = *at
		return
	}
	toThing(c, a)
	a.At = a.Thing().Pos
}

func toPosition(c *Call, a *Arg) {
	toPoint(c, a)
	c.MustBeOnMap(a.At)
}

// toSpot takes a square just off the map too, as the drop search finds the map from there.
func toSpot(c *Call, a *Arg) {
	toPoint(c, a)
	if !grid.Full.Grow(engine.DropReach).Contains(a.At) {
		c.MustBeOnMap(a.At)
	} else if !a.At.OnMap() {
		c.Warn("off-map", "(%d,%d) is off the map, so the nearest free square is taken", a.At.X, a.At.Y)
	}
}

// MustBeOnMap raises for a square that is not.
func (c *Call) MustBeOnMap(at grid.Coord) {
	if !at.OnMap() {
		c.Fail("off-map", "(%d,%d) is off the map, which runs from (1,1) to (%d,%d)", at.X, at.Y, grid.Width, grid.Height)
	}
}

func toThing(c *Call, a *Arg) {
	h := c.HandleOf(a.Value)
	c.MustBeHere(h)
	a.Being, a.Item, a.Table, a.handle = h.Being, h.Item, h.Table, h
}

// toEntry looks an id up, and sets the arg's Table to the prototype, Text to its id and Int to its nid.
func toEntry(which RegistryID) func(*Call, *Arg) {
	return func(c *Call, a *Arg) {
		a.Table = c.Entry(which, a.Value)
		a.Text, a.Int = raw.String(a.Table, "id"), raw.Int(a.Table, "nid")
	}
}

func toBit(group string, count int) func(*Call, *Arg) {
	return func(c *Call, a *Arg) {
		toInt(c, a)
		if a.Int < 0 || a.Int >= count {
			c.Fail("bad-argument", "%d is not one of the %s", a.Int, group)
		}
	}
}

func toText(c *Call, a *Arg)  { a.Text = c.VM.ToString(a.Value) }
func toArea(_ *Call, a *Arg)  { a.Area = *AreaOf(a.Value) }
func toCell(c *Call, a *Arg)  { a.Int = int(c.Cell(a.Value)) }
func toLevel(c *Call, _ *Arg) { c.MustHaveStarted("level") }

// toViewCopy is for scripts that take an object's resist for a table.
func toViewCopy(c *Call, a *Arg) { a.Table = c.CopyView(raw.DatumOf[View](a.Value)) }

func toPlayer(c *Call, a *Arg) {
	c.MustHaveStarted("player")
	toThing(c, a)
}

func toEmptiness(c *Call, a *Arg) {
	for _, flag := range raw.Members(a.Value.(*lua.Table)) {
		bit := Arg{Value: c.As("each flag", flag, KindInt).Value}
		toBit("EF_NO… flags", decl.EmptinessFlags)(c, &bit)
		a.Int |= 1 << bit.Int
	}
}

// Emptiness returns the flags of an "emptiness" argument; otherwise if it was
// left out, and the default ones for an empty list.
func (a *Arg) Emptiness(otherwise engine.Emptiness) engine.Emptiness {
	switch {
	case !a.Given():
		return otherwise
	case a.Int == 0:
		return engine.DefaultEmpty
	}
	return engine.Emptiness(a.Int)
}

// Light returns the flag of a "light_flag" argument.
func (a *Arg) Light() engine.Light { return 1 << a.Int }

// Cell returns the numeric id of a cell given by either id.
func (c *Call) Cell(id lua.Value) engine.CellID {
	nid := raw.Int(c.Entry(Cells, id), "nid")
	if nid <= 0 || nid >= len(c.Game.Catalog.Cells) {
		c.Fail("unknown-cell", "cell %s was not made by register_cell", c.VM.ToString(id))
	}
	return engine.CellID(nid)
}

// Cells returns the cells of a "cell_ids" argument: one id, a list or a set; nil if it was left out.
func (c *Call) Cells(v lua.Value) []engine.CellID {
	list, isList := c.Readable(v).(*lua.Table)
	if !isList {
		if v == lua.Nil {
			return nil
		}
		return []engine.CellID{c.Cell(v)}
	}
	ids := []engine.CellID{}
	for _, value := range raw.Members(list) {
		c.Charge(10)
		id := c.As("each cell", value, KindCellID)
		ids = append(ids, id.Cell())
	}
	return ids
}

// FlagSet reads a list of flags, or a set of them; nil is the empty set.
func (c *Call) FlagSet(t *lua.Table) (set engine.Flags) {
	if t == nil {
		return set
	}
	for _, flag := range raw.Members(t) {
		set.Set(engine.Flag(c.As("each flag", flag, kindFlag).Int), true)
	}
	return set
}
