package ui

import (
	"slices"

	"drl/engine"
	"drl/engine/grid"
	"drl/internal/store/settings"
	"drl/internal/ui/driver"
	"drl/internal/ui/view"
	"drl/internal/ui/walk"
)

// targets lists the enemies in view, nearest first. The last one aimed at goes
// before those as near, and before all during chain fire.
func (p *play) targets() []*engine.Being {
	enemies := walk.Enemies(p.rules)
	hero, i := p.rules.Hero(), slices.IndexFunc(enemies, func(b *engine.Being) bool { return b.UID == p.target })
	if i > 0 && (hero.Chain > 0 || hero.Pos.Distance(enemies[i].Pos) == hero.Pos.Distance(enemies[0].Pos)) {
		enemies[0], enemies[i] = enemies[i], enemies[0]
	}
	return enemies
}

// aim has the player choose a square to shoot at.
func (p *play) aim(weapon *engine.Item, reach int) (target grid.Coord, chosen bool) {
	hero := p.rules.Hero()
	c := cursor{at: hero.Pos}
	for _, b := range p.targets() {
		c.stops = append(c.stops, b.Pos)
	}
	if len(c.stops) > 0 {
		c.at = c.stops[0]
	}
	for {
		scene, aim := p.scene(), view.TakeAim(p.rules, weapon, c.at, reach, p.altFiring)
		what, _ := scene.Survey(c.at)
		scene.Cursor, scene.Marks = c.at, aim.Marks
		if p.rules.Endangers(hero, weapon, c.at) {
			aim.Verdict += " @Ra friend may be hit"
		}
		scene.Fresh = append(scene.Fresh, "@yAim: "+what+"  "+aim.Verdict)
		scene.Hint, scene.Urgent = view.Legend(p.settings.Keys.Label(settings.Fire), "fire", "Tab", "next enemy", "steps",
			"move the cursor", "Esc", "cancel"), false
		event := p.await(p.drawing(scene), driver.Forever)
		action := p.settings.Keys.Action(event.Key)
		fires := p.follow(&c, event) || event.Key == "enter" || event.Key == "space" || action == settings.Fire ||
			action == settings.AltFire
		aim = view.TakeAim(p.rules, weapon, c.at, reach, p.altFiring)
		switch {
		case cancels(event) || fires && c.at == hero.Pos:
			return grid.Coord{}, false
		case fires && !aim.OutOfRange:
			return c.at, p.commitTo(c.at, aim)
		}
	}
}

// commitTo notes a shot's target, and reports whether the player stands by it.
func (p *play) commitTo(at grid.Coord, aim view.Aim) bool {
	if b := p.rules.Level.BeingAt(at); b != nil {
		p.target = b.UID
	}
	return !aim.Backfires || p.confirm("The blast will reach you. Fire all the same?")
}

// fire has the game ask for a target, unless chain fire is under way.
func (p *play) fire(alt bool) {
	hero, command := p.rules.Hero(), engine.Command{Verb: engine.Fire}
	if alt {
		command.Verb = engine.FireAlt
	}
	if gun := hero.Weapon(); alt && hero.Chain > 0 && gun.IsGun() && gun.Loaded() {
		at := hero.ChainAim
		if targets := p.targets(); len(targets) > 0 {
			at = targets[0].Pos
		}
		if aim := view.TakeAim(p.rules, gun, at, p.rules.Range(hero, gun), false); at.OnMap() && at != hero.Pos && !aim.OutOfRange {
			command.Target = at
			if !p.commitTo(at, aim) {
				return
			}
		}
	}
	p.altFiring = alt
	p.do(command)
	p.altFiring = false
}

// readyToFire reports whether a gun needs neither rounds nor pumping.
func readyToFire(gun *engine.Item) bool { return gun.Loaded() && !gun.Is(engine.IFChamberEmpty) }

// needsReload reports whether a gun cannot fire, and reloading would mend that.
func needsReload(hero *engine.Being, gun *engine.Item) bool {
	return gun.IsGun() && !readyToFire(gun) && (gun.Loaded() || hero.CanReload(gun))
}

// attackNearest spends no time without an enemy, except on a gun that cannot
// fire: its key is often pressed once too often.
func (p *play) attackNearest() {
	targets := p.targets()
	if len(targets) == 0 && needsReload(p.rules.Hero(), p.rules.Wielded()) {
		p.do(engine.Command{Verb: engine.Reload})
		return
	} else if len(targets) == 0 {
		p.note("There is no enemy in view.")
		return
	}
	for _, b := range targets {
		if _, open := p.rules.Level.LineOfFire(p.rules.Hero().Pos, b.Pos); open {
			p.attack(b)
			return
		}
	}
	p.attack(targets[0])
}

// attack does the next obvious thing against an enemy: shoot, reload, strike or close in.
func (p *play) attack(enemy *engine.Being) {
	hero := p.rules.Hero()
	if gun, a := p.rules.Wielded(), p.rules.Level.Arena; gun.IsGun() && (a == nil || a.Plan.CanShoot) {
		aim := view.TakeAim(p.rules, gun, enemy.Pos, p.rules.Range(hero, gun), false)
		switch ready := readyToFire(gun); {
		case needsReload(hero, gun):
			p.do(engine.Command{Verb: engine.Reload})
			return
		case !ready && hero.Pos.Distance(enemy.Pos) > 1:
			p.note("@RYou have no ammunition for %s@R.", gun.Title(true))
			return
		case ready && !aim.OutOfRange && !aim.Blocked:
			if p.commitTo(enemy.Pos, aim) {
				p.do(engine.Command{Verb: engine.Fire, Target: enemy.Pos})
			}
			return
		}
	}
	if hero.Pos.Distance(enemy.Pos) == 1 {
		p.step(engine.Move, enemy.Pos.Sub(hero.Pos))
	} else if route := walk.Route(p.rules, enemy.Pos); len(route) > 0 {
		p.step(engine.Move, route[0].Sub(hero.Pos))
	} else {
		p.note("You cannot get at %s@>.", enemy.Title(true))
	}
}
