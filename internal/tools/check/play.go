package check

import (
	"cmp"
	"maps"
	"slices"

	"drl/engine"
	"drl/engine/dice"
	"drl/engine/grid"
	"drl/lua"
)

// The limits on one game.
const (
	mostRounds       = 40
	mostInstructions = 5_000_000 // in play; after that it no longer waits, unless it is patient
	longWait         = 3000      // ticks
	patientWaits     = 12        // long waits with nothing new, before a patient player gives up
)

// player plays a level without fighting or walking: it is put on any square
// that a player could get to, and kills by decree.
type player struct {
	*session
	hero  *engine.Being
	dice  dice.Rand
	level string
	depth int
	from  int64 // the instruction count on entry

	reach   accessMap // the best that each square has been so far
	nearest []grid.Coord
	cells   [grid.Squares]engine.CellID // that reach was last worked out for
	visited grid.Mask
	touched [grid.Squares]engine.CellID
	tries   map[engine.UID]int
	met     map[engine.UID]bool

	progress int    // grows whenever something new has been done
	exit     access // of the best exit so far
	ended    bool   // by a script, a boss or stairs
	nuked    bool
}

func (s *session) play() {
	broken := s.builderFailed()
	s.askToGenerate()
	if s.refused || broken {
		return
	}
	p := &player{
		session: s, hero: s.g.Hero(), dice: dice.Derive(s.seed, "check", 0), level: s.g.Level.ID, depth: s.g.Player.Depth,
		from: s.game.Scripts().VM().Instructions(), tries: map[engine.UID]int{}, met: map[engine.UID]bool{}, exit: sealed,
	}
	for i := range p.reach {
		p.reach[i] = sealed
	}
	s.player, s.tickCosts = p, map[lua.Position]*tickCost{}
	s.g.Enter()
	p.look(true)
	p.do(engine.Command{Verb: engine.Ready})
	p.take(s.order.opening)
	for round, waits := 0, 0; p.playing() && s.order.round != nil &&
		(round < mostRounds || s.order.patient && round < 10*mostRounds); round++ {
		before := p.progress
		p.take(s.order.round)
		if p.progress > before {
			continue
		}
		waits++
		if !s.order.patient || waits > patientWaits {
			break
		}
		p.fiddle()
		p.linger()
	}
	if s.order.goal == nil {
		p.take(s.order.ending)
	}
	s.reportSlowTicks()
}

func (s *session) reportSlowTicks() {
	for _, at := range slices.SortedFunc(maps.Keys(s.tickCosts), func(a, b lua.Position) int {
		return cmp.Or(cmp.Compare(a.File, b.File), a.Line-b.Line)
	}) {
		if cost := s.tickCosts[at]; !s.runaway && cost.calls >= 30 && cost.instructions > slowTick*cost.calls {
			s.warn(at, "slow-tick",
				"OnTick takes %d instructions a tick on average, and there are ten ticks to a move; do the work less often, as with level:every",
				cost.instructions/cost.calls)
		}
	}
}

func (p *player) take(steps []func(*player)) {
	for _, step := range steps {
		if p.playing() {
			step(p)
		}
	}
}

func (p *player) onLevel() bool {
	return !p.g.Over() && p.g.Level.ID == p.level && p.g.Player.Depth == p.depth
}

func (p *player) playing() bool {
	return p.onLevel() && !p.runaway && p.checker.ctx.Err() == nil && (p.order.goal == nil || !p.order.goal(p))
}

func (p *player) hasWayOut() bool     { return p.ended || p.exit <= pastWall }
func (p *player) hasEasyWayOut() bool { return p.ended || p.exit == onFoot }

// hasMet reports whether each of the things has been within reach, or has been removed.
func (p *player) hasMet(things []engine.UID) bool {
	return !slices.ContainsFunc(things, func(uid engine.UID) bool {
		return !p.met[uid] && (!p.onLevel() || p.g.Being(uid) != nil || p.g.Item(uid) != nil)
	})
}

