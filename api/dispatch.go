package api

import (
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
}

var ownerNames = [...]string{
	engine.OwnerLevel: "level", engine.OwnerModule: "module", engine.OwnerChallenge: "challenge", engine.OwnerSecondary: "challenge",
	engine.OwnerCore: "core", engine.OwnerBeing: "being", engine.OwnerItem: "item", engine.OwnerAI: "ai",
	engine.OwnerSet: "itemset", engine.OwnerCell: "cell", engine.OwnerAffect: "affect",
}

func (s scripts) Call(owner engine.Owner, c engine.Call) engine.Verdict {
	r, h := s.Runtime, &hooks[c.Hook]
	holder := r.holder(owner, &c)
	if owner == engine.OwnerAI && c.Hook == engine.OnAttacked && r.replacesAI(c.Being, c.Hook) {
		s.callForAI(c)
		return engine.Silent
	}
	fn := ownHook(holder, c.Hook)
	if fn == nil || owner == engine.OwnerAI && r.callStockAI(fn, c.Being) {
		return engine.Silent
	}
	var buffer [3]lua.Value
	args := buffer[:len(h.Params)]
	for i := range args {
		args[i] = r.hookArgument(h.Params[i].Name, &c)
	}
	if c.Hook == engine.OnFired && owner == engine.OwnerLevel {
		if count, _ := lua.Parameters(fn); count < 2 {
			args = args[1:]
		}
	}
	budget := lua.HookBudget
	if c.Hook >= engine.OnLoadBase {
		budget = lua.BuildBudget
	}
	switch result, ok := r.invoke(ownerNames[owner], holder, h.Name, fn, budget, args...); {
	case !ok || result == lua.False:
		r.refusals++
		return engine.Refused
	case result == lua.Nil:
		return engine.Silent
	}
	return engine.Allowed
}

// holder returns the table in which an owner's hook is found.
func (r *Runtime) holder(owner engine.Owner, c *engine.Call) *lua.Table {
	var h *handle
	switch owner {
	case engine.OwnerBeing:
		h = r.handles[c.Being.UID]
	case engine.OwnerItem:
		h = r.handles[c.Item.UID]
	case engine.OwnerAI:
		return tableField(r.registry[ais], c.Being.Mind.Origin)
	case engine.OwnerCell:
		return orEmpty(lua.At(r.registry[cells], int(c.Cell)))
	case engine.OwnerAffect:
		return tableField(r.registry[affects], c.Text)
	case engine.OwnerSet:
		set, pieces := tableField(r.registry[itemSets], c.Item.Set), c.Being.SetPieces(c.Item.Set)
		if c.Hook == engine.OnEquip {
			pieces++
		}
		if pieces == intField(set, "trigger") {
			return set
		}
	default:
		return r.tables.owners[owner]
	}
	if h == nil {
		return emptyTable
	}
	return h.proto
}

// hookArgument returns what a call passes for the parameter of that name.
func (r *Runtime) hookArgument(name string, c *engine.Call) lua.Value {
	switch name {
	case "being", "killer":
		return r.beingValue(c.Being)
	case "item", "weapon":
		return r.itemValue(c.Item)
	case "thing":
		return first(r.itemValue(c.Item), r.beingValue(c.Being))
	case "active", "target", "victim":
		return r.beingValue(c.Other)
	case "at":
		return newCoord(c.At)
	case "overkill", "is_alt", "from_save", "recorded", "skip":
		return lua.Bool(c.Flag)
	case "new_level":
		return lua.Int(c.Number)
	case "reason":
		return lua.String(c.Text)
	case "depth":
		return lua.Int(r.game.Player.Depth)
	case "level_id":
		return lua.String(r.game.Level.ID)
	case "status":
		return lua.Int(r.game.Level.Status)
	}
	panic("api: nothing gives a hook's parameter " + name)
}

// invoke calls a script's function for the engine, and reports its error.
func (r *Runtime) invoke(owner string, holder *lua.Table, name string, fn *lua.Function, budget int, args ...lua.Value) (lua.Value, bool) {
	if r.isSwitchedOff(name, fn) {
		return lua.Nil, false
	}
	var done func()
	if r.Trace != nil {
		done = r.Trace(HookCall{owner, stringField(holder, "id"), name, r.game.Time, lua.Defined(fn)})
	}
	outer := r.polls
	r.polls = polls{}
	result, err := r.vm.Call(fn, budget, args...)
	r.polls = outer
	if done != nil {
		done()
	}
	if err != nil {
		if err.Limit && !r.vm.Running() {
			r.noteRunaway(name, fn, err)
		}
		if err.Limit && !err.Guard && owner == "timer" {
			err.Message = timersOverBudget
		}
		r.report(r.fault(err, name))
		return lua.Nil, false
	}
	return result, true
}

// run is invoke for a function that a table may lack.
func (r *Runtime) run(owner string, holder *lua.Table, name string, budget int, args ...lua.Value) (lua.Value, bool) {
	if fn := functionField(holder, name); fn != nil {
		return r.invoke(owner, holder, name, fn, budget, args...)
	}
	return lua.Nil, true
}
