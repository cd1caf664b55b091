package api

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"

	"drl/engine"
	"drl/lua"
)

// profilePath reads player/GROUP and player/GROUP/LEAF[@id="ID"].
var profilePath = regexp.MustCompile(`^/?player/([^/\[]+)(?:/([^/\[]+)(?:\[@id=["'](.*)["']\])?)?$`)

// ProfileKey is the key of one counter in [Ledger.Profile].
func ProfileKey(group, leaf, id string) string { return group + "/" + leaf + "/" + id }

// profileCounts returns the sum and the number of the counters under a path.
func (s *scope) profileCounts(path string) (sum, entries int) {
	s.charge(100 + len(path) + 5*len(s.ledger.Profile))
	parts := profilePath.FindStringSubmatch(path)
	if parts == nil {
		return 0, 0
	}
	if parts[3] != "" {
		return s.ledger.Profile[ProfileKey(parts[1], parts[2], parts[3])], 0
	}
	prefix := strings.TrimSuffix(parts[1]+"/"+parts[2], "/") + "/"
	for key, n := range s.ledger.Profile {
		if strings.HasPrefix(key, prefix) {
			entries++
			// Each kill is under two leaves: count it once.
			if parts[2] != "" || !strings.HasPrefix(key, "kills/killtype/") {
				sum += n
			}
		}
	}
	return sum, entries
}

// gain adds to a counter of the profile.
func (r *Runtime) gain(group, leaf, id string, n int) {
	key := ProfileKey(group, leaf, id)
	r.ledger.Profile[key] += n
	r.ledger.Gains[key] += n
}

func (r *Runtime) settleMedals() {
	held := r.record("medals")
	for _, medal := range entries(r.registry[medals]) {
		if !boolField(medal, "winonly") || r.game.Player.Won {
			if earned, _ := r.run("medal", medal, "condition", lua.HookBudget); lua.Truthy(earned) {
				held.RawSetString(stringField(medal, "id"), lua.True)
			}
		}
	}
	var lost []lua.Value
	for _, id := range r.Record("medals") {
		lost = append(lost, elements(tableField(tableField(r.registry[medals], id), "removes"))...)
	}
	for _, owner := range []engine.Owner{engine.OwnerChallenge, engine.OwnerSecondary} {
		lost = append(lost, elements(tableField(r.tables.owners[owner], "removemedals"))...)
	}
	for _, id := range lost {
		held.RawSetString(r.vm.ToString(id), lua.Nil)
	}
}

// settleProfile notes what the game adds to the profile: from a module, its awards alone.
func (r *Runtime) settleProfile() {
	g := r.game
	for _, id := range r.Record("awards") {
		r.gain("awards", "award", fmt.Sprintf("%s_%d", id, intField(r.record("awards"), id)), 1)
	}
	if r.ledger.Setup.Module != "" {
		return
	}
	for _, set := range [][2]string{{"medals", "medal"}, {"badges", "badge"}, {"assemblies", "assembly"}} {
		for _, id := range r.Record(set[0]) {
			r.gain(set[0], set[1], id, max(intField(r.record(set[0]), id), 1))
		}
	}
	for _, id := range r.Record("items_found") {
		if boolField(tableField(r.registry[items], id), "is_special") {
			r.gain("uniques", "unique", id, 1)
		}
	}
	for id, causes := range g.Kills.ByBeing {
		for how, n := range causes {
			r.gain("kills", "killbeing", id, n)
			r.gain("kills", "killtype", how, n)
		}
	}
	if g.Player.Won {
		r.gain("games", "win", "total", 1)
	} else if g.Outcome == engine.Died {
		r.gain("deaths", "death", cmp.Or(g.Player.KilledBy, "unknown"), 1)
	}
}

func init() {
	bind("player_data.add_counted(group: string, leaf: string, id: string, n: int = 1) -> boolean", "Adds to a counter; true if it was 0.",
		func(c *call) {
			key := ProfileKey(c.args[0].s, c.args[1].s, c.args[2].s)
			before := c.ledger.Profile[key]
			c.setCounter(c.ledger.Profile, key, before+c.args[3].n)
			c.setCounter(c.ledger.Gains, key, c.ledger.Gains[key]+c.args[3].n)
			c.giveBool(before == 0)
		})
	bind("player_data.child_count(path: string) -> int", "How many different entries lie under a path.", func(c *call) {
		_, entries := c.profileCounts(c.args[0].s)
		c.giveInt(entries)
	})
	bind("player_data.count(path: string) -> int", `The counter at player/GROUP or player/GROUP/LEAF[@id="ID"].`, func(c *call) {
		sum, _ := c.profileCounts(c.args[0].s)
		c.giveInt(sum)
	})
	bind("player_data.get_counted(group: string, leaf: string, id: string) -> int", "Reads a counter.", func(c *call) {
		c.giveInt(c.ledger.Profile[ProfileKey(c.args[0].s, c.args[1].s, c.args[2].s)])
	})
}
