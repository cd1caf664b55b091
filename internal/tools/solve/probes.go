package solve

import (
	"slices"

	"drl"
	"drl/engine"
	"drl/engine/grid"
)

// A probe runs hooks that no route depends on, for their errors. It leads to no state, and may act by decree.
type probe struct {
	words string
	play  func(*actor)
	from  *node
}

const (
	// probeStates is as much work as one probe may take.
	probeStates = 60
	longWait    = 3000 // ticks
	// mostWaves is how often a probe kills all that has come.
	mostWaves = 12
)

var errands = []probe{
	{words: "shoot, and reload", play: (*actor).shoot},
	{words: "drop, take and use a pack", play: (*actor).useSupplies},
	{words: "wait for five minutes", play: func(a *actor) { a.pass(longWait) }},
	{words: "clear the level", play: func(a *actor) { a.clear(); a.pass(longWait / 10); a.forceEntry() }},
	{words: "set off a nuke", play: func(a *actor) { a.g.ArmNuke(a.g.Hero(), 1); a.pass(100); a.leave() }},
	{words: "leave", play: (*actor).leave},
	{words: "die", play: func(a *actor) { a.g.Kill(a.g.Hero(), false, engine.Blow{}); a.pass(1) }},
}

// probeAll runs each probe that the search has noted, and the errands at the first state and at the furthest.
func (s *search) probeAll(gr *graph) {
	alive := slices.DeleteFunc(slices.Clone(gr.order[1:]), func(n *node) bool { return n.over })
	if len(alive) > 0 {
		for _, n := range slices.Compact([]*node{alive[0], slices.MaxFunc(alive, func(a, b *node) int { return a.depth - b.depth })}) {
			for _, p := range errands {
				p.from = n
				s.probes = append(s.probes, p)
			}
		}
	}
	s.States, s.Reserve, s.Test, s.r.Trace = probeStates, 0, nil, s.toolsTrace
	for _, p := range s.probes {
		if s.halted == ranAway || s.failure != nil {
			return
		}
		s.goTo(p.from)
		s.halted, s.states, s.work, s.w.steps = "", 0, 0, 0
		a := s.newActor(&move{verb: Probe, how: p.words}, p.from)
		p.play(a)
		s.actor = nil
		for i, fault := range a.faults {
			s.noteMishap(Mishap{Fault: fault, Probed: true, Forced: a.forced && i >= a.unforced}, func() Route { return append(p.from.route(), a.step) })
		}
	}
}

// subjects returns a probe for each kind of item and cell of the author's that is in reach, or with no region
// anywhere, and has not had one.
func (s *search) subjects(r *region) (probes []probe) {
	add := func(id string, c grid.Coord, play func(*actor)) {
		if !s.probed[id] && (r == nil || r.touches(c)) {
			s.probed[id], probes = true, append(probes, probe{words: "try " + id + " in every way", play: play})
		}
	}
	l, hero := &s.g.Level, s.g.Hero()
	for _, it := range slices.Concat(hero.Belongings(), l.Items) {
		if uid, c := it.UID, it.Pos; s.isHooked(it) {
			if !it.Placed {
				c = hero.Pos
			}
			add(it.ID, c, func(a *actor) { a.tryItem(uid) })
		}
	}
	for _, i := range s.site.tracked {
		if c := grid.At(i); s.kind(l.Cells[i]).authors {
			add(l.CellAt(c).ID, c, func(a *actor) { a.tryCell(c) })
		}
	}
	return probes
}

// reach walks to one of some squares or, once entry is forced, puts the player there.
func (a *actor) reach(squares ...grid.Coord) bool {
	free := slices.IndexFunc(squares, func(c grid.Coord) bool { return a.g.Empty(c, engine.NoBlock|engine.NoBeings) })
	if a.forced && free >= 0 && !a.ended() {
		a.g.Relocate(a.g.Hero(), squares[free])
	}
	return a.walk(squares...)
}

func (a *actor) pass(ticks int) {
	for ; ticks > 0 && !a.ended(); ticks -= 10 {
		a.do(drl.Command{Verb: engine.PassTicks, Ticks: min(ticks, 10)})
	}
}

