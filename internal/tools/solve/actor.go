package solve

import (
	"slices"

	"drl"
	"drl/api"
	"drl/engine"
	"drl/engine/grid"
	"drl/engine/text"
)

// An actor carries out one move with a player's commands.
type actor struct {
	*search
	move    *move
	zones   *zones // as they were when it began
	through uint8  // the class of zone that its walks keep to
	step    Step

	given  []engine.Answer // to the command under way
	asked  []question
	faults []*api.Fault
	// forced is set once a probe does what no player can, and unforced counts the faults before that.
	forced   bool
	unforced int

	heading    grid.Coord // of the plan
	waitingIn  *region
	fights     int  // inside each other
	late       bool // its way was shut, or its item gone, before it got there
	retry      bool // it has learnt too much on the way to count
	from       floor
	time       int
	wasGoal    bool
	goal, over bool   // the move must end: the goal is reached, or the level is left
	doubt      string // why the move was cut short, if it might have succeeded
}

// mostOrders ends any move.
const mostOrders = 4000

func (s *search) newActor(m *move, from *node) *actor {
	a := &actor{search: s, move: m, zones: from.zones, from: floor{s.g.Level.ID, s.g.Player.Depth}, time: s.g.Time, wasGoal: from.goal}
	a.step = Step{Move: m.verb, What: m.what, X: m.at.X, Y: m.at.Y, How: m.how, Level: s.g.Level.ID, visit: s.site.visit, Path: []grid.Coord{s.g.Hero().Pos}}
	if from.zones != nil {
		a.through = from.zones.usual
	}
	s.actor, s.at, s.w.seen = a, nil, seen{}
	s.k.forgetSteps()
	return a
}

// do gives a command, and reports whether it was carried out and the move may go on.
func (a *actor) do(command drl.Command) bool {
	if a.ended() {
		return false
	}
	g, order := a.g, Order{Command: command, From: a.g.Hero().Pos, Time: a.g.Time}
	time, instructions := g.Time, a.r.VM().Instructions()
	done, _ := order.give(a.game) // faults come through onFault
	order.Answers, a.given = a.given, nil
	a.step.Orders = append(a.step.Orders, order)
	a.work += 4 + max(g.Time-time, 0)*(2+len(g.Level.Beings))/12 +
		max(int(a.r.VM().Instructions()-instructions)-len(order.Answers)*api.PromptCost*9/10, 0)/50
	a.over = g.Over() || a.hasFallen() || a.from != floor{g.Level.ID, g.Player.Depth} || g.Time-g.Level.Ticks != a.site.visit
	if at := g.Hero().Pos; !a.over && at != a.step.Path[len(a.step.Path)-1] {
		a.step.Path = append(a.step.Path, at)
	}
	if a.Test != nil || a.over {
		a.goal = a.reached()
	}
	if len(a.step.Orders) >= mostOrders {
		a.doubt = "a move took over " + text.Count(mostOrders, "command")
	}
	return done && !a.ended()
}

func (a *actor) ended() bool {
	return a.over || a.goal && !a.wasGoal || len(a.step.Orders) >= mostOrders || a.spent()
}

func (s *search) hasFallen() bool { return s.g.Campaign != nil && s.g.Campaign.Deaths > s.deaths }

func (a *actor) wait() bool { return a.do(drl.Command{Verb: engine.Wait}) }

func (a *actor) handle(verb engine.Verb, item engine.UID) bool {
	return a.g.Item(item) != nil && a.do(drl.Command{Verb: verb, Item: item})
}

func (a *actor) toward(verb engine.Verb, c grid.Coord) bool {
	return a.do(drl.Command{Verb: verb, Dir: c.Sub(a.g.Hero().Pos)})
}

// What entering a square costs a walk.
const (
	doorWeight    = 2
	monsterWeight = 4
	hazardWeight  = 12
	triggerWeight = 80
	friendWeight  = 200 // a monster that matters
)

func (a *actor) plan(goals []grid.Coord, aroundMonsters bool) {
	var weights [grid.Squares]uint8
	l, last, weight := &a.g.Level, engine.CellID(0), uint8(0)
	for i, id := range &l.Cells {
		if id != last {
			switch cell := &a.g.Catalog.Cells[id]; {
			case !a.kind(id).walkable:
				weight = 0
			case cell.Is(engine.CFBlockMove):
				weight = doorWeight
			case cell.Is(engine.CFHazard) && !a.move.hurried:
				weight = hazardWeight
			default:
				weight = 1
			}
		}
		last, weights[i] = id, weight
		if a.zones != nil && weight != 0 && a.zones.class[i] != a.through {
			weights[i] = triggerWeight
		}
	}
	for _, it := range l.Items {
		if it.Type == engine.Teleporter && it.Pos != a.g.Hero().Pos {
			weights[it.Pos.Index()] = 0
		}
	}
	for _, b := range l.Beings {
		if i := b.Pos.Index(); isPosted(b) {
			weights[i] = 0
		} else if aroundMonsters && !b.IsPlayer && !b.GivesWay() && weights[i] != 0 {
			weights[i] = max(weights[i], monsterWeight)
			if b.Is(engine.BFInvulnerable) || a.digest(false).troopOf(b).id != "" {
				weights[i] = friendWeight
			}
		}
	}
	weights[a.g.Hero().Pos.Index()] = 1
	a.field.Begin(&weights, goals...)
	a.heading = goals[0]
	a.work += 20
}

