package api

import (
	"cmp"

	"drl/engine"
	"drl/engine/text"
	"drl/lua"
)

// mostRounds ends an action whose states never spend any time.
const mostRounds = 1000

// think runs a being's states until its time is spent; call runs a script's.
func (r *Runtime) think(b *engine.Being, call func(ai *lua.Table, state *lua.Function) (lua.Value, bool)) {
	m, spent, due, refusals := &b.Mind, r.vm.Instructions(), b.SCount, r.refusals
	defer func() {
		if b.Gone() {
			r.fallen = b.UID
		}
	}()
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
		if name, named := next.(lua.String); named && !r.standsIn(b, string(name)) {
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

// standsIn makes up for a state that the steps of ai_tools name, and the being's
// AI lacks. It reports whether it has; the being then stays in the state it is in.
func (r *Runtime) standsIn(b *engine.Being, state string) bool {
	hunts := state == "pursue" && b.Is(engine.BFHunting)
	if state != engine.Thinking && !hunts || functionField(tableField(tableField(r.registry[ais], b.Mind.Type), "states"), state) != nil {
		return false
	}
	if before := b.SCount; hunts && b.Placed && r.game.Hero().Placed {
		r.withMind(b, func() { r.game.Pursue(b, false, false) })
		if b.SCount == before {
			b.SCount -= idleCost
		}
	}
	return true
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
		at = cmp.Or(r.locateFrom(at, hasLiteral(m.State)), at)
		r.report(r.faultAt(at, "unknown-state", "the AI %s has no state %s%s", quoted(m.Type), quoted(m.State),
			text.DidYouMean(m.State, stringKeys(tableField(ai, "states")))))
	}
}

// thinkForScript is think for a script that has asked for it, and gets its errors.
func (s *scope) thinkForScript(b *engine.Being) {
	s.think(b, func(_ *lua.Table, state *lua.Function) (lua.Value, bool) { return s.call(state, s.beingValue(b)), true })
}

func (s scripts) Think(b *engine.Being) {
	if s.replacesAI(b, engine.OnAction) {
		s.callForAI(engine.Call{Hook: engine.OnAction, Being: b})
		return
	}
	h := s.handles[b.UID]
	s.think(b, func(ai *lua.Table, state *lua.Function) (lua.Value, bool) {
		return s.invoke("ai", ai, b.Mind.State, state, lua.HookBudget, s.beingValue(b))
	})
	if b.Gone() && b.Hooks.Has(engine.OnAction) && ownHook(h.proto, engine.OnAction) != nil {
		s.invoke("being", h.proto, "OnAction", ownHook(h.proto, engine.OnAction), lua.HookBudget, h.table)
	}
}

// tripsOverFallen reports whether a fault comes of OnAction running although
// the AI has killed its being. Few such hooks expect that, so it is no fault.
func (r *Runtime) tripsOverFallen(f *Fault) bool {
	return f.Code == "gone-object" && f.Hook == "OnAction" && r.fallen == r.game.Turn.Active
}

func init() {
	defineSchema("ai",
		"states*: table",
		"A function for each state; it gets the being, and returns the next state or nil to stay. They run until an action, or a write to scount, has spent its time.",
		"OnCreate*: function", "Gets each new being, and must add the property ai_state.",
		"OnAttacked*: function", "Gets (being, active, weapon) when it survives damage.")
	defineRegistry(ais, registry{global: "ais", noun: "ai", doc: "Defines how a monster decides."})
}
