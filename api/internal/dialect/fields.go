package dialect

import (
	"slices"
	"strings"

	"drl/api/internal/content"
	"drl/api/internal/decl"
	"drl/api/internal/host"
	"drl/api/internal/raw"
	"drl/engine"
	"drl/engine/text"
	"drl/lua"
)

const (
	givenField   = "__given"   // the fields that an entry of DRL 0.10 was registered with
	runtimeField = "__runtime" // set in a level whose runtime holds hooks
)

// definition is the table that is being registered.
type definition struct {
	*host.Call
	proto *lua.Table
	later bool
	own   *lua.Table // the fields that scripts have added to its blueprint, which mean what they say
}

// get reads a field of DRL 0.10.
func (d definition) get(name string) lua.Value {
	if d.own.RawGetString(name) != lua.Nil {
		return lua.Nil
	}
	return d.proto.RawGetString(name)
}

func (d definition) has(name string) bool { return d.get(name) != lua.Nil }

// rename copies each field that is given to the one whose name follows it.
func (d definition) rename(pairs ...string) { d.copyTo(d.proto, pairs...) }

func (d definition) copyTo(to *lua.Table, pairs ...string) {
	for pair := range slices.Chunk(pairs, 2) {
		if d.has(pair[0]) {
			to.RawSetString(pair[1], d.get(pair[0]))
		}
	}
}

// assume gives a default to a field that DRL 0.10 does not ask for.
func (d definition) assume(name string, v lua.Value) {
	if d.later {
		raw.SetDefault(d.proto, name, v)
	}
}

func adapt(c *host.Call, noun string, proto *lua.Table) {
	if c.Defining != nil || noun == "vault" {
		return
	}
	d := definition{c, proto, c.Later(), raw.Table(raw.Table(c.Tables.Core, "blueprints"), noun)}
	if d.has("inherit") {
		d.inherit(noun)
	}
	if d.later {
		proto.RawSetString(givenField, lua.Nil)
		proto.RawSetString(givenField, c.Copied(proto))
		d.convertTexts()
	}
	if raw.Is[*lua.Table](d.get("tags")) && noun != "perk" {
		content.CompleteTags(c, proto)
	}
	switch noun {
	case "affect":
		d.adaptAffect()
	case "ai":
		d.assume("OnAttacked", host.Nothing)
	case "being":
		d.adaptBeing()
	case "being_group":
		d.dropStrangers()
	case "cell":
		if colors, isList := d.get("color").(*lua.Table); isList {
			proto.RawSetString("__shades", colors)
			proto.RawSetString("color", lua.At(colors, 1))
		}
	case "challenge", "level":
		d.adaptOwner(noun)
	case "item":
		d.adaptItem()
	case "itemset":
		d.rename("OnUnequip", "OnRemove")
	case "missile":
		d.adaptMissile()
	}
}

func (d definition) inherit(noun string) {
	which := slices.IndexFunc(d.API.Registries[:], func(r host.Registry) bool { return r.Noun == noun })
	parent := d.Entry(host.RegistryID(which), d.get("inherit"))
	fields, asGiven := parent.RawGetString(givenField).(*lua.Table)
	if !asGiven {
		fields = d.Copied(parent)
		if noun == "being" {
			fields.RawSetString("name_plural", lua.Nil)
			fields.RawSetString("xp", lua.Nil)
			fields.RawSetString("corpse", raw.First(d.CellValue(d.CellIn(parent, "corpse")), lua.False))
		}
	}
	d.Pairs(fields, func(key, value lua.Value) {
		if d.proto.RawGet(key) == lua.Nil && key != lua.String("nid") {
			d.proto.RawSet(key, value)
		}
	})
	d.proto.RawSetString("inherit", lua.Nil)
}

func (d definition) convertTexts() {
	for name := range strings.FieldsSeq(`desc description arch_description welcome message message_init message_ending message_done
		firstmsg warning quote full`) {
		if given, isText := d.get(name).(lua.String); isText {
			d.proto.RawSetString(name, lua.String(text.FromBraces(string(given))))
		}
	}
	for _, name := range []string{"entry", "history"} {
		if given, isText := d.get(name).(lua.String); isText {
			d.proto.RawSetString(name, lua.String(historyLine(string(given))))
		}
	}
}

