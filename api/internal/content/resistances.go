package content

import (
	"slices"
	"strings"

	"drl/api/internal/host"
	"drl/api/internal/raw"
	"drl/engine"
	"drl/lua"
)

// resistanceField returns the resistance that a name such as res_fire stands for.
func resistanceField(key lua.Value) (string, bool) {
	field, _ := key.(lua.String)
	name, prefixed := strings.CutPrefix(string(field), "res_")
	return name, prefixed && slices.Contains(engine.ResistanceNames[:], name)
}

// Groups is where an item keeps its group once two dialects spell it: a list of the old word and the later one.
const Groups = "__groups"

// Group returns an item's group as a dialect spells it.
func Group(proto *lua.Table, later bool) lua.Value {
	spelling := 1
	if later {
		spelling = 2
	}
	return raw.First(proto.RawGetString("group"), lua.At(raw.Table(proto, Groups), spelling))
}

// ReadsGroup is false for a prototype that a script has given a metatable of its own.
func ReadsGroup(proto *lua.Table) bool { return proto.Metatable == protoMeta }

// protoMeta makes a prototype's res_fire and its kin views of its resist table, and reads its [Group].
var protoMeta = lua.NewMetatable("prototype", map[string]func(*lua.State) int{
	"__index": func(L *lua.State) int {
		if name, isResistance := resistanceField(L.Get(2)); isResistance {
			return raw.One(L, lua.Number(raw.Number(raw.Table(raw.OrEmpty(L.Get(1)), "resist"), name)))
		} else if L.Get(2) == lua.String("group") {
			return raw.One(L, Group(raw.OrEmpty(L.Get(1)), host.RuntimeOf(L).Later()))
		}
		return raw.One(L, lua.Nil)
	},
	"__newindex": func(L *lua.State) int {
		if name, isResistance := resistanceField(L.Get(2)); isResistance {
			raw.EnsureTable(L.CheckTable(1), "resist").RawSetString(name, L.Get(3))
		} else {
			L.RawSet(L.CheckTable(1), L.Get(2), L.Get(3))
		}
		return 0
	},
})

var resistanceRows = []string{
	"resist: table", "Percentages under bullet, melee, shrapnel, acid, fire, plasma, cold, poison and pierce.",
	"res_bullet res_melee res_shrapnel res_acid res_fire res_plasma: int", "Another spelling of an entry of resist.",
}

func completeResistances(c *host.Call, p *lua.Table) {
	resist := c.Copied(raw.Table(p, "resist")) // a copy of a prototype brings the other's
	lua.SetField(p, "resist", resist)
	for _, name := range engine.ResistanceNames {
		if percent := p.RawGetString("res_" + name); percent != lua.Nil {
			resist.RawSetString(name, percent)
			p.RawSetString("res_"+name, lua.Nil)
		}
	}
	if p.Metatable == lua.Nil {
		p.Metatable = protoMeta
	}
}
