package world

import (
	"drl/api/internal/host"
	"drl/api/internal/raw"
	"drl/engine"
	"drl/engine/grid"
	"drl/lua"
)

// DescribeCell returns what look mode says of the terrain of a square.
func DescribeCell(r *host.Runtime, at grid.Coord) string {
	g := r.Game
	cell := g.Level.CellAt(at)
	if cell.Hooks.Has(engine.OnCellDescribe) {
		var text lua.Value
		proto := raw.OrEmpty(lua.At(r.Registry[host.Cells], int(g.Level.Cell(at))))
		g.Preview(func() { text, _ = r.RunHook("cell", proto, "OnDescribe", lua.HookBudget, host.NewCoord(at)) })
		if raw.IsID(text) {
			return raw.Shortened(r.VM.ToString(text))
		}
	}
	if cell.BloodName != "" && g.Level.Lit(at, engine.Blood) {
		return cell.BloodName
	}
	return cell.Name
}
