package play

import (
	"cmp"
	"maps"

	"drl/api/internal/datamods"
	"drl/api/internal/host"
	"drl/api/internal/raw"
	"drl/api/internal/things"
	"drl/engine"
	"drl/engine/dice"
	"drl/engine/text"
	"drl/lua"
)

// Begin makes the player and builds the first level; [engine.Game.Enter] is
// next. It reports false, after a fault, if there is no game to play.
func Begin(r *host.Runtime, setup host.Setup) bool {
	g, before := r.Game, r.Faults
	r.Ledger.Setup = setup
	maps.Copy(r.Ledger.Profile, setup.Profile)
	g.Seed, g.Rand = setup.Seed, dice.Derive(setup.Seed, "start", 0)
	g.Options = engine.Options{God: setup.God, TickLimit: setup.TickLimit}
	if !setRules(r, setup) || setup.ModDifficulty != "" && !datamods.BeginCampaign(r, setup.ModDifficulty) {
		return false
	}
	datamods.SpreadEnemies(r)
	g.Notify(engine.Call{Hook: engine.OnLoadBase})
	if !makePlayer(r, setup) || setup.Module != "" && !loadModule(r, setup.Module) {
		return false
	}
	r.Own(engine.OwnerCore, r.Tables.Core)
	g.Options.OneLevel = setup.Level != "" || single(r)
	g.Notify(engine.Call{Hook: engine.OnLoad})
	if !g.Options.OneLevel && !g.LevelSet() {
		g.Check(engine.Call{Hook: engine.OnIntro, Flag: !setup.Intro})
	}
	layOutEpisode(r)
	g.Notify(engine.Call{Hook: engine.OnLoaded})
	to, found := firstLevel(r, setup)
	if r.Faults > before && lua.Len(things.Record(r, "episode")) == 0 {
		return false
	}
	return found && outfit(r, setup, to.Depth) && g.Build(to)
}

func outfit(r *host.Runtime, setup host.Setup, depth int) bool {
	var result lua.Value
	var err *lua.Error
	if stock := host.FindFile(&r.Mods[0], "base/outfit.lua"); setup.DepthKit && stock != nil {
		if result, err = r.RunOnce(0, stock); err == nil {
			result, err = r.VM.Call(result, lua.BuildBudget, lua.Int(depth))
		}
		for _, id := range raw.Elements(raw.OrEmpty(result)) {
			things.GrantTrait(r, r.VM.ToString(id))
		}
	}
	if setup.Kit != nil && err == nil {
		_, err = r.Run(*setup.Kit)
	}
	if err != nil {
		r.Report(r.Fault(err))
	}
	return err == nil
}

// chosen looks up something that the set-up names.
func chosen(r *host.Runtime, which host.RegistryID, id lua.Value) *lua.Table {
	proto := r.LookUp(which, id)
	if name := r.VM.ToString(id); proto == nil {
		_, message := r.UnknownIn(r.Registry[which], name)
		r.Report(r.FaultAt(lua.Position{}, "unknown-id", "%s", message))
	}
	return proto
}

func setRules(r *host.Runtime, setup host.Setup) bool {
	d := chosen(r, host.Difficulties, lua.Int(setup.Difficulty))
	if d == nil {
		return false
	}
	r.Game.Difficulty = engine.Difficulty{
		Number: setup.Difficulty, Name: raw.String(d, "name"), ToHitBonus: raw.Limited(d, "tohitbonus", raw.S8),
		ExpFactor: raw.Number(d, "expfactor"), ScoreFactor: raw.Number(d, "scorefactor"), AmmoFactor: raw.Number(d, "ammofactor"),
		Speed: raw.Number(d, "speed"), Respawn: raw.Bool(d, "respawn"),
	}
	for i, v := range []lua.Value{
		lua.Int(setup.Difficulty), lua.String(setup.Challenge), lua.String(setup.Secondary), lua.Bool(setup.Archangel),
	} {
		r.VM.Globals().RawSetString(host.GameGlobals[i], v)
	}
	if setup.Module == "" {
		r.Own(engine.OwnerModule, r.Tables.Stock)
	}
	r.Own(engine.OwnerCore, r.Tables.Core)
	for i, id := range []string{setup.Challenge, setup.Secondary} {
		if id != "" {
			challenge := chosen(r, host.Challenges, lua.String(id))
			if challenge == nil {
				return false
			}
			r.Own(engine.OwnerChallenge+engine.Owner(i), challenge)
		}
	}
	return true
}

func makePlayer(r *host.Runtime, setup host.Setup) bool {
	proto, class := chosen(r, host.Beings, lua.String("soldier")), chosen(r, host.Classes, lua.String(cmp.Or(setup.Class, "marine")))
	if proto == nil || class == nil {
		return false
	}
	g, hero := r.Game, things.NewBeing(r, proto, r.Tables.Player)
	g.MakePlayer(hero)
	hero.Name, g.Player.Class = raw.Shortened(cmp.Or(setup.Name, hero.Name)), raw.Int(class, "nid")
	if namer := raw.Function(r.Tables.Stock, "GetRandomName"); setup.Name == "" && r.IsLater(namer) {
		if name, _ := r.Invoke("module", r.Tables.Stock, "GetRandomName", namer, lua.HookBudget); raw.IsID(name) {
			hero.Name = text.Escape(raw.Shortened(r.VM.ToString(name)))
		}
	}
	things.BeginRecords(r)
	g.BeingCreated(hero)
	r.RunHook("klass", class, "OnPick", lua.HookBudget, r.Tables.Player.Table)
	g.Notify(engine.Call{Hook: engine.OnCreatePlayer})
	if setup.FirstTrait {
		r.Scripts.PickTrait()
	}
	return true
}
