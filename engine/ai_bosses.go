package engine

import "drl/engine/grid"

// teleport moves a monster to a safe square of the area that fits.
func (g *Game) teleport(b *Being, area grid.Area, fits func(grid.Coord) bool) bool {
	flags := NoBeings | NoBlock | NoSpawnFlag
	if !b.Is(BFEnviroSafe) {
		flags |= NoHarm
	}
	at, found := g.RandomWhere(area, func(c grid.Coord) bool { return g.Empty(c, flags) && fits(c) })
	if found && !b.gone {
		g.report(b, "", "flickers away.", "")
		g.putBeing(b, at)
		g.Explode(Explosion{At: at, Radius: 1, Color: LightBlue, Delay: 30})
	}
	return found
}

func decideTeleporter(g *Game, b *Being) {
	distance, sees := g.observe(b)
	switch {
	case g.Rand.OneIn(g.scripts.Tuning(b, "telechance", TeleChance)) && g.flank(b, distance):
		b.spend(actionCost)
	case distance == 1:
		g.Attack(b, g.quarry().Pos)
	case sees && g.daresToFire(b) && g.Shoot(b, g.quarry().Pos):
	default:
		g.approach(b)
	}
}

// flank teleports a near monster twice as far off, and a far one near.
func (g *Game) flank(b *Being, distance int) bool {
	foe, radius := g.quarry().Pos, g.scripts.Tuning(b, "teleradius", TeleRadius)
	if distance <= radius {
		goal := foe.Add(b.Pos.Sub(foe).Scale(2 - 4*g.Rand.Below(2)))
		return g.teleport(b, grid.Square(grid.Inner.Clamp(goal), 1), func(grid.Coord) bool { return true })
	}
	return g.teleport(b, grid.Square(foe, radius), func(c grid.Coord) bool { return g.Level.EyeContact(c, foe) })
}

// resupplyAfter is how many decisions the artillery goes without rockets.
const resupplyAfter = 8

func decideArtillery(g *Game, b *Being) {
	m := &b.Mind
	distance, sees := g.observe(b)
	if b.OutOfAmmo() {
		m.Pause++
		if m.Pause >= resupplyAfter {
			m.Pause = 0
			g.resupply(b, "rocket", 2)
		}
	}
	chance := g.attackChance(b)
	if !sees {
		chance /= 2
	}
	switch {
	case !b.active():
	case distance == 1:
		g.Attack(b, g.quarry().Pos)
	case distance <= b.Vision && !b.OutOfAmmo() && (m.Wounded || g.Rand.Percent(chance)) && g.Shoot(b, g.quarry().Pos):
	default:
		g.approach(b)
	}
}

func (g *Game) resupply(b *Being, id string, stacks int) {
	for ; stacks > 0 && !b.Full(); stacks-- {
		if it := g.scripts.NewItem(id); it != nil && !g.Give(b, it) {
			g.DestroyItem(it)
		}
	}
}

func decideOverseer(g *Game, b *Being) {
	m := &b.Mind
	distance, sees := g.observe(b)
	if m.Awake {
		m.Steps += max(m.LastHP-b.HP, 0) / 20
	}
	m.Awake, m.LastHP = true, b.HP
	aim := g.quarry().Pos
	if sees && distance >= 4 && g.Rand.OneIn(2) {
		aim = g.Rand.In(grid.Square(aim, distance/3))
	}
	switch {
	case m.Steps > 0:
		m.Steps--
		g.stumble(b)
	case distance == 1 && !g.daresToFire(b):
		g.Attack(b, g.quarry().Pos)
	case (sees || m.Wounded && g.Level.EyeContact(b.Pos, aim)) && g.Shoot(b, withinRange(b, aim)):
	case distance == 1:
		g.Attack(b, g.quarry().Pos)
	default:
		g.approach(b)
	}
}

// withinRange returns the square nearest to aim, in its direction, that b may
// fire at; a shot flies on from there.
func withinRange(b *Being, aim grid.Coord) grid.Coord {
	distance := b.Pos.Distance(aim)
	if distance <= b.Vision {
		return aim
	}
	return b.Pos.Add(stretch(aim.Sub(b.Pos), max(b.Vision-1, 1), distance))
}

// escorts are what the summoner calls, by fifths of its health lost.
var escorts = [...]string{"lostsoul", "cacodemon", "knight", "baron", "revenant"}

func decideSummoner(g *Game, b *Being) {
	_, sees := g.observe(b)
	odds := 4
	if !sees {
		odds = 8
	}
	b.Mind.Awake = b.Mind.Awake || sees || b.Is(BFHunting)
	switch {
	case !b.Mind.Awake:
		b.spend(actionCost)
	case b.OutOfAmmo() || g.Rand.OneIn(odds):
		lost := clamp(b.HPMax-b.HP, 0, b.HPMax) * len(escorts) / max(b.HPMax, 1)
		g.spawnAround(b, escorts[min(lost, len(escorts)-1)], 8, 2*actionCost)
	case sees && g.daresToFire(b) && g.Shoot(b, g.quarry().Pos):
	default:
		g.approach(b)
	}
}

func woundSummoner(g *Game, b *Being) {
	ambush := !b.Mind.Awake && !g.InSight(b, g.quarry().Pos)
	b.Mind.Awake = true
	for n := 0; ambush && n < 6; n++ {
		if at, found := g.randomEmpty(grid.Square(g.quarry().Pos, 7), SpawnEmpty); found {
			if spawned := g.Spawn("baron", at); spawned != nil {
				g.enlist(spawned, b)
			}
		}
	}
	if b.active() && g.Rand.OneIn(3) {
		g.teleport(b, grid.Square(b.Pos, 10), func(grid.Coord) bool { return true })
	}
}
