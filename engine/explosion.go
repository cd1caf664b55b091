package engine

import (
	"slices"

	"drl/engine/grid"
)

// Explosion describes a blast.
type Explosion struct {
	At           grid.Coord
	Radius       int
	Damage       Dice
	Type         DamageType
	Flags        Flags
	Content      CellID // left behind where it is strongest
	Color, Delay int
	Knockback    int    // the damage to a square of it; 0 for the usual, negative for none
	Source       *Being // "self" to the flags, and the killer
	Weapon       *Item
	Struck       *Being // hit by the missile itself

	attack attack // that fired the missile
}

func (l *Level) inBlast(centre, c grid.Coord, radius int) bool {
	distance := centre.Distance(c)
	return distance <= radius && (distance <= 1 && centre.OnMap() || grid.EyeContact(centre, c, &l.opaque))
}

// BlastArea lists the squares that an explosion would reach as the map stands.
func (l *Level) BlastArea(centre grid.Coord, radius int) []grid.Coord {
	var squares []grid.Coord
	for c := range grid.Square(centre, radius).Clip().Coords() {
		if l.inBlast(centre, c, radius) {
			squares = append(squares, c)
		}
	}
	return squares
}

// Explode sets off an explosion whose centre is on the map.
func (g *Game) Explode(e Explosion) {
	l := &g.Level
	if g.Observer != nil {
		g.Emit(Event{Kind: EventBlast, At: e.At, Path: l.BlastArea(e.At, e.Radius), Amount: e.Radius, Color: e.Color, Delay: e.Delay})
		if e.Flags.Has(EFAfterBlink) {
			g.Emit(Event{Kind: EventBlink, Color: e.Color, Delay: 50})
		}
	}
	if e.Radius >= 4 && e.Radius <= 9 && !l.Lit(e.At, Visible) {
		g.Say("Something explodes out of sight.")
	}
	l.clearFresh()
	if e.Damage.Count <= 0 || e.Damage.Sides <= 0 {
		return
	}
	hit := make([]UID, 0, 32)
	for c := range grid.Square(e.At, e.Radius).Clip().Coords() {
		if !l.inBlast(e.At, c, e.Radius) {
			continue
		}
		n := g.roll(e.Damage, false)
		if !e.Flags.Has(EFNoDistanceDrop) {
			n /= max(1, (e.At.Distance(c)+1)/2)
		}
		g.HurtCell(c, n, e.Type)
		if b := l.BeingAt(c); b != nil {
			if slices.Contains(hit, b.UID) {
				continue
			}
			hit = append(hit, b.UID)
			if !g.blast(b, &e, n) {
				continue
			}
		}
		if it := l.ItemAt(c); n > 10 && it != nil && it.Type != Feature {
			g.TryDestroyItem(c)
		}
		if e.Content != 0 && g.Empty(c, roomForItem|NoHarm) && (n > 20 || e.Flags.Has(EFRandomContent) && g.Rand.OneIn(2)) {
			l.SetCell(c, e.Content)
		}
	}
}

// blast hits one being, and reports false if it is spared.
func (g *Game) blast(b *Being, e *Explosion, n int) bool {
	self := b == e.Source
	if self && e.Flags.Has(EFSelfSafe) {
		return false
	}
	switch {
	case e.Flags.Has(EFNoKnock):
	case self && e.Flags.Has(EFSelfKnockback):
		g.knockBack(b, e.At, n/2)
	case e.Flags.Has(EFHalfKnock):
		g.knockBack(b, e.At, n/14)
	default:
		g.knockBack(b, e.At, thrust(n, e.Knockback, 7))
	}
	if b.Is(BFFireAngel) && b != e.Struck {
		return false
	}
	if self && e.Flags.Has(EFSelfHalf) {
		n /= 2
	}
	g.Hurt(b, Blow{Amount: g.scaleDamage(e.attack, b, n), Type: e.Type, Part: Torso, Attacker: e.Source, Weapon: e.Weapon, Blast: true})
	return true
}
