package check

import (
	"cmp"
	"context"
	"slices"

	"drl/internal/tools/solve"
	"drl/lua"
)

const engineBug = "engine-bug"

// search plays a game that has been built, and notes the errors that it meets.
func (s *session) search(ctx context.Context, options solve.Options) {
	options.Origins, s.tickCosts = s.origins, map[lua.Position]tickCost{}
	result, err := solve.Search(ctx, s.game, options)
	if s.checker.ctx.Err() != nil {
		return
	} else if s.succeeds(err) {
		s.result = result
	} else if result == nil {
		return
	}
	for _, m := range result.Mishaps {
		s.noteFault(m.Fault, m.Forced, m.Route)
	}
}

// succeeds takes the error of making, marking, rewinding or searching the game, which is of no use after one. That is a bug
// of drl's, unless the check itself has stopped the game, for a reason that the report has already.
func (s *session) succeeds(err error) bool {
	if err != nil && !s.runaway && s.checker.ctx.Err() == nil {
		o := observed(Error, engineBug, s.target.at, "%s could not be searched, by a fault in drl: %v", s.noun(), err)
		o.raised = true
		s.observe(o)
	}
	s.failed = s.failed || err != nil
	return err == nil
}

// judge notes what the search says of the level, unless its map alone has shown that there is no way out.
func (s *session) judge(onTheMap []observation) {
	r, hasHopelessMap, hint := s.result, false, ""
	for _, o := range onTheMap {
		if hasHopelessMap = hasHopelessMap || o.flaw != nil && o.Severity == Error; o.Code == "obstructed-exit" && !o.flaw.hazard {
			hint = ", unless the player brings something that breaks walls (see --kit)"
		}
	}
	// A hook that fails may be the very one that opens the way, and one level of an episode may need another.
	if slices.ContainsFunc(r.Mishaps, func(m solve.Mishap) bool { return !m.Probed }) || s.checker.partial ||
		s.target.module.Episode && !s.whole || s.g.Level.Arena != nil {
		return
	}
	verdict := func(severity Severity, code string, at lua.Position, message string, f Finding) {
		at = cmp.Or(at, s.target.at)
		f.Severity, f.Code, f.File, f.Line, f.Message, f.Searched = severity, code, at.File, at.Line, message, true
		s.observe(observation{Finding: f, level: s.target})
	}
	for i, end := range r.DeadEnds {
		verdict(Warning, "dead-end", lua.Position{File: end.File, Line: end.Line}, end.String(),
			Finding{Route: end.Route, Map: end.Map, Picture: end.Lines(), DeadEnd: i + 1})
	}
	switch o := r.Obstacle; {
	case r.Verdict == solve.Solved || r.Verdict == solve.Unknown && !s.thorough || hasHopelessMap:
	case o != nil:
		verdict(Error, "unwinnable", lua.Position{File: o.File, Line: o.Line}, s.noun()+" cannot be finished: "+o.String()+hint,
			Finding{Route: o.Furthest, Map: o.Map, Picture: o.Lines()})
	default:
		verdict(Warning, "exit-never-opens", lua.Position{}, "the search found no way to finish "+s.noun()+": "+r.Limit, Finding{})
	}
}

func (s *session) noun() string {
	if s.whole {
		return "the episode"
	}
	return "the level"
}

func (t *target) countSearch(s *session) {
	if !s.shared {
		t.Plays++
	}
	if s.result.Verdict == solve.Solved {
		t.Solved++
	}
	if s.result.Exhaustive {
		t.Settled++
	}
}
