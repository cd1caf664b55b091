package check

import (
	"context"
	"runtime"
	"slices"

	"drl"
	"drl/internal/tools/parallel"
	"drl/internal/tools/solve"
)

// A lane is the games of one level on one difficulty. They are searched one after the other, on one budget, so
// that every machine leaves out the same. Those that are left over are only built.
type lane struct {
	trial      // the next
	leads bool // it is the level's first

	left     int        // of its budget, in states
	cost     int        // of the latest whole search
	searches []*session // that no earlier one has covered
	sessions []*session
}

// The shares of [Options.States] that a lane may spend: in all; on its first game, once that has a route, unless
// it leads; and on routes, if the level is too large to settle.
const (
	laneShare   = 0.4
	firstShare  = 0.08
	routesShare = 0.05
	// openingCost is what it takes to find that a game is covered, in states.
	openingCost = 2
)

func (c *checker) portion(share float64) int { return max(int(share*float64(c.States)), 1) }

// mostRunaways is how many games of one level may end in an endless loop before the rest are left out.
const mostRunaways = 2

// isPointless reports whether the level refuses the difficulty for good, or takes too long.
func (c *checker) isPointless(t trial) bool {
	c.lock.Lock()
	defer c.lock.Unlock()
	return t.target.runaways >= mostRunaways || slices.Contains(t.target.hopeless, t.difficulty)
}

// tryAll runs the trials, and records what they find in their order, so that any machine leaves out the same.
func (c *checker) tryAll(targets []*target) {
	var lanes []*lane
	for _, t := range targets {
		lead := max(slices.Index(t.difficulties, difficulty{number: drl.DefaultDifficulty}), 0)
		for i := range t.difficulties {
			first := trial{target: t, difficulty: t.difficulties[(lead+i)%len(t.difficulties)], seed: c.First, tour: t.tour}
			l := &lane{trial: first, leads: i == 0, left: c.portion(laneShare)}
			if t.vault { // most of a search goes on the floor around it, so it gets just the first
				l.left = 1 - min(i, 1)
			}
			lanes = append(lanes, l)
		}
	}
	const laneGames = 300 // as many builds take about as long as a lane's searches
	done, total := int64(0), int64(len(lanes))*(int64(min(c.Last-c.First+1, 1<<40))+laneGames)
	take := func(extra int64, sessions ...*session) {
		for _, s := range sessions {
			if !c.isPointless(s.trial) {
				c.count(s)
			}
			if !s.searched {
				done++
			}
		}
		if done += extra; c.Progress != nil {
			c.Progress(done, total)
		}
	}
	for l := range parallel.Map(c.ctx, runtime.GOMAXPROCS(0), slices.Values(lanes), c.runLane) {
		take(laneGames, l.sessions...)
		l.sessions, l.searches = nil, nil
	}
	leftOver := func(yield func(trial) bool) {
		for _, l := range lanes {
			for c.hasNext(l) && yield(l.trial) {
				l.seed++
			}
		}
	}
	for s := range parallel.Map(c.ctx, runtime.GOMAXPROCS(0), leftOver, c.build) {
		take(0, s)
	}
}

func (c *checker) hasNext(l *lane) bool {
	return c.First <= l.seed && l.seed <= c.Last && !c.isPointless(l.trial) && c.ctx.Err() == nil
}

// build runs a trial. The session's game is gone by then.
func (c *checker) build(_ context.Context, t trial) *session {
	if c.isPointless(t) {
		return &session{trial: t}
	}
	s := c.run(t, nil)
	if s.game != nil {
		c.content.Recycle(s.game)
	}
	return s.closed()
}

func (s *session) closed() *session {
	s.game, s.g, s.origins, s.survey = nil, nil, nil, nil
	return s
}

func (c *checker) runLane(_ context.Context, l *lane) *lane {
	game := c.content.NewGame()
	blank, err := game.Mark()
	if first := (&session{trial: l.trial, checker: c}); !first.succeeds(err) {
		first.searched, l.sessions = true, []*session{first}
		return l
	}
	for l.left > 0 && c.hasNext(l) {
		built := &session{trial: l.trial, checker: c, game: game, origins: &solve.Origins{}}
		played := c.buildAndSearch(l, built, blank)
		l.sessions = append(l.sessions, built.closed(), played.closed())
		if l.seed++; built.hopeless || played.runaway || played.failed || !played.succeeds(game.Rewind(blank)) {
			return l
		}
	}
	c.content.Recycle(game)
	return l
}

// buildAndSearch looks at a lane's next game, and returns the session that has searched it.
func (c *checker) buildAndSearch(l *lane, built *session, blank *drl.Mark) *session {
	played := &session{trial: l.trial, checker: c, game: built.game, origins: built.origins}
	played.searched = true
	if l.target.isEpisode() {
		// Its floors take turns to be built, and it is searched from the first to the win.
		if built.begin() {
			built.inspect()
		}
		played.whole, played.origins = true, &solve.Origins{}
		if !built.runaway && played.succeeds(built.game.Rewind(blank)) && played.begin() && c.searchUnlessCovered(l, played, blank) {
			played.judge(nil)
		}
	} else if built.begin() && !built.runaway {
		played.listen()
		fresh := c.searchUnlessCovered(l, played, blank)
		if !played.runaway && !played.failed {
			built.listen()
			built.inspect()
		}
		if fresh {
			played.judge(built.observed)
		}
	}
	return played
}

// searchUnlessCovered searches to the end while that is likely to fit the budget, and then only for a route.
// It reports whether there is a new result.
func (c *checker) searchUnlessCovered(l *lane, s *session, blank *drl.Mark) bool {
	l.left -= openingCost
	opening, err := solve.Open(s.game, blank)
	if !s.succeeds(err) {
		return false
	}
	if i := slices.IndexFunc(l.searches, func(other *session) bool { return other.result.Covers(opening) }); i >= 0 {
		s.result, s.observed, s.shared = l.searches[i].result, slices.Clip(l.searches[i].observed), true
		return false
	}
	first, options := len(l.searches) == 0, solve.Options{States: max(l.left, 1), Opening: opening}
	if first {
		if options.Probe, options.States = true, c.States; !l.leads {
			options.States = c.portion(firstShare)
		}
		options.Reserve = c.States - options.States
	} else if fits := float64(l.cost)*float64(c.Last-l.seed+1) <= float64(l.left); !fits && l.left < c.portion(laneShare)/2 {
		options.RouteOnly = true
	}
	if s.search(c.ctx, options); s.result == nil {
		return false
	}
	spent := s.result.Spent
	if l.searches, s.thorough, l.left = append(l.searches, s), first, l.left-spent; !options.RouteOnly {
		l.cost = spent
	}
	if first && spent >= c.portion(firstShare) {
		l.left = c.portion(routesShare)
	}
	return true
}

func (c *checker) count(s *session) {
	for _, o := range s.observed {
		c.record(s.trial, o)
	}
	c.lock.Lock()
	defer c.lock.Unlock()
	t := s.target
	switch {
	case !s.searched && s.refused:
		t.Refused++
	case !s.searched:
		t.Builds++
	case s.result != nil:
		t.countSearch(s)
	}
	if s.runaway {
		t.runaways++
	}
	if s.hopeless && s.seed == c.First && !s.searched {
		t.hopeless = append(t.hopeless, s.difficulty)
	}
}
