package world

import (
	"drl/api/internal/host"
	"drl/api/internal/raw"
	"drl/engine/grid"
	"drl/lua"
)

func area(v *host.View) grid.Area {
	return grid.Area{A: grid.XY(v.Args[0], v.Args[1]), B: grid.XY(v.Args[2], v.Args[3])}.Clip()
}

func setLight(c *host.Call, area grid.Area, flag, on lua.Value) {
	light := c.As("the key", flag, host.KindLight)
	c.Charge(max(area.Dim().X, 0) * max(area.Dim().Y, 0) / 4)
	for at := range area.Coords() {
		c.Game.Level.SetLight(at, light.Light(), lua.Truthy(on))
	}
}

// square reads the key of a view of the map.
func square(c *host.Call, key lua.Value) grid.Coord {
	c.MustHaveStarted("level")
	if at := host.CoordOf(key); at != nil && at.OnMap() {
		return *at
	}
	return c.As("the key", key, host.KindPosition).At
}

func declareLevelViews(d *host.Builder) {
	d.View(host.LevelFlagsView, "level.flags",
		func(c *host.Call, _ *host.View, key lua.Value) lua.Value {
			return lua.Bool(c.Game.Level.Flags.Has(c.Flag(key)))
		},
		func(c *host.Call, _ *host.View, key, on lua.Value) {
			c.Game.Level.Flags.Set(c.Flag(key), lua.Truthy(on))
		})
	d.View(host.MapView, "level.map",
		func(c *host.Call, _ *host.View, key lua.Value) lua.Value {
			return c.CellRead(square(c, key))
		},
		func(c *host.Call, _ *host.View, key, cell lua.Value) {
			if !raw.IsID(cell) {
				c.As("the value", cell, host.KindCellID)
			}
			c.Game.Level.SetCell(square(c, key), c.Cell(cell))
		})
	d.View(host.HitPointsView, "level.hp",
		func(c *host.Call, _ *host.View, key lua.Value) lua.Value {
			return lua.Int(int(c.Game.Level.HP[square(c, key).Index()]))
		},
		func(c *host.Call, _ *host.View, key, hp lua.Value) {
			c.Game.Level.HP[square(c, key).Index()] = uint8(raw.U8.Fit(c.Number(hp)))
		})
	d.View(host.LightsView, "level.light",
		func(c *host.Call, _ *host.View, key lua.Value) lua.Value {
			if area := host.AreaOf(key); area != nil {
				r := c.Clipped(*area)
				return host.NewView(host.SquareLightView, r.A.X, r.A.Y, r.B.X, r.B.Y)
			}
			at := square(c, key)
			return host.NewView(host.SquareLightView, at.X, at.Y, at.X, at.Y)
		},
		func(c *host.Call, _ *host.View, flag, on lua.Value) { setLight(c, grid.Full, flag, on) })
	d.View(host.SquareLightView, "level.light",
		func(c *host.Call, v *host.View, flag lua.Value) lua.Value {
			if area := area(v); area.A != area.B {
				c.Fail("bad-argument", "an area's flags can be written, but not read")
			}
			light := c.As("the key", flag, host.KindLight)
			return lua.Bool(c.Game.Level.Lit(area(v).A, light.Light()))
		},
		func(c *host.Call, v *host.View, flag, on lua.Value) { setLight(c, area(v), flag, on) })
}
