package engine

import (
	"drl/engine/gen"
	"drl/engine/grid"
)

// Emptiness is a set of things that a square must be free of.
type Emptiness uint16

// The emptiness flags, and the lists of them that recur.
const (
	NoBlock Emptiness = 1 << iota
	NoBeings
	NoItems
	NoVision
	NoStairs
	NoTele
	NoHarm
	NoSafe
	NoSpawnFlag
	noPhaseFlag

	DefaultEmpty  = NoItems | NoBeings | NoBlock | NoStairs
	SpawnEmpty    = NoBeings | NoBlock | NoHarm | NoSpawnFlag
	LootEmpty     = NoItems | NoBlock | NoHarm | NoSpawnFlag
	StandardEmpty = DefaultEmpty | NoHarm | NoSpawnFlag
	roomForItem   = NoItems | NoBlock | NoStairs
)

const (
	safeDistance = 6
	// DropReach is how far from its square, on each axis, a dropped thing may land.
	DropReach = 5
)

// Empty reports whether c is on the map and free of all that flags names.
func (g *Game) Empty(c grid.Coord, flags Emptiness) bool {
	if !c.OnMap() {
		return false
	}
	l, i := &g.Level, c.Index()
	cell, it := l.CellAt(c), l.itemAt[i]
	switch {
	case flags&NoBlock != 0 && cell.Is(CFBlockMove),
		flags&NoBeings != 0 && l.beingAt[i] != nil,
		flags&NoItems != 0 && it != nil,
		flags&NoVision != 0 && cell.Is(CFBlockLOS),
		flags&NoStairs != 0 && cell.IsExit(),
		flags&NoTele != 0 && it != nil && it.Type == Teleporter,
		flags&NoHarm != 0 && cell.Is(CFHazard),
		flags&NoSafe != 0 && g.hero != nil && g.hero.Pos.Distance(c) < safeDistance,
		flags&NoSpawnFlag != 0 && l.Lights[i]&NoSpawn != 0,
		flags&noPhaseFlag != 0 && l.Lights[i]&NoPhase != 0:
		return false
	}
	return true
}

// randomEmpty draws an empty square of the area.
func (g *Game) randomEmpty(area grid.Area, flags Emptiness) (grid.Coord, bool) {
	return g.RandomWhere(area, func(c grid.Coord) bool { return g.Empty(c, flags) })
}

// RandomWhere is [gen.FindRandom] with the game's generator.
func (g *Game) RandomWhere(area grid.Area, fits gen.Match) (grid.Coord, bool) {
	return gen.FindRandom(&g.Rand, area, fits)
}

// DropSpot returns c if it is empty, or else the nearest empty square within
// five on each axis, walls in between or not.
func (g *Game) DropSpot(c grid.Coord, flags Emptiness) (grid.Coord, bool) {
	if g.Empty(c, flags) {
		return c, true
	}
	if at, found := g.nearest(c, grid.Square(c, 1), flags); found {
		return at, true
	}
	return g.nearest(c, grid.Square(c, DropReach), flags)
}

func (g *Game) nearest(to grid.Coord, area grid.Area, flags Emptiness) (grid.Coord, bool) {
	return g.Nearest(to, area, func(c grid.Coord) bool { return g.Empty(c, flags) })
}

// Nearest draws one of the squares of an area that fit and are nearest to another.
func (g *Game) Nearest(to grid.Coord, area grid.Area, fits gen.Match) (pick grid.Coord, found bool) {
	best, ties := MaxNumber, 0
	for c := range area.Clip().Coords() {
		d := c.Distance(to)
		if d > best || !fits(c) {
			continue
		}
		if d < best {
			best, ties = d, 0
		}
		ties++
		if g.Rand.OneIn(ties) {
			pick = c
		}
	}
	return pick, ties > 0
}
