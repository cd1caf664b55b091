package check

import (
	"slices"

	"drl/api"
	"drl/engine/grid"
	"drl/lua"
)

// discoverVaults adds the vaults of a module, or with none those of the mods. Their seeds take their depths in turn.
func (c *checker) discoverVaults(r *api.Runtime, module api.Module, on difficulty, episode func() []api.Prototype) {
	for _, proto := range r.Vaults() {
		id := proto.Text("id")
		if slices.Contains(c.content.Vaults(), id) != (module.ID == "") || r.Prototype("levels", id).Text("id") != "" {
			continue
		}
		origin, _ := r.Origin("vaults", id)
		t := c.target(id, module).add(on)
		t.module.Episode = false // a vault is played alone
		t.registered, t.vault, t.file, t.at, t.floors = true, true, origin.File, lua.Position{File: origin.File, Line: origin.Line}, nil
		lo, hi, limited := proto.Range("depth")
		for i, floor := range episode() {
			if floor.Text("script") == "" && (!limited || lo <= i+1 && i+1 <= hi) {
				t.floors = append(t.floors, i+1)
			}
		}
		if t.floors == nil && len(episode()) > 0 && slices.Contains(proto.Tags(), api.FloorTag) && len(c.content.Campaigns()) == 0 &&
			(module.ID != "" || len(c.content.Modules()) == 0) && (c.Level == "" || c.Level == id) {
			c.record(trial{}, observed(Warning, "never-generated", t.at, "no floor has the vault %s, as none of its depths is generated", id))
		}
	}
}

// concerns reports whether a square is the target's: the floor around a vault is not.
func (s *session) concerns(at grid.Coord) bool {
	v, _ := s.g.Level.Vault(s.target.ID)
	return !s.target.vault || v.Area.Contains(at)
}

// isChance reports whether a cause is a place_vault that finds room in some games, and so is no mistake.
func (c *checker) isChance(cause *cause) bool {
	return cause.Code == "never-fits" && cause.Severity == Warning && cause.trial.target != nil &&
		(uint64(len(cause.seeds)) <= c.Last-c.First && !cause.trial.target.module.Episode || !c.isAlways(cause))
}
