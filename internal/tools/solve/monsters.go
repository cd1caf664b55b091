package solve

import (
	"slices"

	"drl/engine"
	"drl/engine/grid"
)

// monsters adds the deaths of the monsters in reach: of one and of all of each troop, and of all.
func (m *menu) monsters() {
	hero, d, plain := m.g.Hero(), m.digest(false), m.killsMatter()
	var troops []troop
	members := map[troop][]*engine.Being{}
	for _, b := range m.g.Level.Beings {
		if b.IsPlayer {
			continue
		}
		if t := d.troopOf(b); (plain || t.id != "") && (m.region.touches(b.Pos) || len(m.firingSquares(m.region, b.Pos)) > 0) {
			if members[t] == nil {
				troops = append(troops, t)
			}
			members[t] = append(members[t], b)
		}
	}
	manners := []fighting{{}}
	if m.hasHook(engine.OnFire, engine.OnFired) && hero.Weapon().IsGun() {
		manners = append(manners, fighting{byHand: true})
	}
	for _, how := range manners {
		if plain && len(troops) > 0 {
			m.add(Kill, "", hero.Pos, func(a *actor) { a.killAll(func(*engine.Being) bool { return true }, how) }).how = how.words(m.g)
		}
	}
	for _, t := range troops {
		nearest := slices.MinFunc(members[t], func(a, b *engine.Being) int { return m.distance(a.Pos) - m.distance(b.Pos) })
		if len(members[t]) > 1 && len(troops) > 1 {
			fits := func(b *engine.Being) bool { return d.troopOf(b) == t }
			m.add(Kill, nearest.ID, nearest.Pos, func(a *actor) { a.killAll(fits, fighting{}) }).how = "and all like it"
		}
		m.fights(nearest, t, manners)
		if m.isScripted(nearest) {
			m.approach(nearest)
		}
	}
	m.leads()
}

func (f fighting) words(g *engine.Game) string {
	switch {
	case f.byHand:
		return "by hand"
	case f.afar:
		return "from afar"
	case f.weapon != 0:
		return "with " + g.Item(f.weapon).ID
	}
	return ""
}

func (m *menu) fights(b *engine.Being, t troop, manners []fighting) {
	if b.Is(engine.BFInvulnerable) {
		return
	}
	carries := slices.ContainsFunc(b.Belongings(), func(it *engine.Item) bool { return m.matters(it, false) })
	if t.id != "" && (carries || b.Hooks.Has(engine.OnDie) || b.Hooks.Has(engine.OnDieCheck) || m.hasHook(engine.OnDie, engine.OnDieCheck)) {
		manners = append(slices.Clone(manners), fighting{afar: true})
		for _, it := range slices.Concat(m.g.Hero().Belongings(), m.g.Level.Items) {
			if it == m.g.Hero().Weapon() || !it.IsGun() && !it.IsMelee() || !m.matters(it, false) && !tearsApart(it, b) {
				continue
			}
			if m.k.name(it.ID); !it.Placed {
				manners = append(manners, fighting{weapon: it.UID})
			}
		}
	}
	uid := b.UID
	for _, how := range manners {
		added := m.add(Kill, b.ID, b.Pos, func(a *actor) { a.tempt(); a.kill(uid, how) })
		added.how, added.thing = how.words(m.g), uid
	}
}

// tearsApart reports whether a weapon may well leave nothing of a monster, nor of what it carries.
func tearsApart(weapon *engine.Item, b *engine.Being) bool {
	return engine.Overkills(highest(weapon)*3/4-b.Armor, b.HPMax, weapon.DamageType)
}

// approach adds going up to a monster, whose script may have something to say, and hitting it once.
func (m *menu) approach(b *engine.Being) {
	uid := b.UID
	m.add(Talk, b.ID, b.Pos, func(a *actor) { a.goUp(uid); a.wait(); a.wait() }).thing = uid
	if b.Hooks.Has(engine.OnAttacked) || !b.Mind.Stock {
		added := m.add(Talk, b.ID, b.Pos, func(a *actor) {
			b := a.goUp(uid)
			for tries, hp := 0, b.HP; tries < 8 && !b.Gone() && b.HP == hp && a.strike(b.Pos, fighting{byHand: true}); {
				tries++
			}
		})
		added.how, added.thing = "and hit it", uid
	}
}

func (a *actor) goUp(uid engine.UID) *engine.Being {
	b := a.g.Being(uid)
	for tries := 0; tries < 20 && !b.Gone() && a.g.Hero().Pos.Distance(b.Pos) > 1 && a.closeIn(b.Pos, true); {
		tries++
	}
	return b
}

// leads adds walks that may draw a monster to where scripts watch for it.
func (m *menu) leads() {
	if !m.runsInTime() {
		return
	}
	m.whenLooking(seesMonster, func(look seen) {
		for _, uid := range look.monsters[:min(len(look.monsters), 3)] {
			b := m.g.Being(uid)
			if !b.Placed || b.Speed == 0 || b.Is(engine.BFSessile) {
				continue
			}
			z := m.sort(m.region.squares, func(c grid.Coord) {
				if c != m.g.Hero().Pos {
					m.standing(b, c, m.tick)
				}
			})
			if z == nil {
				continue
			}
			m.doubt = "scripts watch where " + b.ID + " is, and the search cannot lead it everywhere"
			for _, part := range z.parts(m.region, func(i int) bool { return z.class[i] != z.class[b.Pos.Index()] }) {
				goal := grid.At(part[0])
				m.add(Lead, b.ID, goal, func(a *actor) { a.lead(uid, goal) }).thing = uid
			}
		}
	})
}

// lead fetches a monster, and walks ahead of it to a square and a little beyond, until something happens.
func (a *actor) lead(uid engine.UID, goal grid.Coord) {
	const leash, patience = 3, 300
	b, hero := a.g.Being(uid), a.g.Hero()
	a.waitingIn = a.region()
	before := a.state().key()
	for range patience {
		if b.Gone() || a.ended() || a.state().key() != before {
			return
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
}
