package ai

import (
	"drl/api/internal/decl"
	"drl/api/internal/host"
	"drl/api/internal/raw"
	"drl/engine"
	"drl/lua"
)

// replacesAI reports whether a script has assigned a being's hook, which then stands for the AI's too.
func replacesAI(r *host.Runtime, h *host.Handle, id engine.Hook) bool {
	return h != nil && !r.IsJoined(r.HookIn(h.Proto, decl.Hooks[id].Name), id) && lua.Truthy(r.VM.Field(h.Proto, host.JoinedField))
}

// Call runs a hook; an AI's may have been replaced, or be a stock routine.
func (s Thinker) Call(owner engine.Owner, c engine.Call) engine.Verdict {
	if owner == engine.OwnerAI {
		if h := s.Here(c.Being.UID); c.Hook == engine.OnAttacked && h != nil && habitsOf(s.Runtime, h).Wounded != nil {
			h.Habits.Wounded(s.Game, c.Being)
			return engine.Silent
		} else if c.Hook == engine.OnAttacked && replacesAI(s.Runtime, h, c.Hook) {
			s.callForAI(c)
			return engine.Silent
		}
		if fn := s.OwnHook(s.AI(c.Being.Mind.Origin), c.Hook); fn != nil && callStockAI(s.Runtime, fn, c.Being) {
			return engine.Silent
		}
	}
	return s.Dispatch(owner, c)
}

// callForAI runs, in the place of an AI's hook, what has replaced it. The engine sees to that if the being was made with it.
func (s Thinker) callForAI(c engine.Call) {
	if !c.Being.Hooks.Has(c.Hook) {
		s.Dispatch(engine.OwnerBeing, c)
	}
}

// joinedHook declares the native of a joined hook. The ai is an empty table for a being without one.
func joinedHook(d *host.Builder, id engine.Hook, run func(c *host.Call, h *host.Handle, own lua.Value, ai *lua.Table, args []lua.Value)) {
	d.Join(id, func(L *lua.State) int {
		c, args := host.Enter(L, decl.Hooks[id].Name), raw.Arguments(L)
		if raw.OrEmpty(L.Get(1)).Metatable == c.API.GoneMeta { // an earlier step of a wrapper has killed it
			callGiven(c, lua.Upvalue(L, 0), args)
			return 0
		}
		h := c.HandleOf(c.As("the first argument", L.Get(1), host.KindBeing).Value)
		run(c, h, lua.Upvalue(L, 0), raw.Table(c.Registry[host.AIs], raw.String(raw.OrEmpty(lua.Upvalue(L, 1)), "ai_type")), args)
		return 0
	})
}

func callGiven(c *host.Call, fn lua.Value, args []lua.Value) {
	if fn != lua.Nil {
		c.Call(fn, args...)
	}
}

func declareJoinedHooks(d *host.Builder) {
	joinedHook(d, engine.OnCreate, func(c *host.Call, h *host.Handle, own lua.Value, ai *lua.Table, args []lua.Value) {
		if ai != raw.Empty && !h.Creating { // a being cannot do without its AI's OnCreate, so the engine has run that
			h.Being.Mind.Type = raw.String(ai, "id")
			callGiven(c, ai.RawGetString("OnCreate"), args)
		}
		callGiven(c, own, args)
	})
	joinedHook(d, engine.OnAction, func(c *host.Call, h *host.Handle, own lua.Value, ai *lua.Table, args []lua.Value) {
		if ai != raw.Empty {
			thinkForScript(c, h.Being)
		}
		callGiven(c, own, args)
	})
	joinedHook(d, engine.OnAttacked, func(c *host.Call, h *host.Handle, own lua.Value, ai *lua.Table, args []lua.Value) {
		callGiven(c, own, args)
		if !h.Being.Gone() {
			callGiven(c, ai.RawGetString("OnAttacked"), args)
		}
	})
}
