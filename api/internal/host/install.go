package host

import (
	"slices"
	"strings"

	"drl/api/internal/decl"
	"drl/api/internal/raw"
	"drl/engine/grid"
	"drl/engine/text"
	"drl/lua"
)

// inherits lists, for an owner, the others whose methods its table has too.
var inherits = map[string][]string{
	"thing": {"game_object"}, "being": {"game_object", "thing"}, "item": {"game_object", "thing"},
}

func (r *Runtime) install() {
	g := r.VM.Globals()
	decl.InstallConstants(g)
	fill := func(t *lua.Table, owner string) {
		for _, f := range r.API.functions {
			if f.Owner == owner && f.native != nil && f.name != TestGlobal {
				lua.SetField(t, f.Name, f.native.Function())
			}
		}
	}
	fill(g, "")
	for _, library := range libraries {
		for _, owner := range append(slices.Clone(inherits[library.name]), library.name) {
			fill(raw.EnsureTable(g, library.name), owner)
		}
	}
	t := &r.Tables
	t.being, t.item, t.coord, t.area = raw.Table(g, "being"), raw.Table(g, "item"), raw.Table(g, "coord"), raw.Table(g, "area")
	t.Core, t.Generator = raw.Table(g, "core"), raw.Table(g, "generator")
	t.Stock, t.WeightTable = raw.Table(g, "DoomRL"), raw.Table(g, "weight_table")
	t.LevelData, t.Required = lua.NewTable(0, 0), lua.NewTable(0, 0)
	for owner := range t.Owners {
		t.Owners[owner] = lua.NewTable(0, 0)
	}
	t.Level, t.Player = r.NewHandle(), r.NewHandle()
	lua.SetField(g, "level", t.Level.Table)
	lua.SetField(g, "player", t.Player.Table)
	lua.SetField(g, "module", lua.False)
	lua.SetField(g, "VERSION", lua.String("0.9.9.7"))
	lua.SetField(g, "VERSION_STRING", lua.String("0.9.9.7"))
	lua.SetField(g, "VERSION_BETA", lua.False)
	lua.SetField(g, "GRAPHICSVERSION", lua.False)
	lua.SetField(g, "WINDOWSVERSION", lua.Int(0))
	t.coord.RawSetString("ZERO", NewCoord(grid.Coord{}))
	t.coord.RawSetString("UNIT", NewCoord(grid.XY(1, 1)))
	t.area.RawSetString("FULL", NewArea(grid.Full))
	t.area.RawSetString("FULL_SHRINKED", NewArea(grid.Inner))
	r.installRegistries()
	for _, setup := range r.API.setups {
		setup(r)
	}
	g.Metatable = strictMeta
}

// GameGlobals are set when a game starts.
var GameGlobals = []string{"DIFFICULTY", "CHALLENGE", "SCHALLENGE", "ARCHANGEL"}

var strictMeta = lua.NewMetatable("globals", map[string]func(*lua.State) int{
	"__index": func(L *lua.State) int {
		c := Enter(L, "")
		name := c.VM.ToString(L.Get(2))
		if why := decl.Withheld(name); why != "" {
			c.Fail("unknown-global", "%s", why)
		} else if slices.Contains(GameGlobals, name) {
			c.MustHaveStarted(name)
		} else if strings.HasPrefix(name, "SPRITE_") && c.Later() {
			return raw.One(L, lua.Int(0))
		} else if !c.Ledger.HasLater && c.API.IsLaterID("_G", name) {
			c.NeedLater()
			return raw.One(L, c.VM.Globals().RawGetString(name))
		}
		known := raw.StringKeys(c.VM.Globals())
		c.Charge(20 * len(known))
		c.failIfRenamed(lua.Position{}, undeclared(name), name, "")
		c.VM.RaiseCause(mistake{code: "unknown-global", message: undeclared(name) + text.DidYouMean(name, known), global: name})
		return 0
	},
	"__newindex": func(L *lua.State) int {
		c := Enter(L, "")
		name := c.VM.ToString(L.Get(2))
		c.Fail("unknown-global", "assignment to undeclared global %s; make it local, or declare it with core.declare(%[1]s)%s",
			raw.Quoted(name), text.DidYouMean(name, raw.StringKeys(c.VM.Globals())))
		return 0
	},
})

func declareGlobals(d *Builder) {
	d.Variable("DIFFICULTY", "int", "The game's difficulty, 1 to 5: an index into diff. Set when a game starts.")
	d.Variable("CHALLENGE", "string", `The id of the challenge, or "". Set when a game starts.`)
	d.Variable("SCHALLENGE", "string", `The id of the secondary challenge, or "".`)
	d.Variable("ARCHANGEL", "boolean", "Whether the challenge is played in its harder form.")
	d.Variable("player", "player", "The player: a being with more to it.")
	d.Variable("level", "level", "The level that the player is on.")
	d.Variable("module", "table", "The running module's descriptor, or false.")
	d.Variable("VERSION", "string", "The version of the API that scripts are written for.")
	d.Variable("VERSION_STRING", "string", "The same as VERSION.")
	d.Variable("VERSION_BETA", "boolean", "Always false.")
	d.Variable("GRAPHICSVERSION", "boolean", "Always false: the game is drawn in a terminal.")
	d.Variable("WINDOWSVERSION", "int", "Always 0, so that a game is the same on every machine.")
	for _, library := range libraries {
		d.Variable(library.name, "table", library.doc)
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

// TestGlobal is the one function that only a runtime under test has.
const TestGlobal = "test"
