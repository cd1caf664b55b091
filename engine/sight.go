package engine

import "drl/engine/grid"

// view remembers what the player's sight was last computed from, so that it is
// not computed again while nothing has changed.
type view struct {
	current   bool
	noneFresh bool
	from      grid.Coord
	radius    int
	dark      bool
	seen      grid.Mask
	lit       grid.Area // no square outside it is visible; zero if any may be
}

// UpdateSight recomputes what the player sees.
func (g *Game) UpdateSight() {
	l, hero := &g.Level, g.hero
	l.clearFresh()
	if hero == nil || !hero.Placed {
		return
	}
	v, dark := &l.view, hero.Is(BFDarkness)
	if v.current && v.from == hero.Pos && v.radius == hero.Vision && v.dark == dark {
		return
	}
	v.current, v.from, v.radius, v.dark = true, hero.Pos, hero.Vision, dark
	forgotten, stale := Visible|Lighted, v.lit
	if dark {
		forgotten |= Explored
	}
	if dark || stale == (grid.Area{}) {
		stale = grid.Full
	}
	for from, to := range stale.Rows() {
		for i := range l.Lights[from:to] {
			l.Lights[from+i] &^= forgotten
		}
	}
	v.lit = grid.Square(v.from, min(max(v.radius, 0), grid.MaxSight)).Clip()
	g.castSight()
	for from, to := range v.lit.Rows() {
		for i, seen := range v.seen[from:to] {
			if seen {
				l.Lights[from+i] |= Visible | Lighted | Explored
			}
		}
	}
}

// sight is what was last seen from a square. A game that is rewound, and so walks the same ways again, keeps them.
type sight struct {
	radius       int
	opaque, seen grid.Mask
}

func (g *Game) castSight() {
	l, v := &g.Level, &g.Level.view
	last := g.sights[v.from]
	if last != nil && last.radius == v.radius && v.lit.Agree(&last.opaque, &l.opaque) {
		v.seen = last.seen
		return
	}
	if grid.Sight(v.from, v.radius, &l.opaque, &v.seen); g.sights == nil {
		return
	} else if last == nil {
		last = new(sight)
		g.sights[v.from] = last
	}
	last.radius, last.opaque, last.seen = v.radius, l.opaque, v.seen
}

func (l *Level) clearFresh() {
	if !l.view.noneFresh {
		l.view.noneFresh = true
		for i := range l.Lights {
			l.Lights[i] &^= Fresh
		}
	}
}

// EyeContact reports whether nothing that blocks sight lies between two
// squares; false if either is off the map.
func (l *Level) EyeContact(a, b grid.Coord) bool {
	return a.OnMap() && b.OnMap() && grid.EyeContact(a, b, &l.opaque)
}

// InSight reports whether c is within a being's vision and in eye contact.
func (g *Game) InSight(b *Being, c grid.Coord) bool {
	return b.Pos.Distance(c) <= b.Vision && g.Level.EyeContact(b.Pos, c)
}

// Sees reports whether a being stands in the player's view.
func (g *Game) Sees(b *Being) bool { return b.Placed && g.Level.Lit(b.Pos, Visible) }

func (g *Game) countVisible() int {
	count := 0
	for _, b := range g.Level.Beings {
		if g.Level.Lights[b.Pos.Index()]&Visible != 0 && !b.Friendly() {
			count++
		}
	}
	return count
}

// NearestEnemy returns the closest enemy in the player's view, or nil.
func (g *Game) NearestEnemy() *Being {
	var nearest *Being
	for _, b := range g.Level.Beings {
		if b.Hostile() && g.Sees(b) && (nearest == nil || b.Pos.Distance(g.hero.Pos) < nearest.Pos.Distance(g.hero.Pos)) {
			nearest = b
		}
	}
	return nearest
}
