package api

import (
	"drl/api/internal/datamods"
	"drl/api/internal/generator"
	"drl/api/internal/host"
	"drl/api/internal/raw"
	"drl/api/internal/things"
	"drl/engine"
	"drl/engine/enemy"
	"drl/lua"
)

// Prototype is a registry's entry, for reading.
type Prototype struct{ *lua.Table }

// Text returns a string field, or "".
func (p Prototype) Text(key string) string { return raw.String(p.Table, key) }

// Int returns a numeric field, or 0.
func (p Prototype) Int(key string) int { return raw.Int(p.Table, key) }

// Bool reports whether a field is truthy.
func (p Prototype) Bool(key string) bool { return raw.Bool(p.Table, key) }

// Texts returns a field that is a list of strings.
func (p Prototype) Texts(key string) []string { return raw.Texts(p.Table, key) }

// Range reads a field that is a number or { lo, hi }; ok is false for anything else.
func (p Prototype) Range(key string) (lo, hi int, ok bool) { return raw.RangeOf(p.RawGetString(key)) }

// Stats returns the numbers of a being from a data file; MinHP is 0 for any other.
func (p Prototype) Stats() enemy.Stats { return things.StatsOf(p.Table) }

// Art unpacks the pictures of a being from a data file; nil for any other.
func (p Prototype) Art() *enemy.Art { return datamods.ArtOf(p.Table) }

// Prototypes lists the entries of the registry with that global name.
func (r *Runtime) Prototypes(registry string) []Prototype {
	return prototypes(host.Entries(raw.Table(r.VM().Globals(), registry)))
}

// Prototype returns one entry; all its fields are absent if there is none.
func (r *Runtime) Prototype(registry, id string) Prototype {
	return Prototype{raw.Table(raw.Table(r.VM().Globals(), registry), id)}
}

// Lookup is [Runtime.Prototype] by an id or a nid, as fields of other prototypes have them.
func (r *Runtime) Lookup(registry string, id lua.Value) Prototype {
	return Prototype{raw.OrEmpty(raw.Table(r.VM().Globals(), registry).RawGet(id))}
}

// PrototypeOf returns the prototype that a being or an item was made from.
func (r *Runtime) PrototypeOf(t *engine.Thing) Prototype { return Prototype{r.host.ProtoOf(t)} }

// Vaults lists the entries of register_vault, even if a script has taken the global for something else.
func (r *Runtime) Vaults() []Prototype { return prototypes(host.Entries(r.host.Registry[host.Vaults])) }

// Tags lists a vault's tags.
func (p Prototype) Tags() []string { return raw.Texts(p.Table, "tags") }

// FloorTag marks the vaults that generated floors place by themselves.
const FloorTag = generator.FloorTag

// Enemies lists the beings that come from data files.
func (r *Runtime) Enemies() []Prototype { return prototypes(datamods.Enemies(r.host)) }

// Episode lists the entries of player.episode, from depth 1.
func (r *Runtime) Episode() (floors []Prototype) {
	for _, floor := range raw.Elements(things.Record(r.host, "episode")) {
		floors = append(floors, Prototype{raw.OrEmpty(floor)})
	}
	return floors
}

func prototypes(tables []*lua.Table) (list []Prototype) {
	for _, t := range tables {
		list = append(list, Prototype{t})
	}
	return list
}
