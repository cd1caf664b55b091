package api

import (
	"drl/engine"
	"drl/lua"
)

// Prototype is a registry's entry, for reading.
type Prototype struct{ *lua.Table }

// Text returns a string field, or "".
func (p Prototype) Text(key string) string { return stringField(p.Table, key) }

// Int returns a numeric field, or 0.
func (p Prototype) Int(key string) int { return intField(p.Table, key) }

// Bool reports whether a field is truthy.
func (p Prototype) Bool(key string) bool { return boolField(p.Table, key) }

// Prototypes lists the entries of the registry with that global name.
func (r *Runtime) Prototypes(registry string) (list []Prototype) {
	for _, proto := range entries(tableField(r.vm.Globals(), registry)) {
		list = append(list, Prototype{proto})
	}
	return list
}

// Prototype returns one entry; all its fields are absent if there is none.
func (r *Runtime) Prototype(registry, id string) Prototype {
	return Prototype{tableField(tableField(r.vm.Globals(), registry), id)}
}

// PrototypeOf returns the prototype that a being or an item was made from.
func (r *Runtime) PrototypeOf(t *engine.Thing) Prototype {
	if h := r.handles[t.UID]; h != nil {
		return Prototype{h.proto}
	}
	return Prototype{emptyTable}
}

// Range reads a field that is a number or { lo, hi }; ok is false for anything else.
func (p Prototype) Range(key string) (lo, hi int, ok bool) { return rangeOf(p.RawGetString(key)) }
