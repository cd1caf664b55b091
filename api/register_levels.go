package api

import "drl/lua"

// registerOnce stands in for a level's OnRegister, its first upvalue, so that it
// runs once whether the engine or a script calls it first.
var registerOnce = lua.NewNative("level.register_once", func(L *lua.State) int {
	if s, fn := enter(L, ""), lua.Upvalue(L, 0); fn != lua.False {
		lua.SetUpvalue(L, 0, lua.False)
		if s.Trace != nil && is[*lua.Function](nil, fn) {
			call := HookCall{Owner: "level", ID: s.vm.ToString(lua.Upvalue(L, 1)), Hook: "OnRegister", At: lua.Defined(fn.(*lua.Function))}
			if done := s.Trace(call); done != nil {
				defer done()
			}
		}
		s.call(fn)
	}
	return 0
})

func storeLevel(_ *scope, p *lua.Table) {
	ensureTable(p, "data")
	if fn := functionField(p, "OnRegister"); fn != nil {
		p.RawSetString("OnRegister", registerOnce.Closure(fn, p.RawGetString("id")))
	}
}

// runOnRegister runs that hook of each level that has not had it yet.
func (r *Runtime) runOnRegister() {
	for nid := 1; nid <= min(intField(r.registry[levels], "__counter"), maxEntries); nid++ {
		if fn := functionField(orEmpty(lua.At(r.registry[levels], nid)), "OnRegister"); fn != nil && fn.IsG {
			if _, err := r.vm.Call(fn, lua.BuildBudget); err != nil {
				r.report(r.fault(err, "OnRegister"))
			}
		}
	}
}

func init() {
	defineSchema("level",
		"name*: string", "What the status line and the stairs that lead here call it.",
		"entry: string", "A line for the mortem's history, added on entry; @1 is the depth.",
		"welcome: string", "A message on entry, and the level's feeling.",
		"level: range", "The depth, or the range of depths, whose red stairs may lead here.",
		"biomes: list(string)", "Keeps beings that have biomes, but none of these, out of its random draws.",
		dataRow, dataDoc,
		"Create*: function", "Fills the whole map, places things, and calls level:player.",
		"canGenerate: function", "Asked once a game; false or nil keeps the level out of the episode.",
		"OnRegister: function", "Runs once after loading, to register the level's own content.")
	defineRegistry(levels, registry{global: "levels", noun: "level", doc: "Defines a level.", stored: storeLevel})

	defineSchema("room",
		"weight*: number", "How often it is drawn.",
		"min_size: number = 4", "The least width and height, walls included.",
		"max_size_x: number = 100", "The greatest width.",
		"max_size_y: number = 100", "The greatest height.",
		"max_area: number", "The most squares.",
		`class: string = "any"`, "The class of room that it needs.",
		"no_monsters: boolean = true", "Whether it places no monsters.",
		"setup*: function", "Furnishes an area; true if it did.")
	defineRegistry(rooms, registry{global: "rooms", noun: "room", doc: "Defines a way to furnish a room of a random level."})

	defineSchema("event",
		"weight*: number", "How often it is drawn.",
		"min_dlevel: number = 0", "The least danger level.",
		"min_diff: number = 0", "The least difficulty.",
		"message: string", "The level's feeling.",
		"history: string", "A line for the mortem's history; @1 is the depth.",
		"setup*: function", "Brings it about.")
	defineRegistry(events, registry{global: "events", noun: "event", doc: "Defines something that can befall a whole random level."})

	defineSchema("generator",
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
	defineRegistry(generators, registry{global: "generators", noun: "generator", doc: "Defines a kind of random level."})
}
