package solve

import (
	"slices"

	"drl/engine"
	"drl/engine/grid"
)

// How long the level must have done nothing, in ticks, for the search to take it that it never will.
const (
	quietTicks    = 20
	monstersTicks = 100  // at the usual speed
	chanceTicks   = 1000 // where scripts roll dice meanwhile
)

// isAlive reports whether anything may happen without the player.
func (s *search) isAlive() bool {
	return s.runsInTime() || s.g.Player.NukeTime > 0 || s.isPlainlyTimed() || s.hasTimedPerks() ||
		slices.ContainsFunc(s.g.Level.Beings, s.isScripted)
}

func (s *search) isPlainlyTimed() bool { return s.logic(false).nearing != 0 }

// patience returns how long nothing must happen.
func (a *actor) patience() int {
	ticks := quietTicks
	for _, timer := range a.g.Level.Timers.Queue {
		ticks = max(ticks, timer.Every+1)
	}
	for _, v := range a.k.clocks() {
		ticks = max(ticks, max(v.modulus, 1)*v.period+1)
	}
	for _, b := range a.g.Level.Beings {
		if a.isScripted(b) {
			ticks = max(ticks, monstersTicks, monstersTicks*100/max(b.Speed, 10))
		}
	}
	if a.w.roles&rolls != 0 && a.w.rolledInTime {
		ticks = max(ticks, chanceTicks)
	}
	return ticks
}

func (k *knowledge) clocks() []*variable {
	clocks := []*variable{k.time}
	for _, v := range k.variables {
		if v.clock {
			clocks = append(clocks, v)
		}
	}
	return clocks
}

// state digests what a wait is for: all but which of the player's squares it is.
func (a *actor) state() *digest {
	d := a.logic(false)
	d.things(a.waitingIn)
	return d
}

// await waits for the next thing that the level does by itself, or with forMap for the next that changes the map.
func (a *actor) await(forMap bool) {
	g := a.g
	a.waitingIn = a.region()
	a.k.forgetSteps()
	due := 0
	for _, timer := range g.Level.Timers.Queue {
		due = max(due, timer.Due)
	}
	before, cells, at, version, quietSince := a.state(), g.Level.Cells, g.Hero().Pos, a.k.version, g.Time
	var trodden grid.Mask
	for nearing := before.nearing; a.wait(); {
		a.findClocks()
		now := a.state()
		switch {
		case g.Hero().Pos.Distance(at) > 2 && a.w.lastLine.Line > 0, cells != g.Level.Cells && a.hasTrackedChange(&cells):
			return
		case a.k.version != version: // the key before cannot be compared with the key now
			a.retry = true
			return
		case now.key() != before.key() && !forMap:
			a.tryClocks()
			return
		case now.key() != before.key(), now.nearing != nearing, g.Player.NukeTime > 0, g.Level.Ticks <= due:
			if forMap && g.Time-a.time > chanceTicks {
				return
			}
			before, nearing, quietSince = now, now.nearing, g.Time
		case a.isOnItsWay(&trodden) && g.Time-a.time < chanceTicks:
			quietSince = g.Time
		case g.Time-quietSince >= a.patience():
			return
		}
	}
}

// isOnItsWay reports whether a monster that only its script moves has come to a square that is new.
func (a *actor) isOnItsWay(trodden *grid.Mask) (moved bool) {
	for _, b := range a.g.Level.Beings {
		if b.Mind.Type == "" && a.isScripted(b) {
			moved, trodden[b.Pos.Index()] = moved || !trodden[b.Pos.Index()], true
		}
	}
	return moved
}

func (a *actor) hasTrackedChange(before *[grid.Squares]engine.CellID) bool {
	return slices.ContainsFunc(a.site.tracked, func(i int) bool { return a.look(before[i]) != a.look(a.g.Level.Cells[i]) })
}

// findClocks takes a variable for a clock once it has stepped twice in a wait.
func (a *actor) findClocks() {
	for _, v := range a.k.variables {
		if v.steps >= 2 && !v.clock && (v.period < 10 || !a.w.changed) {
			learn(a.k, &v.clock, true)
			v.exact = false // it is learnt again, by the rules for clocks
		}
	}
}

// tryClocks waits on, once for each variable whose step was all that happened, to see if it steps again.
func (a *actor) tryClocks() {
	for _, v := range a.k.variables {
		if v.steps == 1 && !v.clock && !v.tried && !a.w.changed {
			v.tried, a.retry = true, true
		}
	}
	for end := a.g.Time + 300; a.retry && a.g.Time < end && !a.w.changed && a.wait(); {
		a.findClocks()
	}
}

// refuges returns a square of each part that a region falls into on the map as it is now, the player's own aside,
// and for the fine search one before each way that has opened.
func (s *search) refuges(r *region, fine bool) (squares []grid.Coord) {
	open, done := s.walkable(), s.region().has
	var opened, beside grid.Mask
	for i := range opened {
		opened[i] = open[i] && !r.has[i]
	}
	for _, i := range r.squares {
		switch {
		case done[i]:
			// A way that opens may soon shut again.
			if fine && len(squares) < 6 && slices.ContainsFunc(neighbours[i][:], func(j int16) bool { return open[j] && !r.has[j] && !beside[j] }) {
				squares = append(squares, grid.At(i))
				for _, j := range flood(&opened, grid.At(i)) {
					beside[j] = true
				}
			}
		case open[i]:
			squares = append(squares, grid.At(i))
			for _, j := range flood(&open, grid.At(i)) {
				done[j] = true
			}
		case fine && len(squares) < 4: // a gate may not shut on the player
			squares = append(squares, grid.At(i))
		}
	}
	return squares
}
