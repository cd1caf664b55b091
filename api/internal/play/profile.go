package play

import (
	"cmp"
	"fmt"
	"strings"

	"drl/api/internal/host"
	"drl/api/internal/raw"
	"drl/api/internal/things"
	"drl/engine"
	"drl/engine/text"
	"drl/lua"
)

// profilePath reads player/GROUP and player/GROUP/LEAF[@id="ID"].
var profilePath = text.Pattern(`^/?player/([^/\[]+)(?:/([^/\[]+)(?:\[@id=["'](.*)["']\])?)?$`)

// ProfileKey is the key of one counter in [host.Ledger.Profile].
func ProfileKey(group, leaf, id string) string { return group + "/" + leaf + "/" + id }

// profileCounts returns the sum and the number of the counters under a path.
func profileCounts(c *host.Call, path string) (sum, entries int) {
	c.Charge(100 + len(path) + 5*len(c.Ledger.Profile))
	parts := profilePath().FindStringSubmatch(path)
	if parts == nil {
		return 0, 0
	}
	if parts[3] != "" {
		return c.Ledger.Profile[ProfileKey(parts[1], parts[2], parts[3])], 0
	}
	prefix := strings.TrimSuffix(parts[1]+"/"+parts[2], "/") + "/"
	for key, n := range c.Ledger.Profile {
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
func gain(r *host.Runtime, group, leaf, id string, n int) {
	key := ProfileKey(group, leaf, id)
	r.Ledger.Profile[key] += n
	r.Ledger.Gains[key] += n
}

func settleMedals(r *host.Runtime) {
	held := things.Record(r, "medals")
	for _, medal := range host.Entries(r.Registry[host.Medals]) {
		if !raw.Bool(medal, "winonly") || r.Game.Player.Won {
			if earned, _ := r.RunHook("medal", medal, "condition", lua.HookBudget); lua.Truthy(earned) {
				held.RawSetString(raw.String(medal, "id"), lua.True)
			}
		}
	}
	var lost []lua.Value
	for _, id := range things.Recorded(r, "medals") {
		lost = append(lost, raw.Elements(raw.Table(raw.Table(r.Registry[host.Medals], id), "removes"))...)
	}
	for _, owner := range []engine.Owner{engine.OwnerChallenge, engine.OwnerSecondary} {
		lost = append(lost, raw.Elements(raw.Table(r.Tables.Owners[owner], "removemedals"))...)
	}
	for _, id := range lost {
		held.RawSetString(r.VM.ToString(id), lua.Nil)
	}
}

// settleProfile notes what the game adds to the profile: from a module, its awards alone.
func settleProfile(r *host.Runtime) {
	g := r.Game
	for _, id := range things.Recorded(r, "awards") {
		gain(r, "awards", "award", fmt.Sprintf("%s_%d", id, raw.Int(things.Record(r, "awards"), id)), 1)
	}
	if r.Ledger.Setup.Module != "" {
		return
	}
	for _, set := range [][2]string{{"medals", "medal"}, {"badges", "badge"}, {"assemblies", "assembly"}} {
		for _, id := range things.Recorded(r, set[0]) {
			gain(r, set[0], set[1], id, max(raw.Int(things.Record(r, set[0]), id), 1))
		}
	}
	for _, id := range things.Recorded(r, "items_found") {
		if raw.Bool(raw.Table(r.Registry[host.Items], id), "is_special") {
			gain(r, "uniques", "unique", id, 1)
		}
	}
	for id, causes := range g.Kills.ByBeing {
		for how, n := range causes {
			gain(r, "kills", "killbeing", id, n)
			gain(r, "kills", "killtype", how, n)
		}
	}
	if g.Player.Won {
		gain(r, "games", "win", "total", 1)
	} else if g.Outcome == engine.Died {
		gain(r, "deaths", "death", cmp.Or(g.Player.KilledBy, "unknown"), 1)
	}
}

func declareProfile(d *host.Builder) {
	host.Bind4(d, "player_data.add_counted(group: string, leaf: string, id: string, n: int = 1) -> boolean",
		"Adds to a counter; true if it was 0.",
		func(c *host.Call, group, leaf, id string, n int) {
			key := ProfileKey(group, leaf, id)
			before := c.Ledger.Profile[key]
			setCounter(c, c.Ledger.Profile, key, before+n)
			setCounter(c, c.Ledger.Gains, key, c.Ledger.Gains[key]+n)
			c.GiveBool(before == 0)
		})
	host.Bind1(d, "player_data.child_count(path: string) -> int", "How many different entries lie under a path.",
		func(c *host.Call, path string) {
			_, entries := profileCounts(c, path)
			c.GiveInt(entries)
		})
	host.Bind1(d, "player_data.count(path: string) -> int", `The counter at player/GROUP or player/GROUP/LEAF[@id="ID"].`,
		func(c *host.Call, path string) {
			sum, _ := profileCounts(c, path)
			c.GiveInt(sum)
		})
	host.Bind3(d, "player_data.get_counted(group: string, leaf: string, id: string) -> int", "Reads a counter.",
		func(c *host.Call, group, leaf, id string) {
			c.GiveInt(c.Ledger.Profile[ProfileKey(group, leaf, id)])
		})
}
