package solve

import (
	"slices"

	"drl"
	"drl/engine"
	"drl/engine/text"
)

// A node is the first state that was met with its key. Its parents lead to exactly that state.
type node struct {
	parent  *node
	step    Step
	thing   engine.UID // that the step was about
	answers []int      // that it gave
	depth   int
	mark    *drl.Mark // nil once it is no longer needed, or if there are too many
	site    *site
	zones   *zones
	facts   []uint64

	listed     bool
	moves      []move // yet to be tried
	next, prev []*node
	idlesTo    *node
	variants   int

	over, goal bool
	wins       bool   // the level can be finished from here
	burning    bool   // a nuke is running, there is nothing but hazard to stand on, or scripts go on hurting
	doubt      string // why its moves may not be all that there are
}

func (n *node) isDone() bool { return n.listed && len(n.moves) == 0 }

// A graph is the states that have been met, by one way of telling them apart.
type graph struct {
	*search
	fine       bool
	finer      bool    // the fine search would have more moves or states
	version    int     // of the knowledge, when it was begun
	freshUntil float64 // the share of the budget that was spent while that held
	nodes      map[uint64]*node
	order      []*node
	swept      int   // how many of those are known to be done
	found      *node // the first goal
	missed     *node // the first try to leave by an exit that was gone, or shut off, before the player got there
}

func (s *search) newGraph(fine bool) *graph {
	clear(s.zones)
	clear(s.left)
	return &graph{search: s, fine: fine, version: s.k.version, nodes: map[uint64]*node{}}
}

func (gr *graph) isStale() bool { return gr.version != gr.k.version }

// mostMarks bounds the memory. A state without a mark is played again from an earlier one.
const mostMarks = 1200

// goTo makes the game stand at a node.
func (s *search) goTo(n *node) {
	if s.at == n {
		return
	}
	var route Route
	from := n
	for ; from.mark == nil; from = from.parent {
		route = append(route, from.step)
	}
	s.fail(s.game.Rewind(from.mark))
	s.work += 110 + 3*len(s.g.Level.Beings)
	if slices.Reverse(route); len(route) > 0 {
		s.replay(route)
		if s.marks < 2*mostMarks && !n.isDone() {
			n.mark = s.mark()
		}
	}
	s.at, s.site = n, n.site
}

func (s *search) replay(route Route) {
	trace := s.r.Trace
	s.actor, s.r.Trace = nil, nil
	time := s.g.Time
	_ = route.Play(s.game) // its faults have been met
	s.r.Trace = trace
	s.work += (s.g.Time - time) * (6 + len(s.g.Level.Beings)) / 12
}

func (s *search) mark() *drl.Mark {
	mark, err := s.game.Mark()
	s.fail(err)
	s.marks++
	s.work += 130 + 3*len(s.g.Level.Beings)
	return mark
}

func (s *search) fail(err error) {
	if err != nil && s.halted == "" && s.ctx.Err() == nil {
		s.failure, s.halted = err, "it has failed"
	}
}

// adopt returns the node of the state at hand, which is n if it is new.
func (gr *graph) adopt(n *node) *node {
	g := gr.g
	var key uint64
	var marked *drl.Mark
	if n.over = n.over || g.Over() || gr.hasFallen(); n.over {
		n.wins, n.listed = n.wins && gr.finished(), true
		key = hash([2]bool{n.goal, n.wins})
	} else {
		if n.site == nil {
			n.site = gr.survey(n.parent.site)
		}
		gr.site = n.site
		key, marked = gr.identify(n)
	}
	if known := gr.nodes[key]; known != nil {
		if marked != nil {
			gr.marks--
		}
		return known
	}
	if n.mark = marked; !n.over && marked == nil && gr.marks < mostMarks {
		n.mark = gr.mark()
	}
	if marked == nil {
		gr.at = n
	}
	gr.nodes[key], gr.order = n, append(gr.order, n)
	if gr.states++; n.goal && gr.found == nil {
		gr.found, gr.hasRoute = n, true
	}
	return n
}

