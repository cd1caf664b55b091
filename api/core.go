package api

import (
	"fmt"
	"math"
	"strings"

	"drl/engine"
	"drl/lua"
)

// difficulty reads the global, which a script may have changed.
func (s *scope) difficulty() int {
	if s.vm.Globals().RawGetString("DIFFICULTY") == lua.Nil {
		s.mustHaveStarted("DIFFICULTY")
	}
	return intField(s.vm.Globals(), "DIFFICULTY")
}

// sequence calls each function in the list that is its upvalue.
var sequence = lua.NewNative("core.sequence", func(L *lua.State) int {
	s, args := enter(L, ""), make([]lua.Value, L.GetTop())
	for i := range args {
		args[i] = L.Get(i + 1)
	}
	for _, fn := range elements(orEmpty(lua.Upvalue(L, 0))) {
		s.call(fn, args...)
	}
	return 0
})

// Game types, as core.game_type gives them.
const (
	gameStandard = iota
	gameSingle
	gameEpisode
	gameTotal
)

var itemTypeNames = [...]string{
	engine.NoType: "nothing", engine.Ranged: "ranged weapon", engine.Natural: "natural weapon", engine.Armor: "armor",
	engine.Melee: "melee weapon", engine.Ammo: "ammunition", engine.Pack: "pack", engine.Power: "powerup",
	engine.Boots: "boots", engine.Teleporter: "teleporter", engine.Lever: "lever", engine.AmmoPack: "ammunition pack",
}

