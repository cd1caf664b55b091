package api

import (
	"cmp"

	"drl/api/internal/host"
	"drl/api/internal/raw"
	"drl/api/internal/world"
	"drl/engine"
	"drl/lua"
)

// TimerFunction returns what a timer of the level calls, or nil if it has been cancelled.
func (r *Runtime) TimerFunction(id int) *lua.Function {
	fn, _ := r.host.Timers[id].(*lua.Function)
	return fn
}

// Properties returns the added properties of a being, an item or, for uid 0, the level. It is nil if there are none.
func (r *Runtime) Properties(uid engine.UID) *lua.Table {
	if h := r.host.HandleWith(uid); h != nil {
		return h.Props
	}
	return r.host.Tables.Level.Props
}

// LevelData returns level.data, or nil if no script has used it.
func (r *Runtime) LevelData() lua.Value { return world.DataHolder(r.host).RawGetString("data") }

// AwayData returns the level.data, or nil if no script has used it, and the added properties of a level that is away.
func (r *Runtime) AwayData(a *engine.AwayLevel) (data lua.Value, properties *lua.Table) {
	record := r.host.AwayRecord(a)
	holder := cmp.Or(r.host.LookUp(host.Levels, lua.String(a.Level.ID)), raw.Table(record, "level_data"))
	return holder.RawGetString("data"), raw.Table(record, "properties")
}

// CallHook runs one owner's hook out of turn, for a tool that wants to see what it would do.
func (r *Runtime) CallHook(owner engine.Owner, call engine.Call) engine.Verdict {
	return r.host.Scripts.Call(owner, call)
}

// Value returns what scripts know a being or an item by.
func (r *Runtime) Value(uid engine.UID) lua.Value { return r.host.ValueOf(uid) }

// Offered returns, while ui.choice waits, the value of each of its entries and what Escape gives.
func (r *Runtime) Offered() (values []lua.Value, cancel lua.Value) {
	return r.host.Offer.Values, r.host.Offer.Cancel
}
