package ui

import (
	"fmt"
	"slices"
	"strings"

	"drl/engine"
	"drl/internal/store/profile"
	"drl/internal/store/settings"
	"drl/internal/ui/view"
	"drl/internal/ui/walk"
)

// tipLasts is the number of commands for which a first-time hint stays.
const tipLasts = 4

// tip is a hint that a player gets once.
type tip struct {
	name string
	due  func(g *engine.Game) bool
	text string
	keys []settings.Action // for the verbs of text
}

func carries(g *engine.Game, kinds ...engine.ItemType) bool {
	return slices.ContainsFunc(g.Hero().Inventory, func(it *engine.Item) bool { return slices.Contains(kinds, it.Type) })
}

// allTips is in the order of urgency.
var allTips = []tip{
	{"heal", func(g *engine.Game) bool { return 2*g.Hero().HP < g.Hero().HPMax && carries(g, engine.Pack) },
		"Wounds do not heal by themselves: %s uses a kit. %s runs, for a while.", []settings.Action{settings.Use, settings.Sprint}},
	{"fire", func(g *engine.Game) bool { return g.NearestEnemy() != nil && g.Hero().Weapon().IsGun() },
		"%s aims, and again fires. %s attacks at once. %s looks at the enemy.",
		[]settings.Action{settings.Fire, settings.Attack, settings.Look}},
	{"reload", func(g *engine.Game) bool { return g.NearestEnemy() == nil && g.Hero().CanReload(g.Hero().Weapon()) },
		"Reload with %s while it is quiet.", []settings.Action{settings.Reload}},
	{"talk", func(g *engine.Game) bool { return slices.ContainsFunc(walk.Friends(g), (*engine.Being).Talks) },
		"Those named in green are friends: walk into one to talk. %s looks at them.", []settings.Action{settings.Look}},
	{"move", func(*engine.Game) bool { return true },
		"Move with the arrows or the keypad. %s explores, and %s lists every key.", []settings.Action{settings.Explore, settings.Help}},
	{"gear", func(g *engine.Game) bool { return carries(g, engine.Ranged, engine.Melee, engine.Armor, engine.Boots) },
		"%s opens your inventory, to compare gear and equip it.", []settings.Action{settings.Inventory}},
	{"stairs", func(g *engine.Game) bool { return !g.Level.Persistent && len(walk.Stairs(g)) > 0 },
		"%s walks to the stairs, and again takes them. There is no way back up.", []settings.Action{settings.Stairs}},
	{"stairs-kept", func(g *engine.Game) bool { return g.Level.Persistent && len(walk.Stairs(g)) > 0 },
		"%s walks to the stairs, and again takes them. This level stays as you leave it.", []settings.Action{settings.Stairs}},
}

// tips is the state of the first-time hints.
type tips struct {
	seen    []string
	stored  int // how many of them the profile has
	showing string
	left    int
}

func (t *tips) age() { t.left-- }

func (p *play) loadTips() {
	record, _ := p.store.Profile() // with a damaged profile, the hints come again
	p.tips.seen, p.tips.stored = record.Tips, len(record.Tips)
}

func (p *play) storeTips() {
	if len(p.tips.seen) > p.tips.stored {
		p.amend(func(record *profile.Profile) {
			record.Tips = slices.Compact(slices.Sorted(slices.Values(append(record.Tips, p.tips.seen...))))
		})
	}
}

func (p *play) firstTimeHint() string {
	if !p.settings.Hints || p.hasTools() || p.tips.left > 0 && p.tips.showing != "" {
		return p.tips.showing
	}
	p.tips.showing = ""
	for _, tip := range allTips {
		if !slices.Contains(p.tips.seen, tip.name) && tip.due(p.rules) {
			var keys []any
			for _, action := range tip.keys {
				keys = append(keys, "@L"+p.key(action)+"@C")
			}
			p.tips.seen, p.tips.showing, p.tips.left = append(p.tips.seen, tip.name), "@C"+fmt.Sprintf(tip.text, keys...), tipLasts
			break
		}
	}
	return p.tips.showing
}

func (p *play) levelHint() string {
	if !p.settings.Hints || p.rules.Level.Hint == "" {
		return ""
	}
	return "@y" + p.keyed(p.rules.Level.Hint)
}

// decorate gives the scene what is shown while the game waits for a command.
func (p *play) decorate(scene *view.Scene) {
	if p.pointer.at.OnMap() {
		scene.Hint, scene.Cursor, scene.Card, scene.Marks = p.pointer.what, p.pointer.at, p.pointer.card, view.RouteMarks(p.pointer.route)
		return
	}
	_, here := p.underfoot()
	if here == "" && scene.Hint == "" {
		here = p.firstTimeHint()
	}
	scene.Hint = strings.Trim(here+"   "+scene.Hint, " ")
	if scene.Hint == "" {
		scene.Hint, scene.Urgent = p.idleHint(), false
	}
}

// idleHint names the friends in view, as their letters do not, or else a few keys.
func (p *play) idleHint() string {
	var names []string
	for _, b := range slices.DeleteFunc(walk.Friends(p.rules), (*engine.Being).Ally) { // a companion is always there, and would hide the keys
		names = append(names, p.symbols().Badge(&b.Thing)+" "+view.NameOf(b))
	}
	if len(names) > 0 && p.layout().Panel.W == 0 {
		return strings.Join(collapse(names), "  ")
	}
	label := p.settings.Keys.Label
	if a := p.rules.Level.Arena; a != nil {
		var keys []string
		if a.Barred(false) == "" {
			keys = append(keys, label(settings.Fire), "fire")
		}
		if a.Barred(true) == "" {
			keys = append(keys, label(settings.AltFire), "homing")
		}
		if p.rules.JumpBarred() == "" {
			keys = append(keys, label(settings.Jump), "jump")
		}
		return view.Legend(append(keys, label(settings.Wait), "gather gems", label(settings.Help), "help")...)
	}
	if p.hasTools() {
		return fmt.Sprintf("@dseed %d  ", p.rules.Seed) + view.Legend(label(settings.Help), "help", label(settings.Console), "console",
			label(settings.WholeMap), "map", label(settings.Trace), "trace", label(settings.NextSeed), "next seed")
	}
	return view.Legend(label(settings.Help), "help", label(settings.Codex), "codex", label(settings.Choices), "options")
}
