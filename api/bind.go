package api

import (
	"strconv"
	"strings"

	"drl/engine"
	"drl/engine/grid"
	"drl/lua"
)

// function is a declared function or method.
type function struct {
	Entry
	name   string
	self   *kind // of a method's receiver
	params []param
	body   func(*call) // nil for one that the stock Lua defines
	native *lua.Native
}

type param struct {
	*Param
	kinds    []*kind
	fallback lua.Value // the default, or nil
}

var (
	functions []*function
	// methods holds the natives of each owner by name.
	methods = map[string]map[string]*lua.Function{"level": {}, "player": {}}
)

// bind declares a function and its body. The body starts with every argument
// checked and converted: c.args[0] is the first after any receiver.
func bind(signature, doc string, body func(c *call)) {
	f := &function{Entry: parseSignature(signature), body: body}
	f.Doc, f.name = doc, f.FullName()
	if f.Kind == MethodEntry {
		f.self = kindNamed(f.Owner)
	}
	for i := range f.Params {
		p := param{Param: &f.Params[i], fallback: literal(f.Params[i].Default)}
		for _, name := range p.Types {
			p.kinds = append(p.kinds, kindNamed(name))
		}
		if p.Name != "..." {
			f.params = append(f.params, p)
		}
	}
	functions = append(functions, f)
	if body == nil {
		return
	}
	f.native = lua.NewNative(f.FullName(), f.enter)
	if methods[f.Owner] == nil {
		methods[f.Owner] = map[string]*lua.Function{}
	}
	methods[f.Owner][f.Name] = f.native.Function()
}

// inLua declares a function that the stock Lua defines.
func inLua(signature, doc string) { bind(signature, doc, nil) }

// ignored declares a function that is accepted and does nothing.
func ignored(signature, doc string) { bind(signature, doc, func(*call) {}) }

// literal reads a default: a number, a quoted string, a boolean, a constant or
// area.FULL and its kin. It returns nil for "".
func literal(text string) lua.Value {
	switch text {
	case "":
		return nil
	case "true", "false":
		return lua.Bool(text == "true")
	case "area.FULL":
		return newArea(grid.Full)
	case "area.FULL_SHRINKED":
		return newArea(grid.Inner)
	}
	if s, err := strconv.Unquote(text); err == nil {
		return lua.String(s)
	}
	if n, err := strconv.ParseFloat(text, 64); err == nil {
		return lua.Number(n)
	}
	if n, found := constantValue(text); found {
		return lua.Int(n)
	}
	panic("api: bad default " + text)
}

// scope is a running native: what is needed to convert values and raise errors.
type scope struct {
	*Runtime
	L *lua.State
	// what begins each error message: the function or property in use.
	what string
}

// nativeCost is what any call into Go pays, in instructions, before its own work.
const nativeCost = 4

func enter(L *lua.State, what string) scope {
	r := runtimeOf(L)
	r.vm.Charge(L, nativeCost)
	return scope{r, L, what}
}

// arg is an argument. Which of the fields after value is set depends on its
// declared type; see kinds.go.
type arg struct {
	value lua.Value
	kind  *kind // the one of its types that it has; nil if it was left out
	n     int
	f     float64
	s     string
	at    grid.Coord
	area  grid.Area
	table *lua.Table
	being *engine.Being
	item  *engine.Item
}

func (a *arg) given() bool          { return a.kind != nil }
func (a *arg) truthy() bool         { return lua.Truthy(a.value) }
func (a *arg) cell() engine.CellID  { return engine.CellID(a.n) }
func (a *arg) thing() *engine.Thing { return (&handle{being: a.being, item: a.item}).thing() }

// call is one call of a binding.
type call struct {
	scope
	self    arg
	args    [12]arg
	first   int // the stack index of args[0]
	count   int // of the arguments passed, the receiver aside
	results int
}

func (f *function) enter(L *lua.State) int {
	r := runtimeOf(L)
	r.vm.Charge(L, nativeCost)
	if r.depth == len(r.frames) {
		r.frames = append(r.frames, new(call))
	}
	c := r.frames[r.depth]
	r.depth++
	defer func() { r.depth-- }()

	c.scope, c.first, c.results = scope{r, L, f.name}, 1, 0
	if f.self != nil {
		c.unpackSelf(f)
		c.first = 2
	}
	c.count = L.GetTop() - c.first + 1
	for i := range f.params {
		c.unpack(f, &f.params[i], L.Get(c.first+i), &c.args[i])
	}
	f.body(c)
	return c.results
}

