package ui

import (
	"slices"

	"drl/engine"
	"drl/engine/grid"
	"drl/engine/text"
	"drl/internal/store/settings"
	"drl/internal/ui/view"
	"drl/internal/ui/walk"
)

// plainVerbs are the actions that are one command and no more.
var plainVerbs = map[settings.Action]engine.Verb{
	settings.Wait: engine.Wait, settings.Sprint: engine.Run, settings.Reload: engine.Reload, settings.AltReload: engine.ReloadAlt,
	settings.Swap: engine.Swap, settings.PickUp: engine.PickUp, settings.Use: engine.Use, settings.Unload: engine.Unload,
}

func (p *play) press(key settings.Key) {
	if p.author.broken != nil {
		p.author.broken = nil
		return
	}
	action := p.settings.Keys.Action(key)
	if key == "wheelup" || key == "wheeldown" {
		return
	}
	p.messages.age()
	if step, run, moves := action.Direction(); run {
		p.run(step)
	} else if moves {
		p.step(engine.Move, step)
	} else if verb, plain := plainVerbs[action]; plain {
		p.do(engine.Command{Verb: verb})
	} else if action == "" {
		p.note("@d%s does nothing; %s lists the keys.", text.Escape(key.Label()), p.key(settings.Help))
	} else {
		p.perform(action)
	}
}

// key names an action's key, as coded text.
func (p *play) key(action settings.Action) string { return text.Escape(p.settings.Keys.Label(action)) }

func (p *play) perform(action settings.Action) {
	switch action {
	case settings.Run:
		if step := p.askDirection("Go"); step != (grid.Coord{}) {
			p.run(step)
		}
	case settings.Strike:
		if step := p.askDirection("Strike"); step != (grid.Coord{}) {
			p.do(engine.Command{Verb: engine.Strike, Dir: step})
		}
	case settings.Jump:
		p.jump()
	case settings.Explore:
		p.explore()
	case settings.Stairs:
		p.stairs()
	case settings.Interact:
		if verb, _ := p.underfoot(); verb != "" {
			p.do(engine.Command{Verb: verb})
		}
	case settings.Door:
		p.door()
	case settings.Fire, settings.AltFire:
		p.fire(action == settings.AltFire)
	case settings.Attack:
		p.attackNearest()
	case settings.Drop:
		p.drop()
	case settings.Inventory:
		p.inventory()
	case settings.Equipment:
		p.equipment()
	case settings.Look:
		p.look()
	case settings.Log:
		p.showLog()
	case settings.Character:
		p.read(view.Character(p.game.Scripts()))
	case settings.Traits:
		p.showTraits()
	case settings.Bestiary:
		p.bestiary(p.game.Scripts())
	case settings.Codex:
		p.codex(p.game.Scripts())
	case settings.Choices:
		p.options()
	case settings.Help:
		p.help()
	case settings.Menu:
		p.gameMenu()
	case settings.Save:
		p.saveAndLeave()
	case settings.Abandon:
		p.abandon()
	default:
		p.useTool(action)
	}
}

// step moves one square, after a warning if that leads into harm.
func (p *play) step(verb engine.Verb, direction grid.Coord) bool {
	l, from := &p.rules.Level, p.rules.Hero().Pos
	to := from.Add(direction)
	if walk.Harms(p.rules, to) && !l.Void(to) && !walk.Harms(p.rules, from) && l.BeingAt(to) == nil &&
		!p.confirm("Step into the "+l.CellAt(to).Name+"@R?") {
		return false
	}
	said := p.rules.Said
	done := p.do(engine.Command{Verb: verb, Dir: direction})
	if !done && p.rules.Said == said && to.OnMap() && l.Blocked(to) && l.CellAt(to).Set != engine.Walls {
		p.note("The %s@> is in the way.", l.CellAt(to).Name)
	}
	return done
}

// door works the only door beside the player, or asks which.
func (p *play) door() {
	steps := slices.DeleteFunc(slices.Clone(grid.Around[:]), func(step grid.Coord) bool {
		at := p.rules.Hero().Pos.Add(step)
		return !at.OnMap() || !p.rules.Level.CellAt(at).Is(engine.CFOpenable) && !p.rules.Level.CellAt(at).Is(engine.CFClosable)
	})
	if len(steps) == 0 {
		p.note("There is no door beside you.")
		return
	}
	if len(steps) > 1 {
		steps[0] = p.askDirection("Open or close")
	}
	if steps[0] != (grid.Coord{}) {
		p.do(engine.Command{Verb: engine.Act, Dir: steps[0]})
	}
}

// underfoot returns the obvious thing to do on the player's square, if any, and its hint.
func (p *play) underfoot() (engine.Verb, string) {
	at := p.rules.Hero().Pos
	hint := func(action settings.Action, what string) string {
		return view.Legend(p.settings.Keys.Label(action), what)
	}
	switch it := p.rules.Level.ItemAt(at); {
	case it != nil && it.Goods.Counter:
		return engine.Use, hint(settings.Use, "trade at @l"+it.Name)
	case it != nil && it.Type == engine.Lever:
		return engine.Use, hint(settings.Use, "pull @l"+p.game.Scripts().DescribeItem(it))
	case it != nil && !it.Fixed():
		return engine.PickUp, hint(settings.PickUp, "pick up @l"+it.Describe())
	case p.rules.Level.CellAt(at).IsExit():
		return engine.Descend, hint(settings.Stairs, "take the @l"+p.rules.Level.CellAt(at).Name)
	case p.rules.Level.Arena != nil && p.rules.Level.Arena.Completed:
		return engine.Descend, hint(settings.Stairs, "leave the arena")
	}
	return "", ""
}

func (p *play) gameMenu() {
	leave := "Save and leave"
	if p.keeper.run == nil {
		leave = "Leave"
	}
	actions := []func(){
		func() {}, p.help, func() { p.perform(settings.Character) }, func() { p.perform(settings.Codex) }, p.options,
		p.saveAndLeave, p.abandon,
	}
	row, _ := p.choose(&view.List{Title: "Paused", Rows: []view.Row{
		{Key: "r", Label: "Resume"}, {Key: "h", Label: "Help"}, {Key: "c", Label: "Character"}, {Key: "x", Label: "Codex"},
		{Key: "o", Label: "Options"}, {Key: "s", Label: leave}, {Key: "a", Label: "Abandon the run"},
	}})
	actions[max(row, 0)]()
}

func (p *play) abandon() {
	if p.sure("Abandon the run", "The run ends here, its save is deleted, and it scores nothing.", "Yes, abandon it") {
		p.do(engine.Command{Verb: engine.Abandon})
	}
}
