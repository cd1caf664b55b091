package play

import (
	"cmp"

	"drl/api/internal/datamods"
	"drl/api/internal/generator"
	"drl/api/internal/host"
	"drl/api/internal/raw"
	"drl/api/internal/world"
	"drl/engine"
	"drl/engine/grid"
	"drl/engine/text"
	"drl/lua"
)

// Build builds the registered level of that id or, with "", a module's or a random one; false after a fault.
func (s Director) Build(id string) bool {
	r, l := s.Runtime, &s.Game.Level
	r.Tables.LevelData = lua.NewTable(0, 0)
	clear(r.Ledger.Runaways)
	setFloor(r)
	var builder *lua.Function
	var built bool
	switch module := r.Tables.Owners[engine.OwnerModule]; {
	case id != "":
		builder, built = buildRegistered(r, id)
	case vaultAlone(r) != nil:
		built = generator.ShowVault(r, vaultAlone(r), func() (ok bool) {
			builder, ok = generate(r)
			return ok
		})
	case single(r):
		builder = raw.Function(module, "run")
		_, built = r.RunHook("module", module, "run", lua.BuildBudget)
	default:
		if builder, built = generate(r); built {
			datamods.AddCounter(r)
			generator.AddVaults(r)
		}
	}
	setFloor(r)
	limitAway(r)
	for c := range grid.Full.Coords() {
		if built && l.Cell(c) == 0 {
			var at lua.Position
			if builder != nil {
				at = lua.Defined(builder)
			}
			r.Report(r.FaultAt(at, "unfilled", `%s leaves squares unfilled, the first at (%d,%d); begin with generator.fill("wall")`, l.ID,
				c.X, c.Y))
			return false
		}
	}
	return built
}

func setFloor(r *host.Runtime) {
	l := &r.Game.Level
	l.Floor = cmp.Or(r.CellIn(world.StyleOf(r, l.Style), "floor"), r.Game.Catalog.FindCell("floor"))
}

func buildRegistered(r *host.Runtime, id string) (*lua.Function, bool) {
	proto, l := r.LookUp(host.Levels, lua.String(id)), &r.Game.Level
	if proto == nil || raw.Function(proto, "Create") == nil {
		r.Report(r.FaultAt(blameEpisode(r), "unknown-id", "depth %d names the unknown level %s%s",
			r.Game.Player.Depth, raw.Quoted(id), text.DidYouMean(id, host.IDsIn(r.Registry[host.Levels]))))
		return nil, false
	}
	if entry := raw.String(proto, "entry"); entry != "" {
		r.Scripts.AddHistory(entry)
	}
	l.Name, l.Feeling = raw.Shortened(raw.String(proto, "name")), raw.Shortened(raw.String(proto, "welcome"))
	l.Persistent = l.Persistent || raw.Bool(proto, "persistent")
	r.Game.Say(l.Feeling)
	r.Own(engine.OwnerLevel, proto)
	builder := raw.Function(proto, "Create")
	_, built := r.Invoke("level", proto, "Create", builder, lua.BuildBudget)
	r.Own(engine.OwnerLevel, proto) // Create may have given it more hooks
	return builder, built
}

// generate has the module build a random level and, if it fails at that in a
// campaign, the stock game.
func generate(r *host.Runtime) (*lua.Function, bool) {
	g, before := r.Game, r.Faults
	if g.Check(engine.Call{Hook: engine.OnGenerate}) {
		orStock(r, engine.OnGenerate)
	}
	if r.Faults > before && !g.Hero().Placed {
		g.Blank()
		if _, built := r.RunHook("module", r.Tables.Stock, "OnGenerate", lua.BuildBudget); !built {
			return nil, false
		}
	}
	if g.Hero().Placed {
		g.Level.Start = grid.Coord{} // level:player is for Create and run
	}
	datamods.PlaceBoss(r)
	r.Own(engine.OwnerLevel, r.Tables.Generator)
	return raw.Function(r.Tables.Owners[engine.OwnerModule], "OnGenerate"), true
}
