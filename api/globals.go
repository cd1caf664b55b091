package api

import (
	"cmp"
	"slices"
	"strings"

	"drl/engine/grid"
	"drl/engine/text"
	"drl/lua"
)

// Renamed gives the present spelling of names that older and later versions of
// the API have. A key is a global, or "owner.member".
var Renamed = map[string]string{
	"Level": "level, as in level:summon(…), level.map[c] and level.status", "LEVEL": "player.depth",
	"Generator": "generator", "styles": "generator.styles",
	"Levels": "register_level", "Cells": "register_cell", "Items": "register_item", "Beings": "register_being",
	"diffchoice": "core.bydiff or core.ifdiff", "ifvalue": "core.iif",
	"level.result": "level.status", "level.fill": "generator.fill", "level.scatter": "generator.scatter",
	"level.scatter_put": "generator.scatter_put", "level.scan": "generator.scan", "level.place_tile": "generator.place_tile",
	"level.area_summon": "level:summon{ id, count, area = … }", "level.random_monster": "level:roll_being",
	"level.roll_item_type": "level:roll_item{ type = … }", "level.get_being_list": "level:get_being_table",
	"level.get_item_list": "level:get_item_table", "thing.get_position": "the property position",
	"item.type":        "itype",
	"hook.IsCompleted": "OnCompletedCheck", "hook.OnLevelEnter": "OnEnter", "hook.OnEnterLevel": "OnEnter",
	"hook.OnLevelExit": "OnExit", "hook.OnExitLevel": "OnExit", "hook.OnBeingCreate": "OnCreate",
}

// unknownName raises the error for a name that its owners do not have. The hint
// ends the message, unless the name is another version's.
func (s *scope) unknownName(at lua.Position, code, message, name, hint string, owners ...string) {
	for _, owner := range owners {
		if now := Renamed[owner+name]; now != "" {
			s.failAt(at, "old-name", "%s; that is another version's name: use %s", message, now)
		}
	}
	s.failAt(at, code, "%s%s", message, hint)
}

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

// gameGlobals are set when a game starts.
var gameGlobals = []string{"DIFFICULTY", "CHALLENGE", "SCHALLENGE", "ARCHANGEL"}

var strictMeta = lua.NewMetatable("globals", map[string]func(*lua.State) int{
	"__index": func(L *lua.State) int {
		s := enter(L, "")
		name := s.vm.ToString(L.Get(2))
		if why := Withheld(name); why != "" {
			s.fail("unknown-global", "%s", why)
		} else if slices.Contains(gameGlobals, name) {
			s.mustHaveStarted(name)
		}
		known := stringKeys(s.vm.Globals())
		s.charge(20 * len(known))
		s.unknownName(lua.Position{}, "unknown-global", "undeclared global "+quoted(name), name, text.DidYouMean(name, known), "")
		return 0
	},
	"__newindex": func(L *lua.State) int {
		s := enter(L, "")
		name := s.vm.ToString(L.Get(2))
		s.fail("unknown-global", "assignment to undeclared global %s; make it local, or declare it with core.declare(%[1]s)%s",
			quoted(name), text.DidYouMean(name, stringKeys(s.vm.Globals())))
		return 0
	},
})

func init() {
	variable("DIFFICULTY", "int", "The game's difficulty, 1 to 5: an index into diff. Set when a game starts.")
	variable("CHALLENGE", "string", `The id of the challenge, or "". Set when a game starts.`)
	variable("SCHALLENGE", "string", `The id of the secondary challenge, or "".`)
	variable("ARCHANGEL", "boolean", "Whether the challenge is played in its harder form.")
	variable("player", "player", "The player: a being with more to it.")
	variable("level", "level", "The level that the player is on.")
	variable("module", "table", "The running module's descriptor, or false.")
	variable("VERSION", "string", "The version of the API that scripts are written for.")
	variable("VERSION_STRING", "string", "The same as VERSION.")
	variable("VERSION_BETA", "boolean", "Always false.")
	variable("GRAPHICSVERSION", "boolean", "Always false: the game is drawn in a terminal.")
	variable("WINDOWSVERSION", "int", "Always 0, so that a game is the same on every machine.")
	for _, library := range libraries {
		variable(library.name, "table", library.doc)
	}
}

