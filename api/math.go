package api

import (
	"drl/engine/dice"
	"drl/lua"
)

func (c *call) reseed() {
	seed := wholeNumber(c.args[0].f)
	if !c.args[0].given() {
		seed, _ = c.readClock()
	}
	c.game.Rand = dice.Derive(uint64(seed), "script", 0)
}

func init() {
	bind("math.clamp(v: number, lo: number = 0, hi: number = 1) -> number", "Keeps a number between two bounds.", func(c *call) {
		if c.args[1].f > c.args[2].f {
			c.fail("bad-argument", "lo is greater than hi")
		}
		c.give(lua.Number(min(max(c.args[0].f, c.args[1].f), c.args[2].f)))
	})
	bind("math.dice(count: int, sides: int) -> int", "Rolls dice and adds them up.", func(c *call) {
		c.chargeEach(c.args[0].n, 1)
		c.giveInt(c.game.Rand.Roll(c.args[0].n, c.args[1].n))
	})
	bind("math.random(m: number?, n: number?) -> number", "Draws a real in [0,1), a whole number from 1 to m, or one from m to n.",
		func(c *call) {
			if !c.args[0].given() {
				c.give(lua.Number(c.game.Rand.Float()))
				return
			}
			lo, hi := int64(1), wholeNumber(c.args[0].f)
			if c.args[1].given() {
				other := wholeNumber(c.args[1].f)
				lo, hi = min(hi, other), max(hi, other)
			}
			c.give(lua.Number(lo + c.game.Rand.Below64(hi-lo+1)))
		})
	bind("math.randomseed(seed: number?)", "Reseeds the game's generator; with no seed, from the recorded clock.", (*call).reseed)
	bind("core.set_rseed(seed: number?)", "The same as math.randomseed.", (*call).reseed)

	bind("resolverange(range) -> int", "Returns a number as it is, and draws one from a range { lo, hi }.", func(c *call) {
		if n, isNumber := c.args[0].value.(lua.Number); isNumber {
			c.give(n)
		} else {
			c.giveInt(c.resolveRange(c.args[0].value))
		}
	})
}
