package host

import (
	"slices"

	"drl/api/internal/raw"
	"drl/lua"
)

// Origin is the place where an id was registered.
type Origin struct {
	Registry, File string
	Line           int
}

// where returns the place that is registering something: a data file's, or the running script's.
func (r *Runtime) where() lua.Position {
	if r.Defining != nil {
		return lua.Position{File: r.Defining.File, Line: r.Defining.Line}
	}
	return r.VM.Where()
}

// Origin returns where a mod put an id into the registry with that global name.
func (r *Runtime) Origin(registry, id string) (Origin, bool) {
	if origin, found := r.Ledger.Origins[id]; found && origin.Registry == registry {
		return origin, true
	}
	origin, found := r.Ledger.Origins[registry+"/"+id]
	return origin, found
}

// mustBeNew refuses an id that a mod has used; stock ids are free to take. A
// data file may use an id again for another kind of thing.
func (c *Call) mustBeNew(into *lua.Table, id string) {
	first, taken := c.Origin(raw.String(into, "__name"), id)
	if !taken && c.Defining == nil {
		first, taken = c.Ledger.Origins[id]
	}
	if place := (lua.Position{File: first.File, Line: first.Line}).String(); taken {
		if first.Line == 0 {
			place = first.File
		}
		c.Fail("duplicate-id", "the id is taken: %s has put it in %s", place, first.Registry)
	}
	if id == "" || slices.Contains([]string{"__counter", "__name", "__blueprint"}, id) {
		c.Fail("bad-argument", "%s cannot be an id", raw.Quoted(id))
	}
}

func (c *Call) noteOrigin(into *lua.Table, id string) {
	at, registry := c.where(), raw.String(into, "__name")
	if _, taken := c.Ledger.Origins[id]; taken {
		id = registry + "/" + id
	}
	c.Ledger.Origins[id] = Origin{registry, at.File, at.Line}
}

// ForgetOrigin frees an id to be registered again.
func (c *Call) ForgetOrigin(registry, id string) {
	delete(c.Ledger.Origins, registry+"/"+id)
	if c.Ledger.Origins[id].Registry == registry {
		delete(c.Ledger.Origins, id)
	}
}
