package engine

// rage gives the player actions of the berserk affect, if the content has one.
func (g *Game) rage(actions int) {
	if _, known := g.Catalog.Affects["berserk"]; known {
		g.AddAffect("berserk", actions)
	}
}

func (g *Game) feedRage() {
	p := &g.Player
	p.HeavyBlows++
	if p.HeavyBlows <= 4-min(p.BeingsInView/2, 3) {
		return
	}
	p.HeavyBlows = 0
	if g.hero.Is(BFBerserk) {
		g.rage(g.Rand.Between(1, 10))
	} else {
		g.rage(20)
	}
}
