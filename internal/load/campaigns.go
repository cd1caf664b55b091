package load

import (
	"drl/api"
	"drl/internal/mods"
	"drl/internal/mods/campaigns"
	"drl/internal/source"
	"drl/lua"
)

var campaignFormat = format{
	Format: source.Format{Claims: campaigns.Claims},
	reader: func(r *api.Runtime) reader { return &campaignReader{scripts: r} },
}

// campaignReader adds the difficulties of every mod.
type campaignReader struct {
	scripts *api.Runtime
	catalog campaigns.Catalog
}

func (r *campaignReader) add(folder *mods.Folder) { r.catalog.Add(folder) }

func (r *campaignReader) resolve() {
	for _, d := range r.catalog.Resolve(r) {
		r.scripts.DefineDifficulty(api.Place{File: d.File, Line: 1}, &d.Rules, d.Data, d.EventFiles)
	}
}

func (r *campaignReader) HasLevel(id string) bool {
	return r.scripts.Prototype("levels", id).Bool("nid")
}

func (r *campaignReader) Levels() []string { return idsOf(r.scripts, "levels") }

func (r *campaignReader) EverSets(event, parameter string) bool {
	return r.scripts.EverSets(event, parameter)
}

func (r *campaignReader) HasFunction(global string) bool {
	_, found := r.scripts.VM().Globals().RawGetString(global).(*lua.Function)
	return found
}
