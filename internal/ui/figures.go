package ui

import (
	"fmt"
	"slices"
	"time"

	"drl/api"
	"drl/engine"
	"drl/engine/dice"
	"drl/engine/enemy"
	"drl/engine/grid"
	"drl/internal/store/settings"
	"drl/internal/ui/canvas"
	"drl/internal/ui/driver"
	"drl/internal/ui/view"
	"drl/internal/ui/walk"
)

// frameEvery is how often a screen with an animated enemy is drawn again.
const frameEvery = 50 * time.Millisecond

// stage follows what the level's enemies from data files are doing, for their animations.
type stage struct {
	figures map[string]*view.Figure
	actors  map[engine.UID]*actor
	fallen  map[grid.Coord]*actor
	latest  *actor // to have attacked or died in view during this command
	striker *actor // the last to have struck at the player
}

// actor is one being on the stage.
type actor struct {
	figure *view.Figure
	uid    engine.UID
	action enemy.Action
	since  time.Time // when the action was first shown
}

// figure returns nil for a being that has no art.
func (p *play) figure(id string) *view.Figure {
	if p.stage.figures == nil {
		p.stage = stage{figures: map[string]*view.Figure{}, actors: map[engine.UID]*actor{}, fallen: map[grid.Coord]*actor{}}
	}
	if p.stage.figures[id] == nil {
		p.stage.figures[id] = view.NewFigure(p.game.Scripts().Prototype("beings", id))
	}
	return p.stage.figures[id]
}

// actor returns nil for a being that has no art.
func (p *play) actor(b *engine.Being) *actor {
	if b == nil || b.Bounty.MinHP == 0 || p.figure(b.ID) == nil {
		return nil
	}
	if p.stage.actors[b.UID] == nil {
		p.stage.actors[b.UID] = &actor{figure: p.figure(b.ID), uid: b.UID}
	}
	return p.stage.actors[b.UID]
}

// cue gives the actors their cues from the game's events.
func (p *play) cue(event engine.Event) {
	if event.Kind == engine.EventLevel {
		p.stage = stage{}
	}
	a := p.actor(event.Being)
	switch {
	case a == nil:
		return
	case event.Kind == engine.EventMelee || event.Kind == engine.EventShot:
		a.action, p.stage.striker = enemy.Attacking, a
	case event.Kind == engine.EventDeath:
		a.action, p.stage.fallen[event.At] = enemy.Dying, a
		delete(p.stage.actors, a.uid)
	default:
		return
	}
	a.since = (time.Time{})
	if p.rules.Sees(event.Being) && (p.stage.latest == nil || p.stage.latest.action != enemy.Dying) {
		p.stage.latest = a
	}
}

func (p *play) individual(uid engine.UID) uint64 { return p.rules.Seed + uint64(uid) }

// pose puts an actor, which may be nil, in a scene, and returns how long that scene is good for.
func (p *play) pose(scene *view.Scene, a *actor) time.Duration {
	if a == nil || a.figure.Rows(p.terminal.Display()) == 0 {
		return driver.Forever
	}
	if a.since.IsZero() {
		a.since = p.Now()
	}
	portrait, played := a.figure.At(a.action, p.individual(a.uid), p.Now().Sub(a.since).Seconds())
	if next, once := sequels[a.action]; once && played {
		a.action, a.since = next, time.Time{}
		return p.pose(scene, a)
	}
	scene.Portrait, scene.PortraitRows = portrait, a.figure.Rows(p.terminal.Display())
	return p.framePause()
}

// sequels holds what follows each action that plays once.
var sequels = map[enemy.Action]enemy.Action{enemy.Attacking: enemy.Idle, enemy.Dying: enemy.Dead}

func (a *app) framePause() time.Duration {
	if a.settings.Pace() == 0 {
		return driver.Forever
	}
	return frameEvery
}

