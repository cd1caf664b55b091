package api

import "drl/engine"

// idleCost is the time that a step takes when it can do nothing.
const idleCost = 200

// tool declares a step of ai_tools, which always takes time.
func tool(signature, doc string, step func(c *call, b *engine.Being)) {
	bind("ai_tools."+signature+" -> string", doc, func(c *call) {
		b := c.args[0].being
		c.charge(searchCost)
		before := b.SCount
		if b.Placed && c.game.Hero().Placed {
			c.withMind(b, func() { step(c, b) })
		}
		if c.results > 0 {
			return
		}
		if b.SCount == before {
			b.SCount -= idleCost
		}
		c.giveString(engine.Thinking)
	})
}

func init() {
	bind("ai_tools.OnAction(being: being)", "Runs a being's states until its time is spent.", func(c *call) {
		c.thinkForScript(c.args[0].being)
	})
	bind("ai_tools.idle_assignment(being: being, loot: boolean?) -> coord", "Picks a place to wander to or, with loot, an item in sight.",
		func(c *call) {
			c.chargeEach(len(c.game.Level.Items), 5)
			c.giveCoord(c.game.IdleGoal(c.args[0].being, c.args[1].truthy()))
		})
	bind("ai_tools.noammo_check(being: being) -> boolean", "Whether it can neither shoot nor reload.", func(c *call) {
		c.giveBool(c.args[0].being.OutOfAmmo())
	})
	bind("ai_tools.use_item_check(being: being) -> item?", "A healing pack that it carries, or nil.", func(c *call) {
		c.giveItem(c.args[0].being.HealingPack())
	})
	tool("attack_action(being: being)", "Fires at the player, or reloads.", func(c *call, b *engine.Being) {
		c.game.Shoot(b, c.game.Hero().Pos)
	})
	tool("idle_action_melee(being: being)", "Wanders a step.", func(c *call, b *engine.Being) { c.game.Idle(b, false) })
	tool("idle_action_ranged(being: being, loot: boolean?)", `Wanders a step, or loots; gives "pursue" for a being with BF_HUNTING.`,
		func(c *call, b *engine.Being) {
			if b.Is(engine.BFHunting) {
				c.giveString("pursue")
			} else {
				c.game.Idle(b, c.args[1].truthy())
			}
		})
	tool("melee_action(being: being)", "Strikes the player.", func(c *call, b *engine.Being) { c.game.Attack(b, c.game.Hero().Pos) })
	tool("pursue_action(being: being, approach: boolean?, wander: boolean?)",
		"Takes a step after the player; in sight, half are straight or random.", func(c *call, b *engine.Being) {
			c.game.Pursue(b, c.args[1].truthy(), c.args[2].truthy())
		})
	tool("use_item_action(being: being)", "Uses a healing pack.", func(c *call, b *engine.Being) { c.game.Heal(b) })
}
