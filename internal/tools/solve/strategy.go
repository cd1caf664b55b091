package solve

import (
	"cmp"
	"slices"
)

// The shares of the budget that go to searching breadth first, which finds the shortest ways, before
// the search begins to follow whatever is new.
const (
	broadShare     = 0.3
	broadRouteOnly = 0.05
	sweepShare     = 0.5 // once there is a route; the rest is for looking into the nodes that are not known to win
)

func (s *search) run() *Result {
	g := s.g
	if g.Campaign != nil {
		s.deaths = g.Campaign.Deaths
	}
	origin := s.origin
	s.start = origin.Heap()
	first, result := s.survey(nil), &Result{Level: s.game.LevelID(), Seed: g.Seed, Difficulty: g.Difficulty.Number, DeadEnds: []DeadEnd{}}
	if !g.Options.OneLevel {
		result.Level = cmp.Or(s.game.Setup().Module, "campaign")
	}
	s.site = first
	kills := s.killsMatter() // the level's hooks are gone once it has been left
	gr, goal := s.explore(first)
	result.Limit = s.judge(gr, &goal, result)
	if goal != nil {
		goal = s.shorten(goal)
	}
	if goal != nil && s.confirm(goal) {
		result.Verdict, result.Route = Solved, goal.route()
		s.fail(s.game.Rewind(origin))
		result.Map = s.draw(result.Route.OnFirstLevel(), 0, nil)
		result.Cast = s.cast(first)
	} else if result.Verdict = Unknown; goal != nil {
		result.Limit = "the route that was found did not play again"
	} else if result.Limit == "" {
		result.Verdict, result.Obstacle = Unwinnable, s.obstacle(gr, first)
	}
	result.Exhaustive = result.Limit == ""
	result.opening, result.cares = s.Opening, s.cares(first, kills || s.k.readsDeaths || first.readsMonsters)
	result.Spent = int(s.share() * float64(s.States))
	if s.Probe {
		s.probeAll(gr)
	}
	result.Mishaps = s.mishaps
	return result
}

// explore searches again for as long as it learns something that would have changed the search.
func (s *search) explore(first *site) (gr *graph, goal *node) {
	for {
		gr = s.newGraph(false)
		root := &node{mark: s.origin, site: first}
		gr.order = []*node{root}
		began := s.share()
		broad := began + broadShare
		if s.RouteOnly && !s.Shortest || !s.g.Options.OneLevel && goal == nil { // an episode has much to teach near its end
			broad = began + broadRouteOnly*min(1, DefaultStates/float64(s.States))
		}
		young := func() bool { return gr.isStale() && s.share()-began < max(0.02, began/2) }
		gr.sweep(func() bool {
			return young() || gr.isOutdated() || s.share() > sweepShare || s.share() > broad && gr.found == nil || s.RouteOnly && gr.found != nil
		})
		if !young() {
			if gr.found == nil && goal == nil {
				gr.hunt(root)
			}
			if !s.RouteOnly {
				gr.settle()
			}
		}
		if gr.found != nil && (goal == nil || gr.found.depth <= goal.depth) {
			goal = gr.found
		}
		if !gr.isStale() || s.spent() || s.RouteOnly && goal != nil {
			return gr, goal
		}
		gr.release()
	}
}

func (gr *graph) release() {
	for _, n := range gr.order {
		if n.mark != nil && n.parent != nil {
			n.mark = nil
			gr.marks--
		}
	}
}

// sweep tries every move of every node, nearest first, until there are none or it has had enough.
func (gr *graph) sweep(enough func() bool) {
	for ; gr.swept < len(gr.order); gr.swept++ {
		for n := gr.order[gr.swept]; !n.isDone(); gr.advance(n) {
			if enough() || gr.spent() {
				return
			}
		}
	}
}

// hunt pursues the goal, and sweeps on a little meanwhile, as a pursuit can lose itself after one wrong move.
func (gr *graph) hunt(root *node) {
	began, broad := gr.share(), 0.0
	gr.pursue(root, func(n *node) bool {
		if now := gr.share(); gr.found == nil && n.site == root.site && broad < (now-began)*broadShare {
			gr.sweep(func() bool { return gr.found != nil || gr.share() > now })
			broad += gr.share() - now
		}
		return gr.found != nil
	})
}

