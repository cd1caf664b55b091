package ai

import (
	"cmp"

	"drl/api/internal/host"
	"drl/api/internal/raw"
	"drl/engine"
	"drl/engine/text"
	"drl/internal/source"
	"drl/lua"
)

// mostRounds ends an action whose states never spend any time.
const mostRounds = 1000

// think runs a being's states until its time is spent; call runs a script's.
func think(r *host.Runtime, h *host.Handle, call func(ai *lua.Table, state *lua.Function) (lua.Value, bool)) {
	b := h.Being
	m, spent, due, refusals := &b.Mind, r.VM.Instructions(), b.SCount, r.Refusals
	defer func() {
		if b.Gone() {
			r.Fallen = b.UID
		}
	}()
	for round := 0; round < mostRounds && b.SCount >= engine.ActAt && !b.Gone() && r.Game.Playing && m.Type != ""; round++ {
		if decide := habitsOf(r, h).Decide; decide != nil {
			decide(r.Game, b)
			m.State = engine.Thinking
			continue
		}
		ai, before := r.AI(m.Type), m.State
		state := r.HookIn(raw.OrEmpty(r.VM.Field(ai, "states")), before)
		if state == nil {
			reportMissingState(r, b, ai)
			return
		}
		if callStockAI(r, state, b) {
			m.State = engine.Thinking
			continue
		}
		next, ok := call(ai, state)
		if name, named := next.(lua.String); named && !standsIn(r, b, string(name)) {
			m.State = string(name)
		} else if ok {
			m.State = before
		}
		if !ok || r.VM.Instructions()-spent > lua.HookBudget {
			return
		}
		if round == mostRounds-1 && b.SCount >= due && r.Refusals == refusals {
			r.WarnOn(lua.Defined(state), "timeless-state",
				"the state %s of the AI %s was run again and again, as no time passed; to wait, take 1000 off the being's scount",
				raw.Quoted(before), raw.Quoted(m.Type))
		}
	}
}

// standsIn makes up for a state that the steps of ai_tools name, and the being's
// AI lacks. It reports whether it has; the being then stays in the state it is in.
func standsIn(r *host.Runtime, b *engine.Being, state string) bool {
	hunts := state == "pursue" && b.Is(engine.BFHunting)
	if state != engine.Thinking && !hunts || raw.Function(raw.Table(raw.Table(r.Registry[host.AIs], b.Mind.Type), "states"), state) != nil {
		return false
	}
	if before := b.SCount; hunts && b.Placed && r.Game.Hero().Placed {
		withMind(r, b, func() { r.Game.Pursue(b, false, false) })
		if b.SCount == before {
			b.SCount -= idleCost
		}
	}
	return true
}

func reportMissingState(r *host.Runtime, b *engine.Being, ai *lua.Table) {
	m := &b.Mind
	origin, custom := r.Origin("ais", m.Type)
	if !custom {
		origin, _ = r.Origin("beings", b.ID)
	}
	at := lua.Position{File: origin.File, Line: origin.Line}
	switch {
	case ai == raw.Empty:
		r.Report(r.FaultAt(at, "unknown-id", "the being %s has the unknown ai_type %s%s", raw.Quoted(b.ID), raw.Quoted(m.Type),
			text.DidYouMean(m.Type, host.IDsIn(r.Registry[host.AIs]))))
	case m.State == "":
		r.Report(r.FaultAt(at, "unknown-state", `the AI %s has not set ai_state; its OnCreate must call add_property("ai_state", …)`,
			raw.Quoted(m.Type)))
	default:
		at = cmp.Or(r.LocateFrom(at, host.HasLiteral(m.State)), at)
		fault := r.FaultAt(at, "unknown-state", "the AI %s has no state %s%s", raw.Quoted(m.Type), raw.Quoted(m.State),
			text.DidYouMean(m.State, raw.StringKeys(raw.Table(ai, "states"))))
		fault.Cause = source.UnknownName(m.State)
		r.Report(fault)
	}
}

// thinkForScript is think for a script that has asked for it, and gets its errors.
func thinkForScript(c *host.Call, b *engine.Being) {
	think(c.Runtime, c.Here(b.UID), func(_ *lua.Table, state *lua.Function) (lua.Value, bool) { return c.Call(state, c.BeingValue(b)), true })
}

// Think has a monster act, by its AI or by what has replaced that.
func (s Thinker) Think(b *engine.Being) {
	h := s.Here(b.UID)
	if habitsOf(s.Runtime, h).ActsItself {
		s.callForAI(engine.Call{Hook: engine.OnAction, Being: b})
		return
	}
	think(s.Runtime, h, func(ai *lua.Table, state *lua.Function) (lua.Value, bool) {
		return s.Invoke("ai", ai, b.Mind.State, state, lua.HookBudget, s.BeingValue(b))
	})
	if b.Gone() && b.Hooks.Has(engine.OnAction) && s.OwnHook(h.Proto, engine.OnAction) != nil {
		s.Invoke("being", h.Proto, "OnAction", s.OwnHook(h.Proto, engine.OnAction), lua.HookBudget, h.Table)
	}
}

func declareAIs(d *host.Builder) {
	d.Schema("ai",
		"states*: table",
		"A function for each state; it gets the being, and returns the next state or nil to stay. They run until an action, or a write to scount, has spent its time.",
		"OnCreate*: function", "Gets each new being, and must add the property ai_state.",
		"OnAttacked*: function", "Gets (being, active, weapon) when it survives damage.")
	d.Registry(host.AIs, host.Registry{Global: "ais", Noun: "ai", Doc: "Defines how a monster decides."})
}
