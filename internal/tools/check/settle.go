package check

import (
	"cmp"
	"context"
	"maps"
	"runtime"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"drl/engine"
	"drl/engine/grid"
	"drl/internal/tools/solve"
	"drl/lua"
)

// settle takes a second look at each cause that needs one.
func (c *checker) settle() {
	c.review(func(cause *cause) []observation {
		if cause.flaw != nil {
			return c.settleFlaw(cause)
		}
		cause.dismissed = c.isChance(cause)
		return nil
	})
}

// review hands each cause to a judge, which may dismiss it, and records what else that has met in its game.
func (c *checker) review(judge func(*cause) []observation) {
	causes := slices.Collect(maps.Values(c.causes))
	found := make([][]observation, len(causes))
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, cause := range causes {
		group.Go(func() error {
			found[i] = judge(cause)
			return nil
		})
	}
	_ = group.Wait()                     // no task fails
	trials := make([]trial, len(causes)) // as they are now, for recording may give a cause another
	for i, cause := range causes {
		trials[i] = cause.trial
		trials[i].searched = trials[i].searched || cause.flaw != nil
	}
	maps.DeleteFunc(c.causes, func(_ causeKey, cause *cause) bool { return cause.dismissed })
	for i, t := range trials {
		for _, o := range found[i] {
			c.record(t, o)
		}
	}
}

// settleFlaw clears a flaw by playing, or else finds its line and draws it. It
// returns the errors that playing has met.
func (c *checker) settleFlaw(cause *cause) []observation {
	s := c.run(cause.trial, &solve.Origins{})
	i := slices.IndexFunc(s.observed, func(o observation) bool { return o.key() == cause.key() })
	cause.dismissed = i < 0
	if cause.dismissed {
		return nil // all its things are silenced
	}
	o := s.observed[i]
	at := s.lineOf(o)
	cause.File, cause.Line, cause.Message, cause.Map = at.File, at.Line, o.Message, s.draw(o.flaw)
	if cause.certainIfAlways && c.isAlways(cause) {
		cause.Severity = Error
	}
	if cause.Severity == Warning && c.silenced(at, o.Code) {
		return nil
	}
	t := cause.trial
	t.searched = true
	if o.flaw.doubtful {
		played := &session{trial: t, checker: c}
		// A hook that fails may be the very one that opens the way.
		if played.begin() && played.isCleared(o.flaw) || cause.Severity == Warning && len(played.failures()) > 0 {
			if cause.dismissed = true; played.failed {
				return played.failures()
			}
			return c.unlessOutOfTurn(t, played.failures())
		}
	}
	if t.whole = t.target.module.Episode; t.whole && strings.HasPrefix(o.Code, "sealed-") {
		played := &session{trial: t, checker: c}
		cause.dismissed = played.begin() && played.opensLater(s.g.Level.ID, o.flaw.squares)
		if played.failed {
			return played.failures()
		}
	}
	return nil
}

// finds searches a game until one of its states, from which the player has that reach, is the one that is wanted.
func (s *session) finds(goal solve.Goal, wanted func(reach *accessMap) bool) (found bool) {
	ctx, stop := context.WithCancel(s.checker.ctx)
	defer stop()
	s.search(ctx, solve.Options{States: s.checker.States, Goal: goal, Visit: func() {
		ground := terrain(s.g)
		if reach, _ := spread(&ground, s.g.Hero().Pos); wanted(&reach) {
			found = true
			stop()
		}
	}})
	return found || s.result == nil
}

// isCleared reports whether play shows that a flaw of the map is none.
func (s *session) isCleared(f *flaw) bool {
	if s.checker.isUnwinnable(s.trial) { // then that is the finding
		return true
	} else if len(f.things) == 0 {
		return s.finds(solve.Goal{}, func(reach *accessMap) bool { return bestExit(s.g, reach) <= f.enough }) ||
			s.result.Verdict == solve.Solved && (!f.hazard || s.result.Route[len(s.result.Route)-1].Move != solve.Leave)
	}
	shut := slices.Clone(f.things)
	return s.finds(solve.Goal{Completed: true}, func(reach *accessMap) bool {
		shut = slices.DeleteFunc(shut, func(uid engine.UID) bool {
			b, it := s.g.Being(uid), s.g.Item(uid)
			return (b == nil || !b.Placed || reach[b.Pos.Index()] <= pastWall) && (it == nil || !it.Placed || reach[it.Pos.Index()] <= pastWall)
		})
		return len(shut) == 0
	})
}

func (c *checker) isUnwinnable(t trial) bool {
	cause := c.causes[causeKey{code: "unwinnable", level: t.target}]
	return cause != nil && cause.seeds[t.seed]
}

// opensLater reports whether some squares of an episode's level come within reach on another visit.
func (s *session) opensLater(level string, squares []grid.Coord) bool {
	shut := slices.Clone(squares)
	return s.finds(solve.Goal{}, func(reach *accessMap) bool {
		shut = slices.DeleteFunc(shut, func(c grid.Coord) bool { return s.g.Level.ID == level && reach[c.Index()] <= pastWall })
		return len(shut) == 0
	})
}

// lineOf returns the line that is to blame for a flaw, or else the builder's.
func (s *session) lineOf(o observation) (at lua.Position) {
	switch {
	case o.Code == "start-in-wall" || o.Code == "start-on-hazard":
		at = s.origins.Start
	case o.Code == "no-start" || len(o.flaw.squares) == 0:
	case len(o.flaw.things) > 0:
		at = s.origins.Things[o.flaw.things[0]]
	default:
		at = s.origins.Squares[o.flaw.squares[0].Index()]
	}
	return cmp.Or(at, o.level.at)
}

func (s *session) failures() []observation {
	return slices.DeleteFunc(slices.Clone(s.observed), func(o observation) bool { return !o.raised })
}

// isAlways reports whether a cause shows on the next few seeds too.
func (c *checker) isAlways(cause *cause) bool {
	const enough = 8
	for i := range uint64(enough) {
		s := c.run(cause.trial.on(cause.trial.seed+i+1), nil)
		if !s.refused && !slices.ContainsFunc(s.observed, func(o observation) bool { return o.Code == cause.Code }) {
			return false
		}
	}
	return true
}
