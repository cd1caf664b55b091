package check

import (
	"cmp"
	"slices"

	"drl/api"
	"drl/engine"
)

// tours reports whether the trial comes to its level through the floors above. To start at the level is quicker, and is tried first.
func (t trial) tours() bool {
	return t.tour && !t.whole && t.target.inEpisode && (t.target.registered && !t.target.vault || t.depth() > 1)
}

// tourWhereNeeded clears the errors that come of starting in the middle of an episode, without what the floors above
// have set up. Such an error hides all that follows it, so the levels that have met one are tried afresh, by tours.
func (c *checker) tourWhereNeeded() {
	c.review(func(cause *cause) []observation {
		t := cause.trial
		if t.tour = true; !cause.raised || cause.Code == engineBug || isSetUp(cause.hook) || !t.tours() {
			return nil
		}
		s := c.run(t, nil)
		if slices.ContainsFunc(s.observed, func(o observation) bool { return o.key() == cause.key() }) {
			return nil
		}
		cause.dismissed, cause.trial = true, t
		c.lock.Lock()
		defer c.lock.Unlock()
		for level := range cause.levels {
			level.tour = true
		}
		return s.failures()
	})
	var again []*target
	for _, t := range c.targets {
		if t.tour && c.ctx.Err() == nil {
			t.Level, t.runaways, t.hopeless = Level{ID: t.ID}, 0, nil
			again = append(again, t)
		}
	}
	c.tryAll(again)
}

// isSetUp reports whether a hook runs before the first floor is built.
func isSetUp(hook string) bool {
	return slices.Contains([]string{"OnLoad", "OnLoaded", "OnIntro", "OnCreateEpisode", "OnCreatePlayer"}, hook)
}

// unlessOutOfTurn returns a game's errors or, in an episode, those that it has
// when the level is reached from the first floor.
func (c *checker) unlessOutOfTurn(t trial, failures []observation) []observation {
	toured := t.tour
	if t.tour = true; len(failures) == 0 || toured || !t.tours() {
		return failures
	}
	return c.run(t, nil).failures()
}

// descend enters and leaves each floor above the level, and returns the function that then builds it.
func (s *session) descend() (build func()) {
	setup, r := s.setup(), s.game.Scripts()
	s.adopt(s.game)
	r.OnWarning, r.Trace = nil, nil
	s.game.OnFault = func(fault *api.Fault) {
		if fault.Limit { // the floors above have trials of their own, but no tour should wait for this again
			s.onFault(fault)
		}
	}
	setup.Level, setup.Depth = "", 0
	_ = s.game.Begin(setup)
	lowest, _, _ := r.Prototype("levels", s.target.ID).Range("level")
	goal, episode := engine.Destination{Depth: cmp.Or(s.depth(), max(lowest, 1))}, r.Episode()
	for i, floor := range episode {
		if floor.Text("special") == s.target.ID || floor.Text("script") == s.target.ID {
			goal.Depth = i + 1
			break
		}
	}
	if s.target.registered && !s.target.vault && (goal.Depth > len(episode) || episode[goal.Depth-1].Text("script") != s.target.ID) {
		goal.Special = s.target.ID
	}
	for depth := 1; s.game.Playable() && (depth < goal.Depth || depth == goal.Depth && goal.Special != ""); depth++ {
		if depth == 1 || s.g.Build(engine.Destination{Depth: depth}) {
			s.g.Enter()
			s.g.Notify(engine.Call{Hook: engine.OnExit})
			s.g.Playing = false
		}
	}
	return func() {
		if s.target.vault {
			r.Ledger().Setup.Level = s.target.ID // which has the floor built around it
		}
		if s.game.Playable() {
			s.g.Build(goal)
		}
	}
}
