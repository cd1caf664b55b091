package check

import (
	"maps"
	"slices"
)

// settle takes a second look at each cause that needs one.
func (c *checker) settle() {
	causes := slices.Collect(maps.Values(c.causes))
	found := make([][]observation, len(causes))
	group := workers()
	for i, cause := range causes {
		group.Go(func() error {
			if cause.flaw != nil {
				found[i] = c.settleFlaw(cause)
			} else if cause.raised && cause.trial.target.module.Episode {
				found[i] = c.settleByTour(cause)
			}
			return nil
		})
	}
	_ = group.Wait() // no task fails
	trials := make([]trial, len(causes))
	for i, cause := range causes {
		trials[i] = cause.trial
		if cause.flaw != nil {
			trials[i].order = &orders[0]
		}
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
	b := &blame{}
	s := c.run(cause.trial, b)
	i := slices.IndexFunc(s.observed, func(o observation) bool { return o.key() == cause.key() })
	cause.dismissed = i < 0
	if cause.dismissed {
		return nil // all its things are silenced
	}
	o := s.observed[i]
	at := b.lineOf(o)
	cause.File, cause.Line, cause.Message, cause.Map = at.File, at.Line, o.Message, s.draw(o.flaw)
	if cause.certainIfAlways && c.isAlways(cause) {
		cause.Severity = Error
	}
	if o.flaw.cleared == nil || cause.Severity == Warning && c.silenced(at, o.Code) {
		return nil
	}
	for _, order := range orders[:2] {
		// Patience is for doubts: a certain flaw only gets the chance of stock hooks that were not read.
		order.goal, order.patient = o.flaw.cleared, cause.Severity == Warning
		t := cause.trial
		t.order = &order
		played := c.run(t, nil)
		// A hook that fails may be the very one that opens the way.
		failures := played.failures()
		if played.player != nil && o.flaw.cleared(played.player) || order.patient && len(failures) > 0 {
			cause.dismissed = true
			return c.unlessOutOfTurn(t, failures)
		}
	}
	return nil
}

// unlessOutOfTurn returns a game's errors or, in an episode, those that it has
// when the level is reached from the first floor.
func (c *checker) unlessOutOfTurn(t trial, failures []observation) []observation {
	t.tour = true
	if len(failures) > 0 && t.target.module.Episode {
		return c.run(t, nil).failures()
	}
	return failures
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

// settleByTour clears an error that comes of starting in the middle of an
// episode, without what the floors above have set up. It returns the errors
// that then show instead.
func (c *checker) settleByTour(cause *cause) []observation {
	t := cause.trial
	if !t.target.registered && t.depth() <= 1 {
		return nil
	}
	t.tour = true
	s := c.run(t, nil)
	if slices.ContainsFunc(s.observed, func(o observation) bool { return o.key() == cause.key() }) || isSetUp(cause.hook) {
		return nil
	}
	cause.dismissed = true
	return s.failures()
}

// isSetUp reports whether a hook runs before the first floor is built.
func isSetUp(hook string) bool {
	return slices.Contains([]string{"OnLoad", "OnLoaded", "OnIntro", "OnCreateEpisode", "OnCreatePlayer"}, hook)
}
