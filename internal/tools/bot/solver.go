package bot

import (
	"context"
	"maps"
	"slices"

	"drl"
	"drl/engine"
	"drl/engine/grid"
	"drl/internal/tools/solve"
)

// solver is the fighter with a route from the search. Without one, as on a generated floor, it is the fighter.
type solver struct {
	fighter
	ctx    context.Context
	effort map[floor]*effort

	steps       solve.Route // that are left
	ahead       solve.Route // the rest of an episode's route, while it is on a generated floor
	goal        goal
	ids         map[string]bool // the route's cast
	knownUID    engine.UID      // the newest when it searched
	gearMatters bool
	progress
	// exact is set while the game has had the search's own commands and no others.
	exact bool
	lost  bool // it must search before it goes on

	visit   visit
	hp      int
	hostile map[string]bool // those of the cast that it has been hurt in sight of
	words   []string        // the answers that the step has yet to give
	busy    bool            // with its gear, whose questions are not the route's
}

// taboo is what the fighter leaves alone for the sake of a route. The zero taboo forbids nothing.
type taboo struct {
	routed    bool            // it pulls no lever, and breaks through nothing
	cast      map[string]bool // the ids of items, and of cells that open
	keepsGear bool            // it keeps its armor, an empty hand and a weapon of the cast
	spared    map[string]bool // the ids of monsters
	shunned   grid.Mask       // the squares on which something happens
	doomed    grid.Mask       // and those that are about to turn harmful
}

type floor struct {
	level string
	depth int
}

type visit struct {
	floor
	since int
}

// A goal is what a search is for. They are tried in this order.
type goal int

const (
	completing goal = iota // the level
	winning                // the episode
	finishing              // the level
	noGoal
)

// effort is what has gone into one floor, over all visits.
type effort struct {
	searches, states int
	failed           [noGoal]int
}

// The limits on the effort for a floor.
const (
	mostSearches = 80
	mostStates   = 4 * solve.DefaultStates
	mostFailures = 2
	// episodeLevels is how many levels' budgets a search to the win gets.
	episodeLevels = 4
)

func newSolver() *solver {
	return &solver{fighter: newFighter(), ctx: context.Background(), effort: map[floor]*effort{}}
}

func (s *solver) Prepare(ctx context.Context, game *drl.Game) {
	s.ctx = ctx
	if s.arrive(game); s.lost {
		s.search(game)
	}
}

func (s *solver) Ask(q engine.Question) engine.Answer {
	if len(s.words) > 0 && !s.busy {
		if answer, fits := solve.Reply(q, s.words[0]); fits {
			s.words = s.words[1:]
			return answer
		}
	}
	return s.fighter.Ask(q)
}

func (s *solver) Next(game *drl.Game) drl.Command {
	s.busy = false
	if s.arrive(game); s.lost && s.ids == nil {
		s.search(game) // before the first shot, which may be at the wrong monster
	}
	return s.next(game, s.choose)
}

// arrive notices a new level. An episode's route goes on there if the game has kept to it exactly, or has been there before.
func (s *solver) arrive(game *drl.Game) {
	g := game.Rules()
	now := visit{floor{g.Level.ID, g.Player.Depth}, g.Time - g.Level.Ticks}
	if now == s.visit {
		return
	}
	s.visit, s.hostile, s.hp = now, map[string]bool{}, g.Hero().HP
	scripted := (g.Level.Flags.Has(engine.LFScript) || g.Options.OneLevel) && g.Level.Arena == nil
	if scripted && s.exact && len(s.steps) >= 2 && g.EnemiesLeft() == 0 {
		return
	}
	if len(s.steps) > 0 && s.steps[0].Move == solve.Leave {
		s.ahead = s.steps[1:]
	} else if len(s.steps) > 0 {
		s.ahead = nil
	}
	s.steps, s.words, s.wantedExit, s.exact = nil, nil, "", false
	leaves := slices.IndexFunc(s.ahead, func(step solve.Step) bool { return step.Move == solve.Leave })
	switch onRoute := len(s.ahead) > 0 && s.ahead[0].Level == g.Level.ID; {
	case onRoute && scripted && g.Level.Returns > 0: // a new search could turn it back for ever between two errands
		s.steps, s.lost = s.ahead, false
		s.begin(g)
	case onRoute && !scripted && leaves >= 0:
		s.wantedExit, s.ahead, s.lost = s.ahead[leaves].What, s.ahead[leaves+1:], false
	default:
		s.ahead, s.ids, s.lost = nil, nil, scripted
	}
}

