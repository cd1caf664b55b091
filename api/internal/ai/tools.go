package ai

import (
	"drl/api/internal/host"
	"drl/engine"
	"drl/engine/grid"
)

// idleCost is the time that a step takes when it can do nothing.
const idleCost = 200

// step runs a step of ai_tools, which always takes time, and gives the next state unless the step has given one.
func step(c *host.Call, b *engine.Being, act func()) {
	c.Charge(host.SearchCost)
	before := b.SCount
	if b.Placed && c.Game.Hero().Placed {
		withMind(c.Runtime, b, act)
	}
	if c.Results > 0 {
		return
	}
	if b.SCount == before {
		b.SCount -= idleCost
	}
	c.GiveString(engine.Thinking)
}

func stepAtFoe(c *host.Call, b *engine.Being, act func(*engine.Being, grid.Coord) bool) {
	step(c, b, func() {
		if foe := c.Game.Foe(b); foe != nil {
			act(b, foe.Pos)
		}
	})
}

func declareTools(d *host.Builder) {
	host.Bind1(d, "ai_tools.OnAction(being: being)", "Runs a being's states until its time is spent.", func(c *host.Call, b *engine.Being) {
		thinkForScript(c, b)
	})
	host.Bind2(d, "ai_tools.idle_assignment(being: being, loot: boolean?) -> coord",
		"Picks a place to wander to or, with loot, an item in sight.",
		func(c *host.Call, b *engine.Being, loot bool) {
			c.ChargeEach(len(c.Game.Level.Items), 5)
			c.GiveCoord(c.Game.IdleGoal(b, loot))
		})
	host.Bind1(d, "ai_tools.noammo_check(being: being) -> boolean", "Whether it can neither shoot nor reload.",
		func(c *host.Call, b *engine.Being) {
			c.GiveBool(b.OutOfAmmo())
		})
	host.Bind1(d, "ai_tools.use_item_check(being: being) -> item?", "A healing pack that it carries, or nil.",
		func(c *host.Call, b *engine.Being) {
			c.GiveItem(b.HealingPack())
		})
	host.Bind1(d, "ai_tools.attack_action(being: being) -> string", "Fires at its foe, or reloads.",
		func(c *host.Call, b *engine.Being) {
			stepAtFoe(c, b, c.Game.Shoot)
		})
	host.Bind1(d, "ai_tools.idle_action_melee(being: being) -> string", "Wanders a step.", func(c *host.Call, b *engine.Being) {
		step(c, b, func() { c.Game.Idle(b, false) })
	})
	host.Bind2(d, "ai_tools.idle_action_ranged(being: being, loot: boolean?) -> string",
		`Wanders a step, or loots; gives "pursue" for a being with BF_HUNTING.`,
		func(c *host.Call, b *engine.Being, loot bool) {
			step(c, b, func() {
				if b.Is(engine.BFHunting) {
					c.GiveString("pursue")
				} else {
					c.Game.Idle(b, loot)
				}
			})
		})
	host.Bind1(d, "ai_tools.melee_action(being: being) -> string", "Strikes its foe.", func(c *host.Call, b *engine.Being) {
		stepAtFoe(c, b, c.Game.Attack)
	})
	host.Bind3(d, "ai_tools.pursue_action(being: being, approach: boolean?, wander: boolean?) -> string",
		"Takes a step after its foe; in sight, half are straight or random.",
		func(c *host.Call, b *engine.Being, approach, wander bool) {
			step(c, b, func() { c.Game.Pursue(b, approach, wander) })
		})
	host.Bind1(d, "ai_tools.use_item_action(being: being) -> string", "Uses a healing pack.", func(c *host.Call, b *engine.Being) {
		step(c, b, func() { c.Game.Heal(b) })
	})
}
