package load

import (
	"drl/api"
	"drl/engine/text"
	"drl/internal/mods"
	"drl/internal/mods/spawnset"
	"drl/internal/source"
)

var arenaFormat = format{
	Format: source.Format{Claims: spawnset.Claims},
	reader: func(r *api.Runtime) reader { return &arenaReader{scripts: r} },
}

// arenaReader adds the arenas of every mod.
type arenaReader struct {
	scripts *api.Runtime
	wanted  []wantedBeing
}

// wantedBeing is an arena's reference to a being.
type wantedBeing struct {
	id   string
	file *mods.Document
	line int
	lone bool
}

func (r *arenaReader) expect(folder *mods.Folder) {
	for _, f := range spawnset.Files(folder) {
		r.scripts.ExpectArena(mods.ID(f.Path))
	}
}

func (r *arenaReader) add(folder *mods.Folder) {
	spawnset.Read(folder, func(a *spawnset.Arena) {
		r.scripts.AddArena(api.Arena{
			At: api.Place{File: a.File.Name}, ID: a.ID, Name: a.Name, Entry: a.Entry, Welcome: a.Welcome, Depths: a.Depths, Spec: &a.Spec,
			Data: a.Data,
		})
		for kind, enemy := range a.Spec.Enemies {
			if enemy.ID != "" {
				r.wanted = append(r.wanted, wantedBeing{enemy.ID, a.Settings, a.EnemyLines[kind], folder.Lone})
			}
		}
	})
}

func (r *arenaReader) resolve() {
	for _, w := range r.wanted {
		if r.scripts.Prototype("beings", w.id).Int("nid") != 0 {
			continue
		}
		if w.lone {
			w.file.Warnf(w.line, "unknown-being",
				"unknown being %q, so the stock enemy comes instead; name the mod's folder to load its enemies", w.id)
			continue
		}
		w.file.Errorf(w.line, "unknown-being", "unknown being %q%s", w.id, text.DidYouMean(w.id, idsOf(r.scripts, "beings")))
	}
}
