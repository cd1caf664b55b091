package bot

import (
	"drl"
	"drl/engine"
	"drl/engine/arena"
	"drl/engine/grid"
)

// footing is the ticks that a square must still last for the bot to be content on it.
const footing = 40

// gladiator is the fighter's view of an arena, for one command.
type gladiator struct {
	*fighter
	a     *engine.Arena
	lasts [grid.Squares]int // ticks until each square falls
}

// playArena keeps to firm floor, fights what it sees, and leaves once the goal is met.
func (f *fighter) playArena(a *engine.Arena) drl.Command {
	if a.Completed {
		return drl.Command{Verb: engine.Descend}
	}
	g := gladiator{fighter: f, a: a}
	for i := range g.lasts {
		g.lasts[i] = arena.Never
	}
	for _, change := range a.Plan.Changes[a.Changed:] {
		if change.To == arena.Void {
			g.lasts[change.Square] = change.Tick - a.Clock()
		}
	}
	for _, choose := range [...]func() (drl.Command, bool){g.keepFooting, g.heal, g.race, g.shoot, g.hunt} {
		if cmd, chosen := choose(); chosen {
			return cmd
		}
	}
	return wait
}

func (g *gladiator) firm(c grid.Coord, ticks int) bool {
	return !g.g.Level.Blocked(c) && !g.g.Level.Void(c) && g.lasts[c.Index()] > ticks
}

func (g *gladiator) heal() (drl.Command, bool) {
	if g.g.Level.Void(g.hero.Pos) {
		return nothing()
	}
	return g.survive()
}

// keepFooting leaves a square that is about to fall for the one that lasts longest.
func (g *gladiator) keepFooting() (drl.Command, bool) {
	if g.firm(g.hero.Pos, footing) {
		return nothing()
	}
	return g.goToBest(func(c grid.Coord) int { return g.lasts[c.Index()] })
}

func (g *gladiator) race() (drl.Command, bool) {
	if g.a.Plan.Mode != arena.Race {
		return nothing()
	}
	return g.goToBest(func(c grid.Coord) int { return -c.Distance(g.a.Plan.Dagger) })
}

func (g *gladiator) shoot() (drl.Command, bool) {
	var nearest *engine.Being
	hero, l := g.hero, &g.g.Level
	for _, b := range l.Beings {
		if !b.Hostile() || !g.g.Sees(b) || nearest != nil && hero.Pos.Distance(b.Pos) >= hero.Pos.Distance(nearest.Pos) {
			continue
		}
		if _, open := l.LineOfFire(hero.Pos, b.Pos); open && hero.Pos.Distance(b.Pos) <= hero.Vision {
			nearest = b
		}
	}
	switch {
	case nearest == nil || g.freeCommands > 2:
	case hero.Pos.Distance(nearest.Pos) > 2 && g.upgradeInView():
		return wait, true
	case g.a.Barred(true) == "" && (nearest.HP > g.a.Daggers() || !g.a.Plan.CanShoot):
		return drl.Command{Verb: engine.FireAlt}, true
	case g.a.Plan.CanShoot && g.a.Daggers() > 0:
		return drl.Command{Verb: engine.Fire, Target: nearest.Pos}, true
	case hero.Pos.Distance(nearest.Pos) == 1:
		return drl.Command{Verb: engine.Move, Dir: nearest.Pos.Sub(hero.Pos)}, true
	}
	return nothing()
}

// upgradeInView reports whether the gems in sight would earn the next hand.
func (g *gladiator) upgradeInView() bool {
	gems := int64(0)
	for _, it := range g.g.Level.Items {
		if it.ID == g.a.Plan.GemID && g.g.Level.Lit(it.Pos, engine.Visible) {
			gems += int64(it.Ammo)
		}
	}
	return g.a.Hand.Level < arena.Hands && gems >= g.a.Hand.ToNext(&g.a.Plan.Rules)
}

// hunt goes after a spawn that does not come by itself.
func (g *gladiator) hunt() (drl.Command, bool) {
	if g.a.Plan.Mode != arena.TimeAttack || len(g.a.Bearers) == 0 || g.g.Being(g.a.Bearers[0].UID) == nil {
		return nothing()
	}
	prey := g.g.Being(g.a.Bearers[0].UID).Pos
	return g.goToBest(func(c grid.Coord) int { return -c.Distance(prey) })
}

// goToBest takes the first step or jump toward the square of highest worth that it can reach.
func (g *gladiator) goToBest(worth func(grid.Coord) int) (drl.Command, bool) {
	type visit struct {
		at, first grid.Coord
		ticks     int
	}
	start := visit{at: g.hero.Pos}
	best, queue, pace := start, []visit{start}, max(g.g.MoveCost(g.hero)/max(g.hero.Speed, 1), 1)
	var seen grid.Mask
	for seen[start.at.Index()] = true; len(queue) > 0; queue = queue[1:] {
		from := queue[0]
		if worth(from.at) > worth(best.at) {
			best = from
		}
		for _, step := range grid.Around {
			for length := 1; length <= 3 && !g.g.Level.Blocked(from.at.Add(step.Scale(length))); length++ {
				next := visit{from.at.Add(step.Scale(length)), from.first, from.ticks + pace*min(length, 2)}
				allowed := g.a.Plan.CanMove && (length == 1 || g.a.Plan.CanJump)
				if !allowed || seen[next.at.Index()] || !g.firm(next.at, next.ticks+1) ||
					from == start && g.g.Level.BeingAt(next.at) != nil {
					continue
				}
				if from == start {
					next.first = next.at
				}
				seen[next.at.Index()], queue = true, append(queue, next)
			}
		}
	}
	switch way := best.first.Sub(start.at); {
	case best == start || g.freeCommands > 2:
		return nothing()
	case way == way.Sign():
		return drl.Command{Verb: engine.Move, Dir: way}, true
	}
	return drl.Command{Verb: engine.Jump, Target: best.first}, true
}
