package engine

// pace gives a monster the speed that the difficulty makes of its own. A speed
// that a script has written since stands, and scales from there.
func (g *Game) pace(p *Progress, b *Being) {
	if b.IsPlayer || b.Speed == 0 {
		return
	}
	if b.PacedSpeed == 0 {
		b.OwnSpeed = b.Speed
	} else if b.Speed != b.PacedSpeed {
		b.OwnSpeed = roundDiv(int64(b.OwnSpeed)*int64(b.Speed), int64(b.PacedSpeed))
	}
	b.Speed = p.Rules.Speed(b.OwnSpeed, p.Stage, g.Level.Ticks, p.Mercy)
	b.PacedSpeed = b.Speed
}

func (g *Game) paceAll(p *Progress) {
	for _, b := range g.Level.Beings {
		g.pace(p, b)
	}
}

// harden counts a kill toward undoing a step of mercy.
func (g *Game) harden(p *Progress) {
	p.Streak++
	if p.Streak == p.Rules.Mercy.SpawnStreak {
		p.Streak, p.Mercy = 0, max(p.Mercy-1, 0)
		g.paceAll(p)
	}
}
