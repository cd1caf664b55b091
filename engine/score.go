package engine

const hardestDifficulty = 5

// finish ends the game: the score, OnMortem and the mortem.
func (g *Game) finish(outcome Outcome) {
	g.Outcome = outcome
	g.left(gameEnded, Destination{})
	if outcome == Won {
		g.scripts.Conclude()
	}
	p := &g.Player
	p.Score = g.Tally()
	g.Notify(Call{Hook: OnMortem, Flag: !g.Options.OneLevel})
	if p.Score >= 2000 && !g.scoredByEvents() {
		p.Score = (p.Score+276)/277*277 + p.ExpLevel + 3*p.Depth
	}
	g.scripts.WriteMortem()
	g.Notify(Call{Hook: OnUnLoad})
}

// Tally returns the final score of a game that has ended, or else what it
// would be, before OnMortem, if it ended now.
func (g *Game) Tally() int {
	p := &g.Player
	if len(g.Mortem) > 0 {
		return p.Score
	} else if g.scoredByEvents() {
		return addPoints(p.Score, g.keepsakes(), 1)
	}
	score := int64(p.Score) + int64(p.Exp) + 1000*int64(p.Depth) + 20*int64(max(g.hero.HP, 0))
	if g.Difficulty.Number == hardestDifficulty {
		score -= int64(g.Time / 500)
	}
	if p.Won {
		score += score / 4
	}
	return Round(float64(float64(score)*g.Difficulty.ScoreFactor) + float64(g.keepsakes()))
}