func (s *solver) goals(game *drl.Game) []goal {
	switch g := game.Rules(); {
	case g.Options.OneLevel || game.Setup().Module == "":
		return []goal{completing, finishing}
	case g.Level.Flags.Has(engine.LFBonus):
		return []goal{completing, winning, finishing}
	}
	return []goal{winning, finishing}
}

// search finds the route from the state at hand, or leaves the level to the fighter.
func (s *solver) search(game *drl.Game) {
	if s.effort[s.visit.floor] == nil {
		s.effort[s.visit.floor] = &effort{}
	}
	spent, least := s.effort[s.visit.floor], completing
	if len(s.steps) > 0 {
		least = s.goal
	}
	s.steps, s.words, s.lost = nil, nil, false
	for _, goal := range s.goals(game) {
		if goal < least || spent.failed[goal] >= mostFailures || spent.searches >= mostSearches || spent.states >= mostStates {
			continue
		}
		search, levels := solve.SearchLevel, 1
		if goal == winning {
			search, levels = solve.Search, episodeLevels
		}
		result, err := search(s.ctx, game,
			solve.Options{Goal: solve.Goal{Completed: goal == completing}, RouteOnly: true, States: levels * solve.DefaultStates})
		if err != nil { // the game cannot be copied, or has been interrupted: the next command will say so
			return
		}
		spent.searches, spent.states = spent.searches+1, spent.states+result.Spent/levels
		if result.Verdict == solve.Solved {
			s.steps, s.goal, s.ids, s.exact = result.Route, goal, result.Cast, true
			s.gearMatters = mindsGear(game.Rules(), s.steps)
			s.begin(game.Rules())
			s.knownUID, s.searchedAt = game.Rules().LastUID, game.Rules().Hero().Pos
			return
		}
		spent.failed[goal]++
	}
}

func (s *solver) choose() drl.Command {
	for range 3 {
		if len(s.steps) == 0 {
			break
		}
		if cmd, chosen := s.play(); chosen {
			return cmd
		}
		s.search(s.game)
		s.hero = s.g.Hero() // a rewind makes new beings
	}
	if len(s.steps) > 0 {
		return wait
	}
	s.taboo = taboo{}
	return s.fighter.choose()
}

// play fights, or else goes on with the route. It reports false if the game has left that.
func (s *solver) play() (drl.Command, bool) {
	for ; len(s.steps) > 0; s.advance() {
		if s.isDone() {
			continue
		}
		s.forbid()
		s.foresee()
		if cmd, chosen := s.aside(); chosen {
			s.exact = false
			return cmd, true
		}
		if cmd, chosen := s.recite(); chosen {
			return cmd, true
		}
		if cmd, chosen := s.pursue(); chosen || s.lost {
			return cmd, chosen
		}
	}
	return nothing()
}

