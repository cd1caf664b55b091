package datamods

import (
	"cmp"
	"slices"

	"drl/api/internal/host"
	"drl/api/internal/raw"
	"drl/engine"
	"drl/engine/arena"
	"drl/engine/data"
	"drl/engine/grid"
	"drl/lua"
)

// Arena is a level that a spawnset defines.
type Arena struct {
	At                   host.Place
	ID                   string
	Name, Entry, Welcome string
	Depths               []int // the least and the greatest, or none
	Spec                 *arena.Spec
	Data                 data.Value
}

const arenaFile = "base/arena.lua"

// ExpectArena puts an empty table in levels, for a mod's scripts to add hooks to
// before [AddArena] completes it.
func ExpectArena(r *host.Runtime, id string) {
	if r.Registry[host.Levels].RawGetString(id) == lua.Nil {
		r.Registry[host.Levels].RawSetString(id, lua.NewTable(0, 0))
	}
}

// AddArena registers an arena as a level. The lists of its spec must not change afterwards.
func AddArena(r *host.Runtime, a Arena) {
	r.Define(a.At, func(c *host.Call) {
		c.StockTable(arenaFile)
		level := lua.NewTable(0, 8)
		if early := raw.Table(c.Registry[host.Levels], a.ID); early != raw.Empty && raw.Int(early, "nid") == 0 && a.ID != "default" {
			level = early
		}
		for _, text := range [][2]string{{"name", a.Name}, {"entry", a.Entry}, {"welcome", a.Welcome}} {
			if text[1] != "" || text[0] == "name" {
				raw.SetDefault(level, text[0], lua.String(text[1]))
			}
		}
		if len(a.Depths) == 2 {
			raw.SetDefault(level, "level", raw.List(lua.Int(a.Depths[0]), lua.Int(a.Depths[1])))
		}
		level.RawSetString("data", dataTable(a.Data))
		index := lua.Int(len(c.Ledger.Arenas))
		c.Ledger.Arenas = append(slices.Clip(c.Ledger.Arenas), *cmp.Or(a.Spec, &arena.Spec{}))
		level.RawSetString("Create", createArena.Closure(index, raw.First(level.RawGetString("Create"), lua.False)))
		c.Register(c.Registry[host.Levels], a.ID, level, lua.Nil)
	})
	r.RunOnRegister()
}

// createArena is an arena's Create. Its upvalues are its index in the ledger, and a script's own Create or false.
var createArena = lua.NewNative("level.create_arena", func(L *lua.State) int {
	c := host.Enter(L, "arena")
	c.MustHaveStarted("level")
	spec, err := specOf(c.Runtime, lua.Upvalue(L, 0))
	if err != nil {
		c.Fail("script-error", "%v", err)
	}
	stock := arenaStock(c)
	for kind, enemy := range spec.Enemies {
		if c.LookUp(host.Beings, lua.String(enemy.ID)) == nil {
			spec.Enemies[kind].ID = "" // loading has told of it
		}
	}
	c.ChargeEach(grid.Squares, 20)
	c.Game.BuildArena(&spec, stock)
	if own := lua.Upvalue(L, 1); own != lua.False {
		c.Call(own)
	}
	return 0
})

// specOf returns the arena of a Create's upvalue. In the first release's saves that is the spec itself, packed.
func specOf(r *host.Runtime, upvalue lua.Value) (arena.Spec, error) {
	if index, isIndex := upvalue.(lua.Number); isIndex && index >= 0 && index < lua.Number(len(r.Ledger.Arenas)) {
		return r.Ledger.Arenas[int(index)], nil
	}
	return unpack[arena.Spec](upvalue)
}

func arenaStock(c *host.Call) engine.ArenaStock {
	t := c.StockTable(arenaFile)
	cell := func(key string) engine.CellID {
		return engine.CellID(c.As(key, t.RawGetString(key), host.KindCellID).Int)
	}
	item := func(key string) string {
		return raw.String(c.As(key, t.RawGetString(key), host.KindItemID).Table, "id")
	}
	stock := engine.ArenaStock{
		Cells: [arena.Surfaces]engine.CellID{
			arena.Void: cell("void"), arena.Floor: cell("floor"), arena.Cracked: cell("cracked"), arena.Pillar: cell("pillar"),
		},
		Wall: cell("wall"), HandID: item("hand"), GemID: item("gem"), DaggerID: item("dagger"),
		MostAlive:     raw.Limited(t, "most_alive", raw.Bounds{Lo: 1, Hi: grid.Squares}),
		SpawnDistance: raw.Limited(t, "spawn_distance", raw.U8),
		DaggerDamage:  raw.Limited(t, "dagger_damage", raw.U16), HomingDamage: raw.Limited(t, "homing_damage", raw.U16),
		FireTime:  raw.Limited(t, "fire_time", raw.Bounds{Lo: 1, Hi: 255}),
		JumpSteps: raw.Limited(t, "jump_steps", raw.Bounds{Lo: 1, Hi: 100}),
		DarkAt:    raw.Int(t, "dark_below"),
	}
	for kind := range stock.Enemies {
		enemy := raw.OrEmpty(raw.Table(t, "enemies").RawGet(lua.Int(kind)))
		being := c.As("each enemy's id", enemy.RawGetString("id"), host.KindBeingID).Table
		stock.Enemies[kind] = arena.Enemy{
			ID: raw.String(being, "id"), HP: raw.Limited(enemy, "hp", raw.U16), Gems: raw.Limited(enemy, "gems", raw.U16),
		}
	}
	return stock
}

func declareArenas(d *host.Builder) {
	d.Bind("level:get_arena() -> table?", "In an arena: { mode, clock, goal, completed, hand, gems, homing }, with times in seconds.",
		func(c *host.Call) {
			a := c.Game.Level.Arena
			if a == nil {
				c.Give(lua.Nil)
				return
			}
			c.Charge(50)
			c.Give(tableOf(data.OfObject(
				data.OfText(a.Plan.Mode.String()).As("mode"), data.Of(float64(a.Clock())/10).As("clock"), data.Of(a.Plan.Goal).As("goal"),
				data.OfBool(a.Completed).As("completed"), data.Of(a.Hand.Level).As("hand"), data.Of(a.Hand.Gems).As("gems"),
				data.Of(a.HomingStock()).As("homing"),
			), false))
		})
}
