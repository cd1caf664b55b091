package engine

import (
	"cmp"

	"drl/engine/grid"
)

// thrust returns the strength of a blow's knockback; see [Explosion.Knockback].
func thrust(damage, divisor, usual int) int { return max(damage/cmp.Or(divisor, usual), 0) }

// knockBack throws a being straight away from a square.
func (g *Game) knockBack(b *Being, from grid.Coord, strength int) {
	if strength <= 0 || from == b.Pos || b.Is(BFKnockImmune) || !b.active() {
		return
	}
	steadiness := g.poll(GetBodyBonus).ofWearer(b).bonus()
	if !b.active() {
		return
	}
	divisor := int64(10000)
	if b.Weapon().has(IFHalfKnock) {
		divisor *= 2
	}
	squares := roundDiv(int64(strength)*b.gearFactor(func(it *Item) int { return 100 + it.KnockMod }), divisor) - b.BodyBonus - steadiness
	step, at := from.Toward(b.Pos), b.Pos
	for ; squares > 0 && g.Empty(at.Add(step), NoBeings|NoBlock) && (!b.IsPlayer || !g.Level.Void(at.Add(step))); squares-- {
		at = at.Add(step)
	}
	if at != b.Pos {
		g.putBeing(b, at)
		g.Emit(Event{Kind: EventThrown, Being: b, At: at})
		if b.IsPlayer {
			g.say("You are thrown back!", true)
		}
	}
}
