package engine

import "drl/engine/grid"

// seekOrOpen is [Game.Seek] that opens doors, and reports whether it took time.
func (g *Game) seekOrOpen(b *Being, goal grid.Coord) bool {
	before := b.SCount
	result, tried := g.Seek(b, goal)
	if result == MoveDoor && b.Is(BFOpenDoors) {
		g.ActOn(b, tried)
	}
	return result == MoveOK || b.SCount != before
}

// barge goes straight at its foe, stepping aside for whatever is in the way.
func (g *Game) barge(b *Being) {
	if g.seekOrOpen(b, g.quarry().Pos) || !b.active() {
		return
	}
	ahead := b.Pos.Toward(g.quarry().Pos)
	side := ahead.Turn().Scale(2*g.Rand.Below(2) - 1)
	for _, step := range [...]grid.Coord{ahead.Add(side).Sign(), ahead.Sub(side).Sign(), side} {
		if c := b.Pos.Add(step); g.tryMove(b, c) == MoveOK {
			g.stepTo(b, c)
			return
		}
	}
	b.spend(blindDelay)
}

func (g *Game) stumble(b *Being) bool {
	return g.stepOrOpen(b, b.Pos.Add(grid.Around[g.Rand.Below(len(grid.Around))])) == MoveOK
}

func (g *Game) retreat(b *Being) bool { return g.seekOrOpen(b, b.Pos.Scale(2).Sub(g.quarry().Pos)) }

const closeQuarters = 3

func (g *Game) circle(b *Being) bool {
	if b.Pos.Distance(g.quarry().Pos) <= closeQuarters {
		return g.retreat(b)
	}
	return g.seekOrOpen(b, g.Rand.In(grid.Square(g.quarry().Pos, closeQuarters)))
}

func (g *Game) rush(b *Being) bool {
	if g.Rand.OneIn(2) {
		return g.seekOrOpen(b, g.quarry().Pos)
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
	if b.Pos.Distance(g.quarry().Pos) <= closeQuarters {
		return g.retreat(b)
	}
	return g.drift(b)
}

// Pursue takes one step after a monster's foe. With direct, half the steps in sight
// go straight at it; with wander, half are random.
func (g *Game) Pursue(b *Being, direct, wander bool) {
	outer := g.rival
	defer func() { g.rival = outer }()
	if !g.face(b) {
		b.spend(pathedDelay)
		return
	}
	advance := (*Game).approach
	if sees := g.InSight(b, g.quarry().Pos); sees && wander {
		advance = (*Game).drift
	} else if sees && direct {
		advance = (*Game).rush
	}
	if !advance(g, b) {
		b.spend(pathedDelay)
	}
}
