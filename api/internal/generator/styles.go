package generator

import (
	"drl/api/internal/decl"
	"drl/api/internal/host"
	"drl/api/internal/raw"
	"drl/api/internal/world"
	"drl/engine"
	"drl/engine/gen"
	"drl/engine/grid"
	"drl/lua"
)

func setStyle(c *host.Call, area grid.Area, style uint8) {
	for at := range c.Clipped(area).Coords() {
		c.Charge(1)
		c.Game.Level.SetRawStyle(at, style)
	}
}

func declareStyles(d *host.Builder) {
	host.Bind1(d, "level:set_generator_style(style: int)", "Sets level.style, the level's floor, and every square's raw style; it changes no cell.",
		func(c *host.Call, style int) {
			c.NeedLater()
			setStyle(c, grid.Full, world.RawStyleOf(c, style))
			c.Game.Level.Style = style
			c.Game.Level.Floor = styleCell(c, "floor")
		})
	host.Bind1(d, "level:get_raw_style(at: position) -> int", "A square's raw style: a byte that picks among its cell's colours, and can serve as a mark.",
		func(c *host.Call, at grid.Coord) { c.GiveInt(c.Game.Level.RawStyle(at)) })
	host.Bind2(d, "level:set_raw_style(where: position|area, style: int)", "Sets the raw style of a square or an area.",
		func(c *host.Call, where *host.Arg, style float64) {
			if where.Kind != host.KindArea {
				where.Area = grid.Square(where.At, 0)
			}
			setStyle(c, where.Area, uint8(raw.U8.Fit(style)))
		})
	host.Bind5(d.Needing("the map"), "generator.transmute_style(from: cell_ids, to: cell_id, style: int, new_style: int?, area: area = area.FULL)",
		"As transmute, for the squares of one raw style; they may get another.",
		func(c *host.Call, from lua.Value, to engine.CellID, style int, newStyle host.Optional[int], area grid.Area) {
			l := &c.Game.Level
			for at := range gen.Each(c.Clipped(area), holding(c, from).And(func(at grid.Coord) bool { return l.RawStyle(at) == style })) {
				l.SetCell(at, to)
				l.SetRawStyle(at, uint8(raw.U8.Fit(float64(newStyle.Or(style)))))
			}
		})
	d.Bind("level:get_raw_deco(...) -> int", decl.NoEffect, func(c *host.Call) { c.GiveInt(0) })
	d.Ignored("level:set_raw_deco(...)", decl.NoEffect)
	d.Ignored("level:animate_cell(...)", decl.NoEffect)
}
