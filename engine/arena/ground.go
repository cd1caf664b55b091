package arena

import (
	"cmp"
	"math"
	"slices"

	"drl/engine/grid"
)

// Surface is what a square of the arena is at one moment.
type Surface uint8

// The surfaces. Cracked is floor that is sinking.
const (
	Void Surface = iota
	Floor
	Cracked
	Pillar
	Surfaces
)

const (
	tileWidth    = 4
	lowestSolid  = -1
	sinkingSpeed = 0.25
	pillarHeight = 4
	innerWidth   = grid.Width - 2
	innerHeight  = grid.Height - 2
)

// Solid reports whether a tile of that height can be stood on.
func Solid(height float32) bool { return height >= lowestSolid }

// Tile returns the tile that a position lies on, which may be off the grid.
func (p Point) Tile() Tile {
	const farthest = 1000
	round := func(units float64) int { return int(math.RoundToEven(max(-farthest, min(units/tileWidth, farthest)))) }
	return Tile{round(p.X), round(p.Z)}
}

func (t Tile) distance() float64 { return float64(tileWidth * math.Sqrt(float64(t.X*t.X+t.Z*t.Z))) }

// Holds reports whether a tile is on the grid.
func (s *Spec) Holds(t Tile) bool {
	x, z := t.X+s.Dimension/2, t.Z+s.Dimension/2
	return x >= 0 && x < s.Dimension && z >= 0 && z < s.Dimension && z*s.Dimension+x < len(s.Heights)
}

func (s *Spec) height(t Tile) float32 {
	if !s.Holds(t) {
		return float32(math.Inf(-1))
	}
	return s.Heights[(t.Z+s.Dimension/2)*s.Dimension+t.X+s.Dimension/2]
}

// sinksAt returns the second at which the shrinking rim reaches a tile; +Inf for never.
func (s *Spec) sinksAt(t Tile) float64 {
	switch d := t.distance(); {
	case d > max(s.ShrinkStart, s.ShrinkEnd):
		return 0
	case d <= s.ShrinkEnd || s.ShrinkRate <= 0:
		return math.Inf(1)
	default:
		return (s.ShrinkStart - d) / s.ShrinkRate
	}
}

// Shrinking returns the timetable that the rim gives a solid tile.
func (s *Spec) Shrinking(t Tile) Sinking {
	from := s.sinksAt(t)
	return Sinking{t, from, from + float64((float64(s.height(t))-lowestSolid)/sinkingSpeed), sinkingSpeed}
}

// Fate holds the ticks at which a square changes. The zero Fate is void from the start.
type Fate struct {
	Lowered, Sinks, Falls int // it is a pillar until Lowered
}

// At returns what the square is at a tick.
func (f Fate) At(tick int) Surface {
	switch {
	case tick >= f.Falls:
		return Void
	case tick < f.Lowered:
		return Pillar
	case tick >= f.Sinks:
		return Cracked
	}
	return Floor
}

// walkable reports whether the square is floor at a tick.
func (f Fate) walkable(tick int) bool { return tick >= f.Lowered && tick < f.Falls }

// Ground is an arena laid out on the map.
type Ground struct {
	Corner, Size  Tile // of the box of tiles that is shown
	Box           grid.Area
	Fates         [grid.Squares]Fate
	Start, Dagger grid.Coord
	// StartMoved and DaggerMoved say that the position was off the floor.
	StartMoved, DaggerMoved bool
}

// layout is a spec on its way to a Ground.
type layout struct {
	*Spec
	*Ground
	named map[Tile]Sinking
	shown [grid.Squares]*Tile
}

// Lay returns the arena's ground. There is always floor to start on.
func (s *Spec) Lay() *Ground {
	l := layout{Spec: s, Ground: &Ground{}, named: map[Tile]Sinking{}}
	for _, sinking := range s.Sinkings {
		l.named[sinking.Tile] = sinking
	}
	if !l.crop(l.lasting) {
		l.crop(func(Tile) bool { return true })
	}
	l.chooseTiles()
	base, start := 0.0, l.Cell(s.Start.Tile())
	if h := s.height(s.Start.Tile()); Solid(h) {
		base = float64(h)
	}
	l.settle(base)
	g := l.Ground
	at, found := g.nearest(start, Fate.walkable)
	if pillar, exists := g.nearest(start, func(f Fate, tick int) bool { return f.At(tick) == Pillar }); !found && exists {
		// Nothing is low enough to stand on, so heights count from the nearest top.
		l.settle(float64(s.height(*l.shown[pillar.Index()])))
		at, found = pillar, true
	}
	if !found {
		at = g.Box.Clamp(start)
		g.Fates[at.Index()] = Fate{Falls: 1} // every tile falls at once
	}
	g.Start, g.StartMoved = at, at != start
	dagger := l.Cell(s.Dagger.Tile())
	g.Dagger, _ = g.nearest(dagger, Fate.walkable)
	g.DaggerMoved = g.Dagger != dagger
	return g
}