func (p *player) canReach(c grid.Coord) bool { return p.reach[c.Index()] <= pastWall }

// do gives a command, and takes in what has come of it.
func (p *player) do(cmd engine.Command) {
	if !p.onLevel() || p.runaway {
		return
	}
	was := p.hero.Pos
	p.g.Do(cmd)
	p.notice(was)
}

func (p *player) notice(was grid.Coord) {
	if p.onLevel() && !p.g.Playing {
		p.g.Do(engine.Command{Verb: engine.PassTicks, Ticks: 1})
	}
	if !p.onLevel() {
		p.ended = p.ended || p.g.Outcome != engine.Died && !p.forced
		return
	}
	p.ended = p.ended || !p.nuked && p.g.Level.Flags.Has(engine.LFNuked)
	if carried := p.reach[p.hero.Pos.Index()] > p.reach[was.Index()] && p.hero.Pos.Distance(was) > 1; carried ||
		p.cells != p.g.Level.Cells {
		p.look(carried)
	}
	for _, b := range p.g.Level.Beings {
		if p.order.goal != nil && p.canReach(b.Pos) {
			p.met[b.UID] = true
		}
	}
}

// look widens what is within reach; from the player's square too, if a script has put it there.
func (p *player) look(fromHere bool) {
	ground := terrain(p.g)
	var starts []grid.Coord
	if fromHere {
		starts = append(starts, p.hero.Pos)
	}
	for _, c := range p.nearest {
		if p.reach[c.Index()] == onFoot && ground[c.Index()] == onFoot {
			starts = append(starts, c)
		}
	}
	now, nearest := spread(&ground, starts...)
	for _, c := range nearest {
		i := c.Index()
		if p.reach[i] == sealed {
			p.nearest = append(p.nearest, c)
			p.progress++
		}
		p.reach[i] = min(p.reach[i], now[i])
		if p.g.Level.CellAt(c).IsExit() {
			p.exit = min(p.exit, p.reach[i])
		}
	}
	for _, it := range p.g.Level.Items {
		p.met[it.UID] = p.met[it.UID] || p.canReach(it.Pos)
	}
	p.cells = p.g.Level.Cells
}

// goTo puts the player on a square, and reports whether it stands there.
func (p *player) goTo(c grid.Coord) bool {
	p.do(engine.Command{Verb: engine.Ready})
	if !p.playing() || p.g.Level.Blocked(c) {
		return false
	}
	if b := p.g.Level.BeingAt(c); b != nil && b != p.hero {
		return false
	}
	p.g.Relocate(p.hero, c)
	return true
}

// goBeside puts the player next to a square.
func (p *player) goBeside(c grid.Coord) bool {
	return slices.ContainsFunc(grid.Around[:], func(step grid.Coord) bool {
		beside := c.Add(step)
		return p.g.Empty(beside, engine.NoBlock|engine.NoTele) && p.canReach(beside) && p.goTo(beside)
	})
}

func (p *player) tired() bool {
	const patience = 12
	spent := p.game.Scripts().VM().Instructions() - p.from
	return spent > mostInstructions && (!p.order.patient || spent > patience*mostInstructions)
}

// wait lets ticks pass, fewer in a crowd. It stops when new monsters come if it is to deal with them.
func (p *player) wait(ticks int) {
	const stride, crowd = 10, 4
	placed := p.g.Kills.Placed
	for ticks > 0 && p.playing() && !p.tired() && (!p.order.patient || p.g.Kills.Placed == placed) {
		p.do(engine.Command{Verb: engine.PassTicks, Ticks: stride})
		ticks -= stride
		if !p.order.patient {
			ticks -= stride * (len(p.g.Level.Beings) / crowd)
		}
	}
}

func (p *player) pause()  { p.wait(100) }
func (p *player) linger() { p.wait(longWait) }
