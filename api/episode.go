package api

import (
	"cmp"
	"fmt"

	"drl/engine"
	"drl/lua"
)

// orStock runs a hook of the stock game for a module that lacks it.
func (r *Runtime) orStock(hook engine.Hook) {
	if !r.game.Hooks[engine.OwnerModule].Has(hook) {
		r.run("module", r.tables.stock, hooks[hook].Name, lua.BuildBudget)
	}
}

func (r *Runtime) layOutEpisode() {
	if r.single() {
		floor := lua.NewTable(0, 3)
		for _, key := range []string{"style", "danger", "number"} {
			floor.RawSetString(key, lua.Int(1))
		}
		lua.SetAt(r.record("episode"), 1, floor)
		return
	}
	if r.game.LevelSet() {
		r.layOutLevelSet()
		return
	}
	r.orStock(engine.OnCreateEpisode)
	r.game.Notify(engine.Call{Hook: engine.OnCreateEpisode})
}

// firstLevel returns where the game begins, and makes room in the episode for a
// level that is played alone.
func (r *Runtime) firstLevel(setup Setup) (engine.Destination, bool) {
	if setup.Level == "" {
		return engine.Destination{Depth: cmp.Or(max(setup.Depth, 0), r.startingDepth(setup.Stage))}, true
	}
	proto, episode := r.chosen(levels, lua.String(setup.Level)), r.record("episode")
	if proto == nil {
		return engine.Destination{}, false
	}
	lowest, _, special := rangeOf(proto.RawGetString("level"))
	for depth := lua.Len(episode); depth >= 1 && !special; depth-- {
		if stringField(orEmpty(lua.At(episode, depth)), "script") == setup.Level {
			lowest = depth
		}
	}
	to := engine.Destination{Depth: cmp.Or(setup.Depth, max(lowest, 1))}
	was, floor := orEmpty(lua.At(episode, to.Depth)), lua.NewTable(0, 3)
	if !special && stringField(was, "script") == setup.Level {
		return to, true
	}
	floor.RawSetString("style", first(was.RawGetString("style"), lua.Int(1)))
	floor.RawSetString("danger", first(was.RawGetString("danger"), lua.Int(to.Depth)))
	if special {
		to.Special = setup.Level
	} else {
		floor.RawSetString("script", lua.String(setup.Level))
	}
	lua.SetAt(episode, to.Depth, floor)
	return to, true
}

// Episode lists the entries of player.episode, from depth 1.
func (r *Runtime) Episode() (floors []Prototype) {
	episode := r.record("episode")
	for depth := 1; depth <= lua.Len(episode); depth++ {
		floors = append(floors, Prototype{orEmpty(lua.At(episode, depth))})
	}
	return floors
}

func (s scripts) Floor(depth int) (engine.Floor, bool) {
	entry := lua.At(s.record("episode"), depth)
	floor, found := entry.(*lua.Table)
	if !found {
		message := fmt.Sprintf("player.episode has no entry for depth %d", depth)
		if entry != lua.Nil {
			message = fmt.Sprintf(`player.episode[%d] must be a table such as { script = "id" }, got %s`, depth, s.describe(entry))
		} else if lua.Len(s.record("episode")) == 0 {
			message += "; OnCreateEpisode must assign it a list of floors"
		}
		s.report(s.faultAt(s.blameEpisode(), "no-floor", "%s", message))
		return engine.Floor{}, false
	}
	return engine.Floor{
		Script: stringField(floor, "script"), Name: shortened(stringField(floor, "name")), Special: stringField(floor, "special"),
		Style: limited(floor, "style", u8), Number: limited(floor, "number", u16), Danger: limited(floor, "danger", u16),
	}, true
}

func (r *Runtime) blameEpisode() lua.Position {
	if fn := functionField(r.tables.owners[engine.OwnerModule], "OnCreateEpisode"); fn != nil && r.ledger.Setup.Module != "" {
		return lua.Defined(fn)
	}
	return r.exitFrom
}

func (s scripts) Conclude() {
	if p := s.game.Campaign; s.game.LevelSet() || p != nil && p.Rules.FinalStage > 0 && p.Rules.FinalStage < len(p.Floors) {
		s.game.Say("@GThe last stage is behind you. You have won!") // the stock story has another end
	} else if !s.game.Options.OneLevel && s.game.Check(engine.Call{Hook: engine.OnWinGame}) {
		s.orStock(engine.OnWinGame)
	}
}
