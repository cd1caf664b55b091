package host

import (
	"drl/api/internal/raw"
	"drl/engine"
	"drl/engine/grid"
	"drl/lua"
)

// What the costlier actions pay, in instructions.
const (
	BlowCost   = 200
	SearchCost = 2000
)

// Call is a running native: what is needed to convert values, give results and raise errors.
type Call struct {
	*Runtime
	L *lua.State
	// What begins each error message: the function or property in use.
	What   string
	*frame // only a binding has one
}

// nativeCost is what any call into Go pays, in instructions, before its own work.
const nativeCost = 4

// Enter begins a native that is no binding, such as a metamethod or an iterator.
func Enter(L *lua.State, what string) *Call { return &Call{Runtime: charged(L), L: L, What: what} }

// charged is apart from Enter so that the compiler can inline that, and keep its result on the stack.
func charged(L *lua.State) *Runtime {
	r := RuntimeOf(L)
	r.VM.Charge(L, nativeCost)
	return r
}

// As converts a value that did not come as an argument, such as a table's
// field, to the first of the kinds that accepts it.
func (c *Call) As(name string, v lua.Value, kinds ...*Kind) Arg {
	for _, k := range kinds {
		if k.Accepts(c.Runtime, v) {
			a := Arg{Value: v, Kind: k}
			if k.Convert != nil { // which may come here again
				a, c.converting = c.converting, a
				k.Convert(c, &c.converting)
				a, c.converting = c.converting, a
			}
			return a
		}
	}
	c.failIfGone(v)
	c.Fail("bad-argument", "%s must be %s, got %s%s", name, wanted(kinds), c.Describe(v), c.QuotedConstant(v, kinds...))
	return Arg{}
}

// Option is [Call.As] for a field that may be absent from a table that may be nil.
func (c *Call) Option(t *lua.Table, key string, kinds ...*Kind) Arg {
	if t == nil || t.RawGetString(key) == lua.Nil {
		return Arg{Value: lua.Nil}
	}
	return c.As(key, t.RawGetString(key), kinds...)
}

// Rest returns the i-th argument as it was passed, counting from 0.
func (c *Call) Rest(i int) lua.Value { return c.L.Get(c.first + i) }

// Give adds a result.
func (c *Call) Give(v lua.Value) {
	c.L.Push(v)
	c.Results++
}

// GiveInt adds a number to the results.
func (c *Call) GiveInt(n int) { c.Give(lua.Int(n)) }

// GiveBool adds a boolean to the results.
func (c *Call) GiveBool(b bool) { c.Give(lua.Bool(b)) }

// GiveString adds a string to the results.
func (c *Call) GiveString(s string) { c.Give(lua.String(s)) }

// GiveCoord adds a new coord to the results.
func (c *Call) GiveCoord(at grid.Coord) { c.Give(NewCoord(at)) }

// GiveArea adds a new area to the results.
func (c *Call) GiveArea(area grid.Area) { c.Give(NewArea(area)) }

// GiveBeing adds a being, or nil, to the results.
func (c *Call) GiveBeing(b *engine.Being) { c.Give(c.BeingValue(b)) }

// GiveItem adds an item, or nil, to the results.
func (c *Call) GiveItem(it *engine.Item) { c.Give(c.ItemValue(it)) }

// GiveFound gives the result of a search: a coord, or no value.
func (c *Call) GiveFound(at grid.Coord, found bool) {
	if found {
		c.GiveCoord(at)
	}
}

// Charge pays for a binding's own work, in instructions.
func (c *Call) Charge(n int) { c.VM.Charge(c.L, n) }

// ChargeEach pays for count repetitions before any is done.
func (c *Call) ChargeEach(count, each int) {
	c.Charge(int(min(int64(max(count, 0))*int64(each), 1<<30)))
}

// Call runs a script's function and passes on its error.
func (c *Call) Call(fn lua.Value, args ...lua.Value) lua.Value {
	result, err := c.VM.Call(fn, lua.HookBudget, args...)
	if err != nil {
		c.VM.Rethrow(c.L, err)
	}
	return result
}

// ResolveRange returns a number as it is, draws one from { lo, hi }, or raises.
func (c *Call) ResolveRange(v lua.Value) int {
	lo, hi, ok := raw.RangeOf(c.Readable(v))
	if !ok {
		c.Fail("bad-argument", "a range is a number or { lo, hi }, got %s", c.Describe(v))
	}
	return c.Game.Rand.Between(lo, hi)
}

// Pairs goes over a table, paying for each entry.
func (c *Call) Pairs(t *lua.Table, visit func(key, value lua.Value)) {
	for key, value := range lua.Pairs(t) {
		c.Charge(10)
		visit(key, value)
	}
}

// IPairs goes over a list up to its first nil, paying for each entry.
func (c *Call) IPairs(t *lua.Table, visit func(i int, value lua.Value)) {
	for i := 1; lua.At(t, i) != lua.Nil; i++ {
		c.Charge(5)
		visit(i, lua.At(t, i))
	}
}

// Copied returns a shallow copy of a table.
func (c *Call) Copied(t *lua.Table) *lua.Table {
	to := lua.NewTable(0, 0)
	c.Pairs(t, func(key, value lua.Value) { lua.Put(to, key, value) })
	return to
}

// Readable returns a value as it is, but for a data file's read-only table, which
// looks empty from Go: of that it returns a plain copy.
func (c *Call) Readable(v lua.Value) lua.Value {
	t := raw.OrEmpty(v)
	if !lua.IsReadOnly(t) {
		return v
	}
	return c.Copied(lua.Contents(c.L, t))
}

// MessageCost lets one hook give some thousands of messages, and no more.
const (
	MessageCost = 1000
	PromptCost  = 20000
)

// Say pays for a message and shows it.
func (c *Call) Say(message string) {
	c.Charge(MessageCost)
	c.Game.Say(message)
}

// Ask pays for a question and waits for its answer.
func (c *Call) Ask(q engine.Question) engine.Answer {
	c.Charge(PromptCost)
	return c.Game.Ask(q)
}
