package host

import (
	"strconv"
	"strings"

	"drl/api/internal/decl"
	"drl/api/internal/raw"
	"drl/engine"
	"drl/engine/grid"
	"drl/lua"
)

// function is a declared function or method.
type function struct {
	decl.Entry
	name      string
	signature string // from its first parameter on
	self      *Kind  // of a method's receiver
	params    []param
	reads     bool        // its receiver may be on a level that is away
	need      string      // what a game must have started for; see [Builder.Needing]
	body      func(*Call) // nil for one that the stock Lua defines
	native    *lua.Native

	forms   []*function
	applies func(*Call) bool // of a form: whether a call is meant for it
	reshape func(*Call)      // of one with no body: what turns its arguments into the function's own
}

type param struct {
	*decl.Param
	kinds    []*Kind
	fallback lua.Value // the default, or nil
}

// Bind declares a function with no parameters, and its body; [Bind1] and its kin are for the others. A body is given
// any receiver and then each argument, checked and converted to the Go type that it names; see [Kind.Gives].
func (d *Builder) Bind(signature, doc string, body func(c *Call)) {
	f := d.declare(signature, doc)
	f.takes(0)
	d.implement(f, body)
}

func (d *Builder) declare(signature, doc string) *function {
	f := &function{Entry: decl.ParseSignature(signature)}
	f.Doc, f.name = doc, f.FullName()
	_, f.signature, _ = strings.Cut(signature, "(")
	if f.Kind == decl.MethodEntry {
		f.self, f.reads = d.kindNamed(f.Owner), onlyReads(f.Name)
	}
	f.params = make([]param, 0, len(f.Params))
	for i := range f.Params {
		p := param{Param: &f.Params[i], fallback: literal(f.Params[i].Default)}
		for _, name := range p.Types {
			p.kinds = append(p.kinds, d.kindNamed(name))
		}
		if p.Name != "..." {
			f.params = append(f.params, p)
		}
	}
	if d.applies != nil {
		d.addForm(f)
	} else {
		d.api.functions = append(d.api.functions, f)
	}
	return f
}

func (d *Builder) implement(f *function, body func(*Call)) {
	if f.need, f.body = d.need, body; f.applies != nil {
		return
	}
	methods := d.api.Methods
	f.native = lua.NewNative(f.FullName(), f.enter)
	if methods[f.Owner] == nil {
		methods[f.Owner] = map[string]*lua.Function{}
	}
	methods[f.Owner][f.Name] = f.native.Function()
}

// InLua declares a function that the stock Lua defines.
func (d *Builder) InLua(signature, doc string) { d.declare(signature, doc) }

// Ignored declares a function that is accepted and does nothing.
func (d *Builder) Ignored(signature, doc string) {
	d.implement(d.declare(signature, doc), func(*Call) {})
}

// literal reads a default: a number, a quoted string, a boolean, a constant or
// area.FULL and its kin. It returns nil for "".
func literal(text string) lua.Value {
	switch text {
	case "":
		return nil
	case "true", "false":
		return lua.Bool(text == "true")
	case "area.FULL":
		return NewArea(grid.Full)
	case "area.FULL_SHRINKED":
		return NewArea(grid.Inner)
	}
	if s, err := strconv.Unquote(text); err == nil {
		return lua.String(s)
	}
	if n, err := strconv.ParseFloat(text, 64); err == nil {
		return lua.Number(n)
	}
	if n, found := decl.ConstantValue(text); found {
		return lua.Int(n)
	}
	panic("api: bad default " + text)
}

// Arg is an argument. Which of the fields after Kind is set depends on its
// declared type; see kinds.go.
type Arg struct {
	Value  lua.Value
	Kind   *Kind // the one of its types that it has; nil if it was left out
	Int    int
	Number float64
	Text   string
	At     grid.Coord
	Area   grid.Area
	Table  *lua.Table
	Being  *engine.Being
	Item   *engine.Item
	handle *Handle
}

// Given reports whether it was passed, or has a default.
func (a *Arg) Given() bool { return a.Kind != nil }

// Truthy reports whether it is neither nil nor false.
func (a *Arg) Truthy() bool { return lua.Truthy(a.Value) }

// Cell returns the cell of a "cell_id" argument.
func (a *Arg) Cell() engine.CellID { return engine.CellID(a.Int) }

// Thing returns its being or item, or nil.
func (a *Arg) Thing() *engine.Thing { return (&Handle{Being: a.Being, Item: a.Item}).Thing() }

// frame holds the arguments of one call of a binding.
type frame struct {
	args    [12]Arg // the receiver, if there is one, and from 1 on the parameters
	first   int     // the stack index of the first parameter
	Count   int     // of the arguments passed, the receiver aside
	Results int
	reading bool // the receiver of a method that only reads is being converted
}

// enter is the native of every binding: no call of one takes another way.
func (f *function) enter(L *lua.State) int {
	r := charged(L)
	if r.depth == len(r.frames) {
		r.frames = append(r.frames, &Call{Runtime: r, frame: new(frame)})
	}
	c := r.frames[r.depth]
	r.depth++
	defer func() { r.depth-- }()

	c.L, c.What, c.first, c.Results, c.reading = L, f.name, 1, 0, f.reads
	if f.forms != nil {
		f = f.formFor(c)
	}
	if f.self != nil {
		c.unpackSelf(f)
		c.first, c.reading = 2, false
	}
	c.Count = L.GetTop() - c.first + 1
	for i := range f.params {
		c.unpack(f, &f.params[i], L.Get(c.first+i), &c.args[1+i])
	}
	if f.need != "" {
		c.MustHaveStarted(f.need)
	}
	f.body(c)
	return c.Results
}

func (c *Call) unpackSelf(f *function) {
	v := c.L.Get(1)
	if !f.self.Accepts(c.Runtime, v) {
		c.failIfGone(v)
		if f.Owner == "player" && c.HandleOf(v) != nil {
			c.Fail("bad-argument", "only the player has this method")
		}
		c.Fail("dot-for-colon", "needs %s before it, got %s; call it with a colon, as %s(…)", f.self.Noun, c.Describe(v), f.FullName())
	}
	c.args[0] = Arg{Value: v, Kind: f.self}
	if f.self.Convert != nil {
		f.self.Convert(c, &c.args[0])
	}
}

func (c *Call) unpack(f *function, p *param, v lua.Value, into *Arg) {
	if v == lua.Nil && p.Optional {
		if p.fallback == nil {
			*into = Arg{Value: v}
			return
		}
		v = p.fallback
	}
	for _, k := range p.kinds {
		if k.Accepts(c.Runtime, v) {
			*into = Arg{Value: v, Kind: k}
			if k.Convert != nil {
				k.Convert(c, into)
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
		c.Fail("dot-for-colon", "it is a method; call it with a colon, as %s(…)", f.name)
	}
	hint := c.QuotedConstant(v, p.kinds...)
	if v == c.Tables.Generator || v == c.Tables.Core || v == c.VM.Globals().RawGetString("ui") {
		hint = "; call it with a dot, not a colon"
	} else if raw.Is[lua.Number](v) && p.kinds[0].Accepts(c.Runtime, NewCoord(grid.Coord{})) {
		hint = "; write coord.new( x, y )"
	}
	c.Fail("bad-argument", "%s must be %s, got %s%s", p.Name, wanted(p.kinds), c.Describe(v), hint)
}

func wanted(kinds []*Kind) string {
	nouns := make([]string, len(kinds))
	for i, k := range kinds {
		nouns[i] = k.Noun
	}
	return strings.Join(nouns, " or ")
}
