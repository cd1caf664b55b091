package api

import (
	"drl/engine"
	"drl/lua"
)

// Registering a being joins its own OnCreate, OnAction and OnAttacked with its
// AI's, into closures that scripts can call, wrap and replace. While such a
// closure is in its place the engine never calls it, but runs the two halves.

// joinedField marks a prototype whose hooks were joined. Those of older saves
// lack it: whatever they hold is the being's own hook, beside which the AI runs.
const joinedField = "__joined"

// joinedHooks holds the natives of the closures, whose upvalues are the being's own hook and its prototype.
var joinedHooks [engine.HookCount]*lua.Native

func joinHooks(proto *lua.Table) {
	for id, native := range joinedHooks {
		if native == nil {
			continue
		}
		own := lua.Nil
		if fn := ownHook(proto, engine.Hook(id)); fn != nil { // a copied prototype brings another's closures
			own = fn
		}
		proto.RawSetString(hooks[id].Name, native.Closure(own, proto))
	}
	proto.RawSetString(joinedField, lua.True)
}

func isJoined(fn *lua.Function, id engine.Hook) bool {
	return fn != nil && fn.IsG && joinedHooks[id] != nil && fn.Env == joinedHooks[id].Function().Env && len(fn.Upvalues) > 0
}

// ownHook returns a table's hook without the half that is an AI's, or nil.
func ownHook(t *lua.Table, id engine.Hook) *lua.Function {
	fn := functionField(t, hooks[id].Name)
	if isJoined(fn, id) {
		fn, _ = fn.Upvalues[0].Value().(*lua.Function)
	}
	return fn
}

// replacesAI reports whether a script has assigned a being's hook, which then stands for the AI's too.
func (r *Runtime) replacesAI(b *engine.Being, id engine.Hook) bool {
	h := r.handles[b.UID]
	return h != nil && !isJoined(functionField(h.proto, hooks[id].Name), id) && boolField(h.proto, joinedField)
}

// callForAI runs, in the place of an AI's hook, what has replaced it. The engine sees to that if the being was made with it.
func (s scripts) callForAI(c engine.Call) {
	if !c.Being.Hooks.Has(c.Hook) {
		s.Call(engine.OwnerBeing, c)
	}
}

// joinedHook declares the native of a joined hook. The ai is an empty table for a being without one.
func joinedHook(id engine.Hook, run func(s *scope, h *handle, own lua.Value, ai *lua.Table, args []lua.Value)) {
	name := "beings." + hooks[id].Name
	joinedHooks[id] = lua.NewNative(name, func(L *lua.State) int {
		s, args := enter(L, hooks[id].Name), make([]lua.Value, L.GetTop())
		for i := range args {
			args[i] = L.Get(i + 1)
		}
		if orEmpty(L.Get(1)).Metatable == goneMeta { // an earlier step of a wrapper has killed it
			s.callGiven(lua.Upvalue(L, 0), args)
			return 0
		}
		h := s.handleOf(s.as("the first argument", L.Get(1), kindBeing).value)
		run(&s, h, lua.Upvalue(L, 0), tableField(s.registry[ais], stringField(orEmpty(lua.Upvalue(L, 1)), "ai_type")), args)
		return 0
	})
}

func (s *scope) callGiven(fn lua.Value, args []lua.Value) {
	if fn != lua.Nil {
		s.call(fn, args...)
	}
}

func init() {
	joinedHook(engine.OnCreate, func(s *scope, h *handle, own lua.Value, ai *lua.Table, args []lua.Value) {
		if ai != emptyTable && !h.creating { // a being cannot do without its AI's OnCreate, so the engine has run that
			h.being.Mind.Type = stringField(ai, "id")
			s.callGiven(ai.RawGetString("OnCreate"), args)
		}
		s.callGiven(own, args)
	})
	joinedHook(engine.OnAction, func(s *scope, h *handle, own lua.Value, ai *lua.Table, args []lua.Value) {
		if ai != emptyTable {
			s.thinkForScript(h.being)
		}
		s.callGiven(own, args)
	})
	joinedHook(engine.OnAttacked, func(s *scope, h *handle, own lua.Value, ai *lua.Table, args []lua.Value) {
		s.callGiven(own, args)
		if !h.being.Gone() {
			s.callGiven(ai.RawGetString("OnAttacked"), args)
		}
	})
}
