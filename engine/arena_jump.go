package engine

import (
	"slices"

	"drl/engine/grid"
)

// Landings lists the squares that the player could jump to, the nearer of each direction first.
func (g *Game) Landings() (squares []grid.Coord) {
	for _, step := range grid.Around {
		for length := 1; length <= 3 && !g.Level.Blocked(g.hero.Pos.Add(step.Scale(length))); length++ {
			if c := g.hero.Pos.Add(step.Scale(length)); length > 1 && !g.Level.Void(c) && g.Level.BeingAt(c) == nil {
				squares = append(squares, c)
			}
		}
	}
	return squares
}

// JumpBarred says why the player cannot jump anywhere, or returns "".
func (g *Game) JumpBarred() string {
	switch a := g.Level.Arena; {
	case a == nil:
		return "You can only jump in an arena."
	case !a.Plan.CanJump:
		return "Jumping is not allowed in this arena."
	case !a.Plan.CanMove:
		return "Moving is not allowed in this arena, even by a jump."
	case g.hero.Is(BFSessile):
		return "You cannot move."
	}
	return ""
}

func (g *Game) jump(to grid.Coord) bool {
	if why := g.JumpBarred(); why != "" {
		return g.refuse(g.hero, why)
	} else if !slices.Contains(g.Landings(), to) {
		return g.refuse(g.hero, "A jump must land on free floor, 2 or 3 squares away in a straight line.")
	}
	g.putBeing(g.hero, to)
	g.hero.spend(g.Level.Arena.Plan.JumpSteps * g.moveCost(g.hero))
	return true
}
