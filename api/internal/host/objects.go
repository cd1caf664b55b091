package host

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"drl/api/internal/decl"
	"drl/api/internal/raw"
	"drl/engine"
	"drl/engine/text"
	"drl/lua"
)

// class is where an object's built-in names are found.
type class struct {
	Name       string
	properties map[string]*property
	methods    map[string]*lua.Function // those that no script table holds
}

// ClassOf also returns the table that holds the object's other methods.
func (r *Runtime) ClassOf(h *Handle) (*class, *lua.Table) {
	switch {
	case h.Item != nil:
		return &r.API.itemClass, r.Tables.item
	case h == r.Tables.Player:
		return &r.API.playerClass, r.Tables.being
	case h.Being != nil:
		return &r.API.beingClass, r.Tables.being
	}
	return &r.API.levelClass, raw.Empty
}

// lookUp is the answer to a search for a property.
type lookUp struct {
	class *class
	name  string
	found *property
}

// property returns a class's, or nil. Scripts ask for the same few again and again, each time by the same constant.
func (r *Runtime) property(of *class, name string) *property {
	last := &r.lookUps[tagOf(name)%engine.Flag(len(r.lookUps))]
	if last.class != of || last.name != name {
		*last = lookUp{of, name, of.properties[name]}
	}
	return last.found
}

func (r *Runtime) method(h *Handle, name string) lua.Value {
	class, table := r.ClassOf(h)
	if fn := class.methods[name]; fn != nil {
		return fn
	}
	if fn := table.RawGetString(name); fn != lua.Nil {
		return fn
	}
	if h.Thing() != nil {
		if fn := raw.Table(r.VM.Globals(), "thing").RawGetString(name); fn != lua.Nil {
			return fn
		}
	}
	if fn := raw.Table(r.VM.Globals(), "game_object").RawGetString(name); fn != lua.Nil {
		return fn
	}
	if fn := r.API.Methods["game_object"][name]; fn != nil {
		return fn
	}
	return lua.Nil
}

// builtIn finds a property whatever its letter case, or raises: with the advice,
// if no name is near.
func (c *Call) builtIn(h *Handle, name, advice string) *property {
	class, table := c.ClassOf(h)
	p := class.properties[name]
	if p == nil {
		p = class.properties[strings.ToLower(name)]
	}
	if c.Game.Hero() == nil && h.Thing() == nil {
		c.MustHaveStarted(class.Name)
	}
	if p == nil {
		message := "the " + class.Name + " has no property or method " + raw.Quoted(name)
		if t := h.Thing(); t != nil && h != c.Tables.Player {
			message = "the " + class.Name + " " + raw.Quoted(t.ID) + " has no property or method " + raw.Quoted(name)
		}
		if class == &c.API.beingClass && (c.API.playerClass.properties[name] != nil || c.API.playerClass.methods[name] != nil) {
			c.Fail("unknown-property", "%s: only the player has", message)
		}
		known := slices.Concat(slices.Collect(maps.Keys(class.properties)), slices.Collect(maps.Keys(class.methods)),
			raw.StringKeys(table), raw.StringKeys(raw.OrEmpty(h.PropsValue())))
		c.Charge(20 * len(known))
		c.failIfRenamed(lua.Position{}, message, name, class.Name+".", "thing.", strings.Replace(class.Name, "player", "being", 1)+".")
		c.Fail("unknown-property", "%s%s", message, cmp.Or(text.DidYouMean(name, known), advice))
	}
	c.What = p.name
	return p
}

// Has reports whether [Call.Get] would find a key.
func (c *Call) Has(h *Handle, key lua.Value) bool {
	name := c.VM.ToString(key)
	class, _ := c.ClassOf(h)
	return class.properties[strings.ToLower(name)] != nil || raw.First(h.Added(key), c.method(h, name), MindProperty(h.Being, name)) != lua.Nil
}