// identify returns the key of the state at hand, and its mark if it has had to make one.
func (gr *graph) identify(n *node) (key uint64, mark *drl.Mark) {
	d, r, hero := gr.logic(gr.fine), gr.region(), gr.g.Hero().Pos
	timed := d.nearing != 0 || len(gr.g.Level.Timers.Queue) > 0 || gr.g.Player.NukeTime > 0 || gr.hasPhases() || gr.hasTimedPerks()
	d.whereabouts(r)
	note(d, "goal", n.goal)
	if gr.Visit != nil {
		gr.Visit()
	}
	if gr.Probe {
		for _, p := range gr.subjects(r) {
			p.from = n
			gr.probes = append(gr.probes, p)
		}
	}
	zones, known := gr.zones[d.key()]
	if !known && gr.mayHaveTriggers() {
		mark = gr.mark()
		zones = gr.triggers(r)
		gr.zones[d.key()] = zones
	}
	if n.zones = zones; zones != nil {
		note(d, "zone", slices.Min(zones.around(r, hero)))
	}
	if gr.finer = gr.finer || timed; timed && gr.fine {
		note(d, "square", hero)
		note(d, "tactic", gr.g.Player.Tactic)
	}
	n.facts = gr.localized(d.facts)
	n.burning = gr.g.Player.NukeTime > 0 || !slices.ContainsFunc(r.squares, func(i int) bool {
		return !gr.g.Catalog.Cells[gr.g.Level.Cells[i]].Is(engine.CFHazard) && !gr.g.Catalog.Cells[gr.g.Level.Cells[i]].Is(engine.CFCritical)
	})
	return d.key() + gr.away(gr.fine), mark
}

func (s *search) mayHaveTriggers() bool {
	l := &s.g.Level
	return s.Test != nil || s.awaitsBlast() || s.runsInTime() && (s.site.scripted || s.hasAuthorsTick()) ||
		slices.ContainsFunc(s.site.tracked, func(i int) bool {
			return s.kind(l.Cells[i]).authors && s.g.Catalog.Cells[l.Cells[i]].Hooks.Has(engine.OnCellEnter)
		}) ||
		slices.ContainsFunc(l.Items, func(it *engine.Item) bool {
			return s.has(&it.Thing, engine.OnItemEnter) && it.Type != engine.Teleporter && s.isHooked(it)
		})
}

func (s *search) hasAuthorsTick() bool {
	return slices.ContainsFunc(s.g.Hooks[engine.OwnerModule:], func(set engine.HookSet) bool { return set.Has(engine.OnTick) }) ||
		s.nearPerksHave(engine.OnTick)
}

// advance tries one more of a node's moves, and returns where it leads, or nil.
func (gr *graph) advance(n *node) *node {
	if gr.Progress != nil {
		gr.Progress(gr.share())
	}
	if !n.listed {
		gr.goTo(n)
		gr.list(n)
		return nil
	}
	m := n.moves[0]
	n.moves = n.moves[1:]
	to := gr.try(n, &m)
	if n.isDone() && n.mark != nil && n.parent != nil {
		n.mark, n.moves = nil, nil
		gr.marks--
	}
	if n.burning = n.burning || m.idle && to == n && gr.w.hurts; to == nil || to == n {
		return nil
	}
	if m.idle {
		n.idlesTo = to
	}
	if !slices.Contains(n.next, to) {
		n.next, to.prev = append(n.next, to), append(to.prev, n)
	}
	if to.wins {
		n.win()
	}
	return to
}

func (gr *graph) list(n *node) {
	n.listed = true
	if n.parent == nil {
		n.moves = []move{{verb: Begin, at: gr.g.Hero().Pos, play: (*actor).begin, idle: true}}
		return
	}
	m := gr.menu(n, gr.fine)
	n.moves, n.doubt, gr.finer = m.moves, m.doubt, gr.finer || m.finer
	gr.work += 20
}

func (a *actor) begin() {
	if !a.g.Playing && a.game.Commands() == 0 {
		a.do(drl.Command{})
	}
	if !a.g.Turn.Prompting || !a.g.Playing {
		a.do(drl.Command{Verb: engine.Ready})
	}
	a.goal = a.reached()
}

func (n *node) win() {
	for open := []*node{n}; len(open) > 0; {
		n, open = open[len(open)-1], open[:len(open)-1]
		if !n.wins {
			n.wins, open = true, append(open, n.prev...)
		}
	}
}

