package api

import (
	"drl/engine"
	"drl/engine/grid"
	"drl/lua"
)

// DescribeCell returns what look mode says of the terrain of a square.
func (r *Runtime) DescribeCell(at grid.Coord) string {
	g := r.game
	cell := g.Level.CellAt(at)
	if cell.Hooks.Has(engine.OnCellDescribe) {
		// Looking is not a command, so it must not move the game's chance on.
		rand := g.Rand
		text, _ := r.run("cell", orEmpty(lua.At(r.registry[cells], int(g.Level.Cell(at)))), "OnDescribe", lua.HookBudget, newCoord(at))
		g.Rand = rand
		if isID(nil, text) {
			return shortened(r.vm.ToString(text))
		}
	}
	if cell.BloodName != "" && g.Level.Lit(at, engine.Blood) {
		return cell.BloodName
	}
	return cell.Name
}

// DescribeItem returns an item's name and figures, with what the player's
// senses tell of a lever.
func (r *Runtime) DescribeItem(it *engine.Item) string {
	hero, proto := r.game.Hero(), r.PrototypeOf(&it.Thing)
	switch {
	case it.Goods.Counter:
		return it.Name + " (shop)"
	case it.Type == engine.Lever && hero.Is(engine.BFLeverSense2):
		return it.Name + " (" + shortened(proto.Text("desc")) + ")"
	case it.Type == engine.Lever && hero.Is(engine.BFLeverSense1):
		return it.Name + " (" + shortened(proto.Text("good")) + ")"
	}
	return it.Describe()
}
