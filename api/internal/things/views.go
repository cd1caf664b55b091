package things

import (
	"slices"
	"strings"

	"drl/api/internal/host"
	"drl/api/internal/raw"
	"drl/engine"
	"drl/lua"
)

// resistances reads a resist table.
func resistances(resist *lua.Table) (all engine.Resistances) {
	for kind, name := range engine.AllResistances {
		if n, given := resist.RawGetString(name).(lua.Number); given {
			all.Set(engine.Resistance(kind), raw.S16.Fit(float64(n)))
		}
	}
	return all
}

func resistance(c *host.Call, key lua.Value) engine.Resistance {
	name := c.VM.ToString(key)
	kind := slices.Index(engine.AllResistances, name)
	if kind < 0 {
		c.Fail("unknown-property", "%s is not one of %s", raw.Quoted(name), strings.Join(engine.AllResistances, ", "))
	}
	return engine.Resistance(kind)
}

func declareThingViews(d *host.Builder) {
	d.View(host.FlagsView, "flags",
		func(c *host.Call, v *host.View, key lua.Value) lua.Value {
			return lua.Bool(c.Owner(v).Thing().Is(c.Flag(key)))
		},
		func(c *host.Call, v *host.View, key, on lua.Value) {
			h := c.Owner(v)
			h.Thing().Flags.Set(c.Flag(key), lua.Truthy(on))
			if h.Being != nil {
				c.Game.Recount(h.Being)
			}
		})
	d.View(host.ResistView, "resist",
		func(c *host.Call, v *host.View, key lua.Value) lua.Value {
			resist := &c.Owner(v).Thing().Resist
			if kind := slices.Index(engine.AllResistances, c.VM.ToString(key)); kind >= 0 && resist.Has(engine.Resistance(kind)) {
				return lua.Int(resist.Of(engine.Resistance(kind)))
			}
			return lua.Nil
		},
		func(c *host.Call, v *host.View, key, percent lua.Value) {
			resist, kind := &c.Owner(v).Thing().Resist, resistance(c, key)
			resist.Clear(kind)
			if percent != lua.Nil {
				resist.Set(kind, raw.S16.Fit(c.Number(percent)))
			}
		})
}
