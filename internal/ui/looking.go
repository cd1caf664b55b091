package ui

import (
	"fmt"
	"slices"

	"drl/engine"
	"drl/engine/grid"
	"drl/internal/store/settings"
	"drl/internal/ui/driver"
	"drl/internal/ui/view"
	"drl/internal/ui/walk"
)

// sights lists the squares worth a look: enemies, then friends, then items, then stairs.
func (p *play) sights() (stops []grid.Coord) {
	for _, b := range slices.Concat(walk.Enemies(p.rules), walk.Friends(p.rules)) {
		stops = append(stops, b.Pos)
	}
	var items []grid.Coord
	for _, it := range p.rules.Level.Items {
		if p.rules.Look(it.Pos, p.author.wholeMap).Item != nil {
			items = append(items, it.Pos)
		}
	}
	from := p.rules.Hero().Pos
	slices.SortStableFunc(items, func(a, b grid.Coord) int { return from.Distance(a) - from.Distance(b) })
	return slices.Concat(stops, items, walk.Stairs(p.rules))
}

func (p *play) look() {
	c := cursor{p.rules.Hero().Pos, p.sights()}
	if enemies := walk.Enemies(p.rules); len(enemies) > 0 {
		c.at = enemies[0].Pos
	}
	for {
		scene := p.scene()
		what, card := scene.Survey(c.at)
		scene.Cursor, scene.Card, scene.Fresh = c.at, card, []string{"@yLook: " + what + p.coordinates(c.at)}
		scene.Hint, scene.Urgent = view.Legend("Tab", "next", "steps", "move the cursor", "Enter", "go there", "Esc", "close"), false
		event := p.await(p.drawing(scene), p.poseLookedAt(scene, c.at))
		if p.follow(&c, event) || event.Key == "enter" {
			p.travel(c.at)
			return
		}
		if cancels(event) || p.settings.Keys.Action(event.Key) == settings.Look {
			return
		}
	}
}

// coordinates words a square for an author, as scripts number it.
func (p *play) coordinates(at grid.Coord) string {
	if !p.hasTools() {
		return ""
	}
	return fmt.Sprintf(" @d(%d,%d)", at.X, at.Y)
}

// pointer is what the mouse is over; zero once a key is pressed.
type pointer struct {
	at    grid.Coord
	what  string
	card  []string
	route []grid.Coord
}

func (p *play) point(event driver.Event) {
	at := p.layout().Square(event.At)
	if event.Kind == driver.Hover && at == p.pointer.at {
		return
	}
	p.pointer = (pointer{})
	if !at.OnMap() {
		return
	}
	if event.Kind == driver.Click {
		p.messages.age()
		p.click(at)
		return
	}
	what, card := p.scene().Survey(at)
	p.pointer = pointer{at: at, what: what + p.coordinates(at), route: walk.Route(p.rules, at)}
	if event.Kind == driver.RightClick {
		p.pointer.card = card
	}
}

func (p *play) click(at grid.Coord) {
	hero := p.rules.Hero()
	switch b := p.rules.Level.BeingAt(at); {
	case p.author.broken != nil:
		p.author.broken = nil
	case b == hero:
		verb, _ := p.underfoot()
		if verb == "" {
			verb = engine.Wait
		}
		p.do(engine.Command{Verb: verb})
	case b != nil && p.rules.Sees(b):
		p.attack(b)
	case hero.Pos.Distance(at) == 1:
		p.step(engine.Move, at.Sub(hero.Pos))
	default:
		p.travel(at)
	}
}
