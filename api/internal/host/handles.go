package host

import (
	"drl/api/internal/raw"
	"drl/engine"
	"drl/engine/grid"
	"drl/lua"
)

// Handle ties a being, an item or the level to the one table that scripts know
// it by. The level's has neither being nor item; nor has the player's until a
// game starts.
type Handle struct {
	Table *lua.Table
	Proto *lua.Table
	Props *lua.Table // the added properties; nil until there is one
	Being *engine.Being
	Item  *engine.Item
	Away  *engine.AwayLevel // its level, if the player has left that; it must not be changed then

	Creating bool // its OnCreate hooks are running
	Habits   Habits
}

// Habits is what a being's AI came to when its tables were last read; see [lua.VM.Age].
type Habits struct {
	Age             int
	Type, State     string
	Decide, Wounded func(*engine.Game, *engine.Being) // the stock routines, where no script has replaced them
	ActsItself      bool                              // a script's OnAction stands for its AI
}

// Thing returns nil for the level and for a nil handle.
func (h *Handle) Thing() *engine.Thing {
	switch {
	case h == nil:
	case h.Being != nil:
		return &h.Being.Thing
	case h.Item != nil:
		return &h.Item.Thing
	}
	return nil
}

// Added returns an added property, or lua.Nil.
func (h *Handle) Added(key lua.Value) lua.Value {
	if h.Props == nil {
		return lua.Nil
	}
	return h.Props.RawGet(key)
}

// AddedTable returns the added properties, making their table if need be.
func (h *Handle) AddedTable() *lua.Table {
	if h.Props == nil {
		h.Props = lua.NewTable(0, 0)
	}
	return h.Props
}

// PropsValue returns the table of added properties, or lua.Nil.
func (h *Handle) PropsValue() lua.Value {
	if h.Props == nil {
		return lua.Nil
	}
	return h.Props
}

// NewHandle returns the handle of an object that is about to be made.
func (r *Runtime) NewHandle() *Handle { return r.adopt(lua.NewTable(0, 0)) }

func (r *Runtime) adopt(table *lua.Table) *Handle {
	table.Metatable = r.API.objectMeta
	r.byTable[table] = &Handle{Table: table}
	return r.byTable[table]
}

// HandleOf returns nil for what is not an existing being, item or the level.
func (r *Runtime) HandleOf(v lua.Value) *Handle {
	if t, ok := v.(*lua.Table); ok && t.Metatable == r.API.objectMeta {
		if h := r.lately.seen; h != nil && h.Table == t {
			return h
		} else if h = r.byTable[t]; h != nil {
			r.lately.seen = h
			return h
		}
		return r.awayIndex().byTable[t]
	}
	return nil
}

// lately spares the maps of handles the look-ups of each action. It is emptied when a handle leaves them.
type lately struct {
	seen  *Handle
	byUID [256]struct {
		uid engine.UID
		*Handle
	}
}

// Here returns the handle of a being or an item that is not away, or nil.
func (r *Runtime) Here(uid engine.UID) *Handle {
	h := &r.lately.byUID[uint8(uid)]
	if h.uid != uid || h.Handle == nil {
		h.uid, h.Handle = uid, r.Handles[uid]
	}
	return h.Handle
}

func (r *Runtime) dropHandle(uid engine.UID, h *Handle) {
	delete(r.Handles, uid)
	delete(r.byTable, h.Table)
	r.lately.seen, r.lately.byUID[uint8(uid)].Handle = nil, nil
}

// ValueOf returns the being or item with a uid as scripts know it, or lua.Nil.
func (r *Runtime) ValueOf(uid engine.UID) lua.Value {
	if h := r.HandleWith(uid); h != nil {
		return h.Table
	}
	return lua.Nil
}

// BeingValue is [Runtime.ValueOf] for a being that may be nil.
func (r *Runtime) BeingValue(b *engine.Being) lua.Value {
	if b == nil {
		return lua.Nil
	}
	return r.ValueOf(b.UID)
}

// ItemValue is [Runtime.ValueOf] for an item that may be nil.
func (r *Runtime) ItemValue(it *engine.Item) lua.Value {
	if it == nil {
		return lua.Nil
	}
	return r.ValueOf(it.UID)
}

// ProtoOf returns the prototype that a being or an item was made from; an empty table once that is gone.
func (r *Runtime) ProtoOf(t *engine.Thing) *lua.Table {
	if h := r.HandleWith(t.UID); h != nil {
		return h.Proto
	}
	return raw.Empty
}

// Thing returns the being or the item that a script's value stands for; both
// are nil if it is neither, or is away.
func (r *Runtime) Thing(v lua.Value) (*engine.Being, *engine.Item) {
	if h := r.HandleOf(v); h != nil && h.Away == nil {
		return h.Being, h.Item
	}
	return nil, nil
}

// Target returns the square that a script's coord, being or item stands for.
func (r *Runtime) Target(v lua.Value) (grid.Coord, bool) {
	if t := r.HandleOf(v).Thing(); t != nil {
		return t.Pos, true
	} else if at := CoordOf(v); at != nil {
		return *at, true
	}
	return grid.Coord{}, false
}

// Forget lets go of a being or an item that no longer exists.
func (r *Runtime) Forget(uid engine.UID) {
	if h := r.Handles[uid]; h != nil {
		r.dropHandle(uid, h)
		r.markGone(h)
	}
}

func (r *Runtime) markGone(h *Handle) {
	if h.Props != nil { // they are the script's own, and outlive the object
		for key, value := range lua.Pairs(h.Props) {
			h.Table.RawSet(key, value)
		}
	}
	lua.SetAt(h.Table, 1, lua.String(h.Thing().ID)) // for the error message
	h.Table.Metatable = r.API.GoneMeta
}

func (c *Call) failIfGone(v lua.Value) {
	if t := raw.OrEmpty(v); t.Metatable == c.API.GoneMeta {
		c.Fail("gone-object", "this %s no longer exists; test its __ptr before using it", c.VM.ToString(lua.At(t, 1)))
	} else if t == c.Tables.Player.Table {
		c.MustHaveStarted("player")
	}
}
