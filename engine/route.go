package engine

import "drl/engine/grid"

// StepToward returns the direction of the player's next step on the best way to
// a square, by the whole map: through doors, and over hazards or teleporters
// only if there is no other way. It reports false if there is no way at all.
func (g *Game) StepToward(goal grid.Coord) (grid.Coord, bool) {
	var weights [grid.Squares]uint8
	for c := range grid.Full.Coords() {
		switch cell := g.Level.CellAt(c); {
		case cell.Is(CFBlockMove) && !cell.Is(CFOpenable), g.Level.Void(c):
		case !g.Empty(c, NoHarm|NoTele):
			weights[c.Index()] = 200
		case !g.Empty(c, NoBeings):
			weights[c.Index()] = 4
		default:
			weights[c.Index()] = 1
		}
	}
	var field grid.Field
	field.Fill(&weights, goal)
	best, bestCost := grid.Coord{}, uint16(grid.Unreachable)
	for _, step := range grid.Around {
		if c := g.hero.Pos.Add(step); c.OnMap() && weights[c.Index()] > 0 && field.Cost[c.Index()] < bestCost {
			best, bestCost = step, field.Cost[c.Index()]
		}
	}
	return best, bestCost != grid.Unreachable && weights[goal.Index()] > 0
}
