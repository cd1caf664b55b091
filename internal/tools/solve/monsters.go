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
	if plain = plain && slices.ContainsFunc(troops, func(t troop) bool { return members[t][0].Hostile() }); hero.Weapon().IsGun() && (m.hasHook(engine.OnFire, engine.OnFired) || m.k.readsKills && m.onlyFine()) {
		manners = append(manners, fighting{byHand: true})
	}
	if len(troops) > 0 && hero.Weapon().IsGun() && m.onlyFine() {
		manners = append(manners, fighting{afar: true})
	}
	for _, how := range manners {
		if plain && (len(troops) > 1 || len(members[troops[0]]) > 1 || m.hasHook(engine.OnKill, engine.OnDie) || m.has(&members[troops[0]][0].Thing, engine.OnDie)) {
			m.add(Kill, "", hero.Pos, func(a *actor) { a.killAll((*engine.Being).Hostile, how) }).how = how.words(m.g)
		}
	}
	for _, t := range troops {
		nearest := slices.MinFunc(members[t], func(a, b *engine.Being) int { return m.distance(a.Pos) - m.distance(b.Pos) })
		if len(members[t]) > 1 && len(troops) > 1 {
			fits := func(b *engine.Being) bool { return d.troopOf(b) == t }
			m.add(Kill, nearest.ID, nearest.Pos, func(a *actor) { a.killAll(fits, fighting{}) }).how = AndAll
		}
		m.talks(members[t])
		m.fights(nearest, t, manners)
		if m.isScripted(nearest) {
			m.approach(nearest)
		}
	}
	m.leads()
	m.lures()
}

func (f fighting) words(g *engine.Game) string {
	switch {
	case f.byHand:
		return ByHand
	case f.afar:
		return "from afar"
	case f.weapon != 0:
		return WithItem + g.Item(f.weapon).ID
	}
	return ""
}

func (m *menu) fights(b *engine.Being, t troop, manners []fighting) {
	if b.Is(engine.BFInvulnerable) {
		return
	}
	uid, fine := b.UID, m.fine
	carries := slices.ContainsFunc(b.Belongings(), func(it *engine.Item) bool { return m.matters(it, false) })
	if t.id != "" && (carries || m.has(&b.Thing, engine.OnDie, engine.OnDieCheck) || m.hasHook(engine.OnDie, engine.OnDieCheck)) {
		for _, how := range []fighting{{afar: true}, {byHand: true}} {
			if gun := m.g.Hero().Weapon(); !slices.Contains(manners, how) && gun.IsGun() && (how.afar || m.matters(gun, false) || m.onlyFine()) {
				manners = append(slices.Clip(manners), how)
			}
		}
		if isLeadable(b) && slices.ContainsFunc(m.region.squares, func(i int) bool { return m.g.Level.CellAt(grid.At(i)).Is(engine.CFHazard) }) {
			added := m.add(Kill, b.ID, b.Pos, func(a *actor) { a.drawOut(uid); a.kill(uid, fighting{}) })
			added.how, added.thing = "once it has come onto safe ground", uid
		}
		for _, it := range slices.Concat(m.g.Hero().Belongings(), m.g.Level.Items) {
			if it == m.g.Hero().Weapon() || !it.IsGun() && !it.IsMelee() || !m.matters(it, false) && !tearsApart(it, b) {
				continue
			}
			if m.k.name(it.ID); !it.Placed {
				manners = append(slices.Clip(manners), fighting{weapon: it.UID})
			}
		}
	}
	for _, how := range manners {
		added := m.add(Kill, b.ID, b.Pos, func(a *actor) {
			if !a.kill(uid, how) && fine && !a.ended() && a.hasEscaped(uid) {
				a.doubt = "the player could not kill " + a.move.what + " before it got away"
			}
		})
		added.how, added.thing, added.chancy = how.words(m.g), uid, how.weapon != 0
	}
	if cuts := m.k.hpOf(b).cuts; len(cuts) > 0 && float64(b.HP) >= cuts[0] && m.onlyFine() {
		for _, byHand := range []bool{false, true} {
			added := m.add(Kill, b.ID, b.Pos, func(a *actor) { a.wound(uid, byHand) })
			added.how, added.thing = "only so far that it is wounded", uid
		}
	}
}

// hasEscaped reports whether a monster has gone out of reach by itself, which other tactics might prevent.
func (a *actor) hasEscaped(uid engine.UID) bool {
	b := a.g.Being(uid)
	return b != nil && b.Placed && !a.w.changed && !a.region().touches(b.Pos) && b.Pos != a.move.at
}

// tearsApart reports whether a weapon may well leave nothing of a monster, nor of what it carries.
func tearsApart(weapon *engine.Item, b *engine.Being) bool {
	return engine.Overkills(highest(weapon)*3/4-b.Armor, b.HPMax, weapon.DamageType)
}

// talks adds a bump of those that talk. They may answer by where they stand, so several that are alike are tried.
func (m *menu) talks(alike []*engine.Being) {
	const most = 8
	for _, b := range alike[:min(len(alike), most)] {
		if uid := b.UID; b.Talks() && m.region.touches(b.Pos) {
			added := m.add(Talk, b.ID, b.Pos, func(a *actor) {
				a.walkOnce(func() { a.goUp(uid) })
				if b := a.g.Being(uid); b == nil || b.Gone() {
					return
				} else if a.g.Hero().Pos.Distance(b.Pos) == 1 {
					a.toward(engine.Move, b.Pos)
				} else if !a.ended() && !isPosted(b) {
					a.doubt = "the player could not catch up with " + b.ID
				}
			})
			added.how, added.thing = Talking, uid
		}
	}
}

// approach adds going up to a monster, whose script may have something to say, and hitting it once.
func (m *menu) approach(b *engine.Being) {
	uid := b.UID
	m.add(Talk, b.ID, b.Pos, func(a *actor) { a.goUp(uid); a.wait(); a.wait() }).thing = uid
	if m.has(&b.Thing, engine.OnAttacked) || !b.Mind.Stock {
		added := m.add(Talk, b.ID, b.Pos, func(a *actor) {
			b := a.goUp(uid)
			for tries, hp := 0, b.HP; tries < 8 && !b.Gone() && b.HP == hp && len(a.asked) == 0 && a.strike(b.Pos, fighting{byHand: true}); {
				tries++
			}
		})
		added.how, added.thing = "and hit it", uid
	}
}

func (a *actor) goUp(uid engine.UID) *engine.Being {
	b := a.g.Being(uid)
	if isPosted(b) {
		a.walk(a.beside(b.Pos)...)
	}
	for tries := 0; tries < 20 && !b.Gone() && a.g.Hero().Pos.Distance(b.Pos) > 1 && a.closeIn(b.Pos, true); {
		tries++
	}
	return b
}
