package api

import (
	"drl/engine"
	"drl/engine/arena"
	"drl/engine/data"
	"drl/engine/grid"
	"drl/lua"
)

// Arena is a level that a spawnset defines.
type Arena struct {
	At                   Place
	ID                   string
	Name, Entry, Welcome string
	Depths               []int // the least and the greatest, or none
	Spec                 *arena.Spec
	Data                 data.Value
}

const arenaFile = "base/arena.lua"

// ExpectArena puts an empty table in levels, for a mod's scripts to add hooks to
// before [Runtime.AddArena] completes it.
func (r *Runtime) ExpectArena(id string) {
	if r.registry[levels].RawGetString(id) == lua.Nil {
		r.registry[levels].RawSetString(id, lua.NewTable(0, 0))
	}
}

// AddArena registers an arena as a level.
func (r *Runtime) AddArena(a Arena) {
	r.define(a.At, func(s *scope) {
		s.stockTable(arenaFile)
		level := lua.NewTable(0, 8)
		if early := tableField(s.registry[levels], a.ID); early != emptyTable && intField(early, "nid") == 0 && a.ID != "default" {
			level = early
		}
		for _, text := range [][2]string{{"name", a.Name}, {"entry", a.Entry}, {"welcome", a.Welcome}} {
			if text[1] != "" || text[0] == "name" {
				setDefault(level, text[0], lua.String(text[1]))
			}
		}
		if len(a.Depths) == 2 {
			setDefault(level, "level", listOf(lua.Int(a.Depths[0]), lua.Int(a.Depths[1])))
		}
		level.RawSetString("data", dataTable(a.Data))
		level.RawSetString("Create", createArena.Closure(pack(a.Spec), first(level.RawGetString("Create"), lua.False)))
		s.register(s.registry[levels], a.ID, level, lua.Nil)
	})
	r.runOnRegister()
}

// createArena is an arena's Create. Its upvalues are the packed spec, and a script's own Create or false.
var createArena = lua.NewNative("level.create_arena", func(L *lua.State) int {
	s := enter(L, "arena")
	s.mustHaveStarted("level")
	spec, err := unpack[arena.Spec](lua.Upvalue(L, 0))
	if err != nil {
		s.fail("script-error", "%v", err)
	}
	stock := s.arenaStock()
	for kind, enemy := range spec.Enemies {
		if s.lookUp(beings, lua.String(enemy.ID)) == nil {
			spec.Enemies[kind].ID = "" // loading has told of it
		}
	}
	s.chargeEach(grid.Squares, 20)
	s.game.BuildArena(&spec, stock)
	if own := lua.Upvalue(L, 1); own != lua.False {
		s.call(own)
	}
	return 0
})

func (s *scope) arenaStock() engine.ArenaStock {
	t := s.stockTable(arenaFile)
	cell := func(key string) engine.CellID { return engine.CellID(s.as(key, t.RawGetString(key), kindCellID).n) }
	item := func(key string) string { return stringField(s.as(key, t.RawGetString(key), kindItemID).table, "id") }
	stock := engine.ArenaStock{
		Cells: [arena.Surfaces]engine.CellID{
			arena.Void: cell("void"), arena.Floor: cell("floor"), arena.Cracked: cell("cracked"), arena.Pillar: cell("pillar"),
		},
		Wall: cell("wall"), HandID: item("hand"), GemID: item("gem"), DaggerID: item("dagger"),
		MostAlive: limited(t, "most_alive", bounds{1, grid.Squares}), SpawnDistance: limited(t, "spawn_distance", u8),
		DaggerDamage: limited(t, "dagger_damage", u16), HomingDamage: limited(t, "homing_damage", u16),
		FireTime: limited(t, "fire_time", bounds{1, 255}), JumpSteps: limited(t, "jump_steps", bounds{1, 100}),
		DarkAt: intField(t, "dark_below"),
	}
	for kind := range stock.Enemies {
		enemy := orEmpty(tableField(t, "enemies").RawGet(lua.Int(kind)))
		being := s.as("each enemy's id", enemy.RawGetString("id"), kindBeingID).table
		stock.Enemies[kind] = arena.Enemy{ID: stringField(being, "id"), HP: limited(enemy, "hp", u16), Gems: limited(enemy, "gems", u16)}
	}
	return stock
}

func init() {
	bind("level:get_arena() -> table?", "In an arena: { mode, clock, goal, completed, hand, gems, homing }, with times in seconds.",
		func(c *call) {
			a := c.game.Level.Arena
			if a == nil {
				c.give(lua.Nil)
				return
			}
			c.charge(50)
			c.give(tableOf(data.OfObject(
				data.OfText(a.Plan.Mode.String()).As("mode"), data.Of(float64(a.Clock())/10).As("clock"), data.Of(a.Plan.Goal).As("goal"),
				data.OfBool(a.Completed).As("completed"), data.Of(a.Hand.Level).As("hand"), data.Of(a.Hand.Gems).As("gems"),
				data.Of(a.HomingStock()).As("homing"),
			), false))
		})
}
