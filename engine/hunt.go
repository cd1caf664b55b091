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
	h.field.Begin(&h.weights, h.goal)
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

// rivalSearch is how many squares are searched for a way to a rival, which is in sight.
const rivalSearch = 100

// approach takes a step toward a monster's foe.
func (g *Game) approach(b *Being) bool {
	if g.rival == nil {
		return g.approachPlayer(b)
	}
	way := g.finder.Find(b.Pos, g.rival.Pos, rivalSearch, 0, func(from, to grid.Coord) int { return g.stepFactor(b, from, to) }, nil)
	return len(way) > 0 && g.seekOrOpen(b, way[0])
}

// approachPlayer takes a step along the shortest way to the player, around other
// monsters where that loses no ground.
func (g *Game) approachPlayer(b *Being) bool {
	field := g.huntFor(b)
	here := field.Reach(b.Pos)
	best, bestCost := b.Pos, here
	for _, step := range &grid.Around {
		if c := b.Pos.Add(step); c.OnMap() && g.Level.beingAt[c.Index()] == nil && field.Known(c) < bestCost {
			best, bestCost = c, field.Known(c)
		}
	}
	if best == b.Pos {
		return here == grid.Unreachable && g.seekOrOpen(b, g.hero.Pos)
	}
	before := b.SCount
	return g.stepOrOpen(b, best) == MoveOK || b.SCount != before
}