func (c *call) unpackSelf(f *function) {
	v := c.L.Get(1)
	if !f.self.accepts(c.Runtime, v) {
		c.failIfGone(v)
		if f.Owner == "player" && c.handleOf(v) != nil {
			c.fail("bad-argument", "only the player has this method")
		}
		c.fail("dot-for-colon", "needs %s before it, got %s; call it with a colon, as %s(…)", f.self.noun, c.describe(v), f.FullName())
	}
	c.self = arg{value: v, kind: f.self}
	if f.self.convert != nil {
		f.self.convert(&c.scope, &c.self)
	}
}

func (c *call) unpack(f *function, p *param, v lua.Value, into *arg) {
	if v == lua.Nil && p.Optional {
		if p.fallback == nil {
			*into = arg{value: v}
			return
		}
		v = p.fallback
	}
	for _, k := range p.kinds {
		if k.accepts(c.Runtime, v) {
			*into = (arg{value: v, kind: k})
			if k.convert != nil {
				k.convert(&c.scope, into)
			}
			return
		}
	}
	if v == lua.False && p.Optional { // as `wanted and value` gives
		c.unpack(f, p, lua.Nil, into)
		return
	}
	c.failIfGone(v)
	if c.calledWithDot(f) {
		c.fail("dot-for-colon", "it is a method; call it with a colon, as %s(…)", f.name)
	}
	hint := c.quotedConstant(v, p.kinds...)
	if v == c.tables.generator || v == c.tables.core || v == c.vm.Globals().RawGetString("ui") {
		hint = "; call it with a dot, not a colon"
	} else if is[lua.Number](nil, v) && p.kinds[0].accepts(c.Runtime, newCoord(grid.Coord{})) {
		hint = "; write coord.new( x, y )"
	}
	c.fail("bad-argument", "%s must be %s, got %s%s", p.Name, wanted(p.kinds), c.describe(v), hint)
}

func wanted(kinds []*kind) string {
	nouns := make([]string, len(kinds))
	for i, k := range kinds {
		nouns[i] = k.noun
	}
	return strings.Join(nouns, " or ")
}

// as converts a value that did not come as an argument, such as a table's
// field, to the first of the kinds that accepts it.
func (s *scope) as(name string, v lua.Value, kinds ...*kind) arg {
	for _, k := range kinds {
		if k.accepts(s.Runtime, v) {
			a := arg{value: v, kind: k}
			if k.convert != nil {
				k.convert(s, &a)
			}
			return a
		}
	}
	s.failIfGone(v)
	s.fail("bad-argument", "%s must be %s, got %s%s", name, wanted(kinds), s.describe(v), s.quotedConstant(v, kinds...))
	return arg{}
}

// option is [scope.as] for a field that may be absent from a table that may be nil.
func (s *scope) option(t *lua.Table, key string, kinds ...*kind) arg {
	if t == nil || t.RawGetString(key) == lua.Nil {
		return arg{value: lua.Nil}
	}
	return s.as(key, t.RawGetString(key), kinds...)
}

// rest returns the i-th argument as it was passed, counting from 0.
func (c *call) rest(i int) lua.Value { return c.L.Get(c.first + i) }

func (c *call) give(v lua.Value) {
	c.L.Push(v)
	c.results++
}

func (c *call) giveInt(n int)             { c.give(lua.Int(n)) }
func (c *call) giveBool(b bool)           { c.give(lua.Bool(b)) }
func (c *call) giveString(s string)       { c.give(lua.String(s)) }
func (c *call) giveCoord(at grid.Coord)   { c.give(newCoord(at)) }
func (c *call) giveArea(area grid.Area)   { c.give(newArea(area)) }
func (c *call) giveBeing(b *engine.Being) { c.give(c.beingValue(b)) }
func (c *call) giveItem(it *engine.Item)  { c.give(c.itemValue(it)) }

// giveFound gives the result of a search: a coord, or no value.
func (c *call) giveFound(at grid.Coord, found bool) {
	if found {
		c.giveCoord(at)
	}
}

// charge pays for a binding's own work, in instructions.
func (s *scope) charge(n int) { s.vm.Charge(s.L, n) }

// chargeEach pays for count repetitions before any is done.
func (s *scope) chargeEach(count, each int) {
	s.charge(int(min(int64(max(count, 0))*int64(each), 1<<30)))
}

// call runs a script's function and passes on its error.
func (s *scope) call(fn lua.Value, args ...lua.Value) lua.Value {
	result, err := s.vm.Call(fn, lua.HookBudget, args...)
	if err != nil {
		s.vm.Rethrow(s.L, err)
	}
	return result
}

// one pushes a native's only result.
func one(L *lua.State, v lua.Value) int {
	L.Push(v)
	return 1
}