// libraries are the global tables that hold an owner's functions.
var libraries = []struct{ name, doc string }{
	{"DoomRL", "The stock game's hooks and story screens."},
	{"ai_tools", "Steps and queries for a script's own AI."},
	{"area", "Rectangles of squares."},
	{"being", "The methods of beings; a function added here becomes one."},
	{"coord", "Squares and offsets."},
	{"core", "Helpers, and the machinery of registries."},
	{"game_object", "The methods that beings, items and the level share."},
	{"generator", "Functions that build and search the map."},
	{"item", "The methods of items; a function added here becomes one."},
	{"kills", "Counts of the monsters that have died."},
	{"math", "Lua's math library, on the game's own generator."},
	{"player_data", "Counters kept from game to game."},
	{"statistics", "Counters of this game: any key reads as a number, 0 at first."},
	{"table", "Lua's table library, with additions."},
	{"thing", "The methods that beings and items share."},
	{"ui", "Messages and prompts."},
	{"uids", "Beings and items by uid."},
	{"weight_table", "Lists to roll from by weight."},
}

// inherits lists, for an owner, the others whose methods its table has too.
var inherits = map[string][]string{
	"thing": {"game_object"}, "being": {"game_object", "thing"}, "item": {"game_object", "thing"},
}

// setups are run, in the order of their files' names, on each new runtime once
// its functions are in place.
var setups []func(*Runtime)

func (r *Runtime) install() {
	g := r.vm.Globals()
	installConstants(g)
	sorted := slices.SortedFunc(slices.Values(functions), func(a, b *function) int { return cmp.Compare(a.Name, b.Name) })
	fill := func(t *lua.Table, owner string) {
		for _, f := range sorted {
			if f.Owner == owner && f.native != nil && f.name != testGlobal {
				t.RawSetString(f.Name, f.native.Function())
			}
		}
	}
	fill(g, "")
	for _, library := range libraries {
		for _, owner := range append(slices.Clone(inherits[library.name]), library.name) {
			fill(ensureTable(g, library.name), owner)
		}
	}
	t := &r.tables
	t.being, t.item, t.coord, t.area = tableField(g, "being"), tableField(g, "item"), tableField(g, "coord"), tableField(g, "area")
	t.core, t.generator = tableField(g, "core"), tableField(g, "generator")
	t.stock, t.weightTable = tableField(g, "DoomRL"), tableField(g, "weight_table")
	t.levelData, t.required = lua.NewTable(0, 0), lua.NewTable(0, 0)
	for owner := range t.owners {
		t.owners[owner] = lua.NewTable(0, 0)
	}
	t.level, t.player = r.newHandle(), r.newHandle()
	g.RawSetString("level", t.level.table)
	g.RawSetString("player", t.player.table)
	g.RawSetString("module", lua.False)
	g.RawSetString("VERSION", lua.String("0.9.9.7"))
	g.RawSetString("VERSION_STRING", lua.String("0.9.9.7"))
	g.RawSetString("VERSION_BETA", lua.False)
	g.RawSetString("GRAPHICSVERSION", lua.False)
	g.RawSetString("WINDOWSVERSION", lua.Int(0))
	t.coord.RawSetString("ZERO", newCoord(grid.Coord{}))
	t.coord.RawSetString("UNIT", newCoord(grid.XY(1, 1)))
	t.area.RawSetString("FULL", newArea(grid.Full))
	t.area.RawSetString("FULL_SHRINKED", newArea(grid.Inner))
	r.installRegistries()
	for _, setup := range setups {
		setup(r)
	}
	g.Metatable = strictMeta
}

// quoted puts a script's text in quotes, cut to a readable length.
func quoted(s string) string {
	if len(s) > 60 {
		s = s[:60] + "…"
	}
	return `"` + strings.ReplaceAll(s, "\n", `\n`) + `"`
}
