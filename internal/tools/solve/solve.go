// Package solve searches a real game, scripts and all, for a way to finish and for ways to get stuck.
// docs/solve.md says what it tries and what it cannot see. It knows no command line or terminal.
package solve

import (
	"context"
	"errors"
	"slices"
	"sync"

	"drl"
	"drl/api"
	"drl/engine"
	"drl/engine/grid"
	"drl/engine/text"
	"drl/lua"
)

// DefaultStates is the budget of a search that names none.
const DefaultStates = 4000

// workPerState is what a state may cost on average, in units of about a microsecond. They are counted, not timed.
const workPerState = 450

// Goal is what a route must lead to. The zero Goal is to finish: to leave the level alive, or to win.
type Goal struct {
	// Completed asks that the level also counts as completed.
	Completed bool
	// Test, if set, is the goal in place of finishing. What it reads becomes part of a state.
	Test *lua.Function
}

// Options say what is searched for.
type Options struct {
	Goal
	// States is the budget; 0 is [DefaultStates].
	States int
	// Reserve is how many more states may be spent for as long as there is no route.
	Reserve int
	// RouteOnly ends the search at the first route, with no look for dead ends.
	RouteOnly bool
	// Shortest has such a search try as long for the shortest route as any other does.
	Shortest bool
	// Lenient lets a search be exhaustive although the finer one, which can only find more routes, was not.
	Lenient bool
	// Origins, if set, has watched the level being built.
	Origins *Origins
	// Opening, if set, is that of the game, for [Result.Covers].
	Opening *Opening
	// Probe has hooks run that no route depends on, after the search, for their errors.
	Probe bool
	// Visit, if set, is called while the game stands in a state. It must change nothing.
	Visit func()
	// Progress, if set, is told now and then how much of the budget is spent, from 0 to 1.
	Progress func(share float64)
}

// search is one run of [Search].
type search struct {
	Options
	ctx  context.Context
	game *drl.Game
	g    *engine.Game
	r    *api.Runtime
	k    *knowledge
	w    *watcher

	origin *drl.Mark // the first state
	start  *lua.Mark // its objects
	at     *node     // where the game stands, if exactly at a node
	site   *site
	actor  *actor

	kinds   []cellKind
	natures map[[2]string]nature
	ids     map[string]bool
	indexed map[*lua.Table]bool
	known   map[string]role
	library map[string]bool
	blind   []*lua.Function
	plates  grid.Mask
	zones   map[uint64]*zones
	left    map[leftLevel]uint64
	field   grid.Field

	drawn      map[uint64]bool // the outcomes of scripts' dice that have come, or been waited for at length
	probes     []probe
	probed     map[string]bool
	toolsTrace func(api.HookCall) func()

	work, states, marks, deaths int
	mishaps                     []Mishap
	halted                      string // why the search cannot go on
	chance, hasRoute            bool
	failure                     error
}

// Search searches from the state at hand, which may be before [drl.Game.Enter], and leaves the game as it was.
// If the context ends, the result is what is known so far. An error is that of the goal's function.
func Search(ctx context.Context, game *drl.Game, options Options) (*Result, error) {
	before, err := game.Mark()
	if err != nil {
		return nil, err
	}
	s := newSearch(ctx, game, options)
	defer s.borrow()()
	if s.origin = before; !s.g.Options.God {
		s.g.Options.God = true
		s.origin = s.mark()
	}
	result := s.run()
	return result, errors.Join(s.failure, game.Rewind(before))
}

func newSearch(ctx context.Context, game *drl.Game, options Options) *search {
	if options.States == 0 {
		options.States = DefaultStates
	}
	s := &search{
		Options: options, ctx: ctx, game: game, g: game.Rules(), r: game.Scripts(), k: newKnowledge(), known: knownRoles(),
		natures: map[[2]string]nature{}, ids: map[string]bool{}, indexed: map[*lua.Table]bool{}, library: libraryFiles(),
		zones: map[uint64]*zones{}, left: map[leftLevel]uint64{}, probed: map[string]bool{}, drawn: map[uint64]bool{},
	}
	s.w = &watcher{search: s, terms: map[lua.Box]term{}}
	s.w.endHook = s.w.end
	return s
}

var libraryFiles = sync.OnceValue(func() map[string]bool {
	stock, _ := drl.Stock()
	files := map[string]bool{}
	for _, f := range stock.Files {
		files[f.Name] = f.Library
	}
	return files
})

