package api

import (
	"drl/engine"
	"drl/engine/grid"
	"drl/lua"
)

// handle ties a being, an item or the level to the one table that scripts know
// it by. The level's has neither being nor item; nor has the player's until a
// game starts.
type handle struct {
	table *lua.Table
	proto *lua.Table
	props *lua.Table // the added properties; nil until there is one
	being *engine.Being
	item  *engine.Item

	creating bool // its OnCreate hooks are running
}

// thing returns nil for the level and for a nil handle.
func (h *handle) thing() *engine.Thing {
	switch {
	case h == nil:
	case h.being != nil:
		return &h.being.Thing
	case h.item != nil:
		return &h.item.Thing
	}
	return nil
}

func (h *handle) added(key lua.Value) lua.Value {
	if h.props == nil {
		return lua.Nil
	}
	return h.props.RawGet(key)
}

func (h *handle) addedTable() *lua.Table {
	if h.props == nil {
		h.props = lua.NewTable(0, 0)
	}
	return h.props
}

func (h *handle) propsValue() lua.Value {
	if h.props == nil {
		return lua.Nil
	}
	return h.props
}

func (r *Runtime) newHandle() *handle { return r.adopt(lua.NewTable(0, 0)) }

func (r *Runtime) adopt(table *lua.Table) *handle {
	table.Metatable = objectMeta
	r.byTable[table] = &handle{table: table}
	return r.byTable[table]
}

// handleOf returns nil for what is not an existing being, item or the level.
func (r *Runtime) handleOf(v lua.Value) *handle {
	if t, ok := v.(*lua.Table); ok && t.Metatable == objectMeta {
		return r.byTable[t]
	}
	return nil
}

func (r *Runtime) valueOf(uid engine.UID) lua.Value {
	if h := r.handles[uid]; h != nil {
		return h.table
	}
	return lua.Nil
}

func (r *Runtime) beingValue(b *engine.Being) lua.Value {
	if b == nil {
		return lua.Nil
	}
	return r.valueOf(b.UID)
}

func (r *Runtime) itemValue(it *engine.Item) lua.Value {
	if it == nil {
		return lua.Nil
	}
	return r.valueOf(it.UID)
}

// Thing returns the being or the item that a script's value stands for; both
// are nil if it is neither.
func (r *Runtime) Thing(v lua.Value) (*engine.Being, *engine.Item) {
	if h := r.handleOf(v); h != nil {
		return h.being, h.item
	}
	return nil, nil
}

// Target returns the square that a script's coord, being or item stands for.
func (r *Runtime) Target(v lua.Value) (grid.Coord, bool) {
	if t := r.handleOf(v).thing(); t != nil {
		return t.Pos, true
	} else if at := coordOf(v); at != nil {
		return *at, true
	}
	return grid.Coord{}, false
}

func (s scripts) Forget(uid engine.UID) {
	if h := s.handles[uid]; h != nil {
		delete(s.handles, uid)
		delete(s.byTable, h.table)
		h.markGone()
	}
}

func (h *handle) markGone() {
	if h.props != nil { // they are the script's own, and outlive the object
		for key, value := range lua.Pairs(h.props) {
			h.table.RawSet(key, value)
		}
	}
	lua.SetAt(h.table, 1, lua.String(h.thing().ID)) // for the error message
	h.table.Metatable = goneMeta
}

func (s *scope) failIfGone(v lua.Value) {
	if t := orEmpty(v); t.Metatable == goneMeta {
		s.fail("gone-object", "this %s no longer exists; test its __ptr before using it", s.vm.ToString(lua.At(t, 1)))
	} else if t == s.tables.player.table {
		s.mustHaveStarted("player")
	}
}

func init() {
	bind("uids.count() -> int", "How many beings and items exist.", func(c *call) { c.giveInt(c.game.Population()) })
	bind("uids.exists(uid: int) -> boolean", "Whether the being or item with that uid exists.", func(c *call) {
		c.giveBool(c.handles[engine.UID(c.args[0].n)] != nil)
	})
	bind("uids.get(uid: int) -> thing?", "The being or item with that uid, or nil.", func(c *call) {
		c.give(c.valueOf(engine.UID(c.args[0].n)))
	})
}
