package api

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"drl/engine"
	"drl/engine/text"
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

// objectMeta serves what exists, and goneMeta what has been destroyed.
var objectMeta, goneMeta *lua.Table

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

func (s scripts) Forget(uid engine.UID) {
	if h := s.handles[uid]; h != nil {
		delete(s.handles, uid)
		delete(s.byTable, h.table)
		if h.props != nil { // they are the script's own, and outlive the object
			for key, value := range lua.Pairs(h.props) {
				h.table.RawSet(key, value)
			}
		}
		lua.SetAt(h.table, 1, lua.String(h.thing().ID)) // for the error message
		h.table.Metatable = goneMeta
	}
}

func (s *scope) failIfGone(v lua.Value) {
	if t := orEmpty(v); t.Metatable == goneMeta {
		s.fail("gone-object", "this %s no longer exists; test its __ptr before using it", s.vm.ToString(lua.At(t, 1)))
	} else if t == s.tables.player.table {
		s.mustHaveStarted("player")
	}
}

// property is a built-in property of an object.
type property struct {
	name string
	get  func(s *scope, h *handle) lua.Value
	set  func(s *scope, h *handle, v lua.Value) // nil if it is read-only
}

// properties holds them by owner and name.
var properties = map[string]map[string]*property{"thing": {}, "being": {}, "player": {}, "item": {}, "level": {}}

// heirs lists the owners that have an owner's properties too.
var heirs = map[string][]string{"thing": {"being", "player", "item"}, "being": {"player"}}

// declare adds the property "owner.name".
func declare(fullName, typ, doc string, get func(*scope, *handle) lua.Value, set func(*scope, *handle, lua.Value)) {
	owner, name, _ := strings.Cut(fullName, ".")
	propertyEntries = append(propertyEntries, Entry{Kind: PropertyEntry, Owner: owner, Name: name, Type: typ, Doc: doc, ReadOnly: set == nil})
	for _, holder := range append([]string{owner}, heirs[owner]...) {
		properties[holder][name] = &property{fullName, get, set}
	}
}

// bounds are the least and the most that a numeric property holds.
type bounds struct{ lo, hi int }

var (
	u8     = bounds{0, 255}
	s8     = bounds{-128, 127}
	u16    = bounds{0, 65535}
	s16    = bounds{-32768, 32767}
	anyInt = bounds{-engine.MaxNumber, engine.MaxNumber}
)

func (b bounds) fit(f float64) int { return min(max(engine.Round(f), b.lo), b.hi) }

// number reads a value that is being assigned.
func (s *scope) number(v lua.Value) float64 {
	if n, isNumber := v.(lua.Number); isNumber {
		return float64(n)
	}
	return s.as("the value", v, kindNumber).f
}

// declareInt adds a writable whole number: a write is rounded and clamped.
func declareInt[T ~int](fullName string, limits bounds, doc string, field func(*scope, *handle) *T) {
	declare(fullName, "int", doc,
		func(s *scope, h *handle) lua.Value { return lua.Int(int(*field(s, h))) },
		func(s *scope, h *handle, v lua.Value) {
			*field(s, h) = T(limits.fit(s.number(v)))
		})
}

// declareText adds a writable string.
func declareText(fullName, doc string, field func(*scope, *handle) *string) {
	declare(fullName, "string", doc,
		func(s *scope, h *handle) lua.Value { return lua.String(*field(s, h)) },
		func(s *scope, h *handle, v lua.Value) { *field(s, h) = shortened(s.as("the value", v, kindString).s) })
}

// class is where an object's built-in names are found.
type class struct {
	name       string
	properties map[string]*property
	methods    map[string]*lua.Function // those that no script table holds
}

var levelClass, playerClass, beingClass, itemClass class

// classOf also returns the table that holds the object's other methods.
func (r *Runtime) classOf(h *handle) (*class, *lua.Table) {
	switch {
	case h.item != nil:
		return &itemClass, r.tables.item
	case h == r.tables.player:
		return &playerClass, r.tables.being
	case h.being != nil:
		return &beingClass, r.tables.being
	}
	return &levelClass, emptyTable
}

func (r *Runtime) method(h *handle, name string) lua.Value {
	class, table := r.classOf(h)
	if fn := class.methods[name]; fn != nil {
		return fn
	}
	if fn := table.RawGetString(name); fn != lua.Nil {
		return fn
	}
	if h.thing() != nil {
		if fn := tableField(r.vm.Globals(), "thing").RawGetString(name); fn != lua.Nil {
			return fn
		}
	}
	if fn := tableField(r.vm.Globals(), "game_object").RawGetString(name); fn != lua.Nil {
		return fn
	}
	if fn := methods["game_object"][name]; fn != nil {
		return fn
	}
	return lua.Nil
}

