package play

import (
	"time"

	"drl/api/internal/host"
	"drl/api/internal/raw"
	"drl/engine"
	"drl/lua"
)

// statistic reads one of a game's counters.
func statistic(g *engine.Game, name string) int {
	switch name {
	case "kills":
		return g.Kills.Count
	case "max_kills":
		return g.Kills.Placed
	case "unique_kills", "max_unique_kills":
		if own, written := g.Statistics[name]; written { // as any name could be, before these had a meaning
			return own
		} else if name == "unique_kills" {
			return g.Kills.Count - g.Kills.RaisedKilled
		}
		return g.Kills.Placed - g.Kills.Raised
	case "kills_non_damage":
		return g.Kills.BestUnhurt
	case "game_time":
		return g.Time
	}
	return g.Statistics[name]
}

// clockUnits gives the milliseconds that each counter of real time counts in.
var clockUnits = map[string]int64{"real_time": 1000, "real_time_ms": 1}

const maxCounters = 10000

// setCounter writes a counter in a map that scripts choose the keys of.
func setCounter(c *host.Call, counters map[string]int, name string, n int) {
	if _, known := counters[name]; !known && (len(counters) >= maxCounters || len(name) > engine.MaxText) {
		c.Fail("over-limit", "there can be %d counters, with names of %d bytes, at most", maxCounters, engine.MaxText)
	}
	counters[name] = engine.Round(float64(n))
}

var statisticsMeta = lua.NewMetatable("statistics", map[string]func(*lua.State) int{
	"__index": func(L *lua.State) int {
		r := host.RuntimeOf(L)
		name := r.VM.ToString(L.Get(2))
		if unit := clockUnits[name]; unit != 0 {
			_, played := r.ReadClock()
			return raw.One(L, lua.Number(played/unit))
		}
		return raw.One(L, lua.Int(statistic(r.Game, name)))
	},
	"__newindex": func(L *lua.State) int {
		c := host.Enter(L, "statistics")
		name := c.As("the name", L.Get(2), host.KindString).Text
		if raw.Is[*lua.Function](L.Get(3)) {
			raw.OrEmpty(L.Get(1)).RawSetString(name, L.Get(3))
		} else {
			setCounter(c, c.Game.Statistics, name, c.As(name, L.Get(3), host.KindInt).Int)
		}
		return 0
	},
})

func declareStatistics(d *host.Builder) {
	d.SetUp(func(r *host.Runtime) { raw.Table(r.VM.Globals(), "statistics").Metatable = statisticsMeta })
	for _, counter := range [][2]string{
		{"bonus_levels_completed", "Special levels left completed."}, {"bonus_levels_count", "Special levels in the episode."},
		{"bonus_levels_visited", "Special levels entered."}, {"crash_count", "Always 0."},
		{"damage_on_level", "Damage to the player since OnEnter."}, {"damage_taken", "Damage to the player, 200 a hit at most."},
		{"entry_time", "The tick at which this level was entered."}, {"game_time", "Ticks played; writes do not stick."},
		{"kills", "Monsters that have died; writes do not stick."}, {"kills_non_damage", "The longest run of kills without being hurt."},
		{"levels_nuked", "Levels destroyed by a timed nuke."}, {"levers_pulled", "Levers that the player has pulled."},
		{"max_kills", "Monsters ever placed; writes do not stick."}, {"real_time", "Seconds played, by the recorded clock."},
		{"real_time_ms", "Milliseconds played, by the recorded clock."}, {"save_count", "Times that the game was continued from a save."},
		{"unique_kills", "As kills, without monsters that rose from a corpse."}, {"max_unique_kills", "As max_kills, likewise."},
		{"uniques_found", "Unique items picked up."},
	} {
		d.Variable("statistics."+counter[0], "int", counter[1])
	}
	d.Bind("statistics.get_date() -> table", "The recorded clock, in UTC: year, month, day, dayofweek, hour, minute, second, millisecond.",
		func(c *host.Call) {
			unix, _ := c.ReadClock()
			now, date := time.UnixMilli(unix).UTC(), lua.NewTable(0, 8)
			values := []int{
				now.Year(), int(now.Month()), now.Day(), int(now.Weekday()) + 1, now.Hour(), now.Minute(), now.Second(),
				now.Nanosecond() / 1e6,
			}
			for i, name := range []string{"year", "month", "day", "dayofweek", "hour", "minute", "second", "millisecond"} {
				date.RawSetString(name, lua.Int(values[i]))
			}
			c.Give(date)
		})
	host.Bind2(d, "statistics.inc(name: string, n: int = 0)", "Adds to a counter.", func(c *host.Call, name string, n int) {
		setCounter(c, c.Game.Statistics, name, c.Game.Statistics[name]+n)
	})
}
