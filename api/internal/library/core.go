package library

import (
	"math"
	"strings"

	"drl/api/internal/decl"
	"drl/api/internal/host"
	"drl/api/internal/raw"
	"drl/engine"
	"drl/engine/text"
	"drl/lua"
)

// Difficulty reads the global, which a script may have changed.
func Difficulty(c *host.Call) int {
	if c.VM.Globals().RawGetString("DIFFICULTY") == lua.Nil {
		c.MustHaveStarted("DIFFICULTY")
	}
	return raw.Int(c.VM.Globals(), "DIFFICULTY")
}

// sequence calls each function in the list that is its upvalue.
var sequence = lua.NewNative("core.sequence", func(L *lua.State) int {
	c, args := host.Enter(L, ""), raw.Arguments(L)
	for _, fn := range raw.Elements(raw.OrEmpty(lua.Upvalue(L, 0))) {
		c.Call(fn, args...)
	}
	return 0
})

// Duration words a number of seconds.
func Duration(seconds int) string {
	var parts []string
	for _, unit := range []struct {
		name    string
		seconds int
	}{{"day", 86400}, {"hour", 3600}, {"minute", 60}, {"second", 1}} {
		if n := seconds / unit.seconds; n > 0 {
			parts = append(parts, text.Count(n, unit.name))
		}
		seconds %= unit.seconds
	}
	if last := len(parts) - 1; last > 0 {
		return strings.Join(parts[:last], ", ") + " and " + parts[last]
	} else if last == 0 {
		return parts[0]
	}
	return "0 seconds"
}

