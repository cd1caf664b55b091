package solve

import (
	"slices"

	"drl"
	"drl/engine"
	"drl/engine/grid"
)

// fighting is how a monster is to be killed.
type fighting struct {
	weapon engine.UID // 0 for the one in hand
	byHand bool       // with no shot
	afar   bool       // as soon as it can be hit
}

const (
	// closeRange is where a pistol mostly hits.
	closeRange = 4
	// mostFutile is how many commands in a row may leave a target unharmed.
	mostFutile = 60
)

func (a *actor) wield(weapon engine.UID) bool {
	it := a.g.Item(weapon)
	return weapon == 0 || it != nil && (it == a.g.Hero().Weapon() || a.arm(it))
}

func (a *actor) arm(it *engine.Item) bool {
	if a.g.Hero().SlotOf(it) == engine.SlotPrepared {
		return a.do(drl.Command{Verb: engine.Swap})
	}
	return a.handle(engine.Wear, it.UID)
}

func (s *search) hasShot(from, at grid.Coord, within int) bool {
	gun := s.g.Hero().Weapon()
	if !gun.IsGun() || from == at || from.Distance(at) > min(within, s.g.Range(s.g.Hero(), gun)) {
		return false
	}
	_, open := s.g.Level.LineOfFire(from, at)
	return open
}

// firingSquares lists the squares of a region from which a target can be shot, nearest first.
func (s *search) firingSquares(r *region, at grid.Coord) (squares []grid.Coord) {
	for _, i := range r.squares {
		if s.hasShot(grid.At(i), at, grid.Width) {
			squares = append(squares, grid.At(i))
		}
	}
	s.work += 10
	return squares
}

// strike attacks a square once, or steps toward where it can. It reports false if there is no way to.
func (a *actor) strike(at grid.Coord, how fighting) bool {
	hero, reach := a.g.Hero(), closeRange
	if how.afar {
		reach = grid.Width
	}
	switch gun := hero.Weapon(); {
	case how.byHand || !gun.IsGun():
	case gun.Is(engine.IFChamberEmpty):
		return a.do(drl.Command{Verb: engine.Reload})
	case a.hasShot(hero.Pos, at, reach) && !a.endangersFriend(at):
		if a.do(drl.Command{Verb: engine.Fire, Target: at}) || hero.Pos.Distance(at) > 1 {
			return !a.ended() && (a.g.Time > a.time || a.closeIn(at, true))
		}
	}
	if hero.Pos.Distance(at) == 1 {
		return a.toward(engine.Strike, at)
	}
	return a.closeIn(at, how.byHand)
}

func (a *actor) endangersFriend(at grid.Coord) bool {
	target := a.g.Level.BeingAt(at)
	return (target == nil || !target.Friendly()) && a.g.Endangers(a.g.Hero(), a.g.Hero().Weapon(), at)
}

// closeIn takes up to a few steps toward a square or, if it cannot be reached, to where it can be shot from.
func (a *actor) closeIn(at grid.Coord, byHand bool) bool {
	hero, began := a.g.Hero(), len(a.step.Orders)
	stride := max(hero.Pos.Distance(at)/2, 1)
	if a.walkUntil(a.beside(at), func() bool { return len(a.step.Orders) >= began+stride || hero.Pos.Distance(at) == 1 }) || a.ended() {
		return !a.ended()
	}
	if byHand || len(a.step.Orders) > began {
		return len(a.step.Orders) > began
	}
	if a.hasShot(hero.Pos, at, grid.Width) {
		return a.do(drl.Command{Verb: engine.Fire, Target: at})
	}
	return a.walk(a.firingSquares(a.region(), at)...)
}

// kill fights a monster until it is dead, or a script has spared it, and reports whether either is so.
func (a *actor) kill(uid engine.UID, how fighting) bool { return a.fight(uid, how, nil) }

// wound fights a monster until its hit points pass one of those that scripts compare them with.
func (a *actor) wound(uid engine.UID, byHand bool) {
	b := a.g.Being(uid)
	cuts := a.k.hpOf(b).cuts
	from := interval(cuts, float64(b.HP))
	a.fight(uid, fighting{byHand: byHand}, func() bool { return interval(cuts, float64(b.HP)) != from })
}

