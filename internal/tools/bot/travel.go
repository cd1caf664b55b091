package bot

import (
	"slices"

	"drl"
	"drl/engine"
	"drl/engine/grid"
)

// errand is what a route is for.
type errand int

const (
	exploring errand = iota
	fetching
	hunting
	leaving
	escaping
	probing
)

// daring is what a route may cross.
type daring int

const (
	guided   daring = iota - 1 // hazards too, and what it shuns if need be, but it moves and breaks nothing
	careful                    // only safe squares that it has seen
	bold                       // hazards and barrels too
	reckless                   // anything on the map that can be walked on or shot away
)

func (f *fighter) caution() daring {
	switch {
	case f.rounds > 0:
		return reckless
	case f.invulnerable():
		return bold
	}
	return careful
}

const (
	mostBumps  = 40
	hazardWay  = 40
	shunnedWay = 120
)

// weight is what entering a square costs a route; 0 bars it.
func (f *fighter) weight(c grid.Coord, dare daring) uint8 {
	l, i := &f.g.Level, c.Index()
	cell := l.CellAt(c)
	switch {
	case !f.seen[i] && dare < reckless, (cell.Is(engine.CFBlockMove) || l.BeingAt(c).StandsGround()) && f.tries[i] >= mostBumps:
		return 0
	case f.routed && cell.Is(engine.CFBlockMove) && (f.cast[cell.ID] || !cell.Is(engine.CFOpenable)), f.shunned[i] && dare != guided:
		return 0
	case cell.Is(engine.CFOpenable):
		return 2
	case cell.Is(engine.CFBlockMove):
		if dare == reckless && f.breaker(c) != nil || dare >= bold && cell.Is(engine.CFPushable) && cell.Is(engine.CFFragile) {
			return 60
		}
		return 0
	case f.harms(c) && dare == careful:
		return 0
	case f.harms(c):
		return hazardWay
	}
	if it := l.ItemAt(c); it != nil && it.Type == engine.Teleporter {
		if dare < reckless {
			return 0
		}
		return 200
	}
	if b := l.BeingAt(c); b != nil && b.Friendly() && b.StandsGround() {
		return 250
	} else if b != nil && !b.IsPlayer && !b.GivesWay() && !f.worthFighting(b) {
		return 30
	}
	if f.shunned[i] {
		return shunnedWay
	}
	return 1
}

// breaker returns a weapon of the player's that harms the cell at c, or nil.
func (f *fighter) breaker(c grid.Coord) *engine.Item {
	cell := f.g.Level.CellAt(c)
	if cell.Armor == 0 || f.g.Level.Lit(c, engine.Permanent) {
		return nil
	}
	breaks := func(it *engine.Item) bool {
		return it.IsGun() && f.supplied(it) && (it.BlastRadius == 0 || f.invulnerable()) &&
			it.Damage.Count*it.Damage.Sides+it.Damage.Bonus > cell.Armor+1 &&
			(cell.Is(engine.CFFragile) || it.DamageType >= engine.DamageAcid && it.DamageType <= engine.DamageSPlasma)
	}
	if breaks(f.hero.Weapon()) {
		return f.hero.Weapon()
	}
	for _, it := range f.hero.Inventory {
		if breaks(it) && !f.spurns(it) {
			return it
		}
	}
	return nil
}

func (f *fighter) squares(fit func(grid.Coord) bool) (list []grid.Coord) {
	for c := range grid.Full.Coords() {
		if fit(c) {
			list = append(list, c)
		}
	}
	return list
}

