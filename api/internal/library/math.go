package library

import (
	"drl/api/internal/host"
	"drl/api/internal/raw"
	"drl/engine/dice"
	"drl/lua"
)

func reseed(c *host.Call, given host.Optional[float64]) {
	seed := raw.WholeNumber(given.Value)
	if !given.Given {
		seed, _ = c.ReadClock()
	}
	c.Game.Rand = dice.Derive(uint64(seed), "script", 0)
}

func declareMath(d *host.Builder) {
	host.Bind3(d, "math.clamp(v: number, lo: number = 0, hi: number = 1) -> number", "Keeps a number between two bounds.",
		func(c *host.Call, v, lo, hi float64) {
			if lo > hi {
				c.Fail("bad-argument", "lo is greater than hi")
			}
			c.Give(lua.Number(min(max(v, lo), hi)))
		})
	host.Bind2(d, "math.dice(count: int, sides: int) -> int", "Rolls dice and adds them up.", func(c *host.Call, count, sides int) {
		c.ChargeEach(count, 1)
		c.GiveInt(c.Game.Rand.Roll(count, sides))
	})
	host.Bind2(d, "math.random(m: number?, n: number?) -> number", "Draws a real in [0,1), a whole number from 1 to m, or one from m to n.",
		func(c *host.Call, m, n host.Optional[float64]) {
			if !m.Given {
				c.Give(lua.Number(c.Game.Rand.Float()))
				return
			}
			lo, hi := int64(1), raw.WholeNumber(m.Value)
			if n.Given {
				other := raw.WholeNumber(n.Value)
				lo, hi = min(hi, other), max(hi, other)
			}
			c.Give(lua.Number(lo + c.Game.Rand.Below64(hi-lo+1)))
		})
	host.Bind1(d, "math.randomseed(seed: number?)", "Reseeds the game's generator; with no seed, from the recorded clock.", reseed)
	host.Bind1(d, "core.set_rseed(seed: number?)", "The same as math.randomseed.", reseed)

	host.Bind1(d, "resolverange(range) -> int", "Returns a number as it is, and draws one from a range { lo, hi }.",
		func(c *host.Call, given lua.Value) {
			if n, isNumber := given.(lua.Number); isNumber {
				c.Give(n)
			} else {
				c.GiveInt(c.ResolveRange(given))
			}
		})
}
