package api

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"time"

	"drl/engine"
	"drl/engine/text"
	"drl/lua"
)

// Statistic reads one of a game's counters.
func Statistic(g *engine.Game, name string) int {
	_, played := g.Now()
	switch name {
	case "kills":
		return g.Kills.Count
	case "max_kills":
		return g.Kills.Placed
	case "kills_non_damage":
		return g.Kills.BestUnhurt
	case "game_time":
		return g.Time
	case "real_time":
		return int(played / 1000)
	case "real_time_ms":
		return int(min(played, 1<<31-1))
	}
	return g.Statistics[name]
}

const maxCounters = 10000

// setCounter writes a counter in a map that scripts choose the keys of.
func (s *scope) setCounter(counters map[string]int, name string, n int) {
	if _, known := counters[name]; !known && (len(counters) >= maxCounters || len(name) > engine.MaxText) {
		s.fail("over-limit", "there can be %d counters, with names of %d bytes, at most", maxCounters, engine.MaxText)
	}
	counters[name] = engine.Round(float64(n))
}

var statisticsMeta = lua.NewMetatable("statistics", map[string]func(*lua.State) int{
	"__index": func(L *lua.State) int {
		r := Of(L)
		return one(L, lua.Int(Statistic(r.game, r.vm.ToString(L.Get(2)))))
	},
	"__newindex": func(L *lua.State) int {
		s := enter(L, "statistics")
		name := s.as("the name", L.Get(2), kindString).s
		if is[*lua.Function](nil, L.Get(3)) {
			orEmpty(L.Get(1)).RawSetString(name, L.Get(3))
		} else {
			s.setCounter(s.game.Statistics, name, s.as(name, L.Get(3), kindInt).n)
		}
		return 0
	},
})

var killFields = map[string]func(*engine.Kills) int{
	"count":                   func(k *engine.Kills) int { return k.Count },
	"max_count":               func(k *engine.Kills) int { return k.Placed },
	"no_damage_sequence":      func(k *engine.Kills) int { return k.Unhurt },
	"best_no_damage_sequence": func(k *engine.Kills) int { return k.BestUnhurt },

	"this_turn": nil, "best_turn": nil, "cur_sequence": nil, "best_sequence": nil, "best_sequence_length": nil,
}

var killsMeta = lua.NewMetatable("kills", map[string]func(*lua.State) int{
	"__index": func(L *lua.State) int {
		s := enter(L, "")
		name := s.vm.ToString(L.Get(2))
		read, known := killFields[name]
		if !known {
			s.fail("unknown-property", "kills has no field %s%s", quoted(name), text.DidYouMean(name, slices.Collect(maps.Keys(killFields))))
		}
		if read == nil {
			return one(L, lua.Int(0))
		}
		return one(L, lua.Int(read(&s.game.Kills)))
	},
	"__newindex": func(L *lua.State) int {
		s := enter(L, "kills")
		name := s.as("the name", L.Get(2), kindString).s
		if _, builtIn := killFields[name]; builtIn {
			s.fail("read-only", "%s is read-only", name)
		}
		orEmpty(L.Get(1)).RawSetString(name, L.Get(3))
		return 0
	},
})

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

func init() {
	setups = append(setups, func(r *Runtime) {
		tableField(r.vm.Globals(), "statistics").Metatable = statisticsMeta
		tableField(r.vm.Globals(), "kills").Metatable = killsMeta
	})
	for _, counter := range [][2]string{
		{"bonus_levels_completed", "Special levels left completed."}, {"bonus_levels_count", "Special levels in the episode."},
		{"bonus_levels_visited", "Special levels entered."}, {"crash_count", "Always 0."},
		{"damage_on_level", "Damage to the player since OnEnter."}, {"damage_taken", "Damage to the player, 200 a hit at most."},
		{"entry_time", "The tick at which this level was entered."}, {"game_time", "Ticks played; writes do not stick."},
		{"kills", "Monsters that have died; writes do not stick."}, {"kills_non_damage", "The longest run of kills without being hurt."},
		{"levels_nuked", "Levels destroyed by a timed nuke."}, {"levers_pulled", "Levers that the player has pulled."},
		{"max_kills", "Monsters ever placed; writes do not stick."}, {"real_time", "Seconds played, by the recorded clock."},
		{"real_time_ms", "Milliseconds played, by the recorded clock."}, {"save_count", "Times that the game was continued from a save."},
		{"uniques_found", "Unique items picked up."},
	} {
		variable("statistics."+counter[0], "int", counter[1])
	}
	bind("statistics.get_date() -> table", "The recorded clock, in UTC: year, month, day, dayofweek, hour, minute, second, millisecond.", func(c *call) {
		unix, _ := c.game.Now()
		now, date := time.UnixMilli(unix).UTC(), lua.NewTable(0, 8)
		values := []int{now.Year(), int(now.Month()), now.Day(), int(now.Weekday()) + 1, now.Hour(), now.Minute(), now.Second(), now.Nanosecond() / 1e6}
		for i, name := range []string{"year", "month", "day", "dayofweek", "hour", "minute", "second", "millisecond"} {
			date.RawSetString(name, lua.Int(values[i]))
		}
		c.give(date)
	})
	bind("statistics.inc(name: string, n: int = 0)", "Adds to a counter.", func(c *call) {
		c.setCounter(c.game.Statistics, c.args[0].s, c.game.Statistics[c.args[0].s]+c.args[1].n)
	})

	variable("kills.count", "int", "Monsters that have died.")
	variable("kills.max_count", "int", "Monsters ever placed.")
	variable("kills.no_damage_sequence", "int", "Kills since the player was last hurt.")
	variable("kills.best_no_damage_sequence", "int", "The most kills without the player being hurt.")
	for name, read := range killFields {
		if read == nil {
			variable("kills."+name, "int", "Always 0.")
		}
	}
	bind("kills.get(being, how: string?) -> int", `Deaths of one kind of being, by id or nid; how is a weapon's id, "melee" or "other".`, func(c *call) {
		id, total := c.vm.ToString(c.args[0].value), 0
		if proto := c.lookUp(beings, c.args[0].value); proto != nil {
			id = stringField(proto, "id")
		}
		for how, n := range c.game.Kills.ByBeing[id] {
			if !c.args[1].given() || how == c.args[1].s {
				total += n
			}
		}
		c.giveInt(total)
	})
	bind("kills.get_type(how: string) -> int", "Deaths of all beings by one cause.", func(c *call) {
		total := 0
		for _, causes := range c.game.Kills.ByBeing {
			total += causes[c.args[0].s]
		}
		c.giveInt(total)
	})

	bind("player_data.add_counted(group: string, leaf: string, id: string, n: int = 1) -> boolean", "Adds to a counter; true if it was 0.", func(c *call) {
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