// poseLookedAt pictures the enemy on a square, or the one that has died there.
func (p *play) poseLookedAt(scene *view.Scene, at grid.Coord) time.Duration {
	if sign := p.rules.Look(at, scene.WholeMap); sign.Being != nil {
		return p.pose(scene, p.actor(sign.Being))
	} else if dead := p.stage.fallen[at]; dead != nil && sign.InView {
		scene.Card = append([]string{dead.figure.Badge() + " @L" + dead.figure.Text("name") + " @d(dead)"}, scene.Card...)
		return p.pose(scene, dead)
	}
	return driver.Forever
}

// poseInPanel pictures the enemy that has just acted, or else the nearest.
func (p *play) poseInPanel(scene *view.Scene) time.Duration {
	if len(scene.Card) > 0 {
		return p.poseLookedAt(scene, scene.Cursor)
	} else if p.layout().Panel.W == 0 {
		return driver.Forever
	}
	a := p.stage.latest
	for _, b := range walk.Enemies(p.rules) {
		if a == nil {
			a = p.actor(b)
		}
	}
	return p.pose(scene, a)
}

// exhibit shows an animated box until a key comes, and returns that.
func (a *app) exhibit(draw func(c *canvas.Canvas, area canvas.Rect, seconds float64)) settings.Key {
	for began := a.Now(); ; {
		event := a.await(a.over(func(c *canvas.Canvas, area canvas.Rect) { draw(c, area, a.Now().Sub(began).Seconds()) }), a.framePause())
		if key, given := asKey(event); given {
			return key
		}
	}
}

func (a *app) bestiary(scripts *api.Runtime) {
	list := &view.List{Title: "Bestiary", Footer: view.Legend("Enter", "look", "Esc", "back")}
	var figures []*view.Figure
	for _, proto := range scripts.Enemies() {
		if f := view.NewFigure(proto); f != nil {
			figures, list.Rows = append(figures, f), append(list.Rows, view.Row{Label: f.Badge() + " " + f.Text("name")})
		}
	}
	if len(figures) == 0 {
		a.tell("Bestiary", "The bestiary shows the enemies of data mods, and this game has none.")
		return
	}
	for row, _ := a.choose(list); row >= 0; row, _ = a.choose(list) {
		for key := settings.Key(""); !closes(key); moveSelection(list, key) {
			key = a.exhibit(func(c *canvas.Canvas, area canvas.Rect, seconds float64) {
				view.Bestiary(c, area, figures[list.Selected], fmt.Sprintf("Bestiary: %d of %d", list.Selected+1, len(figures)), seconds)
			})
		}
	}
}

// mostPiled is as many as the mountain has room for.
const mostPiled = 210

// showFigures follows the end of a game with its killer and its kills, where those have art.
func (p *play) showFigures(epitaph string) {
	show := func(draw func(*canvas.Canvas, canvas.Rect, float64)) {
		for key := settings.Key(""); !closes(key); {
			key = p.exhibit(draw)
		}
	}
	if killer := p.figure(p.rules.Player.KilledBy); killer != nil && p.rules.Outcome == engine.Died {
		individual := p.rules.Seed
		if striker := p.stage.striker; striker != nil {
			individual = p.individual(striker.uid)
		}
		show(func(c *canvas.Canvas, area canvas.Rect, seconds float64) {
			view.Killer(c, area, killer, individual, epitaph, seconds)
		})
	}
	if dead, total := p.pile(); total > 0 {
		show(func(c *canvas.Canvas, area canvas.Rect, seconds float64) {
			view.Mountain(c, area, dead, total, seconds)
		})
	}
}

// pile returns some of the kills that have art, shuffled, and how many there are in all.
func (p *play) pile() (dead []*view.Figure, total int) {
	for _, proto := range p.game.Scripts().Enemies() {
		for _, count := range p.rules.Kills.ByBeing[proto.Text("id")] {
			if f := p.figure(proto.Text("id")); f != nil {
				dead, total = append(dead, slices.Repeat([]*view.Figure{f}, min(max(count, 0), 1<<16))...), total+count
			}
		}
	}
	rng := dice.Derive(p.rules.Seed, "animation", 0)
	for i := range dead {
		other := rng.Between(i, len(dead)-1)
		dead[i], dead[other] = dead[other], dead[i]
	}
	return dead[:min(len(dead), mostPiled)], total
}
