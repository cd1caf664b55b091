package engine

import "drl/engine/grid"

func (g *Game) leaveCorpse(b *Being) {
	if b.Corpse != 0 && g.Level.CellAt(b.Pos).Set == Floors {
		g.Level.SetCell(b.Pos, b.Corpse)
		g.Level.SetLight(b.Pos, Fresh, true)
	}
}

func (g *Game) raisable(c grid.Coord) bool {
	return g.Empty(c, NoBeings) && g.Level.CellAt(c).Is(CFRaisable)
}

func (g *Game) raise(c grid.Coord) *Being {
	corpse := *g.Level.CellAt(c)
	g.Level.SetCell(c, g.Level.ruin(&corpse))
	b := g.Spawn(corpse.RaiseTo, c)
	if b != nil {
		if b.Raised = true; b.Counts() {
			g.Kills.Raised++
		}
		g.report(b, "", "gets up again!", "")
	}
	return b
}

// Resurrect raises the nearest corpse that b has eye contact with.
func (g *Game) Resurrect(b *Being, reach int) bool {
	for radius := 1; radius <= min(reach, grid.Width); radius++ {
		ring := grid.Square(b.Pos, radius)
		for c := range ring.Clip().Coords() {
			if ring.IsEdge(c) && g.raisable(c) && g.Level.EyeContact(b.Pos, c) {
				if raised := g.raise(c); raised != nil {
					g.enlist(raised, b)
				}
				return true
			}
		}
	}
	return false
}

func (g *Game) respawn() {
	l := &g.Level
	if !l.Flags.Has(LFRespawn) || l.Flags.Has(LFNoRespawn) || !g.Rand.Percent(20+l.Ticks/100) {
		return
	}
	for c := range grid.Full.Coords() {
		if g.raisable(c) && g.Rand.Percent(10+l.Ticks/1000) {
			g.raise(c)
		}
	}
}
