package play

import (
	"maps"
	"slices"

	"drl/api/internal/host"
	"drl/api/internal/raw"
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
		c := host.Enter(L, "")
		name := c.VM.ToString(L.Get(2))
		read, known := killFields[name]
		if !known {
			c.Fail("unknown-property", "kills has no field %s%s", raw.Quoted(name),
				text.DidYouMean(name, slices.Collect(maps.Keys(killFields))))
		}
		if read == nil {
			return raw.One(L, lua.Int(0))
		}
		return raw.One(L, lua.Int(read(&c.Game.Kills)))
	},
	"__newindex": func(L *lua.State) int {
		c := host.Enter(L, "kills")
		name := c.As("the name", L.Get(2), host.KindString).Text
		if _, builtIn := killFields[name]; builtIn {
			c.Fail("read-only", "%s is read-only", name)
		}
		raw.OrEmpty(L.Get(1)).RawSetString(name, L.Get(3))
		return 0
	},
})

func declareKills(d *host.Builder) {
	d.SetUp(func(r *host.Runtime) { raw.Table(r.VM.Globals(), "kills").Metatable = killsMeta })
	d.Variable("kills.count", "int", "Monsters that have died.")
	d.Variable("kills.max_count", "int", "Monsters ever placed.")
	d.Variable("kills.no_damage_sequence", "int", "Kills since the player was last hurt.")
	d.Variable("kills.best_no_damage_sequence", "int", "The most kills without the player being hurt.")
	for name, read := range killFields {
		if read == nil {
			d.Variable("kills."+name, "int", "Always 0.")
		}
	}
	host.Bind2(d, "kills.get(being, how: string?) -> int",
		`Deaths of one kind of being, by id or nid; how is a weapon's id, "melee" or "other".`,
		func(c *host.Call, being lua.Value, cause host.Optional[string]) {
			id, total := c.VM.ToString(being), 0
			if proto := c.LookUp(host.Beings, being); proto != nil {
				id = raw.String(proto, "id")
			}
			for how, n := range c.Game.Kills.ByBeing[id] {
				if !cause.Given || how == cause.Value {
					total += n
				}
			}
			c.GiveInt(total)
		})
	host.Bind1(d, "kills.get_type(how: string) -> int", "Deaths of all beings by one cause.", func(c *host.Call, how string) {
		total := 0
		for _, causes := range c.Game.Kills.ByBeing {
			total += causes[how]
		}
		c.GiveInt(total)
	})
}
