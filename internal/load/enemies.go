package load

import (
	"slices"
	"strings"

	"drl/api"
	"drl/engine/text"
	"drl/internal/mods"
	"drl/internal/mods/enemy"
	"drl/internal/source"
)

var enemyFormat = format{
	Format: source.Format{Claims: enemy.Claims, Needs: enemy.Needs},
	reader: func(r *api.Runtime) reader { return &enemyReader{scripts: r} },
}

// enemyReader adds the enemies of every mod.
type enemyReader struct {
	scripts *api.Runtime
	added   []*enemy.Enemy
}

func (r *enemyReader) add(folder *mods.Folder) {
	for _, e := range enemy.Read(folder) {
		r.added = append(r.added, e)
		r.scripts.AddEnemy(api.Enemy{
			File: e.File.Name, ID: e.ID, Name: e.Name, Description: e.Description, Glyph: e.Glyph, Color: e.Color,
			Stats: e.Stats, Biomes: e.Biomes, Art: &e.Art, Data: e.Data,
		})
	}
}

// resolve warns of the enemies whose biomes no level has.
func (r *enemyReader) resolve() {
	known := slices.Clone(api.GeneratedBiomes)
	for _, level := range r.scripts.Prototypes("levels") {
		known = append(known, level.Texts("biomes")...)
	}
	for _, rules := range r.scripts.ModDifficulties() {
		for _, floor := range rules.Floors(0) {
			known = append(known, floor.Biomes...)
		}
	}
	for _, e := range r.added {
		if len(e.Biomes) > 0 && !slices.ContainsFunc(e.Biomes, func(name string) bool { return slices.Contains(known, name) }) {
			e.File.Warnf(e.Data.Get("biomes").Line, "unknown-biome", "no level has the biome %.100s%s",
				`"`+strings.Join(e.Biomes, `" or "`)+`"`, text.DidYouMean(e.Biomes[0], known))
		}
	}
}
