package engine

// An arena as a [dataMod].

func (a *Arena) entered(g *Game, step entering, b *Being) {
	switch step {
	case afterOnEnter:
		g.enterArena(a)
	case monsterPlaced:
		b.joinArena()
	}
}

func (a *Arena) ticked(g *Game, step ticking) {
	switch step {
	case playerActed:
		g.endArenaAction(a)
	case beforeOnTick:
		a.Elapsed += g.arenaPace()
		g.runArena(a)
	}
}

func (a *Arena) killed(g *Game, step dying, b *Being, _ Blow) {
	if step == lootDropped {
		g.dropGems(a, b)
	}
}

func (a *Arena) command(g *Game, cmd Command) (done, taken bool) {
	hero := g.hero
	switch {
	case cmd.Verb == Move && !a.Plan.CanMove:
		if to := hero.Pos.Add(cmd.Dir.Sign()); to != hero.Pos && g.Level.BeingAt(to) == nil {
			return g.refuse(hero, "Walking is not allowed in this arena."), true
		}
	case (cmd.Verb == Fire || cmd.Verb == FireAlt) && hero.Placed:
		return g.fireHand(a, cmd.Target, cmd.Verb == FireAlt), true
	case cmd.Verb == PickUp && g.onArenaPrize():
		g.wait()
		return true, true
	case cmd.Verb == Descend && !g.Level.CellAt(hero.Pos).IsExit():
		return g.leaveArena(a), true
	}
	return false, false
}

func (*Arena) left(g *Game, step leaving, _ Destination) {
	switch step {
	case afterOnExit, gameEnded:
		g.recordArena()
	case levelBlanked:
		g.closeArena()
	}
}