func (d definition) adaptOwner(noun string) {
	if noun == "challenge" {
		d.assume("rank", lua.Int(0))
	}
	if runtime, given := d.get("runtime").(*lua.Table); given && noun == "level" {
		d.Conform(runtime, d.SchemaNamed("level_runtime"), "runtime.", 1)
		d.proto.RawSetString(runtimeField, lua.True)
	}
	if d.has("OnEnterLevel") || d.has("runtime") {
		d.NeedLater()
	}
}

// dropStrangers lets a group of a mod for another base game do without that game's beings.
func (d definition) dropStrangers() {
	if !d.later || !ForOtherGame(d.Runtime) {
		return
	}
	members := slices.DeleteFunc(raw.Elements(raw.Table(d.proto, "beings")), func(member lua.Value) bool {
		return lacks(d.Call, host.Beings, raw.OrEmpty(member).RawGetString("being"))
	})
	if d.proto.RawSetString("beings", raw.List(members...)); len(members) == 0 {
		d.proto.RawSetString("weight", lua.Int(0))
	}
}

func stored(c *host.Call, noun string, proto *lua.Table) {
	switch noun {
	case "being":
		if lua.Truthy(lua.At(raw.Table(raw.Table(proto, givenField), "corpse"), 2)) {
			corpse := c.Entry(host.Cells, proto.RawGetString("corpse"))
			lua.SetAt(raw.Table(corpse, "flags"), int(engine.CFRaisable), lua.Nil)
			c.Game.Catalog.Cells[c.CellIn(proto, "corpse")].Flags.Set(engine.CFRaisable, false)
		}
	case "cell":
		cell := &c.Game.Catalog.Cells[raw.Int(proto, "nid")]
		for style := range cell.Shades {
			cell.Shades[style] = uint8(raw.U8.Fit(float64(raw.IntOrZero(lua.At(raw.Table(proto, "__shades"), style+1)))))
		}
		if raw.Bool(proto, "move_cost") && raw.Table(raw.Table(c.Tables.Core, "blueprints"), noun).RawGetString("move_cost") == lua.Nil {
			cell.Drag = raw.Bounds{Lo: 10, Hi: 10000}.Fit(100*raw.Number(proto, "move_cost")) - 100
		}
	case "item":
		if c.Ledger.HasLater {
			spellGroup(proto, c.Later())
		}
		registerStandIn(c, proto)
	}
}

func declareFields(d *host.Builder) {
	for _, registry := range d.Nouns() {
		if registry != "vault" {
			d.Extend(registry, "inherit: string", "The id of an entry whose fields it starts from.", givenField+": any", "")
		}
	}
	d.Extend("being item cell missile", "sflags sframes sftime: any", decl.NoEffect)
	d.Extend("being item being_group room", "tags: table", "A list of words, stored as a set; reqs and weights can name them.")
	d.Extend("cell",
		"move_cost: number", "A factor on the time of a step from it.",
		"deco sprites: any", decl.NoEffect, "__shades: any", "")
	d.Extend("level challenge", "OnEnterLevel: function", "What DRL 0.10 calls OnEnter.")
	d.Extend("level",
		"runtime: table", "More hooks, which get the level first; they have the names of DRL 0.10, and OnExitLevel for OnExit.",
		"sname abbr: any", decl.NoEffect, runtimeField+": any", "")
	d.Schema("level_runtime", "OnCreate OnEnterLevel OnTick OnDieCheck OnDie OnKill OnKillAll OnPickupCheck OnPickup OnUseCheck OnUse "+
		"OnFired OnNuked OnExit OnExitLevel: function", "As the level's hook, after the level itself.")
	d.Extend("challenge", "arch_win_mortem arch_win_highscore: string", "No effect: a win in its harder form is worded as any other.")
	d.Extend("itemset", "OnUnequip: function", "What DRL 0.10 calls OnRemove.")
	for hook, doc := range map[string]string{
		"OnTick":     "Every tenth of a second of game time; it gets the level's count of ticks.",
		"OnKill":     "A monster is killed, and has dropped nothing yet; it gets (victim, killer, weapon, is_melee).",
		"OnKillAll":  "A kill has left no enemy, or only those that rose from a corpse; it gets true in the first case.",
		"OnUseCheck": "Something is about to be used or fired; it gets (item, being, is_alt), and false refuses.",
	} {
		d.Reword("level."+hook, doc)
	}
	d.Reword("level.entry", `A line for the mortem's history, added on entry; @1 is "level" and the depth.`)
}
