package engine

// A mod's difficulty, with its lives, pace and score events, as a [dataMod].

func (p *Progress) entered(g *Game, step entering, b *Being) {
	switch step {
	case depthChosen:
		g.readyFloor(p)
	case levelBuilt:
		g.arrive(p)
	case beforeOnEnter:
		g.paceAll(p)
	case beingMade:
		if g.Playing { // those of a new level wait for beforeOnEnter
			g.pace(p, b)
		}
	}
}

func (p *Progress) ticked(g *Game, step ticking) {
	if step == beforeOnTick {
		g.tickCampaign(p)
	}
}

func (p *Progress) killed(g *Game, step dying, b *Being, cause Blow) {
	if step == afterOnDie && cause.Attacker == g.hero && b.Counts() {
		g.scoreKill(p, b, b.Is(BFBoss) || b.Bounty.Boss)
	}
}

func (*Progress) command(*Game, Command) (done, taken bool) { return false, false }

func (p *Progress) left(g *Game, step leaving, to Destination) {
	switch step {
	case playEnded:
		if g.Ending != Died {
			g.scoreLevel(p)
			if g.Ending == Won {
				g.beat(p)
			} else {
				g.advance(p, to)
			}
		}
		if g.Ending == Died { // the level set's scripts have had their turn too
			g.spendLife(p)
		}
	case gameEnded:
		if g.Outcome == Won {
			g.scoreLives(p)
		}
	}
}