func (gr *graph) try(n *node, m *move) *node {
	gr.goTo(n)
	var before *region
	if m.scouts {
		before = gr.region()
	}
	a, fuse := gr.newActor(m, n), gr.g.Level.Flags.Has(engine.LFNuked)
	for range m.luck {
		a.stir()
	}
	m.play(a)
	if gr.actor = nil; gr.halted != "" && !a.goal && len(a.faults) == 0 {
		n.moves = append(n.moves, *m)
		return nil
	}
	if a.retry {
		n.moves = slices.Insert(n.moves, 0, *m)
		return nil
	}
	if a.step.Ticks = gr.g.Time - a.time; a.doubt != "" {
		n.doubt = a.doubt
	}
	a.step.Lucky = m.luck > 0 || gr.w.phased
	to := &node{parent: n, step: a.step, thing: m.thing, answers: m.answers, depth: n.depth + 1, goal: a.goal, wins: true}
	for _, fault := range a.faults {
		gr.noteMishap(Mishap{Fault: fault}, to.route)
	}
	gr.branch(n, a)
	switch {
	case m.scouts && !a.over:
		gr.shelter(n, before)
		return nil
	case m.verb == Destroy && gr.w.shifted && !a.over: // it has got away, and the harm done to it is in no key
		return nil
	case len(a.step.Orders) == 0 && m.verb != Begin:
		gr.at = n
		return nil
	case !a.over:
		to.site = n.site
	}
	if !fuse && gr.g.Level.Flags.Has(engine.LFNuked) && gr.isLethal(n, to) {
		to.over, to.wins, to.goal = true, false, false
	}
	to.wins = to.wins && gr.g.Over()
	if m.verb == Leave && !a.over && gr.missed == nil && !(gr.g.Level.CellAt(m.at).IsExit() && gr.region().holds(m.at)) {
		gr.missed = to
	}
	return gr.adopt(to)
}

// isLethal plays a move in which a nuke has gone off again, with a player whom that one blast can hurt.
func (gr *graph) isLethal(from, to *node) bool {
	g, stop := gr.g, gr.g.Interrupted
	gr.goTo(from)
	g.Interrupted = func() bool {
		g.Options.God = g.Player.NukeTime != 1
		return stop != nil && stop()
	}
	gr.replay(Route{to.step})
	lethal := g.Outcome == engine.Died || gr.hasFallen()
	g.Interrupted, gr.at = stop, nil
	gr.goTo(from)
	gr.replay(Route{to.step})
	gr.at = nil
	return lethal
}

// mostVariants is how many other answers and landings the moves of one state may have.
const mostVariants = 400

// branch adds the moves that differ from one just tried by their answers, or by what the dice give.
func (gr *graph) branch(n *node, a *actor) {
	m := *a.move
	m.repeat = true
	from := len(m.answers)
	if m.gamble != nil {
		from, m.gamble.questions = max(from, m.gamble.questions), max(m.gamble.questions, len(a.asked))
	}
	more := a.otherAnswers(m, from)
	if run := m; a.late && !m.hurried && !a.move.repeat && m.verb != Kill && gr.runsInTime() && gr.g.Player.Tactic == engine.Cautious && !gr.fine {
		run.hurried, run.how = true, AtARun
		more = append(more, run)
	}
	phased := gr.w.phased && m.verb == Use
	if phased && !a.move.repeat {
		more = append(more, gr.landings(m)...)
	}
	if n.variants += len(more); n.variants > mostVariants {
		n.doubt, more = "a move has over "+text.Count(mostVariants, "outcome"), nil
	}
	if !phased && m.verb != Begin && gr.again(n, a, &m) {
		m.luck++
		n.moves = append(n.moves, m)
	}
	n.moves = append(more, n.moves...)
}

// shelter adds the waits in each other part that a node's region is about to fall into.
func (gr *graph) shelter(n *node, before *region) {
	for _, c := range gr.refuges(before, gr.fine) {
		n.moves = append(n.moves, move{verb: Wait, at: c, play: func(a *actor) {
			if a.walk(c) {
				a.await(true)
			}
		}})
	}
}