// builtIn finds a property whatever its letter case, or raises: with the advice,
// if no name is near.
func (s *scope) builtIn(h *handle, name, advice string) *property {
	class, table := s.classOf(h)
	p := class.properties[name]
	if p == nil {
		p = class.properties[strings.ToLower(name)]
	}
	if s.game.Hero() == nil && h.thing() == nil {
		s.mustHaveStarted(class.name)
	}
	if p == nil {
		message, owners := "the "+class.name+" has no property or method "+quoted(name), []string{class.name + "."}
		if t := h.thing(); t != nil && h != s.tables.player {
			message = "the " + class.name + " " + quoted(t.ID) + " has no property or method " + quoted(name)
		}
		if class == &beingClass && (playerClass.properties[name] != nil || playerClass.methods[name] != nil) {
			s.fail("unknown-property", "%s: only the player has", message)
		}
		known := slices.Concat(slices.Collect(maps.Keys(class.properties)), slices.Collect(maps.Keys(class.methods)),
			stringKeys(table), stringKeys(orEmpty(h.propsValue())))
		s.charge(20 * len(known))
		s.unknownName(lua.Position{}, "unknown-property", message, name, cmp.Or(text.DidYouMean(name, known), advice), append(owners, "thing.")...)
	}
	s.what = p.name
	return p
}

func (h *handle) propsValue() lua.Value {
	if h.props == nil {
		return lua.Nil
	}
	return h.props
}

// get reads an added property, a method or a built-in property.
func (s *scope) get(h *handle, key lua.Value) lua.Value {
	if v := h.added(key); v != lua.Nil {
		return v
	}
	name, _ := key.(lua.String)
	class, _ := s.classOf(h)
	if p := class.properties[string(name)]; p != nil && s.game.Hero() != nil {
		return p.get(s, h)
	}
	if v := s.method(h, string(name)); v != lua.Nil {
		return v
	}
	if v := mindProperty(h.being, string(name)); v != lua.Nil {
		return v
	}
	return s.builtIn(h, s.vm.ToString(key), "").get(s, h)
}

func (s *scope) set(h *handle, key, v lua.Value) {
	if h.added(key) != lua.Nil {
		s.addProperty(h, key, v)
		return
	}
	name := s.vm.ToString(key)
	class, _ := s.classOf(h)
	if p := class.properties[name]; p != nil && p.set != nil && s.game.Hero() != nil {
		s.what = p.name
		p.set(s, h, v)
		return
	} else if p == nil {
		if mindProperty(h.being, name) != lua.Nil {
			s.addProperty(h, key, v)
			return
		}
		// What an object has from its class table can be replaced, a method only by a
		// method. The level and the player, having no class table, can be given new ones.
		inherited := s.method(h, name)
		isField := inherited != lua.Nil && !is[*lua.Function](nil, inherited)
		if isField || is[*lua.Function](nil, v) && (h == s.tables.level || h == s.tables.player || inherited != lua.Nil) {
			h.table.RawSetString(name, v)
			return
		}
	}
	p := s.builtIn(h, name, "; create it with add_property")
	if p.set == nil {
		s.fail("read-only", "it is read-only")
	}
	p.set(s, h, v)
}

func (s *scope) addProperty(h *handle, key, v lua.Value) {
	if v != lua.Nil && h.table.RawGet(key) != lua.Nil {
		h.table.RawSet(key, lua.Nil) // it would be found first
	}
	if name, isName := key.(lua.String); isName && s.setMindProperty(h.being, string(name), v) {
		v = lua.Nil
		if h.props == nil {
			return
		}
	}
	s.L.RawSet(h.addedTable(), key, v)
}

func init() {
	for _, name := range []string{"level", "player"} {
		methods[name] = orMap(methods[name])
	}
	levelClass = class{"level", properties["level"], methods["level"]}
	playerClass = class{"player", properties["player"], methods["player"]}
	beingClass = class{"being", properties["being"], nil}
	itemClass = class{"item", properties["item"], nil}

	objectMeta = lua.NewMetatable("object", map[string]func(*lua.State) int{
		"__index": func(L *lua.State) int {
			s := Of(L).scopeFor(L)
			return one(L, s.get(s.object(L.Get(1)), L.Get(2)))
		},
		"__newindex": func(L *lua.State) int {
			s := Of(L).scopeFor(L)
			s.set(s.object(L.Get(1)), L.Get(2), L.Get(3))
			return 0
		},
	})
	gone := func(L *lua.State) int {
		if L.GetTop() == 2 && L.Get(2) == lua.String("__ptr") {
			return one(L, lua.False)
		}
		s := enter(L, "")
		s.failIfGone(L.Get(1))
		return 0
	}
	goneMeta = lua.NewMetatable("gone", map[string]func(*lua.State) int{"__index": gone, "__newindex": gone})
}

func orMap(m map[string]*lua.Function) map[string]*lua.Function {
	if m == nil {
		return map[string]*lua.Function{}
	}
	return m
}

// scopeFor is [enter] without an allocation, for natives that never use their
// scope again after running a script.
func (r *Runtime) scopeFor(L *lua.State) *scope {
	r.shared = scope{r, L, ""}
	return &r.shared
}

func (s *scope) object(v lua.Value) *handle {
	h := s.handleOf(v)
	if h == nil {
		s.fail("gone-object", "this object no longer exists")
	}
	return h
}
