package host

import (
	"drl/api/internal/decl"
	"drl/api/internal/raw"
	"drl/engine"
	"drl/lua"
)

// HookCall describes a call of a script's function by the engine.
type HookCall struct {
	Owner string // "level", "being", "item", "cell", "module", "timer"…
	ID    string // of the owner, where it has one
	Hook  string
	Tick  int
	At    lua.Position // where the function is written
	// Time is the time that an OnTick or OnTick10 is told, or nil. A tracer may put an equal number in its place.
	Time *lua.Value
}

var ownerNames = [...]string{
	engine.OwnerLevel: "level", engine.OwnerModule: "module", engine.OwnerChallenge: "challenge", engine.OwnerSecondary: "challenge",
	engine.OwnerCore: "core", engine.OwnerBeing: "being", engine.OwnerItem: "item", engine.OwnerAI: "ai",
	engine.OwnerSet: "itemset", engine.OwnerCell: "cell", engine.OwnerAffect: "affect",
}

// Dispatch calls an owner's hook, if it has that, with the arguments that the hook is declared with.
func (r *Runtime) Dispatch(owner engine.Owner, c engine.Call) engine.Verdict {
	h, holder := &decl.Hooks[c.Hook], r.Holder(owner, &c)
	fn := r.OwnHook(holder, c.Hook)
	if fn == nil {
		return engine.Silent
	}
	var buffer [3]lua.Value
	args := r.HookArguments(buffer[:0], &c)
	if c.Hook == engine.OnFired && owner == engine.OwnerLevel {
		if count, _ := lua.Parameters(fn); count < 2 {
			args = args[1:]
		}
	}
	return r.Judge(owner, holder, c.Hook, h.Name, fn, args...)
}

// HookArguments appends those that a call's hook is declared with.
func (r *Runtime) HookArguments(args []lua.Value, c *engine.Call) []lua.Value {
	for i, params := 0, decl.Hooks[c.Hook].Params; i < len(params); i++ {
		args = append(args, r.hookArgument(params[i].Name, c))
	}
	return args
}

// Judge calls an owner's function, of that name, for a hook.
func (r *Runtime) Judge(owner engine.Owner, holder *lua.Table, hook engine.Hook, name string, fn *lua.Function, args ...lua.Value) engine.Verdict {
	budget := lua.HookBudget
	if hook >= engine.OnLoadBase && hook <= engine.OnMortemPrint {
		budget = lua.BuildBudget
	}
	switch result, ok := r.Invoke(ownerNames[owner], holder, name, fn, budget, args...); {
	case ok && lua.Truthy(result):
		return engine.Allowed
	case ok && !raw.Is[lua.Bool](result):
		return engine.Silent
	}
	r.Refusals++
	return engine.Refused
}

// Holder returns the table in which an owner's hook is found.
func (r *Runtime) Holder(owner engine.Owner, c *engine.Call) *lua.Table {
	var h *Handle
	switch owner {
	case engine.OwnerBeing:
		h = r.Here(c.Being.UID)
	case engine.OwnerItem:
		h = r.Here(c.Item.UID)
	case engine.OwnerAI:
		return r.AI(c.Being.Mind.Origin)
	case engine.OwnerCell:
		return raw.OrEmpty(lua.At(r.Registry[Cells], int(c.Cell)))
	case engine.OwnerAffect:
		return raw.Table(r.Registry[Affects], c.Text)
	case engine.OwnerSet:
		set, pieces := raw.Table(r.Registry[ItemSets], c.Item.Set), c.Being.SetPieces(c.Item.Set)
		if c.Hook == engine.OnEquip {
			pieces++
		}
		if pieces == raw.Int(set, "trigger") {
			return set
		}
	default:
		return r.Tables.Owners[owner]
	}
	if h == nil {
		return raw.Empty
	}
	return h.Proto
}

// hookArgument returns what a call passes for the parameter of that name.
func (r *Runtime) hookArgument(name string, c *engine.Call) lua.Value {
	switch name {
	case "being", "killer":
		return r.BeingValue(c.Being)
	case "item", "weapon":
		return r.ItemValue(c.Item)
	case "thing":
		return raw.First(r.ItemValue(c.Item), r.BeingValue(c.Being))
	case "active", "target", "victim", "player":
		return r.BeingValue(c.Other)
	case "at":
		return NewCoord(c.At)
	case "overkill", "is_alt", "from_save", "recorded", "skip":
		return lua.Bool(c.Flag)
	case "new_level":
		return lua.Int(c.Number)
	case "reason":
		return lua.String(c.Text)
	case "depth":
		return lua.Int(r.Game.Player.Depth)
	case "level_id":
		return lua.String(r.Game.Level.ID)
	case "status":
		return lua.Int(r.Game.Level.Status)
	}
	panic("api: nothing gives a hook's parameter " + name)
}

// Invoke calls a script's function for the engine, and reports its error.
func (r *Runtime) Invoke(owner string, holder *lua.Table, name string, fn *lua.Function, budget int, args ...lua.Value) (lua.Value, bool) {
	if r.IsSwitchedOff(name, fn) {
		return lua.Nil, false
	}
	var done func()
	if trace := r.Listeners().Trace; trace != nil {
		call := HookCall{Owner: owner, ID: raw.String(holder, "id"), Hook: name, Tick: r.Game.Time, At: lua.Defined(fn)}
		last := len(args) - 1
		if (name == "OnTick" || name == "OnTick10") && last >= 0 && raw.Is[lua.Number](args[last]) {
			call.Time = new(args[last])
		}
		if done = trace(call); call.Time != nil {
			args[last] = *call.Time
		}
	}
	outer := r.polls
	r.polls = polls{}
	result, err := r.VM.Call(fn, budget, args...)
	r.polls = outer
	if done != nil {
		done()
	}
	if err != nil {
		if err.Limit && !r.VM.Running() {
			r.noteRunaway(name, fn, err)
		}
		if err.Limit && !err.Guard && owner == "timer" {
			err.Message = timersOverBudget
		}
		r.Report(r.FaultIn(err, name))
		return lua.Nil, false
	}
	return result, true
}

// Traced tells any listener of a hook that a binding calls, and returns what to call at its end.
func (r *Runtime) Traced(owner, id, hook string, fn *lua.Function) (done func()) {
	if trace := r.Listeners().Trace; trace != nil {
		done = trace(HookCall{Owner: owner, ID: id, Hook: hook, Tick: r.Game.Time, At: lua.Defined(fn)})
	}
	if done == nil {
		return func() {}
	}
	return done
}

// RunHook is [Runtime.Invoke] for a function that a table may lack.
func (r *Runtime) RunHook(owner string, holder *lua.Table, name string, budget int, args ...lua.Value) (lua.Value, bool) {
	if fn := raw.Function(holder, name); fn != nil {
		return r.Invoke(owner, holder, name, fn, budget, args...)
	}
	return lua.Nil, true
}