// duration words a number of seconds.
func duration(seconds int) string {
	var parts []string
	for _, unit := range []struct {
		name    string
		seconds int
	}{{"day", 86400}, {"hour", 3600}, {"minute", 60}, {"second", 1}} {
		if n := seconds / unit.seconds; n == 1 {
			parts = append(parts, "1 "+unit.name)
		} else if n > 1 {
			parts = append(parts, fmt.Sprintf("%d %ss", n, unit.name))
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

func init() {
	variable("core.type_name", "table", "The display name of each ITEMTYPE_.")
	setups = append(setups, func(r *Runtime) {
		for itemType, name := range itemTypeNames {
			lua.SetAt(ensureTable(r.tables.core, "type_name"), itemType, lua.String(name))
		}
	})
	bind("seconds_to_string(seconds: int) -> string", "Words a duration in days, hours, minutes and seconds.", func(c *call) {
		c.giveString(duration(c.args[0].n))
	})
	bind("core.being_plural(id: being_id, count: number) -> string", "A being's name for a count of 1, else its plural.", func(c *call) {
		if c.args[1].f == 1 {
			c.give(c.args[0].table.RawGetString("name"))
		} else {
			c.give(c.args[0].table.RawGetString("name_plural"))
		}
	})
	bind("core.bydiff(list: table) -> any", "The list's entry for the difficulty, or its last if it is shorter.", func(c *call) {
		last := 0
		c.pairs(c.args[0].table, func(key, _ lua.Value) {
			if n, isNumber := key.(lua.Number); isNumber {
				last = max(last, truncate(float64(n)))
			}
		})
		c.give(lua.At(c.args[0].table, min(c.difficulty(), last)))
	})
	bind("core.create_seq_function(...) -> function?", "Joins functions into one that calls each in turn; nils are skipped.",
		func(c *call) {
			var steps []lua.Value
			for i := range c.count {
				if lua.Truthy(c.rest(i)) {
					steps = append(steps, c.as("each argument", c.rest(i), kindFunction).value)
				}
			}
			switch len(steps) {
			case 0:
				c.give(lua.Nil)
			case 1:
				c.give(steps[0])
			default:
				c.give(sequence.Closure(listOf(steps...)))
			}
		})
	bind("core.declare(name: string, value = false)", "Creates or overwrites a global.", func(c *call) {
		c.vm.Globals().RawSetString(c.args[0].s, c.args[1].value)
	})
	bind("core.game_module() -> string?", "The id of the running module, or nil.", func(c *call) {
		if id := c.ledger.Setup.Module; id != "" {
			c.giveString(id)
		} else {
			c.give(lua.Nil)
		}
	})
	bind("core.game_time() -> int", "The ticks since the game began.", func(c *call) { c.giveInt(c.game.Time) })
	bind("core.game_type() -> int", "GAMESTANDARD, or the running module's GAMESINGLE, GAMEEPISODE or GAMETOTAL.", func(c *call) {
		c.giveInt(c.ledger.ModuleType)
	})
	bind("core.ifdiff(least: number, a?, b?) -> any", "Gives a on that difficulty or a harder one, else b.", func(c *call) {
		if float64(c.difficulty()) >= c.args[0].f {
			c.give(c.args[1].value)
		} else {
			c.give(c.args[2].value)
		}
	})
	bind("core.iif(condition, a?, b?) -> any", "Gives a if the condition holds, else b.", func(c *call) {
		if c.args[0].truthy() {
			c.give(c.args[1].value)
		} else {
			c.give(c.args[2].value)
		}
	})
	bind("core.is_challenge(id) -> boolean", "Whether that challenge is being played, as the first or the second.", func(c *call) {
		id, globals := c.args[0].value, c.vm.Globals()
		c.giveBool(id != lua.Nil && (id == globals.RawGetString("CHALLENGE") || id == globals.RawGetString("SCHALLENGE")))
	})
	bind("core.is_playing() -> boolean", "True from OnEnter until an exit, a death or a win is pending.", func(c *call) {
		c.giveBool(c.game.Playing)
	})
	bind("core.less_than_table(list: table, v: number) -> any",
		"From pairs { limit, result }: the result of the first with v below its limit, else of the last.", func(c *call) {
			result, found := lua.Nil, false
			c.ipairs(c.args[0].table, func(_ int, pair lua.Value) {
				if !found {
					step := c.as("each step", pair, kindTable).table
					result, found = lua.At(step, 2), c.args[1].f < c.as("each limit", lua.At(step, 1), kindNumber).f
				}
			})
			c.give(result)
		})
	bind("core.make_id(text: string) -> string", "Lowers the case, and turns all but letters, digits, _ and - into _.", func(c *call) {
		id := []byte(c.args[0].s)
		c.charge(len(id))
		for i, b := range id {
			if b >= 'A' && b <= 'Z' {
				id[i] += 'a' - 'A'
			} else if (b < 'a' || b > 'z') && (b < '0' || b > '9') && b != '-' {
				id[i] = '_'
			}
		}
		c.giveString(string(id))
	})
	bind("core.power_duration(actions: number) -> int", "Scales a powerup's duration for the difficulty and the player.", func(c *call) {
		difficulty := c.entry(difficulties, lua.Int(c.difficulty()))
		actions := c.args[0].f * numberField(difficulty, "powerfactor")
		if hero := c.game.Hero(); hero != nil && hero.Is(engine.BFPowerBonus) {
			actions *= numberField(difficulty, "powerbonus")
		}
		c.give(lua.Number(math.Floor(actions)))
	})
	bind("core.ranged_table(t, v: number) -> any",
		"The value under a key { v } or { lo, hi } that holds v, else t[1]; what is not a table is returned as it is.", func(c *call) {
			t, isTable := c.args[0].value.(*lua.Table)
			if !isTable {
				c.give(c.args[0].value)
				return
			}
			for key, value := range lua.Pairs(t) {
				c.charge(10)
				if lo, hi, isRange := rangeOf(orEmpty(key)); isRange && c.args[1].f >= float64(lo) && c.args[1].f <= float64(hi) {
					c.give(value)
					return
				}
			}
			c.give(lua.At(t, 1))
		})
	bind("core.resolve_sound_id(...) -> int", "Always 0: there is no sound.", func(c *call) { c.giveInt(0) })
	bind("core.resolve_thing_sound(...) -> int", "Always 0: there is no sound.", func(c *call) { c.giveInt(0) })
	ignored("core.log(...)", "Does nothing; print shows text in tests.")
	ignored("core.print(...)", "Does nothing; print shows text in tests.")
	ignored("core.play_music(...)", "Does nothing: there is no sound.")

	inLua("DoomRL.OnCreateEpisode()", "Lays out the stock episode in player.episode.")
	inLua("DoomRL.OnGenerate()", "Builds a random level whose stairs can be reached.")
	inLua("DoomRL.OnIntro(skip: boolean?)", "Shows the stock story's opening.")
	inLua("DoomRL.OnWinGame()", "Shows the stock story's ending.")
	inLua("DoomRL.get_special_item(player_name: string?) -> string?", "An item id for a few player names, else nil.")
	inLua("DoomRL.random_name() -> string", "Makes up a player's name.")
	for _, screen := range []string{"1", "2", "3", "partial", "final", "final_nuked", "special"} {
		inLua("DoomRL.plot_outro_"+screen+"()", "Shows a story screen for the end of a chapter or of the game.")
	}
}