func (a *actor) tryItem(uid engine.UID) {
	it, hero := a.g.Item(uid), a.g.Hero()
	if it != nil && it.Placed && a.reach(it.Pos) && it.Type != engine.Lever {
		a.take(uid)
	}
	switch {
	case it == nil || it.Gone():
	case it.Slot() == engine.NoSlot:
		a.handle(engine.Use, uid)
	case it.Owner == hero.UID:
		if slices.Contains(hero.Equipment[:], it) {
			a.handle(engine.TakeOff, uid)
		}
		a.handle(engine.Wear, uid)
		if a.wait(); hero.Weapon() == it {
			a.shoot()
		}
		a.handle(engine.TakeOff, uid)
	}
}

func (a *actor) tryCell(c grid.Coord) {
	l := &a.g.Level
	a.r.DescribeCell(c)
	if !l.Blocked(c) && a.reach(c) {
		a.wait()
	}
	if l.CellAt(c).Hooks.Has(engine.OnCellAct) && a.reach(a.beside(c)...) {
		a.toward(engine.Act, c)
	}
	if !a.ended() {
		a.g.HurtCell(c, 255+l.CellAt(c).Armor, engine.DamagePlasma)
	}
}

// shoot uses the weapon in each way, on a monster if there is one to walk up to.
func (a *actor) shoot() {
	hero, r := a.g.Hero(), a.region()
	target := func() grid.Coord { return grid.Full.Clamp(hero.Pos.Add(grid.XY(1, 0))) }
	if i := slices.IndexFunc(a.g.Level.Beings, func(b *engine.Being) bool { return !b.IsPlayer && r.holds(b.Pos) }); i >= 0 {
		b := a.g.Level.Beings[i]
		a.goUp(b.UID)
		target = func() grid.Coord { return b.Pos }
	}
	for _, verb := range []engine.Verb{engine.Fire, engine.Reload, engine.FireAlt, engine.ReloadAlt, engine.Fire, engine.Fire} {
		a.do(drl.Command{Verb: verb, Target: target()})
	}
	if hero.Pos.Distance(target()) == 1 {
		a.toward(engine.Strike, target())
	}
}

func (a *actor) useSupplies() {
	inventory := a.g.Hero().Inventory
	if i := slices.IndexFunc(inventory, func(it *engine.Item) bool { return it.ID == "smed" }); i >= 0 {
		uid := inventory[i].UID
		a.handle(engine.Drop, uid)
		a.take(uid)
		a.handle(engine.Use, uid)
	}
}

// clear kills by decree all that is in reach, wave after wave, and tries what that brings.
func (a *actor) clear() {
	for wave, busy := 0, true; busy && wave < mostWaves && !a.ended(); wave++ {
		var r *region
		if busy = false; !a.forced {
			r = a.region()
		}
		for _, b := range slices.Clone(a.g.Level.Beings) {
			if b.IsPlayer || b.Gone() || a.g.Over() || r != nil && (!r.touches(b.Pos) || b.Is(engine.BFInvulnerable)) {
				continue
			}
			blow := engine.Blow{Amount: 1, Attacker: a.g.Hero(), Weapon: a.g.Hero().Weapon()}
			if busy = true; !a.g.Hurt(b, blow) && !b.Gone() {
				b.HP = 0
				a.g.Kill(b, false, blow)
			}
		}
		if a.pass(100); a.ended() {
			return
		}
		for _, p := range a.subjects(r) {
			busy = true
			p.play(a)
		}
	}
}

// forceEntry deals with what has stayed out of reach, so that its hooks run too.
func (a *actor) forceEntry() {
	a.forced, a.unforced = true, len(a.faults)
	a.clear()
	a.leave()
}

func (a *actor) leave() {
	l := &a.g.Level
	if a.hasHook(engine.OnCompletedCheck) && a.game.Setup().Module == "" {
		l.Flags.Set(engine.LFBonus, true) // it is asked of special levels only
	}
	squares := a.region().squares
	if i := slices.IndexFunc(squares, func(i int) bool { return l.CellAt(grid.At(i)).IsExit() }); i >= 0 && a.reach(grid.At(squares[i])) {
		a.do(drl.Command{Verb: engine.Descend})
	} else if a.forced && a.g.Options.OneLevel && !a.ended() {
		a.g.Exit(engine.Destination{Depth: a.g.Player.Depth + 1})
		a.pass(1)
	}
}
