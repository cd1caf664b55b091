package api

import (
	"slices"

	"drl/engine/text"
	"drl/lua"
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
		s.failIfRenamed(lua.Position{}, undeclared(name), name, "")
		s.vm.RaiseCause(mistake{"unknown-global", undeclared(name) + text.DidYouMean(name, known), name})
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
