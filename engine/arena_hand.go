package engine

import (
	"drl/engine/arena"
	"drl/engine/grid"
)

// Wielded returns what the player fires with: in an arena the hand, and
// elsewhere its weapon, which may be nil.
func (g *Game) Wielded() *Item {
	if a := g.Level.Arena; a != nil && g.items[a.HandItem] != nil {
		return g.items[a.HandItem]
	}
	return g.hero.Weapon()
}

// hand returns the hand's item, made anew if there is none; nil if scripts prevent that.
func (g *Game) hand(a *Arena) *Item {
	if g.items[a.HandItem] == nil {
		if it := g.scripts.NewItem(a.Plan.HandID); it != nil {
			a.HandItem = it.UID
		}
	}
	return g.items[a.HandItem]
}

func (g *Game) enterArena(a *Arena) {
	g.hand(a)
	g.Say("@yYour goal: " + a.Plan.Task() + ".")
	g.runArena(a)
}

// HomingStock returns the homing daggers that the player has.
func (a *Arena) HomingStock() int { return int(min(a.Hand.Stock(&a.Plan.Rules), MaxNumber)) }

// Daggers returns how many daggers a shot sends.
func (a *Arena) Daggers() int { return min(a.Plan.Daggers[a.Hand.Level-1], MaxNumber) }

// homingShot returns how many daggers a hand that homes can send now.
func (a *Arena) homingShot() int {
	return min(a.HomingStock(), a.Plan.Homing[a.Hand.Level-arena.HomingHand])
}

// Barred says why the hand cannot fire in that way, or returns "".
func (a *Arena) Barred(homing bool) string {
	switch {
	case !homing && !a.Plan.CanShoot:
		return "Shooting is not allowed in this arena."
	case !homing:
	case !a.Plan.CanHome:
		return "Homing is not allowed in this arena."
	case a.Hand.Level < arena.HomingHand:
		return "Homing daggers need hand 3."
	case a.homingShot() <= 0:
		return "You have no homing daggers."
	}
	return ""
}

func (g *Game) fireHand(a *Arena, target grid.Coord, homing bool) bool {
	hero, hand := g.hero, g.hand(a)
	switch {
	case a.Barred(homing) != "":
		return g.refuse(hero, a.Barred(homing))
	case homing && g.NearestEnemy() == nil:
		return g.refuse(hero, "There is nothing in view to home on.")
	case hand == nil, !g.check(&hand.Thing, Call{Hook: OnFire, Item: hand, Being: hero, Flag: homing}),
		!homing && !g.aim(hero, hand, &target), !g.mayAttack(attack{by: hero, weapon: hand, alt: homing}):
		return false
	}
	hero.spend(g.scaleAttackCost(attack{by: hero, weapon: hand, alt: homing}, 100*a.Plan.FireTime))
	a.Fired = true
	if homing {
		g.sendHoming(a, hand)
	} else {
		g.sendDaggers(a, hand, target)
	}
	if g.Ending != Died && !hand.gone {
		g.notify(&hand.Thing, Call{Hook: OnFired, Item: hand, Being: hero})
		g.tellFired(hero, hand, false)
	}
	return true
}

// stab strikes a being with as many daggers as it takes, and returns how many are left.
func (g *Game) stab(b *Being, hand *Item, daggers, each int) int {
	each = max(each, 1)
	used := min(daggers, (max(b.HP, 1)+each-1)/each)
	if g.Hurt(b, Blow{Amount: used * each, Type: DamageIgnoreArmor, Attacker: g.hero, Weapon: hand}) {
		return daggers - used
	}
	return 0
}

func (g *Game) showDaggers(hand *Item, from grid.Coord, path []grid.Coord) {
	if missile := g.Catalog.Missile(hand.Missile); len(path) > 0 {
		g.Emit(Event{
			Kind: EventShot, Being: g.hero, At: from, Path: path, Glyph: missile.Glyph, Color: missile.Color, Delay: missile.Delay,
		})
	}
}

func (g *Game) sendDaggers(a *Arena, hand *Item, target grid.Coord) {
	l, origin := &g.Level, g.hero.Pos
	ray, from := grid.NewRay(origin, target, grid.ShotShift, &l.opaque), origin
	var path []grid.Coord
	for daggers := a.Daggers(); daggers > 0; {
		c := ray.Next()
		if l.Blocked(c) || c == origin || origin.Distance(c) > g.hero.Vision {
			break
		}
		path = append(path, c)
		if l.BeingAt(c) != nil && l.BeingAt(c) != g.hero {
			g.showDaggers(hand, from, path)
			from, path, daggers = c, nil, g.stab(l.BeingAt(c), hand, daggers, a.Plan.DaggerDamage)
		}
	}
	g.showDaggers(hand, from, path)
}

func (g *Game) sendHoming(a *Arena, hand *Item) {
	daggers := a.homingShot()
	// Scripts may answer each kill with a new target.
	for targets := 0; daggers > 0 && targets < grid.Squares; targets++ {
		b := g.NearestEnemy()
		if b == nil {
			return
		}
		path, _ := g.Level.LineOfFire(g.hero.Pos, b.Pos)
		g.showDaggers(hand, g.hero.Pos, path)
		left := g.stab(b, hand, daggers, a.Plan.HomingDamage)
		a.Hand.Spent, daggers = a.Hand.Spent+int64(daggers-left), left
	}
}
