package ui

import (
	"slices"
	"time"

	"drl/engine"
	"drl/engine/grid"
	"drl/internal/store/settings"
	"drl/internal/ui/view"
	"drl/internal/ui/walk"
)

const (
	strideTime = 14 * time.Millisecond
	// longestWalk ends a walk that scripts keep from arriving.
	longestWalk = 1000
)

// walk takes steps until next has none, or something calls for attention. A key
// only hurries it, so that the same keys always play the same game.
func (p *play) walk(next func() (grid.Coord, bool)) {
	for range longestWalk {
		step, going := next()
		if !going {
			return
		}
		hero, l := p.rules.Hero(), &p.rules.Level
		if len(p.messages.lines("")) > 1 {
			p.messages.age() // or a long walk would end in a more-prompt
		}
		from, to, said, ticks := hero.Pos, hero.Pos.Add(step), p.rules.Said, l.Ticks
		began := p.rules.Time - l.Ticks // another level has another, even one that has been kept
		door := to.OnMap() && l.CellAt(to).Is(engine.CFOpenable)
		verb := engine.Move
		if b := l.BeingAt(to); b != nil && b.GivesWay() {
			verb = engine.Pass // a companion is not to stop a walk with its talk
		}
		if !p.step(verb, step) || p.rules.Over() || p.unwinding() || p.hurt || len(p.faults) > 0 || l.Ticks < ticks ||
			p.rules.Time-l.Ticks != began {
			return
		}
		if enemies := walk.Enemies(p.rules); len(enemies) > 0 {
			p.note("You see %s@>.", enemies[0].Title(false))
			return
		}
		// Opening a door and crossing stairs each bring one message that is no news.
		if door && !l.Blocked(to) || hero.Pos == to && l.CellAt(to).Is(engine.CFStairs) {
			said++
		} else if hero.Pos != to || hero.Pos == from {
			return
		}
		if p.rules.Said > said || walk.Harms(p.rules, hero.Pos) {
			return
		}
		p.animate(p.scene(), []view.Still{{For: strideTime}})
	}
}

func (p *play) run(heading grid.Coord) {
	first := true
	p.walk(func() (step grid.Coord, going bool) {
		if first {
			first = false
			return heading, true
		}
		heading, going = walk.Run(p.rules, heading)
		return heading, going
	})
}

// travel walks to the nearest of some squares; one step only, with an enemy in view.
func (p *play) travel(goals ...grid.Coord) {
	p.walk(func() (grid.Coord, bool) {
		if p.leaveHarm() {
			return grid.Coord{}, false
		}
		at, route := p.rules.Hero().Pos, walk.Route(p.rules, goals...)
		if len(route) == 0 {
			if !slices.Contains(goals, at) {
				p.note("You know of no safe way there.")
			}
			return grid.Coord{}, false
		}
		return route[0].Sub(at), true
	})
}

// leaveHarm takes the player off a square that hurts or is about to, whoever is watching, and reports whether there was need and a way.
func (p *play) leaveHarm() (left bool) {
	began := p.rules.Time - p.rules.Level.Ticks
	for steps := 0; steps < grid.Width && walk.Imperilled(p.rules) && !p.rules.Over() && p.rules.Time-p.rules.Level.Ticks == began; steps, left = steps+1, true {
		from, way := p.rules.Hero().Pos, walk.WayOut(p.rules)
		if len(way) == 0 {
			return left
		} else if !left {
			p.note("You make for safe ground.")
		}
		if !p.step(engine.Move, way[0].Sub(from)) || p.rules.Hero().Pos != way[0] || view.Failing(p.rules.Hero()) {
			return true
		}
	}
	return left
}

func (p *play) explore() {
	if p.leaveHarm() {
		return
	} else if enemies := walk.Enemies(p.rules); len(enemies) > 0 {
		p.note("Not with %s@> in view.", enemies[0].Title(false))
		return
	}
	hero, moved, knewStairs := p.rules.Hero(), false, len(walk.Stairs(p.rules))
	p.walk(func() (grid.Coord, bool) {
		if p.leaveHarm() {
			return grid.Coord{}, false
		}
		if it := p.rules.Level.ItemAt(hero.Pos); moved && p.explorer.Discovered && walk.Worthwhile(hero, it) {
			if !p.takesUnasked(it) {
				p.note("You find %s@>.", it.Title(false))
				return grid.Coord{}, false
			}
			p.do(engine.Command{Verb: engine.PickUp})
			if p.hurt || p.rules.Over() || len(walk.Enemies(p.rules)) > 0 {
				return grid.Coord{}, false
			}
		}
		if len(walk.Stairs(p.rules)) > knewStairs {
			p.note("You have found stairs.")
			return grid.Coord{}, false
		}
		route := p.explorer.Route(p.rules)
		moved = true
		if len(route) > 0 {
			return route[0].Sub(hero.Pos), true
		}
		p.note("There is nothing more to explore safely.")
		if knewStairs > 0 {
			p.note("@L%s@> goes to the stairs.", p.key(settings.Stairs))
		}
		return grid.Coord{}, false
	})
}

// takesUnasked reports whether exploring picks an item up: ammunition and,
// while there is room to spare, supplies. On a scripted level or in a vault they may be bait.
func (p *play) takesUnasked(it *engine.Item) bool {
	const spare = 4
	hero := p.rules.Hero()
	return it.Type == engine.Ammo || it.Type == engine.Pack && len(hero.Inventory)+spare < hero.Capacity &&
		!hero.Is(engine.BFImpatient) && !p.rules.Level.Flags.Has(engine.LFScript) && p.rules.Level.WelcomeAt(it.Pos) == ""
}

// stairs takes the stairs underfoot, or goes to some; it asks which, if they differ.
func (p *play) stairs() {
	l := &p.rules.Level
	if !l.CellAt(p.rules.Hero().Pos).IsExit() && p.leaveHarm() {
		return
	} else if l.CellAt(p.rules.Hero().Pos).IsExit() || l.Arena != nil && (l.Arena.Completed || len(walk.Stairs(p.rules)) == 0) {
		p.do(engine.Command{Verb: engine.Descend})
		return
	}
	list, exits := &view.List{Title: "Go to which stairs?"}, [][]grid.Coord{}
	for _, at := range walk.Stairs(p.rules) {
		kind := slices.IndexFunc(exits, func(same []grid.Coord) bool { return l.Cell(same[0]) == l.Cell(at) })
		if kind < 0 {
			kind, exits = len(exits), append(exits, nil)
			list.Rows = append(list.Rows, view.Row{Label: p.game.Scripts().DescribeCell(at)})
		}
		exits[kind] = append(exits[kind], at)
	}
	switch len(exits) {
	case 0:
		p.note("You have not found any stairs.")
	case 1:
		p.travel(exits[0]...)
	default:
		if row, _ := p.choose(list.Letter()); row >= 0 {
			p.travel(exits[row]...)
		}
	}
}
