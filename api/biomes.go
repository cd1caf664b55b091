package api

import (
	"slices"

	"drl/engine"
	"drl/engine/enemy"
	"drl/lua"
)

// GeneratedBiomes lists those that a generated level can have: land, and the ids of its fluids.
var GeneratedBiomes = []string{"land", "water", "acid", "lava"}

// biomes returns the present level's.
func (r *Runtime) biomes() []string {
	l := &r.game.Level
	floor, blueprint := orEmpty(lua.At(r.record("episode"), r.game.Player.Depth)), r.lookUp(levels, lua.String(l.ID))
	if boolField(floor, "biomes") && !l.Flags.Has(engine.LFBonus) {
		return Prototype{floor}.Texts("biomes")
	} else if blueprint != nil {
		return Prototype{blueprint}.Texts("biomes")
	}
	found := []string{GeneratedBiomes[0]}
	for _, fluid := range GeneratedBiomes[1:] {
		if id := r.game.Catalog.FindCell(fluid); id != 0 && slices.Contains(l.Cells[:], id) {
			found = append(found, fluid)
		}
	}
	return found
}

// biomeTest returns whether a being may appear on the present level.
func (r *Runtime) biomeTest() func(p *lua.Table) bool {
	var level []string
	return func(p *lua.Table) bool {
		own := Prototype{p}.Texts("biomes")
		if len(own) > 0 && level == nil {
			level = append([]string{}, r.biomes()...)
		}
		return enemy.Fits(own, level)
	}
}
