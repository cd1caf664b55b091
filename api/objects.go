package api

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"drl/engine/text"
	"drl/lua"
)

// objectMeta serves what exists, and goneMeta what has been destroyed.
var objectMeta, goneMeta *lua.Table

// class is where an object's built-in names are found.
type class struct {
	name       string
	properties map[string]*property
	methods    map[string]*lua.Function // those that no script table holds
}

var (
	levelClass  = class{"level", properties["level"], methods["level"]}
	playerClass = class{"player", properties["player"], methods["player"]}
	beingClass  = class{"being", properties["being"], nil}
	itemClass   = class{"item", properties["item"], nil}
)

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
		message := "the " + class.name + " has no property or method " + quoted(name)
		if t := h.thing(); t != nil && h != s.tables.player {
			message = "the " + class.name + " " + quoted(t.ID) + " has no property or method " + quoted(name)
		}
		if class == &beingClass && (playerClass.properties[name] != nil || playerClass.methods[name] != nil) {
			s.fail("unknown-property", "%s: only the player has", message)
		}
		known := slices.Concat(slices.Collect(maps.Keys(class.properties)), slices.Collect(maps.Keys(class.methods)),
			stringKeys(table), stringKeys(orEmpty(h.propsValue())))
		s.charge(20 * len(known))
		s.failIfRenamed(lua.Position{}, message, name, class.name+".", "thing.")
		s.fail("unknown-property", "%s%s", message, cmp.Or(text.DidYouMean(name, known), advice))
	}
	s.what = p.name
	return p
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
	if h.thing() != nil && is[lua.Number](nil, key) {
		s.what = class.name + "[" + name + "]"
		s.warn("read-only", "writing it does nothing; to set a flag, write to flags")
		return
	}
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
	switch {
	case p.set != nil:
		p.set(s, h, v)
	case IgnoredWrites[p.name] != "":
		s.warn("read-only", "writing it does nothing; %s", IgnoredWrites[p.name])
	default:
		s.fail("read-only", "it is read-only")
	}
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
	objectMeta = lua.NewMetatable("object", map[string]func(*lua.State) int{
		"__index": func(L *lua.State) int {
			s := runtimeOf(L).scopeFor(L)
			return one(L, s.get(s.object(L.Get(1)), L.Get(2)))
		},
		"__newindex": func(L *lua.State) int {
			s := runtimeOf(L).scopeFor(L)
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