// fight is kill that is broken off once until, if it is set, holds.
func (a *actor) fight(uid engine.UID, how fighting, until func() bool) bool {
	b := a.g.Being(uid)
	if b == nil || a.fights > 1 || !a.wield(how.weapon) {
		return b == nil
	}
	a.fights++
	defer func() { a.fights-- }()
	spared, nearest := a.w.deathChecks, grid.Squares
	for futile := 0; !b.Gone() && b.Placed && (until == nil || !until()); futile++ {
		hp, kills := b.HP, a.g.Kills.Count
		if b.Is(engine.BFInvulnerable) || !a.strike(b.Pos, how) && !b.Gone() {
			return false
		}
		if distance := a.g.Hero().Pos.Distance(b.Pos); b.HP < hp || distance < nearest {
			futile, nearest = 0, distance
		}
		if a.w.deathChecks != spared && !b.Gone() && (b.HP == 1 || b.HP > hp || kills == a.g.Kills.Count) {
			return until == nil
		}
		if spared = a.w.deathChecks; futile > mostFutile && a.w.healed {
			return false
		} else if futile > mostFutile {
			a.doubt = "the player could not kill " + b.ID
			return false
		}
	}
	return true
}

// killAll kills the monsters that fit, nearest first: those that there are, and what they bring forth.
func (a *actor) killAll(fits func(*engine.Being) bool, how fighting) {
	const mostMore = 40
	newest, more := a.g.LastUID, 0
	var passed []engine.UID
	for !a.ended() {
		var target *engine.Being
		rank := func(b *engine.Being) int {
			if distance := b.Pos.Distance(a.g.Hero().Pos); b.UID <= newest {
				return distance
			}
			return grid.Squares + int(b.UID)
		}
		for _, b := range a.g.Level.Beings {
			if !b.IsPlayer && !slices.Contains(passed, b.UID) && fits(b) && (target == nil || rank(b) < rank(target)) {
				target = b
			}
		}
		if target == nil {
			return
		}
		if target.UID > newest {
			if more++; a.w.summoned || more > mostMore {
				return // a new wave is a move of its own
			}
		}
		if a.kill(target.UID, how); !target.Gone() {
			passed = append(passed, target.UID)
		}
	}
}

// breaks reports whether a weapon can harm the cell on a square.
func (s *search) breaks(weapon *engine.Item, c grid.Coord) bool {
	cell := s.g.Level.CellAt(c)
	if cell.Armor == 0 || s.g.Level.Lit(c, engine.Permanent) || !weapon.IsGun() && !weapon.IsMelee() {
		return false
	}
	heavy := weapon.DamageType >= engine.DamageAcid && weapon.DamageType <= engine.DamageSPlasma
	return (heavy || cell.Is(engine.CFFragile)) && highest(weapon) > cell.Armor
}

func highest(weapon *engine.Item) int {
	damage := weapon.Damage.Count*weapon.Damage.Sides + weapon.Damage.Bonus
	if weapon.Is(engine.IFDestructive) {
		return 2 * damage
	}
	return damage
}

// breaker returns the player's best weapon against a cell, or nil.
func (s *search) breaker(c grid.Coord) (best *engine.Item) {
	for _, it := range s.g.Hero().Belongings() {
		if s.breaks(it, c) && (best == nil || highest(it) > highest(best)) {
			best = it
		}
	}
	return best
}

func (a *actor) destroy(c grid.Coord) {
	const mostBlows = 300
	weapon, l := a.breaker(c), &a.g.Level
	if weapon == nil || !a.wield(weapon.UID) {
		return
	}
	a.site.track(c.Index())
	for was, blows := l.Cell(c), 0; l.Cell(c) == was; blows++ {
		if !a.strike(c, fighting{}) {
			return
		} else if blows == mostBlows {
			a.doubt = "the player could not destroy " + l.CellAt(c).ID
			return
		}
	}
}
