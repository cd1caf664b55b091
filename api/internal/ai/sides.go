package ai

import (
	"drl/api/internal/host"
	"drl/api/internal/raw"
	"drl/engine"
	"drl/lua"
)

func declareSides(d *host.Builder) {
	d.Property("being.ai_group", "string", `Its side: monsters attack those of another, and "player" makes an ally.`,
		func(_ *host.Call, h *host.Handle) lua.Value { return lua.String(h.Being.AIGroup()) },
		func(c *host.Call, h *host.Handle, v lua.Value) {
			if h.Being.IsPlayer {
				c.Fail("read-only", `the player's is always "player"`)
			}
			c.Game.SetGroup(h.Being, raw.Shortened(c.As("the value", v, host.KindString).Text))
		})
	host.Bind1(d, "being:get_foe() -> being?",
		"The nearest being of another side in its sight; with none, the player for an enemy and nil for a friend.",
		func(c *host.Call, b *engine.Being) {
			c.ChargeEach(len(c.Game.Level.Beings), 2)
			c.GiveBeing(c.Game.Foe(b))
		})
	host.Bind1(d, "level:get_enemies_left(unique: boolean?) -> int",
		"Counts the monsters that are no friends, and lack BF_NOKILL; with unique, not those that rose from a corpse.", func(c *host.Call, unique bool) {
			if c.Charge(len(c.Game.Level.Beings)); unique {
				c.GiveInt(c.Game.FirstEnemiesLeft())
			} else {
				c.GiveInt(c.Game.EnemiesLeft())
			}
		})
}
