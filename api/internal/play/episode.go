package play

import (
	"cmp"
	"fmt"

	"drl/api/internal/datamods"
	"drl/api/internal/decl"
	"drl/api/internal/host"
	"drl/api/internal/raw"
	"drl/api/internal/things"
	"drl/engine"
	"drl/lua"
)

// orStock runs a hook of the stock game for a module that lacks it.
func orStock(r *host.Runtime, hook engine.Hook) {
	if !r.Game.Hooks[engine.OwnerModule].Has(hook) {
		r.RunHook("module", r.Tables.Stock, decl.Hooks[hook].Name, lua.BuildBudget)
	}
}

func layOutEpisode(r *host.Runtime) {
	if single(r) {
		floor := lua.NewTable(0, 3)
		for _, key := range []string{"style", "danger", "number"} {
			floor.RawSetString(key, lua.Int(1))
		}
		lua.SetAt(things.Record(r, "episode"), 1, floor)
		return
	}
	if r.Game.LevelSet() {
		datamods.LayOutLevelSet(r)
		return
	}
	orStock(r, engine.OnCreateEpisode)
	r.Game.Notify(engine.Call{Hook: engine.OnCreateEpisode})
}

// firstLevel returns where the game begins, and makes room in the episode for a
// level that is played alone.
func firstLevel(r *host.Runtime, setup host.Setup) (engine.Destination, bool) {
	if setup.Level == "" {
		return engine.Destination{Depth: cmp.Or(max(setup.Depth, 0), datamods.StartingDepth(r, setup.Stage))}, true
	}
	if vault := vaultAlone(r); vault != nil {
		return floorFor(r, vault, setup.Depth), true
	}
	proto, episode := r.LookUp(host.Levels, lua.String(setup.Level)), things.Record(r, "episode")
	if proto == nil {
		_, message := r.UnknownIn(r.Registry[host.Levels], setup.Level, host.IDsIn(r.Registry[host.Vaults])...)
		r.Report(r.FaultAt(lua.Position{}, "unknown-id", "%s", message))
		return engine.Destination{}, false
	}
	lowest, _, special := raw.RangeOf(proto.RawGetString("level"))
	for depth := lua.Len(episode); depth >= 1 && !special; depth-- {
		if raw.String(raw.OrEmpty(lua.At(episode, depth)), "script") == setup.Level {
			lowest = depth
		}
	}
	to := engine.Destination{Depth: cmp.Or(setup.Depth, max(lowest, 1))}
	was, floor := raw.OrEmpty(lua.At(episode, to.Depth)), lua.NewTable(0, 3)
	if !special && raw.String(was, "script") == setup.Level {
		return to, true
	}
	floor.RawSetString("style", raw.First(was.RawGetString("style"), lua.Int(1)))
	floor.RawSetString("danger", raw.First(was.RawGetString("danger"), lua.Int(to.Depth)))
	if special {
		to.Special = setup.Level
	} else {
		floor.RawSetString("script", lua.String(setup.Level))
	}
	lua.SetAt(episode, to.Depth, floor)
	return to, true
}

// vaultAlone returns the vault that the set-up names as its level, or nil.
func vaultAlone(r *host.Runtime) *lua.Table {
	if id := lua.String(r.Ledger.Setup.Level); id != "" && r.LookUp(host.Levels, id) == nil {
		return r.LookUp(host.Vaults, id)
	}
	return nil
}

// floorFor returns the floor of a depth, or with 0 the vault's first generated one, and sees to it that it is generated.
func floorFor(r *host.Runtime, vault *lua.Table, depth int) engine.Destination {
	episode := things.Record(r, "episode")
	generated := func(depth int) bool {
		floor := raw.OrEmpty(lua.At(episode, depth))
		return floor != raw.Empty && raw.String(floor, "script") == ""
	}
	lo, hi, limited := raw.RangeOf(vault.RawGetString("depth"))
	if lo = max(lo, 1); !limited {
		hi = lua.Len(episode)
	}
	for d := lo; depth == 0 && d <= min(hi, lua.Len(episode)); d++ {
		if generated(d) {
			depth = d
		}
	}
	if depth = cmp.Or(depth, min(lo, raw.U16.Hi)); !generated(depth) {
		floor := lua.NewTable(0, 2)
		floor.RawSetString("style", lua.Int(1))
		floor.RawSetString("danger", lua.Int(depth))
		lua.SetAt(episode, depth, floor)
	}
	return engine.Destination{Depth: depth}
}

// Floor reads the episode's entry for a depth; it reports a fault, and false, if there is none.
func (s Director) Floor(depth int) (engine.Floor, bool) {
	entry := lua.At(things.Record(s.Runtime, "episode"), depth)
	floor, found := entry.(*lua.Table)
	if !found {
		message := fmt.Sprintf("player.episode has no entry for depth %d", depth)
		if entry != lua.Nil {
			message = fmt.Sprintf(`player.episode[%d] must be a table such as { script = "id" }, got %s`, depth, s.Describe(entry))
		} else if lua.Len(things.Record(s.Runtime, "episode")) == 0 {
			message += "; OnCreateEpisode must assign it a list of floors"
		} else if s.Game.Level.Special {
			message += "; " + s.Game.Level.ID + " was entered by its id, and so as a special level, whose stairs lead on from the floor left"
		}
		s.Report(s.FaultAt(blameEpisode(s.Runtime), "no-floor", "%s", message))
		return engine.Floor{}, false
	}
	special := raw.String(floor, "special")
	if index := raw.Int(floor, "special"); index > 0 && s.Ledger.HasLater {
		special = raw.String(raw.OrEmpty(lua.At(things.Record(s.Runtime, "episode"), index)), "script")
	}
	return engine.Floor{
		Script: raw.String(floor, "script"), Name: raw.Shortened(raw.String(floor, "name")), Special: special,
		Style: raw.Limited(floor, "style", raw.U8), Number: raw.Limited(floor, "number", raw.U16),
		Danger: raw.Limited(floor, "danger", raw.U16), Persistent: raw.Bool(floor, "persistent"),
	}, true
}

func blameEpisode(r *host.Runtime) lua.Position {
	if fn := raw.Function(r.Tables.Owners[engine.OwnerModule], "OnCreateEpisode"); fn != nil && r.Ledger.Setup.Module != "" {
		return lua.Defined(fn)
	}
	return r.ExitFrom
}

// Conclude shows the ending of a game that is won.
func (s Director) Conclude() {
	if p := s.Game.Campaign; s.Game.LevelSet() || p != nil && p.Rules.FinalStage > 0 && p.Rules.FinalStage < len(p.Floors) {
		s.Game.Say("@GThe last stage is behind you. You have won!") // the stock story has another end
	} else if !s.Game.Options.OneLevel && s.Game.Check(engine.Call{Hook: engine.OnWinGame}) {
		orStock(s.Runtime, engine.OnWinGame)
	}
}