func (l *layout) isNamed(t Tile) bool {
	_, named := l.named[t]
	return named
}

func (l *layout) lasting(t Tile) bool {
	return t.distance() <= max(l.ShrinkStart, l.ShrinkEnd) || l.isNamed(t)
}

// crop fits the box to the solid tiles that count, and reports whether there are any.
func (l *layout) crop(counts func(Tile) bool) (found bool) {
	var low, high Tile
	for i := range l.Dimension * l.Dimension {
		t := Tile{i%l.Dimension - l.Dimension/2, i/l.Dimension - l.Dimension/2}
		if !Solid(l.height(t)) || !counts(t) {
			continue
		}
		if !found {
			low, high, found = t, t, true
		}
		low, high = Tile{min(low.X, t.X), min(low.Z, t.Z)}, Tile{max(high.X, t.X), max(high.Z, t.Z)}
	}
	l.Corner, l.Size = low, Tile{high.X - low.X + 1, high.Z - low.Z + 1}
	l.Box = grid.Area{A: l.Cell(low), B: l.Cell(high).Add(grid.XY(l.columns()-1, 0))}
	return found
}

func (g *Ground) columns() int {
	if 2*g.Size.X <= innerWidth {
		return 2
	}
	return 1
}

// Cell returns the left square of a tile; for one outside the box, it may be off the map.
func (g *Ground) Cell(t Tile) grid.Coord {
	k, rows := g.columns(), min(g.Size.Z, innerHeight)
	down := math.Floor(float64((2*(t.Z-g.Corner.Z)+1)*rows) / float64(2*g.Size.Z))
	return grid.XY(2+(innerWidth-k*g.Size.X)/2+k*(t.X-g.Corner.X), 2+(innerHeight-rows)/2+int(down))
}

func (l *layout) chooseTiles() {
	for i := range l.Size.X * l.Size.Z {
		t := Tile{l.Corner.X + i%l.Size.X, l.Corner.Z + i/l.Size.X}
		for column := range l.columns() {
			if shown := &l.shown[l.Cell(t).Index()+column]; *shown == nil || l.prefers(t, **shown) {
				*shown = &t
			}
		}
	}
}

// prefers reports whether a is shown in place of b, where they share a square.
func (l *layout) prefers(a, b Tile) bool {
	ha, hb := l.height(a), l.height(b)
	switch {
	case l.isNamed(a) != l.isNamed(b):
		return l.isNamed(a)
	case Solid(ha) != Solid(hb):
		return Solid(ha)
	}
	return cmp.Or(cmp.Compare(ha, hb), max(a.Z, -a.Z)-max(b.Z, -b.Z), a.Z-b.Z) < 0
}

// settle works out each square's fate, for a player who stands at that height.
func (l *layout) settle(base float64) {
	for i, t := range l.shown {
		if t == nil || !Solid(l.height(*t)) {
			continue
		}
		h := float64(l.height(*t))
		sinking, named := l.named[*t]
		if !named {
			sinking = l.Shrinking(*t)
		}
		l.Fates[i] = Fate{Sinks: Tick(sinking.From), Falls: Tick(sinking.Falls)}
		if excess := h - base - pillarHeight; excess > 0 {
			l.Fates[i].Lowered = Tick(sinking.From + excess/math.Abs(sinking.Speed))
		}
	}
}

// nearest returns the closest square that fits on entry; of equals, the first in reading order.
func (g *Ground) nearest(to grid.Coord, fits func(f Fate, tick int) bool) (pick grid.Coord, found bool) {
	best := math.MaxInt32
	for c := range g.Box.Coords() {
		if d := c.Sub(to); d.X*d.X+d.Y*d.Y < best && fits(g.Fates[c.Index()], 0) {
			pick, best, found = c, d.X*d.X+d.Y*d.Y, true
		}
	}
	return pick, found
}

// Change says that a square, by its index, takes on a surface at a tick.
type Change struct {
	Tick, Square int
	To           Surface
}

// Changes lists all that happens to the ground after entry, in order.
func (g *Ground) Changes() (changes []Change) {
	for i, f := range g.Fates {
		ticks := []int{f.Lowered, f.Sinks, f.Falls}
		slices.Sort(ticks)
		for _, tick := range slices.Compact(ticks) {
			if tick > 0 && tick < Never && f.At(tick) != f.At(tick-1) {
				changes = append(changes, Change{tick, i, f.At(tick)})
			}
		}
	}
	slices.SortStableFunc(changes, func(a, b Change) int { return a.Tick - b.Tick })
	return changes
}
