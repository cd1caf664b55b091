package engine

import "drl/engine/grid"

// Seek takes one step straight toward a square, sidestepping a block. It
// returns the result and the last square tried.
func (g *Game) Seek(b *Being, goal grid.Coord) (result MoveResult, tried grid.Coord) {
	sign := goal.Sub(b.Pos).Sign()
	result, tried = MoveBlock, b.Pos
	for _, step := range [...]grid.Coord{b.Pos.Toward(goal), sign, {X: sign.X}, {Y: sign.Y}} {
		if step == (grid.Coord{}) {
			continue
		}
		tried = b.Pos.Add(step)
		if result = g.tryMove(b, tried); result != MoveBlock {
			break
		}
	}
	if result == MoveOK {
		g.stepTo(b, tried)
	}
	return result, tried
}

// FindPath searches a way for [Game.FollowPath], and reports whether there is
// a step to take.
func (g *Game) FindPath(b *Being, goal grid.Coord, cutoff, limit int) bool {
	b.Path = g.finder.Find(b.Pos, goal, cutoff, limit, func(from, to grid.Coord) int { return g.stepFactor(b, from, to) }, b.Path)
	return len(b.Path) > 0
}

// stepFactor is what a search multiplies the cost of a step by; 0 forbids it.
func (g *Game) stepFactor(b *Being, from, to grid.Coord) int {
	cell, factor := g.Level.CellAt(to), 1
	switch {
	case cell.Is(CFOpenable):
		if !b.Is(BFOpenDoors) {
			return 0
		}
	case cell.Is(CFBlockMove), cell.Is(CFHazard) && b.avoidsHazards():
		return 0
	case !cell.Is(CFHazard) || b.Is(BFEnviroSafe):
	case b.HP >= b.HPMax:
		factor = 30
	case g.Level.CellAt(from).Is(CFHazard):
		factor = 3
	default:
		factor = 5
	}
	if g.Level.BeingAt(to) != nil {
		factor *= 5
	}
	return factor
}

// FollowPath tries the next step of a being's path; has is false if no step of
// it is adjacent.
func (g *Game) FollowPath(b *Being) (result MoveResult, tried grid.Coord, has bool) {
	if len(b.Path) == 0 || b.Pos.Distance(b.Path[0]) != 1 {
		return MoveBlock, b.Pos, false
	}
	tried = b.Path[0]
	if g.tryMove(b, tried) == MoveOK {
		b.Path = b.Path[1:]
	}
	return g.stepOrOpen(b, tried), tried, true
}

// StepToward returns the direction of the player's next step on the best way to
// a square, by the whole map: through doors, and over hazards or teleporters
// or through a being that talks only if there is no other way. It reports false if there is no way at all.
func (g *Game) StepToward(goal grid.Coord) (grid.Coord, bool) {
	var weights [grid.Squares]uint8
	for c := range grid.Full.Coords() {
		switch cell := g.Level.CellAt(c); {
		case cell.Is(CFBlockMove) && !cell.Is(CFOpenable), g.Level.Void(c):
		case !g.Empty(c, NoHarm|NoTele), g.Level.BeingAt(c).StandsGround():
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
