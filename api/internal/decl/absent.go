package decl

import (
	"cmp"
	"strings"
)

// Withheld says why scripts lack one of Lua's standard globals; "" for any other name.
func Withheld(name string) string {
	switch name {
	case "coroutine":
		return "there are no coroutines, as a suspended one cannot be saved; use level:after or level:every"
	case "io", "os", "debug", "package", "dofile", "loadfile":
		return name + " is not available: scripts cannot reach files, processes or the clock"
	}
	return ""
}

// Renamed gives the present spelling of names that older and later versions of
// the API have. A key is a global, or "owner.member".
var Renamed = map[string]string{
	"Level": "level, as in level:summon(…), level.map[c] and level.status", "LEVEL": "player.depth",
	"Generator": "generator", "styles": "generator.styles",
	"Levels": "register_level", "Cells": "register_cell", "Items": "register_item", "Beings": "register_being",
	"diffchoice": "core.bydiff or core.ifdiff", "ifvalue": "core.iif",
	"level.result": "level.status", "level.scatter": "generator.scatter",
	"level.scatter_put": "generator.scatter_put", "level.place_tile": "generator.place_tile",
	"level.area_summon": "level:summon{ id, count, area = … }", "level.random_monster": "level:roll_being",
	"level.roll_item_type": "level:roll_item{ type = … }", "level.get_being_list": "level:get_being_table",
	"level.get_item_list": "level:get_item_table", "thing.get_position": "the property position",
	"item.type":        "itype",
	"hook.IsCompleted": "OnCompletedCheck", "hook.OnLevelEnter": "OnEnter",
	"hook.OnLevelExit": "OnExit", "hook.OnExitLevel": "OnExit", "hook.OnBeingCreate": "OnCreate",
}

// Elsewhere returns the code and the words, to follow the name and "is", of the first key that only another version has.
func Elsewhere(keys ...string) (code, what string) {
	for _, key := range keys {
		if now := Renamed[key]; now != "" {
			return "old-name", "another version's name: use " + now
		} else if instead := cmp.Or(unsupportedByKey()[key], unsupportedByKey()[key[:strings.IndexByte(key, '_')+1]+"*"],
			unsupportedByKey()[key[:strings.LastIndexByte(key, '_')+1]+"*"]); instead != "" {
			return "unsupported", "DRL 0.10's, and not supported: " + instead
		}
	}
	return "", ""
}

// IgnoredWrites gives, for each read-only property that scripts may write to with no error and no effect, what to do instead.
var IgnoredWrites = map[string]string{
	"item.desc": "it is made from the item's name and figures",
	"thing.x":   "to move a thing, use displace",
	"thing.y":   "to move a thing, use displace",
}
