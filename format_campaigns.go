package drl

import (
	"drl/api"
	"drl/internal/mods"
	"drl/internal/mods/campaigns"
	"drl/lua"
)

var campaignFormat = format{claims: campaigns.Claims, reader: func(r *api.Runtime) reader { return &campaignFiles{r: r} }}

// campaignFiles adds the difficulties of every mod.
type campaignFiles struct {
	r       *api.Runtime
	catalog campaigns.Catalog
}

func (c *campaignFiles) add(folder *mods.Folder) { c.catalog.Add(folder) }

func (c *campaignFiles) resolve() {
	for _, d := range c.catalog.Resolve(c) {
		c.r.DefineDifficulty(api.Place{File: d.File, Line: 1}, &d.Rules, d.Data, d.EventFiles)
	}
}

func (c *campaignFiles) HasLevel(id string) bool { return c.r.Prototype("levels", id).Bool("nid") }

func (c *campaignFiles) Levels() []string { return idsOf(c.r, "levels") }

func (c *campaignFiles) HasFunction(global string) bool {
	_, found := c.r.VM().Globals().RawGetString(global).(*lua.Function)
	return found
}
