package api

import (
	"cmp"

	"drl/engine"
	"drl/engine/grid"
	"drl/engine/text"
	"drl/lua"
)

func (s scripts) Build(id string) bool {
	r, l := s.Runtime, &s.game.Level
	r.tables.levelData = lua.NewTable(0, 0)
	clear(r.ledger.Runaways)
	r.setFloor()
	var builder *lua.Function
	var built bool
	switch module := r.tables.owners[engine.OwnerModule]; {
	case id != "":
		builder, built = r.create(id)
	case r.single():
		builder = functionField(module, "run")
		_, built = r.run("module", module, "run", lua.BuildBudget)
	default:
		if builder, built = r.generate(); built {
			r.addCounter()
		}
	}
	r.setFloor()
	for c := range grid.Full.Coords() {
		if built && l.Cell(c) == 0 {
			var at lua.Position
			if builder != nil {
				at = lua.Defined(builder)
			}
			r.report(r.faultAt(at, "unfilled", `%s leaves squares unfilled, the first at (%d,%d); begin with generator.fill("wall")`, l.ID,
				c.X, c.Y))
			return false
		}
	}
	return built
}

func (r *Runtime) setFloor() {
	l := &r.game.Level
	l.Floor = cmp.Or(r.cellIn(r.styleOf(l.Style), "floor"), r.game.Catalog.FindCell("floor"))
}

func (r *Runtime) create(id string) (*lua.Function, bool) {
	proto, l := r.lookUp(levels, lua.String(id)), &r.game.Level
	if proto == nil || functionField(proto, "Create") == nil {
		r.report(r.faultAt(r.blameEpisode(), "unknown-id", "depth %d names the unknown level %s%s",
			r.game.Player.Depth, quoted(id), text.DidYouMean(id, idsIn(r.registry[levels]))))
		return nil, false
	}
	if entry := stringField(proto, "entry"); entry != "" {
		scripts{r}.AddHistory(entry)
	}
	l.Name, l.Feeling = shortened(stringField(proto, "name")), shortened(stringField(proto, "welcome"))
	r.game.Say(l.Feeling)
	r.own(engine.OwnerLevel, proto)
	builder := functionField(proto, "Create")
	_, built := r.invoke("level", proto, "Create", builder, lua.BuildBudget)
	r.own(engine.OwnerLevel, proto) // Create may have given it more hooks
	return builder, built
}

// generate has the module build a random level and, if it fails at that in a
// campaign, the stock game.
func (r *Runtime) generate() (*lua.Function, bool) {
	g, before := r.game, r.faults
	if g.Check(engine.Call{Hook: engine.OnGenerate}) {
		r.orStock(engine.OnGenerate)
	}
	if r.faults > before && !g.Hero().Placed {
		g.Blank()
		if _, built := r.run("module", r.tables.stock, "OnGenerate", lua.BuildBudget); !built {
			return nil, false
		}
	}
	if g.Hero().Placed {
		g.Level.Start = grid.Coord{} // level:player is for Create and run
	}
	r.placeBoss()
	r.own(engine.OwnerLevel, r.tables.generator)
	return functionField(r.tables.owners[engine.OwnerModule], "OnGenerate"), true
}