func (s *search) isAuthors(at lua.Position) bool { return at.File != "" && !s.library[at.File] }

// borrow takes the game's callbacks, and returns the function that gives them back. A tool still hears of the hooks
// and the warnings of the moves.
func (s *search) borrow() (giveBack func()) {
	game, r := s.game, s.r
	prompter, observer, onFault, onWarning, trace, print := game.Prompter, game.Observer, r.OnFault, r.OnWarning, r.Trace, r.VM().Print
	game.Prompter, game.Observer, s.g.Observer, r.OnFault, r.Trace, r.VM().Print = s, nil, nil, s.onFault, s.w.trace, nil
	if s.toolsTrace = trace; trace != nil && s.Probe {
		r.Trace = func(call api.HookCall) func() {
			if s.w.dry {
				return s.w.trace(call)
			}
			return both(trace(call), s.w.trace(call))
		}
	}
	if onWarning != nil {
		r.OnWarning = func(warning *api.Fault) {
			if !s.w.dry {
				onWarning(warning)
			}
		}
	}
	return func() {
		game.Prompter, game.Observer, r.OnFault, r.OnWarning, r.Trace, r.VM().Print = prompter, observer, onFault, onWarning, trace, print
	}
}

// both ends a hook for two tracers, of which either may have let it go.
func both(outer, inner func()) func() {
	return func() {
		for _, end := range [...]func(){inner, outer} {
			if end != nil {
				end()
			}
		}
	}
}

const ranAway = "a script ran away"

func (s *search) onFault(fault *api.Fault) {
	switch {
	case s.w.dry:
		s.w.effects = mix(s.w.effects, fault.Position)
		if fault.Limit {
			s.work += lua.HookBudget / 20
		}
	case s.ctx.Err() != nil:
	case s.actor != nil:
		s.actor.faults = append(s.actor.faults, fault)
		if fault.Limit {
			s.halted = ranAway
		}
	}
}

func (s *search) noteMishap(m Mishap, route func() Route) {
	i := slices.IndexFunc(s.mishaps, func(old Mishap) bool { return old.Fault.Position == m.Fault.Position })
	if i < 0 {
		m.Route = route()
		s.mishaps = append(s.mishaps, m)
	} else if s.mishaps[i].Forced && !m.Forced {
		m.Route = route()
		s.mishaps[i] = m
	}
}

// share returns how much of the budget is spent.
func (s *search) share() float64 {
	return max(float64(s.states), float64(s.work+s.w.steps/4)/workPerState) / float64(s.States)
}

func (s *search) spent() bool {
	budget := s.States
	if !s.hasRoute {
		budget += s.Reserve
	}
	if s.halted == "" && s.ctx.Err() != nil {
		s.halted = "it was interrupted"
	} else if s.halted == "" && s.share()*float64(s.States) >= float64(budget) {
		s.halted = ranOut(budget)
	}
	return s.halted != ""
}

func ranOut(budget int) string {
	return "the budget ran out, which is the work of " + text.Count(budget, "state")
}

// reached reports whether the state at hand is the goal.
func (s *search) reached() bool {
	g := s.g
	switch {
	case s.Test != nil:
		s.w.begin(false, false)
		defer s.w.end()
		answer, err := s.r.VM().Call(s.Test, lua.HookBudget)
		if err != nil && !s.w.dry && s.failure == nil && s.ctx.Err() == nil {
			s.failure, s.halted = s.r.Fault(err), "the goal has an error"
		}
		return lua.Truthy(answer)
	case !s.finished() || !s.Completed || !g.Options.OneLevel || g.Outcome == engine.Won:
		return s.finished()
	case g.Level.Flags.Has(engine.LFBonus):
		return g.Statistics["bonus_levels_completed"] > 0
	}
	return s.r.CallHook(engine.OwnerLevel, engine.Call{Hook: engine.OnCompletedCheck}) != engine.Refused
}

func (s *search) finished() bool { return s.g.Outcome == engine.Left || s.g.Outcome == engine.Won }

// Start begins a game for a search, and notes which lines build its level.
func Start(content *drl.Content, setup drl.Setup) (*drl.Game, *Origins, error) {
	game, origins := content.NewGame(), &Origins{}
	defer origins.Watch(game, func(file string) bool { return !libraryFiles()[file] })()
	setup.God = true
	return game, origins, game.Begin(setup)
}
