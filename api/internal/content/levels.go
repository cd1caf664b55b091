package content

import (
	"drl/api/internal/host"
	"drl/api/internal/raw"
	"drl/lua"
)

// registerOnce stands in for a level's OnRegister, its first upvalue, so that it
// runs once whether the engine or a script calls it first.
var registerOnce = lua.NewNative("level.register_once", func(L *lua.State) int {
	if c, fn := host.Enter(L, ""), lua.Upvalue(L, 0); fn != lua.False {
		lua.SetUpvalue(L, 0, lua.False)
		if hook, isFunction := fn.(*lua.Function); isFunction {
			defer c.Traced("level", c.VM.ToString(lua.Upvalue(L, 1)), "OnRegister", hook)()
		}
		c.Call(fn)
	}
	return 0
})

func storeLevel(_ *host.Call, p *lua.Table) {
	raw.EnsureTable(p, "data")
	if fn := raw.Function(p, "OnRegister"); fn != nil {
		p.RawSetString("OnRegister", registerOnce.Closure(fn, p.RawGetString("id")))
	}
}

func declareLevels(d *host.Builder) {
	d.Schema("level",
		"name*: string", "What the status line and the stairs that lead here call it.",
		"entry: string", "A line for the mortem's history, added on entry; @1 is the depth.",
		"welcome: string", "A message on entry, and the level's feeling.",
		"level: range", "The depth, or the range of depths, whose red stairs may lead here.",
		"biomes: list(string)", "Keeps beings that have biomes, but none of these, out of its random draws.",
		"persistent: any", "If true, it is kept when the player leaves, and is as it was on a return.",
		dataRow, dataDoc,
		"Create*: function", "Fills the whole map, places things, and calls level:player.",
		"canGenerate: function", "Asked once a game; false or nil keeps the level out of the episode.",
		"OnRegister: function", "Runs once after loading, to register the level's own content.")
	d.Registry(host.Levels, host.Registry{Global: "levels", Noun: "level", Doc: "Defines a level.", Stored: storeLevel})

	d.Schema("room",
		"weight*: number", "How often it is drawn.",
		"min_size: number = 4", "The least width and height, walls included.",
		"max_size_x: number = 100", "The greatest width.",
		"max_size_y: number = 100", "The greatest height.",
		"max_area: number", "The most squares.",
		`class: string = "any"`, "The class of room that it needs.",
		"no_monsters: boolean = true", "Whether it places no monsters.",
		"setup*: function", "Furnishes an area; true if it did.")
	d.Registry(host.Rooms, host.Registry{Global: "rooms", Noun: "room", Doc: "Defines a way to furnish a room of a random level."})

	d.Schema("event",
		"weight*: number", "How often it is drawn.",
		"min_dlevel: number = 0", "The least danger level.",
		"min_diff: number = 0", "The least difficulty.",
		"message: string", "The level's feeling.",
		"history: string", "A line for the mortem's history; @1 is the depth.",
		"setup*: function", "Brings it about.",
		"on_tick on_leave: function", "Becomes generator.OnTick, or OnExit, with its state in level.data.event.")
	d.Registry(host.Events, host.Registry{Global: "events", Noun: "event", Doc: "Defines something that can befall a whole random level."})

	d.Schema("generator",
		"weight*: any", "How often it is drawn, as core.ranged_table reads it for the danger level.",
		"min_dlevel: number = 3", "The least danger level.",
		"min_diff: number = 0", "The least difficulty.",
		"run*: function", "Lays out the map.",
		"post_run: function", "Runs last of all.",
		"events place_stairs place_player: any = true", "Whether generator.run takes the step of this name.",
		"barrels: any = false", "Whether barrels are scattered; or a function that does it.",
		"fluids: any = false", "True, a percentage or a function.",
		"rivers: any = false", "True, a percentage, { percentage, horizontal, several } or a function.",
		"rooms: any", "{ least, most, no_monsters } or a function.",
		"monsters items: any = 1", "A factor on the level's budget, or a function that is given the budget.")
	d.Registry(host.Generators, host.Registry{Global: "generators", Noun: "generator", Doc: "Defines a kind of random level."})
}
