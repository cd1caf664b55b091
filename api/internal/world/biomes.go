package world

import (
	"slices"

	"drl/api/internal/host"
	"drl/api/internal/raw"
	"drl/api/internal/things"
	"drl/engine"
	"drl/engine/enemy"
	"drl/lua"
)

// GeneratedBiomes lists those that a generated level can have: land, and the ids of its fluids.
var GeneratedBiomes = []string{"land", "water", "acid", "lava"}

// levelBiomes returns the present level's.
func levelBiomes(r *host.Runtime) []string {
	l := &r.Game.Level
	floor, blueprint := raw.OrEmpty(lua.At(things.Record(r, "episode"), r.Game.Player.Depth)), r.LookUp(host.Levels, lua.String(l.ID))
	if raw.Bool(floor, "biomes") && !l.Flags.Has(engine.LFBonus) {
		return raw.Texts(floor, "biomes")
	} else if blueprint != nil {
		return raw.Texts(blueprint, "biomes")
	}
	found := []string{GeneratedBiomes[0]}
	for _, fluid := range GeneratedBiomes[1:] {
		if id := r.Game.Catalog.FindCell(fluid); id != 0 && slices.Contains(l.Cells[:], id) {
			found = append(found, fluid)
		}
	}
	return found
}

// BiomeTest returns whether a being may appear on the present level.
func BiomeTest(r *host.Runtime) func(p *lua.Table) bool {
	var level []string
	return func(p *lua.Table) bool {
		own := raw.Texts(p, "biomes")
		if len(own) > 0 && level == nil {
			level = append([]string{}, levelBiomes(r)...)
		}
		return enemy.Fits(own, level)
	}
}
