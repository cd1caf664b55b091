package check

import (
	"fmt"
	"slices"

	"drl"
	"drl/api"
	"drl/engine"
	"drl/internal/tools/solve"
	"drl/lua"
)

// trial is one game to be tried.
type trial struct {
	target     *target
	difficulty difficulty
	seed       uint64
	searched   bool // and not only built
	whole      bool // it is an episode, from its first floor to the win
	tour       bool // the player comes down through the episode's earlier floors, if it has any
}

func (t trial) on(seed uint64) trial {
	t.seed = seed
	return t
}

// depth is the floor of an episode that the seed stands for, or 0.
func (t trial) depth() int {
	if floors := t.target.floors; len(floors) > 0 && !t.whole {
		return floors[(t.seed+uint64(len(floors))-1)%uint64(len(floors))]
	}
	return 0
}

func (s *session) setup() drl.Setup {
	t := s.trial
	setup := drl.Setup{
		Seed: t.seed, Difficulty: t.difficulty.number, ModDifficulty: t.difficulty.mod, Module: t.target.module.ID, Depth: t.depth(),
		God: true, DepthKit: s.checker.Player.DepthKit, Kit: s.checker.Player.Kit,
	}
	if t.target.registered && !t.whole {
		setup.Level = t.target.ID
	}
	return setup
}

// session is a trial under way, and what has come of it.
type session struct {
	trial
	checker *checker
	game    *drl.Game
	g       *engine.Game

	observed []observation
	refused  bool // by its canGenerate
	hopeless bool // no other seed is worth trying
	runaway  bool // a script has spent its whole budget
	failed   bool // its game could not be made, marked, rewound or searched
	thorough bool // its search has had the whole budget to find a route
	shared   bool // its result is that of another seed

	placed    bool // the builder has put the player on the map
	running   []hookRun
	tickCosts map[lua.Position]tickCost
	origins   *solve.Origins // if set, it learns which line makes each part of the level
	survey    *survey
	result    *solve.Result
}

type hookRun struct {
	api.HookCall
	from int64
}

type tickCost struct{ calls, instructions int64 }

// slowTick is the mean cost of an OnTick, in instructions, above which ten
// ticks take a noticeable part of the time between two key presses.
const slowTick = 10000

// run builds a trial's level, and looks at it or searches it.
func (c *checker) run(t trial, origins *solve.Origins) *session {
	s := &session{trial: t, checker: c, origins: origins}
	switch {
	case !s.begin():
	case t.searched:
		s.search(c.ctx, solve.Options{States: c.States, Probe: true})
	default:
		s.inspect()
	}
	return s
}

// begin builds the level, in the session's game if it has one, and reports whether it is there to be played.
func (s *session) begin() bool {
	if s.checker.ctx.Err() != nil {
		return false
	}
	if s.game == nil {
		s.game = s.checker.content.NewGame()
	}
	if !s.succeeds(s.game.Scripts().LoadError) { // the content has loaded before
		return false
	}
	build := func() { _ = s.game.Begin(s.setup()) } // onFault has seen its faults
	if s.tours() {
		build = s.descend()
	}
	s.listen()
	if s.origins != nil {
		defer s.origins.Watch(s.game, func(file string) bool { return s.checker.blamed[file] })()
	}
	build()
	broken := !s.game.Playable() || s.builderFailed()
	s.askToGenerate()
	there := !s.target.registered || s.whole || s.game.LevelID() == s.target.ID
	if s.tours() && s.target.registered {
		s.g.Options.OneLevel = true // as without the tour, a search ends at its exits
	}
	return !broken && !s.refused && there
}

// listen has the session hear of all that happens in its game.
func (s *session) listen() {
	s.adopt(s.game)
	r := s.game.Scripts()
	s.game.OnFault, r.OnWarning, r.Trace = s.onFault, s.onWarning, s.trace
}

func (s *session) adopt(game *drl.Game) {
	game.InterruptIf(func() bool { return s.runaway || s.checker.ctx.Err() != nil })
	s.game, s.g, game.Prompter = game, game.Rules(), &answerer{}
}

// askToGenerate drops what was found if the level would not appear in this game. A runaway that only chance
// has kept out stays, as it ends the trials.
func (s *session) askToGenerate() {
	r := s.game.Scripts()
	ask, asks := r.Prototype("levels", s.target.ID).RawGetString("canGenerate").(*lua.Function)
	if !asks || !s.target.registered || s.whole {
		return
	}
	before := s.g.Rand
	answer, err := r.VM().Call(ask, lua.HookBudget)
	if err != nil {
		s.onFault(r.Fault(err))
	} else if forGood := s.g.Rand == before; !lua.Truthy(answer) && (forGood || !s.runaway) {
		s.observed, s.refused, s.hopeless, s.runaway = nil, true, forGood, false
	}
	s.g.Rand = before
}

