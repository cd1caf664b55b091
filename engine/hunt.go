package engine

import "drl/engine/grid"

// hunt is the distance to the player from every square, shared by all monsters
// that can cross the same ground.
type hunt struct {
	field   grid.Field
	weights [grid.Squares]uint8
	goal    grid.Coord
	terrain int
}

// The ways in which monsters differ, as bits of an index into Game.hunts.
const (
	opensDoors = 1 << iota
	bravesHazards
	ignoresHazards
	huntKinds // one more than the highest index
)

func (g *Game) huntFor(b *Being) *grid.Field {
	kind := 0
	if b.Is(BFOpenDoors) {
		kind = opensDoors
	}
	if b.Is(BFEnviroSafe) {
		kind |= ignoresHazards
	} else if b.Is(BFCharge) {
		kind |= bravesHazards
	}
	if g.hunts[kind] == nil {
		g.hunts[kind] = &hunt{terrain: -1}
	}
	h, l := g.hunts[kind], &g.Level
	if h.terrain != l.terrain {
		for i, id := range &l.Cells {
			h.weights[i] = huntWeight(&g.Catalog.Cells[id], kind)
		}
	} else if h.goal == g.hero.Pos {
		return &h.field
	}
	h.goal, h.terrain = g.hero.Pos, l.terrain
	h.field.Fill(&h.weights, h.goal)
	return &h.field
}

func huntWeight(cell *Cell, kind int) uint8 {
	switch {
	case cell.Is(CFOpenable):
		return uint8(kind & opensDoors)
	case cell.Is(CFBlockMove):
		return 0
	case !cell.Is(CFHazard) || kind&ignoresHazards != 0:
		return 1
	case kind&bravesHazards != 0:
		return 5
	}
	return 0
}

// approach takes a step along the shortest way to the player, around other
// monsters where that loses no ground.
func (g *Game) approach(b *Being) bool {
	field := g.huntFor(b)
	here := field.Cost[b.Pos.Index()]
	best, bestCost := b.Pos, here
	for _, step := range grid.Around {
		c := b.Pos.Add(step)
		if c.OnMap() && field.Cost[c.Index()] < bestCost && g.Level.beingAt[c.Index()] == nil {
			best, bestCost = c, field.Cost[c.Index()]
		}
	}
	if best == b.Pos {
		return here == grid.Unreachable && g.seekOrOpen(b, g.hero.Pos)
	}
	before := b.SCount
	return g.stepOrOpen(b, best) == MoveOK || b.SCount != before
}

// seekOrOpen is [Game.Seek] that opens doors, and reports whether it took time.
func (g *Game) seekOrOpen(b *Being, goal grid.Coord) bool {
	before := b.SCount
	result, tried := g.Seek(b, goal)
	if result == MoveDoor && b.Is(BFOpenDoors) {
		g.ActOn(b, tried)
	}
	return result == MoveOK || b.SCount != before
}

// barge goes straight at a square, stepping aside for whatever is in the way.
func (g *Game) barge(b *Being, goal grid.Coord) bool {
	if g.seekOrOpen(b, goal) || !b.active() {
		return true
	}
	ahead := b.Pos.Toward(goal)
	side := grid.XY(-ahead.Y, ahead.X).Scale(2*g.Rand.Below(2) - 1)
	for _, step := range [...]grid.Coord{ahead.Add(side).Sign(), ahead.Sub(side).Sign(), side} {
		if c := b.Pos.Add(step); g.TryMove(b, c) == MoveOK {
			g.stepTo(b, c)
			return true
		}
	}
	return false
}

func (g *Game) stumble(b *Being) bool {
	return g.stepOrOpen(b, b.Pos.Add(grid.Around[g.Rand.Below(len(grid.Around))])) == MoveOK
}

func (g *Game) retreat(b *Being) bool { return g.seekOrOpen(b, b.Pos.Scale(2).Sub(g.hero.Pos)) }

const closeQuarters = 3

func (g *Game) circle(b *Being) bool {
	if b.Pos.Distance(g.hero.Pos) <= closeQuarters {
		return g.retreat(b)
	}
	return g.seekOrOpen(b, g.Rand.In(grid.Square(g.hero.Pos, closeQuarters)))
}

func (g *Game) rush(b *Being) bool {
	if g.Rand.OneIn(2) {
		return g.seekOrOpen(b, g.hero.Pos)
	}
	return g.approach(b)
}

func (g *Game) drift(b *Being) bool {
	if g.Rand.OneIn(2) {
		return g.stumble(b)
	}
	return g.approach(b)
}

func (g *Game) keepAway(b *Being) bool {
	if b.Pos.Distance(g.hero.Pos) <= closeQuarters {
		return g.retreat(b)
	}
	return g.drift(b)
}

// Pursue takes one step after the player. With direct, half the steps in sight
// go straight at the player; with wander, half are random.
func (g *Game) Pursue(b *Being, direct, wander bool) {
	advance := (*Game).approach
	if sees := g.InSight(b, g.hero.Pos); sees && wander {
		advance = (*Game).drift
	} else if sees && direct {
		advance = (*Game).rush
	}
	if !advance(g, b) {
		b.spend(pathedDelay)
	}
}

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
		if b.Mind.Assigned = false; it.Type == Armor && g.Use(b, it) || it.Type != Armor && g.PickUp(b) || !b.active() {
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
