package ai

import (
	"slices"
	"unsafe"

	"drl/api/internal/host"
	"drl/api/internal/raw"
	"drl/engine"
	"drl/lua"
)

// stockFunctions holds the natives of the stock AIs.
type stockFunctions struct {
	create, decide, wounded []*lua.Function // in the order of builtIn
	// routines holds the Go behind each, which the engine calls directly while no script has replaced the function.
	routines map[*lua.Function]func(*engine.Game, *engine.Being)
}

var builtIn = slices.Concat(engine.StockAIs, engine.PeopleAIs)

var stockAIs = newStockFunctions()

func newStockFunctions() *stockFunctions {
	f := &stockFunctions{routines: map[*lua.Function]func(*engine.Game, *engine.Being){}}
	create := f.add("ai.OnCreate", lua.Nil, func(_ *engine.Game, b *engine.Being) { b.InitMind() })
	for i := range builtIn {
		ai := &builtIn[i]
		if i >= len(engine.StockAIs) {
			create = f.add(ai.ID+".OnCreate", lua.Nil, func(g *engine.Game, b *engine.Being) {
				b.InitMind()
				ai.Adopt(g, b)
			})
		}
		f.create = append(f.create, create)
		f.decide = append(f.decide, f.add(ai.ID+".thinking", lua.String(engine.Thinking), ai.Decide))
		f.wounded = append(f.wounded, f.add(ai.ID+".OnAttacked", lua.Nil, ai.Wounded))
	}
	return f
}

// habitsOf spares most actions of most monsters every look at a table.
func habitsOf(r *host.Runtime, h *host.Handle) *host.Habits {
	if m, known := &h.Being.Mind, &h.Habits; known.Age != r.VM.Age() || !shared(known.State, m.State) || !shared(known.Type, m.Type) {
		learnHabits(r, h)
	}
	return &h.Habits
}

// shared reports whether one string is a copy of the other, which is quicker to tell than whether they are equal.
func shared(a, b string) bool {
	return len(a) == len(b) && unsafe.StringData(a) == unsafe.StringData(b)
}

func learnHabits(r *host.Runtime, h *host.Handle) {
	m := &h.Being.Mind
	h.Habits = host.Habits{Age: r.VM.Age(), Type: m.Type, State: m.State, ActsItself: replacesAI(r, h, engine.OnAction)}
	if !m.Stock {
		return
	}
	h.Habits.Decide = stockAIs.routines[r.HookIn(raw.OrEmpty(r.VM.Field(r.AI(m.Type), "states")), m.State)]
	if !replacesAI(r, h, engine.OnAttacked) {
		h.Habits.Wounded = stockAIs.routines[r.OwnHook(r.AI(m.Origin), engine.OnAttacked)]
	}
}

// callStockAI runs fn without Lua if it is a stock AI's, and reports whether it is.
func callStockAI(r *host.Runtime, fn *lua.Function, b *engine.Being) bool {
	if !fn.IsG {
		return false
	}
	routine := stockAIs.routines[fn]
	if routine != nil && b.Mind.Stock {
		routine(r.Game, b)
	} else if routine != nil {
		withMind(r, b, func() { routine(r.Game, b) })
	}
	return routine != nil
}

func (f *stockFunctions) add(name string, result lua.Value, routine func(*engine.Game, *engine.Being)) *lua.Function {
	fn := lua.NewNative(name, func(L *lua.State) int {
		c := host.Enter(L, name)
		b := c.As("the first argument", L.Get(1), host.KindBeing).Being
		c.Charge(host.SearchCost)
		withMind(c.Runtime, b, func() { routine(c.Game, b) })
		return raw.One(L, result)
	}).Function()
	f.routines[fn] = routine
	return fn
}

func declareStockAIs(d *host.Builder) {
	for i := range builtIn {
		ai := &builtIn[i]
		d.Variable("ais."+ai.ID, "table", ai.Doc)
		d.SetUp(func(r *host.Runtime) {
			proto := raw.EnsureTable(r.Registry[host.AIs], ai.ID)
			proto.RawSetString("id", lua.String(ai.ID))
			proto.RawSetString("OnCreate", stockAIs.create[i])
			proto.RawSetString("OnAttacked", stockAIs.wounded[i])
			// ai_tools and scripts send a monster to these other states too.
			for _, state := range []string{engine.Thinking, "idle", "pursue"} {
				raw.EnsureTable(proto, "states").RawSetString(state, stockAIs.decide[i])
			}
			if i >= len(engine.StockAIs) { // taking a number would change those of scripts' own AIs
				proto.RawSetString("nid", lua.Int(0))
				return
			}
			proto.RawSetString("nid", lua.Int(i+1))
			lua.SetAt(r.Registry[host.AIs], i+1, proto)
			r.Registry[host.AIs].RawSetString("__counter", lua.Int(i+1))
		})
	}
}