// next returns the square that the plan leads to from the player's: a free one, if any is nearer, and the straightest.
func (a *actor) next() (best grid.Coord, found bool) {
	here := a.g.Hero().Pos
	bestCost, left := 0, a.field.Reach(here)
	for _, step := range grid.Around {
		if c := here.Add(step); c.OnMap() && a.field.Known(c) < left {
			const straightness = 1 << 14 // more than any distance on the map, squared
			cost := int(a.field.Known(c))*straightness + squared(a.heading.Sub(c))
			if a.g.Level.BeingAt(c) != nil {
				cost += monsterWeight * straightness
			}
			if !found || cost < bestCost {
				best, bestCost, found = c, cost, true
			}
		}
	}
	return best, found
}

// mostSetbacks is how many commands in a row may bring a walk no nearer.
const mostSetbacks = 12

// walk goes to the nearest of some squares, and reports whether it is there. It fights only what bars the way.
func (a *actor) walk(goals ...grid.Coord) bool {
	there := a.walkUntil(goals, func() bool { return slices.Contains(goals, a.g.Hero().Pos) })
	a.late = a.late || !there && !a.ended()
	return there
}

func (a *actor) walkUntil(goals []grid.Coord, there func() bool) bool {
	l, planned, crowded := &a.g.Level, false, false
	var cells [grid.Squares]engine.CellID
	for setbacks, nearest := 0, grid.Squares*255; !there(); setbacks++ {
		if a.ended() || len(goals) == 0 {
			return false
		}
		if a.move.hurried && a.g.Player.Tactic == engine.Cautious {
			a.do(drl.Command{Verb: engine.Run})
		}
		if !planned || crowded || cells != l.Cells && a.waysDiffer(&cells) {
			a.plan(goals, crowded)
			planned, crowded, nearest = true, false, grid.Squares*255
		}
		cells = l.Cells
		c, found := a.next()
		if found && l.BeingAt(c) != nil {
			a.plan(goals, true)
			c, found = a.next()
		}
		if !found {
			return false
		}
		from := a.g.Hero().Pos
		if b := l.BeingAt(c); b == nil {
			a.toward(engine.Move, c)
		} else if b.GivesWay() {
			a.toward(engine.Pass, c)
		} else if crowded = true; b.Is(engine.BFInvulnerable) || b.Friendly() || !a.fight(b.UID, fighting{byHand: a.move.quiet}, func() bool { return b.Pos != c }) {
			a.wait()
		}
		if at := a.g.Hero().Pos; at != from && int(a.field.Reach(at)) < nearest || crowded && l.BeingAt(c) == nil {
			setbacks, nearest = 0, int(a.field.Reach(at))
		} else if setbacks > mostSetbacks && a.fightBack() {
			setbacks, planned = 0, false
		} else if setbacks > mostSetbacks {
			if len(l.Beings) > 1 && !a.isTurnedBack() && !l.Blocked(c) && !a.g.Hero().Is(engine.BFSessile) && (l.BeingAt(c) == nil || !a.isFixture(l.BeingAt(c))) {
				a.doubt = "monsters kept the player from getting through"
			}
			return false
		}
	}
	return !a.ended()
}

// fightBack kills a monster that may be what holds up a walk, as by knocking the player back, and reports whether it has.
func (a *actor) fightBack() bool {
	hero := a.g.Hero()
	foes := slices.DeleteFunc(slices.Clone(a.g.Level.Beings), func(b *engine.Being) bool {
		return !b.Hostile() || b.Speed == 0 || b.Is(engine.BFInvulnerable) || !a.g.Level.EyeContact(b.Pos, hero.Pos) || b.Pos.Distance(hero.Pos) > 2*closeRange+2
	})
	if len(foes) == 0 || a.isTurnedBack() {
		return false
	}
	foe := slices.MinFunc(foes, func(a, b *engine.Being) int { return a.Pos.Distance(hero.Pos) - b.Pos.Distance(hero.Pos) })
	return a.kill(foe.UID, fighting{afar: true}) && foe.Gone()
}

// isTurnedBack reports whether a script has moved the player during this move.
func (a *actor) isTurnedBack() bool { return a.w.moved }

// isFixture reports whether a monster is meant to be in the way.
func (a *actor) isFixture(b *engine.Being) bool {
	return b.Speed == 0 || b.Is(engine.BFSessile) || a.isScripted(b)
}

func (a *actor) waysDiffer(before *[grid.Squares]engine.CellID) bool {
	for i, id := range &a.g.Level.Cells {
		if id != before[i] && a.look(id) != a.look(before[i]) {
			return true
		}
	}
	return false
}

// beside lists the squares around one that can be walked on.
func (s *search) beside(c grid.Coord) (squares []grid.Coord) {
	for _, step := range grid.Around {
		if near := c.Add(step); near.OnMap() && s.kind(s.g.Level.Cell(near)).walkable {
			squares = append(squares, near)
		}
	}
	return squares
}

// fetch walks to an item on the floor, and reports whether the player stands on it.
func (a *actor) fetch(item engine.UID) bool {
	it := a.g.Item(item)
	there := it != nil && it.Placed && a.walk(it.Pos) && !it.Gone() && it.Placed && it.Pos == a.g.Hero().Pos
	a.late = a.late || !there && !a.ended()
	return there
}

func (a *actor) take(item engine.UID) {
	if !a.fetch(item) {
		return
	}
	hero := a.g.Hero()
	for _, spare := range slices.Clone(hero.Inventory) {
		if it := a.g.Item(item); it != nil && !hero.HasRoomFor(it) && !a.matters(spare, false) {
			a.handle(engine.Drop, spare.UID)
		}
	}
	a.do(drl.Command{Verb: engine.PickUp})
}