// Get reads an added property, a method or a built-in property. No read of one takes another way.
func (c *Call) Get(h *Handle, key lua.Value) lua.Value {
	if v := h.Added(key); v != lua.Nil {
		return v
	}
	name, _ := key.(lua.String)
	class, _ := c.ClassOf(h)
	p := c.property(class, string(name))
	if p == nil || p.yields || c.Game.Hero() == nil {
		if v := c.method(h, string(name)); v != lua.Nil {
			return v
		}
		if v := MindProperty(h.Being, string(name)); v != lua.Nil {
			return v
		}
		p = c.builtIn(h, c.VM.ToString(key), "")
	}
	return p.get(c, h)
}

// Set assigns to an object's key as a script does.
func (c *Call) Set(h *Handle, key, v lua.Value) {
	c.MustBeHere(h)
	if h.Added(key) != lua.Nil {
		c.AddProperty(h, key, v)
		return
	}
	name := c.VM.ToString(key)
	class, _ := c.ClassOf(h)
	if h.Thing() != nil && raw.Is[lua.Number](key) {
		c.What = class.Name + "[" + name + "]"
		c.Warn("read-only", "writing it does nothing; to set a flag, write to flags")
		return
	}
	p := c.property(class, name)
	if p != nil && p.yields && (raw.Is[*lua.Function](v) || c.method(h, name) != lua.Nil) {
		p = nil
	}
	if p != nil && p.set != nil && c.Game.Hero() != nil {
		c.What = p.name
		p.set(c, h, v)
		return
	} else if p == nil {
		if MindProperty(h.Being, name) != lua.Nil {
			c.AddProperty(h, key, v)
			return
		}
		// What an object has from its class table can be replaced, a method only by a
		// method. The level and the player, having no class table, can be given new ones.
		inherited := c.method(h, name)
		isField := inherited != lua.Nil && !raw.Is[*lua.Function](inherited)
		if isField || raw.Is[*lua.Function](v) && (h == c.Tables.Level || h == c.Tables.Player || inherited != lua.Nil) {
			h.Table.RawSetString(name, v)
			return
		}
	}
	p = c.builtIn(h, name, "; create it with add_property")
	switch {
	case p.set != nil:
		p.set(c, h, v)
	case decl.IgnoredWrites[p.name] != "":
		c.Warn("read-only", "writing it does nothing; %s", decl.IgnoredWrites[p.name])
	default:
		c.Fail("read-only", "it is read-only")
	}
}

// AddProperty adds, overwrites or, with nil, removes an added property.
func (c *Call) AddProperty(h *Handle, key, v lua.Value) {
	if v != lua.Nil && h.Table.RawGet(key) != lua.Nil {
		h.Table.RawSet(key, lua.Nil) // it would be found first
	}
	if name, isName := key.(lua.String); isName && c.setMindProperty(h.Being, string(name), v) {
		v = lua.Nil
		if h.Props == nil {
			return
		}
	}
	c.L.RawSet(h.AddedTable(), key, v)
}

// newObjectMetatables returns the one that serves what exists, and the one for what has been destroyed.
func newObjectMetatables() (live, dead *lua.Table) {
	live = lua.NewAccessMetatable("object", lua.Access{
		Get: func(L *lua.State, object, key lua.Value) lua.Value {
			c := RuntimeOf(L).sharedCall(L)
			return c.Get(c.object(object), key)
		},
		Set: func(L *lua.State, object, key, v lua.Value) {
			c := RuntimeOf(L).sharedCall(L)
			c.Set(c.object(object), key, v)
		},
	}, nil)
	gone := func(L *lua.State) int {
		if L.GetTop() == 2 && L.Get(2) == lua.String("__ptr") {
			return raw.One(L, lua.False)
		}
		c := Enter(L, "")
		c.failIfGone(L.Get(1))
		return 0
	}
	return live, lua.NewMetatable("gone", map[string]func(*lua.State) int{"__index": gone, "__newindex": gone})
}

// sharedCall is [Enter] without an allocation, for natives that never use their
// call again after running a script.
func (r *Runtime) sharedCall(L *lua.State) *Call {
	r.shared = Call{Runtime: r, L: L}
	return &r.shared
}

func (c *Call) object(v lua.Value) *Handle {
	h := c.HandleOf(v)
	if h == nil {
		c.Fail("gone-object", "this object no longer exists")
	}
	return h
}
