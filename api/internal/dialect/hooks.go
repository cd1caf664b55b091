package dialect

import (
	"slices"

	"drl/api/internal/ai"
	"drl/api/internal/decl"
	"drl/api/internal/host"
	"drl/api/internal/play"
	"drl/api/internal/raw"
	"drl/api/internal/things"
	"drl/engine"
	"drl/lua"
)

// borrowed are the hooks that go to a function of DRL 0.10 under another name than their own.
var borrowed = map[engine.Hook]string{
	engine.OnEnter: "OnEnterLevel", engine.OnFire: "OnUseCheck", engine.OnStrikeCheck: "OnUseCheck",
	engine.OnKilling: "OnKill", engine.OnKillFirst: "OnKillAll",
}

// borrower returns the function of an outer owner that takes such a hook, or nil.
func borrower(r *host.Runtime, owner *lua.Table, hook engine.Hook) *lua.Function {
	fn := raw.Function(owner, borrowed[hook])
	if r.IsLater(fn) || hook == engine.OnEnter && fn != host.Nothing && raw.Bool(owner, "nid") {
		return fn
	}
	return nil
}

// atRuntime returns the name and the function, or nil, that a level's runtime has for a hook.
func atRuntime(level *lua.Table, hook engine.Hook) (string, *lua.Function) {
	name, runtime := decl.Hooks[hook].Name, raw.Table(level, "runtime")
	switch {
	case !raw.Bool(level, runtimeField), hook == engine.OnKill:
		return "", nil
	case hook == engine.OnExit && raw.Bool(runtime, "OnExitLevel"):
		name = "OnExitLevel"
	case raw.Bool(runtime, borrowed[hook]):
		name = borrowed[hook]
	}
	return name, raw.Function(runtime, name)
}

func owned(r *host.Runtime, owner engine.Owner) {
	holder := r.Tables.Owners[owner]
	for _, hook := range slices.Concat(decl.OwnedHooks["level"], []engine.Hook{engine.OnStrikeCheck, engine.OnKilling, engine.OnKillFirst}) {
		if _, fn := atRuntime(holder, hook); fn != nil || borrower(r, holder, hook) != nil {
			engine.AddHook(&r.Game.Hooks[owner], &r.Game.LaterHooks[owner], hook)
		}
	}
	if r.Game.HasHook(owner, engine.OnKilling) { // which is how the tools know of it
		engine.AddHook(&r.Game.Hooks[owner], &r.Game.LaterHooks[owner], engine.OnKill)
	}
}

// arguments appends those that DRL 0.10 passes for a call.
func arguments(r *host.Runtime, args []lua.Value, c *engine.Call) []lua.Value {
	args = r.HookArguments(args, c)
	switch c.Hook {
	case engine.OnTick:
		return append(args, lua.Int(r.Game.Level.Ticks))
	case engine.OnKilling:
		return append(args, r.BeingValue(c.Other), r.BeingValue(c.Being), r.ItemValue(c.Item), lua.Bool(c.Melee))
	case engine.OnKillAll, engine.OnKillFirst:
		return append(args, lua.Bool(c.Hook == engine.OnKillAll))
	case engine.OnUseCheck, engine.OnStrikeCheck:
		return append(args, lua.False)
	case engine.OnDie:
		return append(args, lua.Bool(c.Melee))
	}
	return args
}

// Call is [ai.Thinker.Call] for a game that may have functions of DRL 0.10.
func Call(s ai.Thinker, owner engine.Owner, c engine.Call) (verdict engine.Verdict) {
	r := s.Runtime
	if owner > engine.OwnerCore && (owner != engine.OwnerBeing || c.Hook != engine.OnDie) {
		return s.Call(owner, c)
	}
	holder := r.Holder(owner, &c)
	var buffer [5]lua.Value
	// A refusal stands; to a notice, whose verdict counts for nothing, it is just a result.
	run := func(name string, fn *lua.Function, first ...lua.Value) {
		if fn != nil && (verdict != engine.Refused || decl.Hooks[c.Hook].Type == "") {
			verdict = max(verdict, r.Judge(owner, holder, c.Hook, name, fn, arguments(r, append(buffer[:0], first...), &c)...))
		}
	}
	if name, fn := atRuntime(holder, c.Hook); fn != nil {
		run(name, fn, r.Tables.Level.Table)
	}
	name, own := decl.Hooks[c.Hook].Name, r.OwnHook(holder, c.Hook)
	switch _, isBorrowed := borrowed[c.Hook]; {
	case c.Hook == engine.OnKill && r.IsLater(own), isBorrowed && c.Hook >= engine.OnStrikeCheck:
	case r.IsLater(own) && c.Hook != engine.OnFired:
		run(name, own)
	case verdict != engine.Refused || decl.Hooks[c.Hook].Type == "":
		verdict = max(verdict, s.Call(owner, c))
	}
	// A blow asks the outer owners twice: as OnFire, and as OnStrikeCheck.
	if c.Hook != engine.OnFire || owner == engine.OwnerLevel || !c.Item.IsMelee() {
		run(borrowed[c.Hook], borrower(r, holder, c.Hook))
	}
	if c.Hook == engine.OnCreateEpisode {
		dropSecondWays(r)
	}
	return verdict
}

// dropSecondWays takes out of the draw of special levels those that a script has put into the episode itself.
func dropSecondWays(r *host.Runtime) {
	episode := things.Record(r, "episode")
	for _, floor := range raw.Elements(episode) {
		placed := raw.OrEmpty(lua.At(episode, raw.Int(raw.OrEmpty(floor), "special"))).RawGetString("script")
		for _, other := range raw.Elements(episode) {
			if placed != lua.Nil && raw.OrEmpty(other).RawGetString("special") == placed {
				raw.OrEmpty(other).RawSetString("special", lua.Nil)
				r.Game.Statistics["bonus_levels_count"]--
			}
		}
	}
}

// Build is [play.Director.Build], and leaves it to a level of DRL 0.10 to count itself.
func Build(s play.Director, id string) bool {
	if level := s.LookUp(host.Levels, lua.String(id)); level != nil && s.IsLater(raw.Function(level, "Create")) {
		leaveCounting(s.Game)
	}
	return s.Build(id)
}

func leaveCounting(g *engine.Game) {
	if g.Level.Special && !g.Level.Later {
		g.Statistics["bonus_levels_visited"]--
	}
	g.Level.Later = true
}
