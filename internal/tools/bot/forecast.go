package bot

import (
	"drl"
	"drl/engine"
	"drl/engine/grid"
	"drl/internal/tools/solve"
)

// A forecast is what a level that runs by a clock is about to do, as one who has played it before would know.
type forecast struct {
	made     int         // a tick
	hazards  []grid.Mask // after each stride; nil if they stay as they are
	passable grid.Mask   // harmless at some time
	calm     bool        // there is no monster, and none comes, and the map stays as it is
	urgent   bool        // the step's item or its way will be lost
}

// The forecast's measures, in ticks.
const (
	stride  = 5
	horizon = 700
	renewal = 300
	warning = 25 // how long before it turns harmful a square is left
)

func (s *solver) isTimed() bool {
	return len(s.g.Level.Timers.Queue) > 0 || s.g.HasHook(engine.OwnerLevel, engine.OnTick) || s.g.HasHook(engine.OwnerModule, engine.OnTick) ||
		s.g.Level.Perks.Len() > 0
}

func (s *solver) hazardsNow() (mask grid.Mask) {
	for i, id := range &s.g.Level.Cells {
		mask[i] = s.g.Catalog.Cells[id].Is(engine.CFHazard)
	}
	return mask
}

// foresee keeps the forecast fresh, and marks the squares that are about to turn harmful.
func (s *solver) foresee() {
	if s.doomed = (grid.Mask{}); !s.isTimed() {
		s.forecast = nil
		return
	}
	// A lost life turns the clock back.
	if s.forecast == nil || s.g.Time < s.forecast.made || s.g.Time >= s.forecast.made+renewal {
		s.forecast = s.predict(s.steps[0])
	}
	for ticks := 0; ticks <= warning && s.forecast.hazards != nil; ticks += stride {
		for i, harms := range s.hazardsIn(ticks) {
			s.doomed[i] = s.doomed[i] || harms
		}
	}
}

func (s *solver) predict(step solve.Step) *forecast {
	f := &forecast{made: s.g.Time, calm: true}
	cells, first, changes := s.g.Level.Cells, s.hazardsNow(), false
	hazards, goal := first, deed(step).From
	hasGoal := step.Move != solve.Kill && step.Move != solve.Wait && step.Move != solve.Escort && s.canReach(goal)
	err := solve.Foresee(s.ctx, s.game, stride, func() bool {
		if cells != s.g.Level.Cells {
			cells, hazards, f.calm = s.g.Level.Cells, s.hazardsNow(), false
			changes = changes || hazards != first
			f.urgent = f.urgent || hasGoal && (hazards[goal.Index()] && !first[goal.Index()] || !s.canReach(goal))
		}
		f.hazards, f.calm = append(f.hazards, hazards), f.calm && s.g.EnemiesLeft() == 0
		return s.g.Time < f.made+horizon
	})
	s.hero = s.g.Hero() // a rewind makes new beings
	if err != nil || !changes || s.invulnerable() {
		f.hazards = nil
	}
	for i := range f.passable {
		for at := 0; at < len(f.hazards) && !f.passable[i]; at++ {
			f.passable[i] = !f.hazards[at][i]
		}
	}
	return f
}

func (s *solver) canReach(c grid.Coord) bool {
	s.survey(guided)
	return s.field.Reach(c) != grid.Unreachable
}

func (s *solver) isUrgent() bool { return s.forecast != nil && s.forecast.urgent }

func (s *solver) hazardsMove() bool { return s.forecast != nil && s.forecast.hazards != nil }

func (s *solver) hazardsIn(ticks int) *grid.Mask {
	f := s.forecast
	return &f.hazards[min((s.g.Time+ticks-f.made)/stride, len(f.hazards)-1)]
}

// weave returns the next square on the way to some goals that times its steps to the hazards. It may be the player's own.
func (s *solver) weave(goals []grid.Coord) (grid.Coord, bool) {
	const moves, never = 24, 1 << 20
	var weights [grid.Squares]uint8
	for c := range grid.Full.Coords() {
		i := c.Index()
		if weights[i] = s.weight(c, guided); weights[i] == hazardWay &&
			s.forecast.passable[i] {
			weights[i] = 1
		}
	}
	s.field.Fill(&weights, goals...)
	here, pace := s.hero.Pos, max(s.g.MoveCost(s.hero)/max(s.hero.Speed, 1), 1)
	if s.field.Cost[here.Index()] == grid.Unreachable {
		return here, false
	}
	// Going back from the last move, rest is what it costs to be on a square after a move, with all that follows.
	var rest, later [grid.Squares]int
	cheapest := func(from grid.Coord) grid.Coord {
		best := from
		for _, step := range grid.Around {
			if c := from.Add(step); c.OnMap() && (later[c.Index()] < later[best.Index()] ||
				later[c.Index()] == later[best.Index()] && s.field.Cost[c.Index()] < s.field.Cost[best.Index()]) {
				best = c
			}
		}
		return best
	}
	for move := moves; move > 0; move, later = move-1, rest {
		entering, leaving := s.hazardsIn((move-1)*pace), s.hazardsIn(move*pace)
		for c := range grid.Square(here, move).Clip().Coords() {
			switch i := c.Index(); {
			case weights[i] == 0:
				rest[i] = never
				continue
			case move == moves || s.field.Cost[i] == 0:
				rest[i] = int(s.field.Cost[i])
			default:
				rest[i] = int(weights[i]) + later[cheapest(c).Index()]
			}
			if entering[c.Index()] || leaving[c.Index()] {
				rest[c.Index()] += hazardWay
			}
		}
	}
	return cheapest(here), true
}

// approach takes a step toward the nearest of some squares, and reports whether there is a way.
func (s *solver) approach(goals ...grid.Coord) (drl.Command, bool) {
	if !s.hazardsMove() {
		s.plan(probing, guided, goals...)
	} else if next, found := s.weave(goals); !found || next == s.hero.Pos {
		return wait, found
	} else {
		s.route, s.dared = []grid.Coord{next}, guided
	}
	cmd, going := s.follow()
	s.route = nil
	return cmd, going
}
