package library

import (
	"drl/api/internal/host"
	"drl/api/internal/raw"
	"drl/engine/dice"
	"drl/lua"
)

func reseed(c *host.Call) {
	seed := raw.WholeNumber(c.Args[0].Number)
	if !c.Args[0].Given() {
		seed, _ = c.ReadClock()
	}
	c.Game.Rand = dice.Derive(uint64(seed), "script", 0)
}

func declareMath(d *host.Builder) {
	d.Bind("math.clamp(v: number, lo: number = 0, hi: number = 1) -> number", "Keeps a number between two bounds.", func(c *host.Call) {
		if c.Args[1].Number > c.Args[2].Number {
			c.Fail("bad-argument", "lo is greater than hi")
		}
		c.Give(lua.Number(min(max(c.Args[0].Number, c.Args[1].Number), c.Args[2].Number)))
	})
	d.Bind("math.dice(count: int, sides: int) -> int", "Rolls dice and adds them up.", func(c *host.Call) {
		c.ChargeEach(c.Args[0].Int, 1)
		c.GiveInt(c.Game.Rand.Roll(c.Args[0].Int, c.Args[1].Int))
	})
	d.Bind("math.random(m: number?, n: number?) -> number", "Draws a real in [0,1), a whole number from 1 to m, or one from m to n.",
		func(c *host.Call) {
			if !c.Args[0].Given() {
				c.Give(lua.Number(c.Game.Rand.Float()))
				return
			}
			lo, hi := int64(1), raw.WholeNumber(c.Args[0].Number)
			if c.Args[1].Given() {
				other := raw.WholeNumber(c.Args[1].Number)
				lo, hi = min(hi, other), max(hi, other)
			}
			c.Give(lua.Number(lo + c.Game.Rand.Below64(hi-lo+1)))
		})
	d.Bind("math.randomseed(seed: number?)", "Reseeds the game's generator; with no seed, from the recorded clock.", reseed)
	d.Bind("core.set_rseed(seed: number?)", "The same as math.randomseed.", reseed)

	d.Bind("resolverange(range) -> int", "Returns a number as it is, and draws one from a range { lo, hi }.", func(c *host.Call) {
		if n, isNumber := c.Args[0].Value.(lua.Number); isNumber {
			c.Give(n)
		} else {
			c.GiveInt(c.ResolveRange(c.Args[0].Value))
		}
	})
}