// isOutdated reports whether a graph of an episode had better be begun again now: it has a route, and has long been stale.
func (gr *graph) isOutdated() bool {
	if !gr.isStale() {
		gr.freshUntil = gr.share()
	}
	return !gr.g.Options.OneLevel && gr.found != nil && gr.share() > 1.5*gr.freshUntil && gr.share() < sweepShare
}

// settle tries all that is left, and finds out for each node in turn whether it wins.
func (gr *graph) settle() {
	const reserve = 0.85 // the rest is for confirming dead ends
	for i := 0; i < len(gr.order) && !gr.spent() && !gr.isOutdated(); i++ {
		n := gr.order[i]
		if !n.wins {
			gr.pursue(n, func(n *node) bool { return n.wins })
		}
		for !n.isDone() && !gr.spent() {
			if gr.share() > reserve && len(gr.suspects()) > 0 {
				return
			}
			gr.advance(n)
		}
	}
}

// pursue searches from a node for one that is wanted. It follows at once whatever brings a fact that it has not
// met yet, and leaves the rest for later. It returns nil if there is none, or the budget has run out.
func (gr *graph) pursue(from *node, wanted func(*node) bool) *node {
	type visit struct {
		*node
		edges int // that have been followed
	}
	met, facts := map[*node]bool{from: true}, map[uint64]bool{}
	isNews := func(n *node) (news bool) {
		for _, fact := range n.facts {
			news, facts[fact] = news || !facts[fact], true
		}
		return news
	}
	isNews(from)
	stack, later := []visit{{node: from}}, []*node(nil)
	for !wanted(from) && (len(stack) > 0 || len(later) > 0) {
		if len(stack) == 0 {
			stack, later = append(stack, visit{node: later[0]}), later[1:]
		}
		switch top := &stack[len(stack)-1]; {
		case top.edges < len(top.next):
			n := top.next[top.edges]
			top.edges++
			if wanted(n) {
				return n
			} else if !met[n] && isNews(n) {
				stack = append(stack, visit{node: n})
			} else if !met[n] {
				later = append(later, n)
			}
			met[n] = true
		case top.isDone():
			stack = stack[:len(stack)-1]
		case gr.spent():
			return nil
		default:
			gr.advance(top.node)
		}
	}
	if wanted(from) {
		return from
	}
	return nil
}

// limit returns why the nodes that can be reached from one are not all that there are, or "".
func (gr *graph) limit(from *node) string {
	doubt, met := "", map[*node]bool{from: true}
	for open := []*node{from}; len(open) > 0; open = open[1:] {
		if doubt = cmp.Or(doubt, open[0].doubt); !open[0].isDone() {
			return cmp.Or(gr.halted, ranOut(gr.States))
		}
		for _, n := range open[0].next {
			if !met[n] {
				met[n], open = true, append(open, n)
			}
		}
	}
	return doubt
}

// judge looks for the goal more finely if need be, confirms the dead ends, and returns why the search was not exhaustive.
func (s *search) judge(gr *graph, goal **node, result *Result) string {
	root := gr.order[0]
	limit := gr.limit(root)
	if gr.isStale() {
		limit = cmp.Or(limit, s.halted)
	}
	closer := &secondLook{coarse: gr}
	defer func() {
		if result.States = max(len(gr.order)-1, 1); closer.fine != nil {
			result.States = max(result.States, len(closer.fine.order))
		}
	}()
	if *goal == nil {
		var why string
		if *goal, why = closer.from(root, func(n *node) bool { return n.goal }); *goal == nil && !s.Lenient {
			limit = cmp.Or(limit, why)
		}
	}
	if s.RouteOnly || *goal == nil && !root.wins {
		return limit
	}
	return cmp.Or(limit, closer.deadEnds(result))
}

// confirm plays a route as anyone would, with nothing watching.
func (s *search) confirm(goal *node) bool {
	s.at = nil
	s.fail(s.game.Rewind(s.origin))
	s.replay(goal.route())
	return s.failure == nil && s.reached()
}

