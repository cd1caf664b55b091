package api

import (
	"slices"

	"drl/lua"
)

// where returns the place that is registering something: a data file's, or the running script's.
func (r *Runtime) where() lua.Position {
	if r.defining != nil {
		return lua.Position{File: r.defining.File, Line: r.defining.Line}
	}
	return r.vm.Where()
}

// Origin returns where a mod put an id into the registry with that global name.
func (r *Runtime) Origin(registry, id string) (Origin, bool) {
	if origin, found := r.ledger.Origins[id]; found && origin.Registry == registry {
		return origin, true
	}
	origin, found := r.ledger.Origins[registry+"/"+id]
	return origin, found
}

// mustBeNew refuses an id that a mod has used; stock ids are free to take. A
// data file may use an id again for another kind of thing.
func (s *scope) mustBeNew(into *lua.Table, id string) {
	first, taken := s.Origin(stringField(into, "__name"), id)
	if !taken && s.defining == nil {
		first, taken = s.ledger.Origins[id]
	}
	if place := (lua.Position{File: first.File, Line: first.Line}).String(); taken {
		if first.Line == 0 {
			place = first.File
		}
		s.fail("duplicate-id", "the id is taken: %s has put it in %s", place, first.Registry)
	}
	if id == "" || slices.Contains([]string{"__counter", "__name", "__blueprint"}, id) {
		s.fail("bad-argument", "%s cannot be an id", quoted(id))
	}
}

func (s *scope) noteOrigin(into *lua.Table, id string) {
	at, registry := s.where(), stringField(into, "__name")
	if _, taken := s.ledger.Origins[id]; taken {
		id = registry + "/" + id
	}
	s.ledger.Origins[id] = Origin{registry, at.File, at.Line}
}

func (s *scope) forgetOrigin(registry, id string) {
	delete(s.ledger.Origins, registry+"/"+id)
	if s.ledger.Origins[id].Registry == registry {
		delete(s.ledger.Origins, id)
	}
}