// forbid sets the taboo for the step at hand.
func (s *solver) forbid() {
	if s.hero.HP < s.hp && !s.harms(s.hero.Pos) {
		for _, b := range s.g.Level.Beings {
			if s.g.Sees(b) && b.Speed > 0 && !s.needsAlive(b.ID) {
				s.hostile[b.ID] = true
			}
		}
	}
	step := s.steps[0]
	if s.hp = s.hero.HP; !s.routed || !s.forbidden {
		s.routed, s.forbidden, s.cast, s.spared, s.route = true, true, s.ids, maps.Clone(s.ids), nil
		for c := range grid.Full.Coords() {
			s.seen[c.Index()], s.shunned[c.Index()] = true, step.Shuns(c)
		}
		s.keepsGear = s.gearMatters
		if s.isAtLeisure() {
			s.cast, s.spared, s.keepsGear = nil, nil, false
		}
	}
	maps.DeleteFunc(s.spared, func(id string, _ bool) bool {
		return s.hostile[id] || step.Move == solve.Kill && !isMannered(step) && (step.What == "" || step.What == id)
	})
}

// mindsGear reports whether a route counts on the gear, or a strong weapon could destroy what a monster has for it.
func mindsGear(g *engine.Game, route solve.Route) bool {
	return slices.ContainsFunc(route, func(step solve.Step) bool {
		it := g.Item(step.Thing)
		return step.Move == solve.Wear || step.Move == solve.TakeOff || step.Move == solve.Fire ||
			step.Move == solve.Take && it != nil && !it.Placed && it.Owner != g.Player.UID
	})
}

func (s *solver) needsAlive(id string) bool {
	return slices.ContainsFunc(s.steps, func(step solve.Step) bool {
		return step.What == id && (step.Move == solve.Talk || isMannered(step))
	})
}

// isAtLeisure reports whether only the stairs are left of a level of the campaign, whose loot the later ones need.
func (s *solver) isAtLeisure() bool {
	return len(s.steps) == 1 && s.steps[0].Move == solve.Leave && !s.g.Options.OneLevel && s.game.Setup().Module == ""
}

// aside returns what the fighter has to do before the route goes on.
func (s *solver) aside() (drl.Command, bool) {
	if cmd, chosen := s.mend(); chosen || s.isUrgent() {
		return cmd, chosen
	}
	if s.target() != nil || s.steps[0].Move == solve.Kill { // on the route's own way it may have to cross a hazard
		if cmd, chosen := s.survive(); chosen {
			return cmd, true
		}
	}
	if s.steps[0].How != solve.ByHand {
		if cmd, chosen := s.fight(); chosen {
			return cmd, true
		}
	}
	if !s.expectsFights() || s.steps[0].Move == solve.Destroy || isMannered(s.steps[0]) {
		return nothing()
	}
	for _, chore := range [...]func() (drl.Command, bool){s.handleUnderfoot, s.maintain, s.forage} {
		if cmd, chosen := chore(); chosen {
			s.busy = cmd.Verb != engine.Move
			return cmd, true
		}
	}
	return nothing()
}

func (s *solver) expectsFights() bool {
	return s.g.EnemiesLeft() > 0 || !s.g.Options.OneLevel || slices.ContainsFunc(s.steps, func(step solve.Step) bool { return step.Move == solve.Kill })
}

// detour is how far it goes for an item where time may count.
const detour = 3

// forage fetches what the fighter wants, and at leisure hunts too.
func (s *solver) forage() (drl.Command, bool) {
	if s.hurried() || s.hazardsMove() {
		return nothing()
	}
	if len(s.route) > 0 && s.errand == fetching && !s.stale() {
		return s.follow()
	}
	reach, loot := grid.Squares, s.loot()
	switch {
	case s.isAtLeisure():
		loot = append(loot, s.monsters()...)
	case s.forecast != nil && !s.forecast.calm:
		reach = detour
	}
	loot = slices.DeleteFunc(loot, func(c grid.Coord) bool { return c.Distance(s.hero.Pos) > reach || s.tooFar[c.Index()] })
	if len(loot) == 0 {
		return nothing()
	}
	if s.plan(fetching, careful, loot...) && len(s.route) <= 2*reach {
		return s.follow()
	}
	for _, c := range loot {
		s.tooFar[c.Index()] = true
	}
	s.route = nil
	return nothing()
}
