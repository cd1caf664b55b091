package engine

import "drl/engine/grid"

func (b *Being) covets(it *Item) bool {
	return !b.Full() && (it.Is(IFAIHealPack) || it.Type == Armor && b.Equipment[SlotArmor] == nil)
}

// IdleGoal picks where an idle monster goes: to loot in sight, if it loots, or
// else to a square nearby.
func (g *Game) IdleGoal(b *Being, loots bool) grid.Coord {
	if loots {
		for _, it := range g.Level.Items {
			if b.covets(it) && it.Pos != b.Pos && g.InSight(b, it.Pos) {
				return it.Pos
			}
		}
	}
	return grid.Inner.Clamp(g.Rand.In(grid.Square(b.Pos, 3)))
}

// Idle is one action of a monster with nothing to hunt.
func (g *Game) Idle(b *Being, loots bool) {
	if it := g.Level.ItemAt(b.Pos); loots && it != nil && b.covets(it) {
		b.Mind.Assigned = false
		if it.Type == Armor && g.Use(b, it) || it.Type != Armor && g.PickUp(b) || !b.active() {
			return
		}
	}
	if !b.Mind.Assigned || b.Mind.MoveTo == b.Pos {
		b.Mind.MoveTo, b.Mind.Assigned = g.IdleGoal(b, loots), true
	}
	g.amble(b)
}

// amble steps toward the assigned square, and gives it up if blocked.
func (g *Game) amble(b *Being) {
	if result, _ := g.Seek(b, b.Mind.MoveTo); result != MoveOK {
		b.Mind.Assigned = false
		b.spend(blindDelay)
	}
}

// FlockGoal returns where a monster goes to keep its place among its kind.
func (g *Game) FlockGoal(b *Being, reach, near, far int) grid.Coord {
	var nearest *Being
	distance := reach + 1
	for _, other := range g.Level.Beings {
		if d := b.Pos.Distance(other.Pos); d < distance && other != b && other.ID == b.ID && g.Level.EyeContact(b.Pos, other.Pos) {
			nearest, distance = other, d
		}
	}
	switch {
	case nearest != nil && distance >= far:
		return nearest.Pos
	case nearest != nil && distance <= near:
		return grid.Full.Clamp(b.Pos.Scale(2).Sub(nearest.Pos))
	}
	return grid.Full.Clamp(g.Rand.In(grid.Square(b.Pos, reach)))
}
