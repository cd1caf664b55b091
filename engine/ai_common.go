package engine

// gunner is the pattern that most stock AIs share.
type gunner struct {
	loots   bool
	advance func(*Game, *Being) bool // its step while it sees the player
}

func (ai gunner) decide(g *Game, b *Being) {
	distance, sees := g.observe(b)
	switch {
	case ai.loots && 2*b.HP < b.HPMax && g.Heal(b):
	case distance == 1:
		g.Attack(b, g.quarry().Pos)
	case !sees:
		g.search(b, ai.loots)
	case b.OutOfAmmo():
		g.approach(b)
	case g.daresToFire(b) && g.Shoot(b, g.quarry().Pos):
	default:
		ai.advance(g, b)
	}
}

// search is what a monster does while it cannot see its foe.
func (g *Game) search(b *Being, loots bool) {
	if b.remembers(patience) {
		g.approach(b)
	} else {
		g.Idle(b, loots)
	}
}

func decideBursts(g *Game, b *Being) {
	m := &b.Mind
	distance, sees := g.observe(b)
	if m.Steps > 0 && (!sees || distance == 1) {
		breakBurst(g, b)
	}
	if m.Pause > 0 {
		m.Pause--
	} else if m.Steps == 0 && sees && distance > 1 && g.daresToFire(b) {
		m.Steps = g.Rand.Between(3, 5)
	}
	switch {
	case distance == 1:
		g.Attack(b, g.quarry().Pos)
	case !sees:
		g.search(b, false)
	case m.Steps > 0 && g.Shoot(b, g.quarry().Pos):
		if m.Steps == 1 {
			breakBurst(g, b)
		}
		m.Steps = max(m.Steps-1, 0)
	default:
		g.drift(b)
	}
}

func breakBurst(_ *Game, b *Being) {
	if b.Mind.Steps > 0 {
		b.Mind.Steps, b.Mind.Pause = 0, 3
	}
}

func decideRaiser(g *Game, b *Being) {
	m := &b.Mind
	distance, sees := g.observe(b)
	switch {
	case m.Steps > 0:
		m.Steps = 0
		if sees {
			m.Heading = g.quarry().Pos
		}
		g.Shoot(b, m.Heading)
	case g.Rand.OneIn(4):
		g.Resurrect(b, 6)
		b.spend(actionCost)
	case distance == 1:
		g.Attack(b, g.quarry().Pos)
	case !sees:
		g.search(b, false)
	case b.OutOfAmmo():
		g.approach(b)
	case !g.daresToFire(b):
		g.keepAway(b)
	case !b.Weapon().readyToFire():
		g.Reload(b)
	default:
		m.Steps, m.Heading = 1, g.quarry().Pos
		g.report(b, "", "gathers itself to strike!", "")
		b.spend(2500)
	}
}

func decidePack(g *Game, b *Being) {
	distance, sees := g.observe(b)
	if sees {
		g.alertKin(b)
	}
	switch {
	case distance == 1:
		g.Attack(b, g.quarry().Pos)
	case b.remembers(5):
		g.barge(b)
	default:
		if !b.Mind.Assigned || b.Mind.MoveTo == b.Pos {
			b.Mind.MoveTo, b.Mind.Assigned = g.FlockGoal(b, b.Vision, 1, 4), true
		}
		g.amble(b)
	}
}

func (g *Game) alertKin(b *Being) {
	for _, other := range g.Level.Beings {
		if other.ID == b.ID && other.Mind.Boredom != 0 && other.Pos.Distance(b.Pos) <= 4 {
			other.Mind.Boredom = 0
		}
	}
}

const (
	chargeSteps  = 16
	chargeRefund = 750
)

func decideCharger(g *Game, b *Being) {
	m := &b.Mind
	distance, sees := g.observe(b)
	switch {
	case m.Steps > 0:
		g.charge(b)
	case distance == 1:
		g.Attack(b, g.quarry().Pos)
	case m.Wounded || sees && !g.daresToFire(b):
		m.Steps, m.MoveTo, m.Heading, m.Assigned = chargeSteps, b.Pos, g.quarry().Pos.Sub(b.Pos), false
		g.charge(b)
	case !sees && b.Is(BFHunting):
		g.barge(b)
	default:
		g.Idle(b, false)
	}
}

// charge takes the next step on the line from Mind.MoveTo along Mind.Heading.
func (g *Game) charge(b *Being) {
	m := &b.Mind
	m.Steps--
	span := m.Heading.Abs()
	next := m.MoveTo.Add(stretch(m.Heading, chargeSteps-m.Steps, max(span.X, span.Y, 1)))
	switch adjacent := b.Pos.Distance(next) == 1; {
	case adjacent && next == g.quarry().Pos:
		m.Steps = 0
		g.Attack(b, next)
	case adjacent && g.tryMove(b, next) == MoveOK:
		b.SCount += min(chargeRefund, g.MoveCost(b)-1)
		if g.tryMove(b, next) == MoveOK { // still, now that perks have been asked
			g.stepTo(b, next)
		}
	default:
		m.Steps = 0
		b.spend(blindDelay)
	}
}

func decideStalker(g *Game, b *Being) {
	m := &b.Mind
	distance, sees := g.observe(b)
	m.Awake = m.Awake || sees || distance <= 5 || m.Wounded || b.Is(BFHunting)
	switch {
	case !m.Awake:
		b.spend(actionCost)
	case distance == 1:
		g.Attack(b, g.quarry().Pos)
	case m.Steps == 0:
		m.Steps = 5
		b.spend(blindDelay)
	default:
		m.Steps--
		g.approach(b)
	}
}

func decideSpawner(g *Game, b *Being) {
	m := &b.Mind
	distance, sees := g.observe(b)
	m.Pause = max(m.Pause-1, 0)
	if m.Wounded {
		m.Pause = 4
	}
	switch {
	case !sees && m.Pause == 0 && b.Is(BFHunting):
		g.approach(b)
	case !sees && m.Pause == 0:
		g.Idle(b, false)
	case g.Rand.OneIn(g.scripts.Tuning(b, "spawnchance", SpawnChance)):
		id, count := g.scripts.Brood(b)
		g.spawnAround(b, id, count, actionCost)
	case distance == 1:
		g.Attack(b, g.quarry().Pos)
	default:
		g.approach(b)
	}
}

func (g *Game) spawnAround(b *Being, id string, count, cost int) {
	b.spend(cost)
	for n := range count {
		spawned := g.Spawn(id, b.Pos)
		if spawned == nil {
			return
		}
		g.enlist(spawned, b)
		if n == 0 && b.active() {
			g.report(b, "", "calls up reinforcements!", "")
		}
	}
}