func declareCore(d *host.Builder) {
	d.Variable("core.type_name", "table", "The display name of each ITEMTYPE_.")
	d.SetUp(func(r *host.Runtime) {
		for itemType, name := range decl.ItemTypeNames {
			if name != "" {
				lua.SetAt(raw.EnsureTable(r.Tables.Core, "type_name"), itemType, lua.String(name))
			}
		}
	})
	host.Bind1(d, "seconds_to_string(seconds: int) -> string", "Words a duration in days, hours, minutes and seconds.",
		func(c *host.Call, seconds int) {
			c.GiveString(Duration(seconds))
		})
	host.Bind2(d, "core.being_plural(id: being_id, count: number) -> string", "A being's name for a count of 1, else its plural.",
		func(c *host.Call, proto *lua.Table, count float64) {
			if count == 1 {
				c.Give(proto.RawGetString("name"))
			} else {
				c.Give(proto.RawGetString("name_plural"))
			}
		})
	host.Bind1(d, "core.bydiff(list: table) -> any", "The list's entry for the difficulty, or its last if it is shorter.",
		func(c *host.Call, list *lua.Table) {
			last := 0
			c.Pairs(list, func(key, _ lua.Value) {
				if n, isNumber := key.(lua.Number); isNumber {
					last = max(last, raw.Truncate(float64(n)))
				}
			})
			c.Give(lua.At(list, min(Difficulty(c), last)))
		})
	d.Bind("core.create_seq_function(...) -> function?", "Joins functions into one that calls each in turn; nils are skipped.",
		func(c *host.Call) {
			var steps []lua.Value
			for i := range c.Count {
				if lua.Truthy(c.Rest(i)) {
					steps = append(steps, c.As("each argument", c.Rest(i), host.KindFunction).Value)
				}
			}
			switch len(steps) {
			case 0:
				c.Give(lua.Nil)
			case 1:
				c.Give(steps[0])
			default:
				c.Give(sequence.Closure(raw.List(steps...)))
			}
		})
	host.Bind2(d, "core.declare(name: string, value = false)", "Creates or overwrites a global.",
		func(c *host.Call, name string, value lua.Value) {
			c.VM.Globals().RawSetString(name, value)
		})
	d.Bind("core.game_module() -> string?", "The id of the running module, or nil.", func(c *host.Call) {
		if id := c.Ledger.Setup.Module; id != "" {
			c.GiveString(id)
		} else {
			c.Give(lua.Nil)
		}
	})
	d.Bind("core.game_time() -> int", "The ticks since the game began.", func(c *host.Call) { c.GiveInt(c.Game.Time) })
	d.Bind("core.game_type() -> int", "GAMESTANDARD, or the running module's GAMESINGLE, GAMEEPISODE or GAMETOTAL.", func(c *host.Call) {
		c.GiveInt(c.Ledger.ModuleType)
	})
	host.Bind3(d, "core.ifdiff(least: number, a?, b?) -> any", "Gives a on that difficulty or a harder one, else b.",
		func(c *host.Call, least float64, a, b lua.Value) {
			if float64(Difficulty(c)) >= least {
				c.Give(a)
			} else {
				c.Give(b)
			}
		})
	host.Bind3(d, "core.iif(condition, a?, b?) -> any", "Gives a if the condition holds, else b.",
		func(c *host.Call, condition, a, b lua.Value) {
			if lua.Truthy(condition) {
				c.Give(a)
			} else {
				c.Give(b)
			}
		})
	host.Bind1(d, "core.is_challenge(id) -> boolean", "Whether that challenge is being played, as the first or the second.",
		func(c *host.Call, id lua.Value) {
			globals := c.VM.Globals()
			c.GiveBool(id != lua.Nil && (id == globals.RawGetString("CHALLENGE") || id == globals.RawGetString("SCHALLENGE")))
		})
	d.Bind("core.is_playing() -> boolean", "True from OnEnter until an exit, a death or a win is pending.", func(c *host.Call) {
		c.GiveBool(c.Game.Playing)
	})
	host.Bind2(d, "core.less_than_table(list: table, v: number) -> any",
		"From pairs { limit, result }: the result of the first with v below its limit, else of the last.",
		func(c *host.Call, list *lua.Table, v float64) {
			result, found := lua.Nil, false
			c.IPairs(list, func(_ int, pair lua.Value) {
				if !found {
					step := c.As("each step", pair, host.KindTable).Table
					result, found = lua.At(step, 2), v < c.As("each limit", lua.At(step, 1), host.KindNumber).Number
				}
			})
			c.Give(result)
		})
	host.Bind1(d, "core.make_id(text: string) -> string", "Lowers the case, and turns all but letters, digits, _ and - into _.",
		func(c *host.Call, name string) {
			id := []byte(name)
			c.Charge(len(id))
			for i, b := range id {
				if b >= 'A' && b <= 'Z' {
					id[i] += 'a' - 'A'
				} else if (b < 'a' || b > 'z') && (b < '0' || b > '9') && b != '-' {
					id[i] = '_'
				}
			}
			c.GiveString(string(id))
		})
	host.Bind1(d, "core.power_duration(actions: number) -> int", "Scales a powerup's duration for the difficulty and the player.",
		func(c *host.Call, base float64) { c.Give(lua.Number(PowerDuration(c, base))) })
	host.Bind2(d, "core.ranged_table(t, v: number) -> any",
		"The value under a key { v } or { lo, hi } that holds v, else t[1]; what is not a table is returned as it is.",
		func(c *host.Call, given lua.Value, v float64) {
			t, isTable := given.(*lua.Table)
			if !isTable {
				c.Give(given)
				return
			}
			for key, value := range lua.Pairs(t) {
				c.Charge(10)
				if lo, hi, isRange := raw.RangeOf(raw.OrEmpty(key)); isRange && v >= float64(lo) && v <= float64(hi) {
					c.Give(value)
					return
				}
			}
			c.Give(lua.At(t, 1))
		})
	d.Bind("core.resolve_sound_id(...) -> int", "Always 0: there is no sound.", func(c *host.Call) { c.GiveInt(0) })
	d.Bind("core.resolve_thing_sound(...) -> int", "Always 0: there is no sound.", func(c *host.Call) { c.GiveInt(0) })
	d.Ignored("core.log(...)", "Does nothing; print shows text in tests.")
	d.Ignored("core.print(...)", "Does nothing; print shows text in tests.")
	d.Ignored("core.play_music(...)", "Does nothing: there is no sound.")

	d.InLua("DoomRL.OnCreateEpisode()", "Lays out the stock episode in player.episode.")
	d.InLua("DoomRL.OnGenerate()", "Builds a random level whose stairs can be reached.")
	d.InLua("DoomRL.OnIntro(skip: boolean?)", "Shows the stock story's opening.")
	d.InLua("DoomRL.OnWinGame()", "Shows the stock story's ending.")
	d.InLua("DoomRL.get_special_item(player_name: string?) -> string?", "An item id for a few player names, else nil.")
	d.InLua("DoomRL.random_name() -> string", "Makes up a player's name.")
	for _, screen := range []string{"1", "2", "3", "partial", "final", "final_nuked", "special"} {
		d.InLua("DoomRL.plot_outro_"+screen+"()", "Shows a story screen for the end of a chapter or of the game.")
	}
}

// PowerDuration scales a powerup's duration for the difficulty and the player.
func PowerDuration(c *host.Call, base float64) float64 {
	difficulty := c.Entry(host.Difficulties, lua.Int(Difficulty(c)))
	actions := base * raw.Number(difficulty, "powerfactor")
	if hero := c.Game.Hero(); hero != nil && hero.Is(engine.BFPowerBonus) {
		actions *= raw.Number(difficulty, "powerbonus")
	}
	return math.Floor(actions)
}
