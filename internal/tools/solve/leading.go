package solve

import (
	"slices"

	"drl/engine"
	"drl/engine/grid"
	"drl/lua"
)

// A lure is a square that scripts compare a monster's with.
type lure struct {
	monster string
	to      grid.Coord
}

const mostLures = 6

// An axis is the x or the y of a monster, as a script has read it.
type axis struct {
	of       *engine.Being
	vertical bool
}

func (w *watcher) readAxis(name string) lua.Response {
	if name != "x" && name != "y" {
		return lua.Proceed
	}
	return w.follow(reading(&variable{axis: &axis{w.located, name == "y"}}))
}

func (w *watcher) compareAxis(a *axis, with float64) {
	to := grid.XY(int(with), a.of.Pos.Y)
	if a.vertical {
		to = grid.XY(a.of.Pos.X, int(with))
	}
	w.located = a.of
	if !slices.ContainsFunc(w.k.lures, func(l lure) bool {
		return l.monster == a.of.ID && (a.vertical && l.to.Y == to.Y || !a.vertical && l.to.X == to.X)
	}) {
		w.lureTo(to)
	}
}

func (w *watcher) compareSquares(a, b lua.Value) {
	left, isSquare := w.r.Target(a)
	if right, too := w.r.Target(b); isSquare && too && w.located != nil && left == w.located.Pos {
		w.lureTo(right)
	} else if isSquare && too && w.located != nil && right == w.located.Pos {
		w.lureTo(left)
	}
}

// lureTo notes where scripts watch for the monster whose square they have just read, unless they hold it against the player's.
func (w *watcher) lureTo(c grid.Coord) {
	if w.located == nil || w.sawPlayer || w.dry || !c.OnMap() || len(w.k.lures) == mostLures {
		return
	}
	if l := (lure{w.located.ID, c}); !slices.Contains(w.k.lures, l) {
		w.k.lures = append(w.k.lures, l)
	}
}

func isLeadable(b *engine.Being) bool {
	return b.Placed && !b.IsPlayer && b.Speed > 0 && !b.Is(engine.BFSessile) && b.Mind.Type != "idle_ai"
}

func (m *menu) doubtLeading(b *engine.Being) {
	if m.onlyFine() {
		m.doubt = "scripts watch where " + b.ID + " is, and the search cannot lead it everywhere"
	}
}

// lures adds drawing a monster to each square that scripts compare its own with, and killing it there.
func (m *menu) lures() {
	for _, l := range m.k.lures {
		i := slices.IndexFunc(m.g.Level.Beings, func(b *engine.Being) bool { return b.ID == l.monster && isLeadable(b) && m.region.touches(b.Pos) })
		if i < 0 || !m.onlyFine() {
			continue
		}
		uid := m.g.Level.Beings[i].UID
		goal := grid.At(slices.MinFunc(m.region.squares, func(i, j int) int { return grid.At(i).Distance(l.to) - grid.At(j).Distance(l.to) }))
		m.doubtLeading(m.g.Being(uid))
		m.add(Lead, l.monster, goal, func(a *actor) { a.lead(uid, goal, false) }).thing = uid
		added := m.add(Lead, l.monster, goal, func(a *actor) {
			if a.lead(uid, goal, true) {
				a.kill(uid, fighting{})
			}
		})
		added.how, added.thing = "and kill it there", uid
	}
}

// leads adds walks that may draw a monster to where scripts watch for it.
func (m *menu) leads() {
	if !m.runsInTime() {
		return
	}
	m.whenLooking(seesMonster, func(look seen) {
		for _, uid := range look.monsters[:min(len(look.monsters), 3)] {
			b := m.g.Being(uid)
			if !isLeadable(b) {
				continue
			}
			z := m.sort(m.region.squares, nil, func(c grid.Coord) {
				if c != m.g.Hero().Pos {
					m.standing(b, c, m.tick)
				}
			})
			if z == nil {
				continue
			}
			m.doubtLeading(b)
			for _, part := range z.parts(m.region, func(i int) bool { return z.class[i] != z.class[b.Pos.Index()] }) {
				goal := grid.At(part[0])
				m.add(Lead, b.ID, goal, func(a *actor) { a.lead(uid, goal, false) }).thing = uid
			}
		}
	})
}

// lead fetches a monster, and walks ahead of it to a square and a little beyond, until something happens or, with
// exactly, until it stands there, which it reports.
func (a *actor) lead(uid engine.UID, goal grid.Coord, exactly bool) bool {
	const leash, patience = 3, 300
	b, hero := a.g.Being(uid), a.g.Hero()
	a.waitingIn = a.region()
	before := a.state().key()
	for range patience {
		if b.Gone() || a.ended() || a.state().key() != before || exactly && b.Pos == goal {
			break
		}
		began, beyond := len(a.step.Orders), goal.Add(b.Pos.Toward(goal))
		if !a.waitingIn.holds(beyond) || hero.Pos.Distance(goal) > 1 {
			beyond = goal
		}
		switch distance := hero.Pos.Distance(b.Pos); {
		case distance > 2*leash:
			a.closeIn(b.Pos, true)
		case distance <= leash && a.g.Level.BeingAt(beyond) == nil:
			a.walkUntil([]grid.Coord{beyond}, func() bool { return len(a.step.Orders) > began })
		}
		if len(a.step.Orders) == began {
			a.wait()
		}
	}
	return !b.Gone() && b.Pos == goal
}

// drawOut waits on safe ground for a monster to come off the hazard that would take what it drops.
func (a *actor) drawOut(uid engine.UID) {
	const sight, patience = 7, 80
	b, hero, l := a.g.Being(uid), a.g.Hero(), &a.g.Level
	isHazard := func(c grid.Coord) bool { return c.OnMap() && l.CellAt(c).Is(engine.CFHazard) }
	for tries := 0; tries < sight && !b.Gone() && (hero.Pos.Distance(b.Pos) > sight || !l.EyeContact(hero.Pos, b.Pos)) && a.closeIn(b.Pos, true); {
		tries++
	}
	var inland []grid.Coord
	for _, i := range a.region().squares {
		c := grid.At(i)
		if !slices.ContainsFunc(grid.Around[:], func(step grid.Coord) bool { return isHazard(c.Add(step)) || isHazard(c.Add(step).Add(step)) }) {
			inland = append(inland, c)
		}
	}
	a.walk(inland...)
	for waits := 0; waits < patience && !b.Gone() && (isHazard(b.Pos) || hero.Pos.Distance(b.Pos) > 1) && a.wait(); {
		waits++
	}
}
