// Package dialect runs the scripts of DRL 0.10: it turns their fields, hooks and calls into ours. A name whose meaning
// changed has the later one only in a file of that dialect; see [source.Mod.DialectOf].
package dialect

import (
	"strings"

	"drl/api/internal/content"
	"drl/api/internal/host"
	"drl/api/internal/raw"
	"drl/lua"
)

// Set is the package's part of the API. It comes last, as it adds forms to the functions of the others.
var Set = host.Set{
	Kinds: []*host.Kind{kindState},
	Parts: []func(*host.Builder){
		declareDialect, declareFields, declareLevel, declareTexts, declareBeings, declareItems, declareStates, declareCore,
	},
}

// ids lists what levels/base/later defines, by registry; "_G" has its globals.
var ids = map[string]string{
	"_G":    "drl core_module mortem aitk",
	"ais":   "smart_evasive_ai smart_hybrid_ai flock_ai charger_ai angel_ai",
	"cells": "cwall cfloor wall_destroyed blood mud",
	"items": "barrel barrela barreln tree lever_ammo",
	"perks": `tired running enviro berserk inv light perk_cursed perk_pump_action perk_altfire_throw perk_altfire_aimed
		perk_altfire_single perk_altfire_chainfire perk_altfire_rocketjump perk_altreload_full perk_altreload_overcharge
		perk_altreload_nuke perk_weapon_recharge perk_armor_recharge perk_necrocharge`,
}

func declareDialect(d *host.Builder) {
	dialect := host.Dialect{Adapt: adapt, Stored: stored, Owned: owned, Loaded: loaded}
	for registry, names := range ids {
		for id := range strings.FieldsSeq(names) {
			dialect.IDs = append(dialect.IDs, registry+"."+id)
		}
	}
	d.Speak(dialect)
	d.Variable("drl", "table", "What DRL 0.10 calls DoomRL. A mod may wrap or assign any game-wide hook in it.")
	d.Variable("core_module", "string", `The name of that table: "drl".`)
	d.Variable("mortem", "table", "Free for a mod's use; the mortem does not read it.")
	d.Variable("aitk", "table", "Parts of an AI, as DRL 0.10 has them.")
	d.InLua("aitk.basic_init(being: being, use_packs: boolean?, use_armor: boolean?)", `For OnCreate: adds the properties, in the state "idle".`)
	d.InLua("aitk.basic_on_attacked(being: being, ...)", "For OnAttacked: sets it on its foe.")
	d.InLua("aitk.basic_idle(being: being) -> string", `The state "idle": wanders, until it sees a foe.`)
	d.InLua("aitk.basic_pursue(being: being) -> string", `The state "pursue": goes after an unseen foe, for eight steps.`)
	d.InLua("aitk.pursue_hunt(being: being) -> string", `The state "hunt": heals, strikes, fires or closes in.`)
}

// loaded prepares what exists already.
func loaded(r *host.Runtime) {
	r.VM.TouchAll()
	for _, item := range host.Entries(r.Registry[host.Items]) {
		spellGroup(item, false)
	}
	for _, hook := range []string{"OnLoaded", "OnCreatePlayer", "OnEnterLevel", "OnTick", "OnCreate"} {
		raw.SetDefault(r.Tables.Stock, hook, host.Nothing)
	}
}

var groups = strings.Fields("melee pistol shotgun chain rocket plasma bfg")

const groupPrefix = "weapon-"

// spellGroup has each dialect read an item's group in its own spelling.
func spellGroup(item *lua.Table, later bool) {
	given := raw.String(item, "group")
	for _, group := range groups {
		if (given == groupPrefix+group || later && given == group) && content.ReadsGroup(item) {
			item.RawSetString(content.Groups, raw.List(lua.String(groupPrefix+group), lua.String(group)))
			item.RawSetString("group", lua.Nil)
		}
	}
}
