package harness

import (
	"slices"

	"drl/api/internal/host"
	"drl/api/internal/raw"
	"drl/engine"
	"drl/engine/grid"
	"drl/lua"
)

// mostSteps is far more than the longest walk on a map takes.
const mostSteps = 5000

func walkTo(c *host.Call, goal grid.Coord) {
	do(c, engine.Command{Verb: engine.Ready})
	g := c.Game
	id, returns := g.Level.ID, g.Level.Returns
	for steps := 0; g.Hero().Pos != goal && g.Level.ID == id && g.Level.Returns == returns; steps++ {
		dir, found := g.StepToward(goal)
		ahead, time := g.Hero().Pos.Add(dir), g.Time
		b := g.Level.BeingAt(ahead)
		switch from := g.Hero().Pos; {
		case g.Outcome == engine.Died:
			c.Fail("test", "the player died at (%d,%d) on the way", from.X, from.Y)
		case g.Over():
			return
		case !found || steps == mostSteps || !do(c, engine.Command{Verb: engine.Pass, Dir: dir}) && g.Hero().Pos == from && !g.Over():
			c.Fail("test", "there is no way from (%d,%d) to (%d,%d)", from.X, from.Y, goal.X, goal.Y)
		case b != nil && b.Talks() && g.Level.BeingAt(ahead) == b && g.Hero().Pos == from && g.Time == time:
			if ahead != goal {
				c.Fail("test", "%s stands in the way at (%d,%d)", b.Title(true), ahead.X, ahead.Y)
			}
			return
		}
	}
}

// carried returns the uid of an "item|string" argument; 0 if it was left out.
func carried(c *host.Call, a *host.Arg) engine.UID {
	mustBePlaying(c)
	if a.Item != nil {
		return a.Item.UID
	}
	for _, it := range append(c.Game.Hero().Belongings(), c.Game.Level.ItemAt(c.Game.Hero().Pos)) {
		if it != nil && it.ID == a.Text {
			return it.UID
		}
	}
	if a.Given() {
		c.Fail("test", "the player has no %s", raw.Quoted(a.Text))
	}
	return 0
}

func shoot(c *host.Call, verb engine.Verb, aim *host.Arg) {
	do(c, engine.Command{Verb: engine.Ready})
	target := aim.At
	if t := aim.Thing(); t != nil {
		target = t.Pos // it may have moved while the player was not yet due
	} else if enemy := c.Game.NearestEnemy(); !aim.Given() && enemy != nil {
		target = enemy.Pos
	}
	c.GiveBool(do(c, engine.Command{Verb: verb, Target: target}))
}

func declareCommands(d *host.Builder) {
	for _, plain := range []struct {
		name string
		verb engine.Verb
		doc  string
	}{
		{"alt_reload", engine.ReloadAlt, "Reloads in the weapon's other way."}, {"descend", engine.Descend, "Takes the stairs underfoot."},
		{"pickup", engine.PickUp, "Picks up the item underfoot."}, {"reload", engine.Reload, "Reloads."},
		{"run", engine.Run, "Starts or stops running."}, {"swap", engine.Swap, "Swaps the wielded and the prepared weapon."},
	} {
		d.Bind("t:"+plain.name+"() -> boolean", plain.doc, func(c *host.Call) { c.GiveBool(do(c, engine.Command{Verb: plain.verb})) })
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
		host.Bind1(d, "t:"+handling.name+"(item: item|string?) -> boolean", handling.doc, func(c *host.Call, it *host.Arg) {
			c.GiveBool(do(c, engine.Command{Verb: handling.verb, Item: carried(c, it)}))
		})
	}
	host.Bind1(d, "t:buy(id: item_id) -> boolean", "Buys an item at the counter underfoot.", func(c *host.Call, proto *lua.Table) {
		c.GiveBool(do(c, engine.Command{Verb: engine.Buy, Ware: raw.String(proto, "id")}))
	})
	step := func(verb engine.Verb) func(*host.Call, int, int) {
		return func(c *host.Call, dx, dy int) {
			c.GiveBool(do(c, engine.Command{Verb: verb, Dir: grid.XY(dx, dy)}))
		}
	}
	host.Bind2(d, "t:move(dx: int, dy: int) -> boolean", "Takes a step, or attacks, talks to, opens or pushes what is in the way.",
		step(engine.Move))
	host.Bind2(d, "t:pass(dx: int, dy: int) -> boolean", "As t:move, but changes places with an ally that would talk.", step(engine.Pass))
	host.Bind2(d, "t:jump(dx: int, dy: int) -> boolean", "In an arena, jumps by that offset, such as (3, 0) or (-2, 2).",
		func(c *host.Call, dx, dy int) {
			do(c, engine.Command{Verb: engine.Ready})
			c.GiveBool(do(c, engine.Command{Verb: engine.Jump, Target: c.Game.Hero().Pos.Add(grid.XY(dx, dy))}))
		})
	host.Bind2(d, "t:strike(dx: int, dy: int) -> boolean", "Strikes at the square in that direction, whatever is there.", step(engine.Strike))
	host.Bind2(d, "t:act(dx: int, dy: int) -> boolean", "Opens, closes or pushes the cell in that direction.", step(engine.Act))
	host.Bind1(d, "t:fire(target: position?) -> boolean", "Fires; by default at the nearest enemy in view.",
		func(c *host.Call, target *host.Arg) {
			shoot(c, engine.Fire, target)
		})
	host.Bind1(d, "t:alt_fire(target: position?) -> boolean", "Fires in the weapon's other way.", func(c *host.Call, target *host.Arg) {
		shoot(c, engine.FireAlt, target)
	})
	host.Bind1(d, "t:wait(ticks: int = 10)", "Lets exactly that many ticks pass, or fewer if the game ends.",
		func(c *host.Call, ticks int) {
			do(c, engine.Command{Verb: engine.PassTicks, Ticks: ticks})
		})
	host.Bind1(d, "t:walk_to(goal: position)", "Walks there, opening doors and fighting what blocks the way; fails if it cannot.", walkTo)
	d.Bind("t:kill_all()", "Kills each enemy that is on the level now, with all the hooks.", func(c *host.Call) {
		mustBePlaying(c)
		outside(c, func() error {
			for _, b := range slices.Clone(c.Game.Level.Beings) {
				if b.Hostile() {
					c.Game.Kill(b, false, engine.Blow{})
				}
			}
			return nil
		})
		do(c, engine.Command{Verb: engine.PassTicks}) // no time passes, but faults surface
	})
}
