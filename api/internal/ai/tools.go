package ai

import (
	"drl/api/internal/host"
	"drl/engine"
)

// idleCost is the time that a step takes when it can do nothing.
const idleCost = 200

// tool declares a step of ai_tools, which always takes time.
func tool(d *host.Builder, signature, doc string, step func(c *host.Call, b *engine.Being)) {
	d.Bind("ai_tools."+signature+" -> string", doc, func(c *host.Call) {
		b := c.Args[0].Being
		c.Charge(host.SearchCost)
		before := b.SCount
		if b.Placed && c.Game.Hero().Placed {
			withMind(c.Runtime, b, func() { step(c, b) })
		}
		if c.Results > 0 {
			return
		}
		if b.SCount == before {
			b.SCount -= idleCost
		}
		c.GiveString(engine.Thinking)
	})
}

func declareTools(d *host.Builder) {
	d.Bind("ai_tools.OnAction(being: being)", "Runs a being's states until its time is spent.", func(c *host.Call) {
		thinkForScript(c, c.Args[0].Being)
	})
	d.Bind("ai_tools.idle_assignment(being: being, loot: boolean?) -> coord", "Picks a place to wander to or, with loot, an item in sight.",
		func(c *host.Call) {
			c.ChargeEach(len(c.Game.Level.Items), 5)
			c.GiveCoord(c.Game.IdleGoal(c.Args[0].Being, c.Args[1].Truthy()))
		})
	d.Bind("ai_tools.noammo_check(being: being) -> boolean", "Whether it can neither shoot nor reload.", func(c *host.Call) {
		c.GiveBool(c.Args[0].Being.OutOfAmmo())
	})
	d.Bind("ai_tools.use_item_check(being: being) -> item?", "A healing pack that it carries, or nil.", func(c *host.Call) {
		c.GiveItem(c.Args[0].Being.HealingPack())
	})
	tool(d, "attack_action(being: being)", "Fires at the player, or reloads.", func(c *host.Call, b *engine.Being) {
		c.Game.Shoot(b, c.Game.Hero().Pos)
	})
	tool(d, "idle_action_melee(being: being)", "Wanders a step.", func(c *host.Call, b *engine.Being) { c.Game.Idle(b, false) })
	tool(d, "idle_action_ranged(being: being, loot: boolean?)", `Wanders a step, or loots; gives "pursue" for a being with BF_HUNTING.`,
		func(c *host.Call, b *engine.Being) {
			if b.Is(engine.BFHunting) {
				c.GiveString("pursue")
			} else {
				c.Game.Idle(b, c.Args[1].Truthy())
			}
		})
	tool(d, "melee_action(being: being)", "Strikes the player.", func(c *host.Call, b *engine.Being) { c.Game.Attack(b, c.Game.Hero().Pos) })
	tool(d, "pursue_action(being: being, approach: boolean?, wander: boolean?)",
		"Takes a step after the player; in sight, half are straight or random.", func(c *host.Call, b *engine.Being) {
			c.Game.Pursue(b, c.Args[1].Truthy(), c.Args[2].Truthy())
		})
	tool(d, "use_item_action(being: being)", "Uses a healing pack.", func(c *host.Call, b *engine.Being) { c.Game.Heal(b) })
}