// A secondLook searches finely from where the plain search has found no way.
type secondLook struct {
	coarse, fine *graph
}

// from returns a wanted node that can be reached from one of the plain search or, if there is none, why that is not certain.
func (l *secondLook) from(start *node, wanted func(*node) bool) (*node, string) {
	s := l.coarse.search
	if !l.coarse.finer && !s.k.hasFinerMoves() && !l.coarse.isStale() {
		return nil, l.coarse.limit(start)
	}
	for !s.spent() {
		if l.fine == nil || l.fine.isStale() {
			l.fine = s.newGraph(true)
		}
		twin := &node{parent: start.parent, step: start.step, depth: start.depth, site: start.site, goal: start.goal, mark: s.origin}
		if start.parent != nil {
			s.goTo(start)
			twin.mark = nil
			twin = l.fine.adopt(twin)
		}
		if found := l.fine.pursue(twin, wanted); found != nil {
			return found, ""
		} else if !l.fine.isStale() {
			return nil, l.fine.limit(twin)
		}
	}
	return nil, s.halted
}

// isDoomed reports whether the level is sure to kill a player who does nothing more.
func (n *node) isDoomed() bool {
	for met := []*node{}; n != nil && !slices.Contains(met, n); n = n.idlesTo {
		if met = append(met, n); n.over || n.burning && (n.idlesTo == nil || n.idlesTo.over) {
			return true
		}
	}
	return false
}

// suspects returns the nodes in which the player lives on, and from which every move has been tried with no finish.
func (gr *graph) suspects() (stuck []*node) {
	unsure := map[*node]bool{}
	var open []*node
	for _, n := range gr.order {
		if !n.wins && !n.isDone() {
			unsure[n], open = true, append(open, n)
		}
	}
	for ; len(open) > 0; open = open[1:] {
		for _, n := range open[0].prev {
			if !unsure[n] && !n.wins {
				unsure[n], open = true, append(open, n)
			}
		}
	}
	for _, n := range gr.order[1:] {
		if !n.wins && !unsure[n] && !n.isDoomed() {
			stuck = append(stuck, n)
		}
	}
	slices.SortStableFunc(stuck, func(a, b *node) int { return a.depth - b.depth })
	return stuck
}

// mostDeadEnds is how many causes one search reports.
const mostDeadEnds = 8

// deadEnds adds to a result the suspects that a second look confirms, and returns why it could not settle them all.
func (l *secondLook) deadEnds(result *Result) (limit string) {
	s, lost := l.coarse.search, map[*node]bool{}
	type cause struct {
		move, what string
		at         [2]int
	}
	tried := map[cause]bool{}
	for _, n := range l.coarse.suspects() {
		var chain []*node // from n up to the first that is not known to win
		for at := n; at.parent != nil && !at.wins; at = at.parent {
			chain = append(chain, at)
		}
		for _, at := range slices.Backward(chain) {
			c := cause{at.step.Move, at.step.What, [2]int{at.step.X, at.step.Y}}
			if c.move == Wait || c.move == Kill || c.move == Push {
				c.at = [2]int{}
			}
			if at.wins {
				continue
			} else if lost[at] || tried[c] || len(result.DeadEnds) == mostDeadEnds {
				break
			}
			way, why := l.from(at, func(n *node) bool { return n.wins })
			if way != nil {
				at.win()
				continue
			}
			if lost[at], limit = true, cmp.Or(limit, why); why == "" && at.parent.wins {
				tried[c] = true
				result.addDeadEnd(s.deadEnd(n, at))
			}
			break
		}
	}
	return limit
}

func (r *Result) addDeadEnd(d DeadEnd) {
	last := func(d DeadEnd) Step { return d.Route[d.Lost+len(d.Route)-max(len(d.Route.Shown()), 1)] }
	if !slices.ContainsFunc(r.DeadEnds, func(old DeadEnd) bool {
		return old.File == d.File && old.Line == d.Line && (last(old).Move == last(d).Move || last(d).Move == Leave)
	}) {
		r.DeadEnds = append(r.DeadEnds, d)
	}
}