// survey begins to measure the ways from the player; the field goes as far as it is asked.
func (f *fighter) survey(dare daring) {
	var weights [grid.Squares]uint8
	l := &f.g.Level
	// Most squares are bare floor, bare wall or unseen, and need no closer look.
	for i, id := range &l.Cells {
		if !f.seen[i] && dare < reckless {
			continue
		}
		switch cell := &f.g.Catalog.Cells[id]; {
		case cell.Is(engine.CFOpenable) || cell.Is(engine.CFPushable) || cell.Is(engine.CFHazard) || f.doomed[i] || f.shunned[i] || dare == reckless:
			weights[i] = f.weight(grid.At(i), dare)
		case !cell.Is(engine.CFBlockMove):
			weights[i] = 1
		}
	}
	for _, b := range l.Beings {
		weights[b.Pos.Index()] = f.weight(b.Pos, dare)
	}
	for _, it := range l.Items {
		weights[it.Pos.Index()] = f.weight(it.Pos, dare)
	}
	f.field.Begin(&weights, f.hero.Pos)
	f.dared = dare
}

// plan sets out for the nearest of the goals, and reports whether there is a way.
func (f *fighter) plan(why errand, dare daring, goals ...grid.Coord) bool {
	if len(goals) > 0 {
		f.survey(dare)
	}
	return f.setOut(why, goals)
}

// setOut is plan on the survey that has just been made.
func (f *fighter) setOut(why errand, goals []grid.Coord) bool {
	cost := f.field.Known
	at, best := f.hero.Pos, uint16(grid.Unreachable)
	for _, c := range goals {
		if c != f.hero.Pos && f.field.Reach(c) < best {
			at, best = c, cost(c)
		}
	}
	// The way is traced back from the goal, so the next step comes last.
	f.errand, f.route = why, f.route[:0]
	for at != f.hero.Pos && len(f.route) < grid.Squares {
		f.route = append(f.route, at)
		from := at
		for _, step := range grid.Around {
			if c := from.Add(step); c.OnMap() && cost(c) < cost(at) {
				at = c
			}
		}
		if at == from {
			f.route = nil
			break
		}
	}
	return len(f.route) > 0
}

// follow takes the route's next step, or deals with what is in its way.
func (f *fighter) follow() (drl.Command, bool) {
	if last := len(f.route) - 1; last >= 0 && f.route[last] == f.hero.Pos {
		f.route = f.route[:last]
	}
	if len(f.route) == 0 || f.route[len(f.route)-1].Distance(f.hero.Pos) != 1 {
		f.route = nil
		return nothing()
	}
	next := f.route[len(f.route)-1]
	cell, step := f.g.Level.CellAt(next), drl.Command{Verb: engine.Move, Dir: next.Sub(f.hero.Pos)}
	if b := f.g.Level.BeingAt(next); b != nil && b.Friendly() {
		if step.Verb = engine.Pass; !b.GivesWay() { // it talks, and may then stand aside
			f.route = nil
			f.tries[next.Index()]++
		}
		return step, true
	} else if b != nil {
		f.press(b)
		f.route = nil
		if cmd, found := f.attack(b); found {
			return cmd, true
		}
		return step, true
	}
	if f.harms(next) && !f.harms(f.hero.Pos) && f.dared == careful {
		f.route = nil // it has flooded since
		return wait, true
	}
	if !cell.Is(engine.CFBlockMove) {
		return step, true
	}
	tries := &f.tries[next.Index()]
	*tries++
	if *tries >= mostBumps {
		f.route = nil
	}
	gun := f.breaker(next)
	switch {
	case cell.Is(engine.CFOpenable) && (*tries < 10 || gun == nil), cell.Is(engine.CFPushable) && (*tries < 3 || gun == nil):
		return step, true
	case gun == nil:
		*tries, f.route = mostBumps, nil
		return wait, true
	case gun != f.hero.Weapon():
		return f.wield(gun)
	case !gun.Loaded() || gun.Is(engine.IFChamberEmpty):
		return drl.Command{Verb: engine.Reload}, true
	}
	return drl.Command{Verb: engine.Fire, Target: next}, true
}

