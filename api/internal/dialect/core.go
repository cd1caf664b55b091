package dialect

import (
	"drl/api/internal/decl"
	"drl/api/internal/host"
	"drl/api/internal/play"
	"drl/api/internal/raw"
	"drl/api/internal/things"
	"drl/engine"
	"drl/lua"
)

// callNew lets coord and area be called, as their new.
var callNew = lua.NewNative("core.call_new", func(L *lua.State) int {
	args := make([]lua.Value, 0, 4)
	for i := 2; i <= L.GetTop(); i++ {
		args = append(args, L.Get(i))
	}
	return raw.One(L, host.Enter(L, "").Call(raw.OrEmpty(L.Get(1)).RawGetString("new"), args...))
})

func unknownAssembly(c *host.Call, tier int) {
	var unknown []lua.Value
	for _, assembly := range host.Entries(c.Registry[host.Assemblies]) {
		id := raw.String(assembly, "id")
		known := raw.Bool(things.Record(c.Runtime, "assemblies"), id) || c.Ledger.Profile[play.ProfileKey("assemblies", "assembly", id)] > 0
		if c.Charge(5); raw.Int(assembly, "level") == tier && !known {
			unknown = append(unknown, lua.String(id))
		}
	}
	if len(unknown) == 0 {
		c.Give(lua.Nil)
	} else {
		c.Give(unknown[c.Game.Rand.Below(len(unknown))])
	}
}

func declareCore(d *host.Builder) {
	d.SetUp(func(r *host.Runtime) {
		for _, name := range []string{"coord", "area"} {
			meta := lua.NewTable(0, 1)
			meta.RawSetString("__call", callNew.Function())
			raw.Table(r.VM.Globals(), name).Metatable = meta
		}
	})
	inGame := d.Needing("the game")
	inGame.Bind("core.special_create()", "For Create: counts a special level as visited, which the game then does not.", func(c *host.Call) {
		leaveCounting(c.Game)
		c.Game.Statistics["bonus_levels_visited"]++
		c.Game.Level.Flags.Set(engine.LFNoBeingReveal, true)
		c.Game.Level.Flags.Set(engine.LFNoItemReveal, true)
	})
	inGame.Bind("core.special_complete()", "For OnExit: counts a special level as completed, which the game then does not.", func(c *host.Call) {
		c.Game.Statistics["bonus_levels_completed"]++
		c.Game.Level.Later = true
	})
	host.Bind1(inGame, "core.get_unknown_assembly(level: int) -> string?", "Draws an assembly of that level that neither this game nor the profile has.",
		unknownAssembly)
	d.Bind("core.register_sprite_sheet(...) -> int", decl.NoEffect, func(c *host.Call) { c.GiveInt(0) })
	d.Bind("ui.is_pad() -> boolean", "Always false: there is no game pad.", func(c *host.Call) { c.GiveBool(false) })
}