func (s *session) observe(o observation) {
	if !slices.ContainsFunc(s.observed, func(old observation) bool { return old.key() == o.key() }) {
		s.observed = append(s.observed, o)
	}
}

func (s *session) onFault(fault *api.Fault) { s.noteFault(fault, false, nil) }

func (s *session) noteFault(fault *api.Fault, forced bool, route solve.Route) {
	s.runaway = s.runaway || fault.Limit
	s.hopeless = s.hopeless || fault.Limit || fault.Code == "never-fits"
	if s.checker.partial &&
		slices.Contains([]string{"unknown-cell", "unknown-being", "unknown-item", "unknown-id", "unknown-global"}, fault.Code) {
		return // a file that has been left out may define it
	}
	o := fromFault(fault, Error)
	if o.Route = route.Shown(); forced {
		o.Severity, o.Message = Warning, o.Message+" (after the check reached what a player perhaps cannot)"
	}
	if s.target.at.Line > 0 && (o.Line == 0 || !s.checker.Stock && !s.checker.blamed[o.File]) {
		if o.Line > 0 {
			o.Message += fmt.Sprintf(" (at %s:%d)", o.File, o.Line)
		}
		o.File, o.Line = s.target.at.File, s.target.at.Line
	}
	o.raised = true
	s.observe(o)
}

func (s *session) onWarning(fault *api.Fault) {
	// In play, where things land depends on what the checker has done.
	if s.checker.blamed[fault.File] && (fault.Code != "not-placed" || !s.searched) {
		s.observe(fromFault(fault, Warning))
	}
}

func isBuilder(hook string) bool {
	return hook == "Create" || hook == "run" || hook == "OnGenerate" || hook == "OnPlace"
}

// builderFailed reports whether the level is not as its author meant, or is a stand-in for a floor's script.
func (s *session) builderFailed() bool {
	episode, depth := s.game.Scripts().Episode(), s.g.Player.Depth
	replaced := depth >= 1 && depth <= len(episode) && episode[depth-1].Text("script") != "" && !s.g.Level.Flags.Has(engine.LFScript)
	return replaced || slices.ContainsFunc(s.observed, func(o observation) bool { return o.raised && isBuilder(o.hook) })
}

func (s *session) trace(call api.HookCall) func() {
	s.running = append(s.running, hookRun{call, s.game.Scripts().VM().Instructions()})
	return s.hookEnded
}

func (s *session) hookEnded() {
	call := s.running[len(s.running)-1]
	s.running = s.running[:len(s.running)-1]
	cost, budget := s.game.Scripts().VM().Instructions()-call.from, int64(lua.HookBudget)
	if isBuilder(call.Hook) {
		s.placed = s.g.Hero().Placed
	}
	if !s.checker.blamed[call.At.File] || len(s.running) > 0 {
		return
	}
	if !s.g.Playing {
		budget = lua.BuildBudget
	}
	if cost > budget/2 && cost < budget {
		s.hopeless = s.hopeless || isBuilder(call.Hook)
		s.warn(call.At, "near-budget", "%s takes %d%% of the %d instructions at which it is stopped", call.Hook, 100*cost/budget, budget)
	}
	if call.Hook == "OnTick" && s.tickCosts != nil {
		s.noteTick(call.At, cost)
	}
}

// noteTick judges an OnTick by stretches of fifteen seconds.
func (s *session) noteTick(at lua.Position, instructions int64) {
	const stretch = 150
	cost := tickCost{s.tickCosts[at].calls + 1, s.tickCosts[at].instructions + instructions}
	if s.tickCosts[at] = cost; cost.calls < stretch {
		return
	}
	if delete(s.tickCosts, at); cost.instructions > slowTick*stretch {
		s.warn(at, "slow-tick",
			"OnTick takes %d instructions a tick on average, and there are ten ticks to a move; do the work less often, as with level:every",
			cost.instructions/cost.calls)
	}
}

func (s *session) warn(at lua.Position, code, format string, args ...any) {
	s.observe(observed(Warning, code, at, format, args...))
}

// answerer says yes, and goes through the choices in turn. A script that insists gets a no.
type answerer struct{ asked int }

func (a *answerer) Ask(q engine.Question) engine.Answer {
	const insistence = 16
	switch q.Kind {
	case engine.AskConfirm:
		a.asked++
		return engine.Answer{Yes: a.asked%insistence != 0}
	case engine.AskKey, engine.AskMenu:
		a.asked++
		return engine.Answer{Choice: (a.asked - 1) % max(len(q.Keys), len(q.Options), 1)}
	}
	return q.Default()
}
