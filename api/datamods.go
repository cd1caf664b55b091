package api

import (
	"drl/api/internal/datamods"
	"drl/api/internal/host"
	"drl/api/internal/world"
	"drl/engine/campaign"
	"drl/engine/data"
	"drl/engine/shop"
)

// Place is where a data file defines something.
type Place = host.Place

// Arena is a level that a spawnset defines.
type Arena = datamods.Arena

// Enemy is a being that a data file defines.
type Enemy = datamods.Enemy

// ModDifficulty is a difficulty that a data file defines.
type ModDifficulty = host.ModDifficulty

// GeneratedBiomes lists those that a generated level can have: land, and the ids of its fluids.
var GeneratedBiomes = world.GeneratedBiomes

// ExpectArena puts an empty table in levels, for a mod's scripts to add hooks to
// before [Runtime.AddArena] completes it.
func (r *Runtime) ExpectArena(id string) { datamods.ExpectArena(r.host, id) }

// AddArena registers an arena as a level. The lists of its spec must not change afterwards.
func (r *Runtime) AddArena(a Arena) { datamods.AddArena(r.host, a) }

// AddEnemy registers an enemy as a being. Its prototype's enemy table holds its
// stats, its packed art, and as own the set of the fields that its file overrides.
func (r *Runtime) AddEnemy(e Enemy) { datamods.AddEnemy(r.host, e) }

// DefineDifficulty offers a mod's difficulty; eventFiles names the file of each
// score event. The global difficulties exists only from then on, so that the name is free otherwise.
func (r *Runtime) DefineDifficulty(at Place, rules *campaign.Rules, file data.Value, eventFiles map[string]string) {
	datamods.DefineDifficulty(r.host, at, rules, file, eventFiles)
}

// ModDifficulties returns the rules of each difficulty that a data file defines, in load order.
func (r *Runtime) ModDifficulties() []*campaign.Rules { return datamods.AllRules(r.host) }

// ModDifficulty returns the rules of the one with that id, or nil.
func (r *Runtime) ModDifficulty(id string) *campaign.Rules {
	rules, _ := datamods.Rules(r.host, id) // choosing it, or beginning its game, reports damage
	return rules
}

// ChooseDifficulty puts a difficulty into a set-up: a mod's by its id or name, or a stock one by its number, id or name.
func (r *Runtime) ChooseDifficulty(setup *Setup, name string) (err error) {
	return datamods.ChooseDifficulty(r.host, setup, name)
}

// EverSets reports whether the value of a score event can get a parameter. The game's
// events get the game's; any other, those of every event, and each that a mod's script names.
func (r *Runtime) EverSets(event, parameter string) bool {
	return datamods.EverSets(r.host, event, parameter)
}

// HasItem reports whether an item of that id is registered.
func (r *Runtime) HasItem(id string) bool { return datamods.HasItem(r.host, id) }

// RemoveItem keeps a registered item from being generated, sold or dropped.
func (r *Runtime) RemoveItem(id string) { datamods.RemoveItem(r.host, id) }

// DefineItem registers a manifest's item in the place of any of its id. Its base must exist.
func (r *Runtime) DefineItem(file string, e *shop.Entry) { datamods.DefineItem(r.host, file, e) }

// DefineManifest shows scripts the elements of a mod's manifest that mean nothing to the game.
func (r *Runtime) DefineManifest(mod string, other data.Value) {
	datamods.DefineManifest(r.host, mod, other)
}

// DefineStore creates a store, or gives one the name and greeting that are not empty.
func (r *Runtime) DefineStore(at Place, store shop.Store) { datamods.DefineStore(r.host, at, store) }

// Stock lists an item in a store, unless it has been removed. It reports whether the item is known.
func (r *Runtime) Stock(store int, id string) bool { return datamods.Stock(r.host, store, id) }
