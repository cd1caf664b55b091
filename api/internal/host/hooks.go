package host

import (
	"drl/api/internal/decl"
	"drl/api/internal/raw"
	"drl/engine"
	"drl/lua"
)

// HooksIn notes which of an owner's hooks a table has now.
func (r *Runtime) HooksIn(t *lua.Table, owner string) (first engine.HookSet, later engine.LaterHooks) {
	for _, id := range decl.OwnedHooks[owner] {
		if t.RawGetString(decl.Hooks[id].Name) != lua.Nil && r.OwnHook(t, id) != nil { // most are absent, and not worth remembering
			engine.AddHook(&first, &later, id)
		}
	}
	return first, later
}

// Own makes a table one of the owners in the chain.
func (r *Runtime) Own(owner engine.Owner, t *lua.Table) {
	r.Tables.Owners[owner] = t
	if owner == engine.OwnerLevel {
		r.Game.Hooks[owner], r.Game.LaterHooks[owner] = r.HooksIn(t, "level")
	} else {
		r.Game.Hooks[owner], r.Game.LaterHooks[owner] = r.HooksIn(t, "module")
	}
	if r.Ledger.HasLater {
		r.API.dialect.Owned(r, owner)
	}
}

// Registering a being joins its own OnCreate, OnAction and OnAttacked with its
// AI's, into closures that scripts can call, wrap and replace. While such a
// closure is in its place the engine never calls it, but runs the two halves.

// JoinedField marks a prototype whose hooks were joined. Those of older saves
// lack it: whatever they hold is the being's own hook, beside which the AI runs.
const JoinedField = "__joined"

// Join declares the native of a joined hook's closures, whose upvalues are the being's own hook and its prototype.
func (d *Builder) Join(id engine.Hook, run func(*lua.State) int) {
	d.api.joinedHooks[id] = lua.NewNative("beings."+decl.Hooks[id].Name, run)
}

// JoinHooks puts the joined closures in the place of a prototype's own hooks.
func (r *Runtime) JoinHooks(proto *lua.Table) {
	for id, native := range r.API.joinedHooks {
		if native == nil {
			continue
		}
		own := lua.Nil
		if fn := r.OwnHook(proto, engine.Hook(id)); fn != nil { // a copied prototype brings another's closures
			own = fn
		}
		r.VM.Touch(proto) // what has just been read is remembered
		lua.SetField(proto, decl.Hooks[id].Name, native.Closure(own, proto))
	}
	lua.SetField(proto, JoinedField, lua.True)
}

// IsJoined reports whether a function, which may be nil, is such a closure.
func (r *Runtime) IsJoined(fn *lua.Function, id engine.Hook) bool {
	native := r.API.joinedHooks[id]
	return fn != nil && fn.IsG && native != nil && fn.Env == native.Function().Env && len(fn.Upvalues) > 0
}

// HookIn is [raw.Function] for what is read at each action, from a table that Go leaves alone; see [lua.VM.Field].
func (r *Runtime) HookIn(t *lua.Table, name string) *lua.Function {
	fn, _ := r.VM.Field(t, name).(*lua.Function)
	return fn
}

// AI returns the entry of ais with that id, or an empty table.
func (r *Runtime) AI(id string) *lua.Table { return raw.OrEmpty(r.VM.Field(r.Registry[AIs], id)) }

// OwnHook returns a table's hook without the half that is an AI's, or nil.
func (r *Runtime) OwnHook(t *lua.Table, id engine.Hook) *lua.Function {
	fn := r.HookIn(t, decl.Hooks[id].Name)
	if r.IsJoined(fn, id) {
		fn, _ = fn.Upvalues[0].Value().(*lua.Function)
	} else if fn == Nothing {
		return nil
	}
	return fn
}
