package api

import (
	"drl/engine"
	"drl/lua"
)

// stockRoutines holds the Go behind each function of the stock AIs, which the
// engine calls directly while no script has replaced the function.
var stockRoutines = map[*lua.Function]func(*engine.Game, *engine.Being){}

// callStockAI runs fn without Lua if it is a stock AI's, and reports whether it is.
func (r *Runtime) callStockAI(fn *lua.Function, b *engine.Being) bool {
	if !fn.IsG {
		return false
	}
	routine := stockRoutines[fn]
	if routine != nil && b.Mind.Stock {
		routine(r.game, b)
	} else if routine != nil {
		r.withMind(b, func() { routine(r.game, b) })
	}
	return routine != nil
}

func stockFunction(name string, result lua.Value, routine func(*engine.Game, *engine.Being)) *lua.Function {
	fn := lua.NewNative(name, func(L *lua.State) int {
		s := enter(L, name)
		b := s.as("the first argument", L.Get(1), kindBeing).being
		s.charge(searchCost)
		s.withMind(b, func() { routine(s.game, b) })
		return one(L, result)
	}).Function()
	stockRoutines[fn] = routine
	return fn
}

func init() {
	thinking := lua.String(engine.Thinking)
	create := stockFunction("ai.OnCreate", lua.Nil, func(_ *engine.Game, b *engine.Being) { b.InitMind() })
	for i := range engine.StockAIs {
		ai := &engine.StockAIs[i]
		decide, wounded := stockFunction(ai.ID+".thinking", thinking, ai.Decide), stockFunction(ai.ID+".OnAttacked", lua.Nil, ai.Wounded)
		variable("ais."+ai.ID, "table", ai.Doc)
		setups = append(setups, func(r *Runtime) {
			proto := ensureTable(r.registry[ais], ai.ID)
			proto.RawSetString("id", lua.String(ai.ID))
			proto.RawSetString("nid", lua.Int(i+1))
			proto.RawSetString("OnCreate", create)
			proto.RawSetString("OnAttacked", wounded)
			// ai_tools and scripts send a monster to these other states too.
			for _, state := range []string{engine.Thinking, "idle", "pursue"} {
				ensureTable(proto, "states").RawSetString(state, decide)
			}
			lua.SetAt(r.registry[ais], i+1, proto)
			r.registry[ais].RawSetString("__counter", lua.Int(i+1))
		})
	}
}
