package api

import (
	"maps"
	"slices"

	"drl/engine"
	"drl/engine/text"
	"drl/lua"
)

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
			s.fail("unknown-property", "kills has no field %s%s", quoted(name),
				text.DidYouMean(name, slices.Collect(maps.Keys(killFields))))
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

func init() {
	setups = append(setups, func(r *Runtime) { tableField(r.vm.Globals(), "kills").Metatable = killsMeta })
	variable("kills.count", "int", "Monsters that have died.")
	variable("kills.max_count", "int", "Monsters ever placed.")
	variable("kills.no_damage_sequence", "int", "Kills since the player was last hurt.")
	variable("kills.best_no_damage_sequence", "int", "The most kills without the player being hurt.")
	for name, read := range killFields {
		if read == nil {
			variable("kills."+name, "int", "Always 0.")
		}
	}
	bind("kills.get(being, how: string?) -> int", `Deaths of one kind of being, by id or nid; how is a weapon's id, "melee" or "other".`,
		func(c *call) {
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
}