func (f *fighter) frontier(c grid.Coord) bool {
	if !f.seen[c.Index()] || f.trodden[c.Index()] {
		return false
	}
	for _, step := range grid.Around {
		if beside := c.Add(step); grid.Inner.Contains(beside) && !f.seen[beside.Index()] {
			return true
		}
	}
	return false
}

// stale reports whether the route's goal has lost its point.
func (f *fighter) stale() bool {
	goal := f.route[0]
	switch f.errand {
	case exploring:
		return !f.frontier(goal) && len(f.route)%4 == 0
	case fetching:
		return f.g.Level.ItemAt(goal) == nil
	case hunting:
		return len(f.route)%4 == 0
	}
	return false
}

func (f *fighter) travel() (drl.Command, bool) {
	if len(f.route) > 0 && !f.stale() {
		if cmd, going := f.follow(); going {
			return cmd, true
		}
	}
	if f.errand != leaving && !f.hurried() && f.rounds == 0 {
		f.survey(f.caution())
		if f.setOut(fetching, f.loot()) || f.setOut(exploring, f.nearestFrontier()) ||
			f.g.Level.Flags.Has(engine.LFScript) && f.setOut(hunting, f.monsters()) {
			return f.follow()
		}
	}
	if cmd, found := f.leave(); found {
		return cmd, true
	}
	f.errand = probing
	if f.hurried() && f.plan(exploring, bold, f.frontiers()...) {
		return f.follow()
	}
	return f.desperate()
}

func (f *fighter) nearestFrontier() []grid.Coord {
	if c, found := f.field.Nearest(f.frontier); found {
		return []grid.Coord{c}
	}
	return nil
}

// frontiers lists those that the latest survey can reach.
func (f *fighter) frontiers() []grid.Coord {
	f.field.Finish()
	return f.squares(func(c grid.Coord) bool { return f.field.Cost[c.Index()] != grid.Unreachable && f.frontier(c) })
}

func (f *fighter) loot() (list []grid.Coord) {
	for _, it := range f.g.Level.Items {
		if (f.seen[it.Pos.Index()] || f.rounds > 0) && f.wants(it) {
			list = append(list, it.Pos)
		}
	}
	return list
}

func (f *fighter) monsters() (list []grid.Coord) {
	for _, b := range f.g.Level.Beings {
		if f.worthFighting(b) {
			list = append(list, b.Pos)
		}
	}
	return list
}

// leave goes for the stairs, the least used first.
func (f *fighter) leave() (drl.Command, bool) {
	l := &f.g.Level
	exits := f.squares(func(c grid.Coord) bool {
		return l.CellAt(c).IsExit() && f.tries[c.Index()] < 2 && (f.seen[c.Index()] || f.rounds > 0)
	})
	if f.keepsLevels() {
		wanted := slices.DeleteFunc(slices.Clone(exits), func(c grid.Coord) bool { return l.CellAt(c).ID != f.wantedExit })
		if cmd, found := f.leaveBy(wanted); found {
			return cmd, true
		}
	}
	for _, group := range f.leastPassed(exits) {
		if cmd, found := f.leaveBy(group); found {
			return cmd, true
		}
	}
	return nothing()
}

// leaveBy takes special stairs first, and a safe way before a harmful one.
func (f *fighter) leaveBy(exits []grid.Coord) (drl.Command, bool) {
	l := &f.g.Level
	var special []grid.Coord
	for _, c := range exits {
		if l.CellAt(c).ID == "rstairs" && !f.hurried() {
			special = append(special, c)
		}
	}
	for dare := careful; dare <= max(f.caution(), bold); dare++ {
		for _, goals := range [][]grid.Coord{special, exits} {
			for _, c := range goals {
				if c == f.hero.Pos {
					f.tries[c.Index()]++
					f.taking = f.passageAt(c)
					return drl.Command{Verb: engine.Descend}, true
				}
			}
			if f.plan(leaving, dare, goals...) {
				return f.follow()
			}
		}
	}
	return nothing()
}
