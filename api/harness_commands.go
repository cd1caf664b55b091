package api

import (
	"slices"

	"drl/engine"
	"drl/engine/grid"
)

// mostSteps is far more than the longest walk on a map takes.
const mostSteps = 5000

func (c *call) walkTo() {
	c.do(engine.Command{Verb: engine.Ready})
	g, goal := c.game, c.args[0].at
	for id, steps := g.Level.ID, 0; g.Hero().Pos != goal && g.Level.ID == id; steps++ {
		dir, found := g.StepToward(goal)
		switch from := g.Hero().Pos; {
		case g.Outcome == engine.Died:
			c.fail("test", "the player died at (%d,%d) on the way", from.X, from.Y)
		case g.Over():
			return
		case !found || steps == mostSteps || !c.do(engine.Command{Verb: engine.Move, Dir: dir}) && g.Hero().Pos == from && !g.Over():
			c.fail("test", "there is no way from (%d,%d) to (%d,%d)", from.X, from.Y, goal.X, goal.Y)
		}
	}
}

// carried returns the uid of an "item|string" argument; 0 if it was left out.
func (c *call) carried(a *arg) engine.UID {
	c.mustBePlaying()
	if a.item != nil {
		return a.item.UID
	}
	for _, it := range append(c.game.Hero().Belongings(), c.game.Level.ItemAt(c.game.Hero().Pos)) {
		if it != nil && it.ID == a.s {
			return it.UID
		}
	}
	if a.given() {
		c.fail("test", "the player has no %s", quoted(a.s))
	}
	return 0
}

func (c *call) shoot(verb engine.Verb) {
	c.do(engine.Command{Verb: engine.Ready})
	target := c.args[0].at
	if t := c.args[0].thing(); t != nil {
		target = t.Pos // it may have moved while the player was not yet due
	} else if enemy := c.game.NearestEnemy(); !c.args[0].given() && enemy != nil {
		target = enemy.Pos
	}
	c.giveBool(c.do(engine.Command{Verb: verb, Target: target}))
}

func init() {
	for _, plain := range []struct {
		name string
		verb engine.Verb
		doc  string
	}{
		{"alt_reload", engine.ReloadAlt, "Reloads in the weapon's other way."}, {"descend", engine.Descend, "Takes the stairs underfoot."},
		{"pickup", engine.PickUp, "Picks up the item underfoot."}, {"reload", engine.Reload, "Reloads."},
		{"run", engine.Run, "Starts or stops running."}, {"swap", engine.Swap, "Swaps the wielded and the prepared weapon."},
	} {
		bind("t:"+plain.name+"() -> boolean", plain.doc, func(c *call) { c.giveBool(c.do(engine.Command{Verb: plain.verb})) })
	}
	for _, handling := range []struct {
		name string
		verb engine.Verb
		doc  string
	}{
		{"drop", engine.Drop, "Drops an item."}, {"prepare", engine.Prepare, "Puts an item in the prepared slot."},
		{"sell", engine.Sell, "Sells an item at the counter underfoot."},
		{"take_off", engine.TakeOff, "Unequips an item."}, {"unload", engine.Unload, "Unloads an item."},
		{"use", engine.Use, "Uses an item; by default the lever, pack or gear underfoot."}, {"wear", engine.Wear, "Equips an item."},
	} {
		bind("t:"+handling.name+"(item: item|string?) -> boolean", handling.doc, func(c *call) {
			c.giveBool(c.do(engine.Command{Verb: handling.verb, Item: c.carried(&c.args[0])}))
		})
	}
	bind("t:buy(id: item_id) -> boolean", "Buys an item at the counter underfoot.", func(c *call) {
		c.giveBool(c.do(engine.Command{Verb: engine.Buy, Ware: stringField(c.args[0].table, "id")}))
	})
	step := func(verb engine.Verb) func(*call) {
		return func(c *call) { c.giveBool(c.do(engine.Command{Verb: verb, Dir: grid.XY(c.args[0].n, c.args[1].n)})) }
	}
	bind("t:move(dx: int, dy: int) -> boolean", "Takes a step, or attacks, opens or pushes what is in the way.", step(engine.Move))
	bind("t:jump(dx: int, dy: int) -> boolean", "In an arena, jumps by that offset, such as (3, 0) or (-2, 2).", func(c *call) {
		c.do(engine.Command{Verb: engine.Ready})
		c.giveBool(c.do(engine.Command{Verb: engine.Jump, Target: c.game.Hero().Pos.Add(grid.XY(c.args[0].n, c.args[1].n))}))
	})
	bind("t:act(dx: int, dy: int) -> boolean", "Opens, closes or pushes the cell in that direction.", step(engine.Act))
	bind("t:fire(target: position?) -> boolean", "Fires; by default at the nearest monster in view.", func(c *call) {
		c.shoot(engine.Fire)
	})
	bind("t:alt_fire(target: position?) -> boolean", "Fires in the weapon's other way.", func(c *call) { c.shoot(engine.FireAlt) })
	bind("t:wait(ticks: int = 10)", "Lets exactly that many ticks pass, or fewer if the game ends.", func(c *call) {
		c.do(engine.Command{Verb: engine.PassTicks, Ticks: c.args[0].n})
	})
	bind("t:walk_to(goal: position)", "Walks there, opening doors and fighting what blocks the way; fails if it cannot.", (*call).walkTo)
	bind("t:kill_all()", "Kills each monster that is on the level now, with all the hooks.", func(c *call) {
		c.mustBePlaying()
		c.outside(func() error {
			for _, b := range slices.Clone(c.game.Level.Beings) {
				if !b.IsPlayer {
					c.game.Kill(b, false, engine.Blow{})
				}
			}
			return nil
		})
		c.do(engine.Command{Verb: engine.PassTicks}) // no time passes, but faults surface
	})
}
