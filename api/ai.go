package api

import (
	"drl/engine"
	"drl/engine/text"
	"drl/lua"
)

// mostRounds ends an action whose states never spend any time.
const mostRounds = 1000

// think runs a being's states until its time is spent; call runs a script's.
func (r *Runtime) think(b *engine.Being, call func(ai *lua.Table, state *lua.Function) (lua.Value, bool)) {
	m, spent, due, refusals := &b.Mind, r.vm.Instructions(), b.SCount, r.refusals
	for round := 0; round < mostRounds && b.SCount >= engine.ActAt && !b.Gone() && r.game.Playing && m.Type != ""; round++ {
		ai, before := tableField(r.registry[ais], m.Type), m.State
		state := functionField(tableField(ai, "states"), before)
		if state == nil {
			r.reportMissingState(b, ai)
			return
		}
		if r.callStockAI(state, b) {
			m.State = engine.Thinking
			continue
		}
		next, ok := call(ai, state)
		if name, named := next.(lua.String); named {
			m.State = string(name)
		} else if ok {
			m.State = before
		}
		if !ok || r.vm.Instructions()-spent > lua.HookBudget {
			return
		}
		if round == mostRounds-1 && b.SCount >= due && r.refusals == refusals {
			r.warnOn(lua.Defined(state), "timeless-state",
				"the state %s of the AI %s was run again and again, as no time passed; to wait, take 1000 off the being's scount",
				quoted(before), quoted(m.Type))
		}
	}
}

func (r *Runtime) reportMissingState(b *engine.Being, ai *lua.Table) {
	m := &b.Mind
	origin, custom := r.ledger.Origins[m.Type]
	if !custom {
		origin = r.ledger.Origins[b.ID]
	}
	at := lua.Position{File: origin.File, Line: origin.Line}
	switch {
	case ai == emptyTable:
		r.report(r.faultAt(at, "unknown-id", "the being %s has the unknown ai_type %s%s", quoted(b.ID), quoted(m.Type),
			text.DidYouMean(m.Type, idsIn(r.registry[ais]))))
	case m.State == "":
		r.report(r.faultAt(at, "unknown-state", `the AI %s has not set ai_state; its OnCreate must call add_property("ai_state", …)`,
			quoted(m.Type)))
	default:
		r.report(r.faultAt(at, "unknown-state", "the AI %s has no state %s%s", quoted(m.Type), quoted(m.State),
			text.DidYouMean(m.State, stringKeys(tableField(ai, "states")))))
	}
}

func (s scripts) Think(b *engine.Being) {
	var h *handle
	if b.Hooks.Has(engine.OnAction) {
		h = s.handles[b.UID]
	}
	s.think(b, func(ai *lua.Table, state *lua.Function) (lua.Value, bool) {
		return s.invoke("ai", ai, b.Mind.State, state, lua.HookBudget, s.beingValue(b))
	})
	// OnAction runs even if the AI has killed its being. Few such hooks expect
	// that, so their tripping over it is no fault.
	if h != nil && b.Gone() && functionField(h.proto, "OnAction") != nil {
		if _, err := s.vm.Call(functionField(h.proto, "OnAction"), lua.HookBudget, h.table); err != nil {
			if fault := s.fault(err, "OnAction"); fault.Code != "gone-object" {
				s.report(fault)
			}
		}
	}
}

func init() {
	defineSchema("ai",
		"states*: table",
		"A function for each state; it gets the being, and returns the next state or nil to stay. They run until an action, or a write to scount, has spent its time.",
		"OnCreate*: function", "Gets each new being, and must add the property ai_state.",
		"OnAttacked*: function", "Gets (being, active, weapon) when it survives damage.")
	defineRegistry(ais, registry{global: "ais", noun: "ai", doc: "Defines how a monster decides."})
}
