package check

import (
	"cmp"
	"slices"
	"sync"

	"drl"
	"drl/api"
	"drl/engine/campaign"
	"drl/lua"
)

// warnOfAbsentees reports the levels that no game has: they refuse each one, or ask for depths that have no room.
func (c *checker) warnOfAbsentees() {
	warn := func(at lua.Position, format string, args ...any) {
		c.record(trial{}, observed(Warning, "never-generated", at, format, args...))
	}
	floors, scripts := sync.OnceValue(c.campaignFloors), sync.OnceValue(c.content.Scripts)
	for _, t := range c.targets {
		if t.Builds == 0 && t.Refused > 0 && c.Difficulty == "" && c.First != c.Last {
			at := definedAt(scripts().Prototype("levels", t.ID).Table, "canGenerate")
			warn(cmp.Or(at, t.at), "canGenerate refuses every difficulty, so %s was only read", t.ID)
		}
		// A module lays out its own episode, and a file that has been left out may lead to the level.
		if !t.registered || t.module.ID != "" || c.partial || c.program.MayLeadTo(t.ID) || isInLevelSet(scripts(), t.ID) {
			continue
		}
		if lo, hi, special := scripts().Prototype("levels", t.ID).Range("level"); special && !mayHave(floors(), t.ID, lo, hi) {
			origin, _ := scripts().Origin("levels", t.ID)
			warn(cmp.Or(c.program.LevelField(t.ID, "level"), lua.Position{File: origin.File, Line: origin.Line}),
				"no red stairs lead to %s, as the campaign has no random floor at or next to the depths that it asks for", t.ID)
		}
	}
}

// warnOfStrays reports the levels of a mod with a meta.lua whose files do not run, as they would without it.
func (c *checker) warnOfStrays(mods []api.Mod) {
	for _, mod := range mods {
		if !mod.Meta || c.partial { // a file that has been left out may require them
			continue
		}
		for _, f := range mod.Files {
			if id, at := c.program.StrayLevel(f.Name); id != "" {
				c.record(trial{}, observed(Warning, "unused-file", at,
					"nothing requires this file, so there is no level %.60q; of a mod with a meta.lua, only main.lua runs", id))
			}
		}
	}
}

func isInLevelSet(scripts *api.Runtime, id string) bool {
	return slices.ContainsFunc(scripts.ModDifficulties(), func(rules *campaign.Rules) bool {
		return rules.Levels != nil &&
			slices.ContainsFunc(rules.Levels.Entries, func(e campaign.Entry) bool { return slices.Contains(e.Pool, id) })
	})
}

// campaignFloors lays out the campaign, with whatever the mods have changed in it.
func (c *checker) campaignFloors() []api.Prototype {
	game := c.content.NewGame()
	game.Prompter, game.OnFault = &answerer{}, func(*api.Fault) {} // the trials report faults
	_ = game.Begin(drl.Setup{Seed: c.First})
	return game.Scripts().Episode()
}

// mayHave reports whether the floors have a level by its id, or a random one in or next to its range.
// Floors that could not be laid out say nothing against it.
func mayHave(floors []api.Prototype, id string, lo, hi int) bool {
	for i, floor := range floors {
		script, depth := floor.Text("script"), i+1
		if script == id || floor.Text("special") == id || script == "" && lo-1 <= depth && depth <= hi+1 {
			return true
		}
	}
	return len(floors) == 0
}
