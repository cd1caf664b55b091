package world

import (
	"drl/api/internal/host"
	"drl/api/internal/raw"
	"drl/api/internal/things"
	"drl/engine"
	"drl/engine/grid"
	"drl/lua"
)

func explode(c *host.Call, at host.Optional[grid.Coord], radius host.Optional[float64], delay, dice, sides, color host.Optional[int],
	_ lua.Value, damageType int, source *host.Arg, flags, content lua.Value,
) {
	if !at.Given || !radius.Given || !delay.Given || !dice.Given || !sides.Given || !color.Given {
		return
	}
	e := engine.Explosion{
		At: at.Value, Radius: raw.U8.Fit(radius.Value), Delay: delay.Value, Color: color.Value,
		Damage: engine.Dice{Count: dice.Value, Sides: sides.Value}, Type: engine.DamageType(damageType),
		Source: c.Game.Active(), Weapon: source.Item,
	}
	if source.Kind == host.KindFlags || !source.Given() && raw.IsID(flags) {
		flags, content = source.Value, flags // the older form, without an item
	}
	if flags != lua.Nil {
		e.Flags = c.FlagSet(c.As("flags", flags, host.KindFlags).Table)
	}
	if content != lua.Nil && content != lua.Number(0) {
		e.Content = engine.CellID(c.As("content", content, host.KindCellID).Int)
	}
	c.Charge(host.BlowCost + things.BlastCost(e.Radius, e.Damage.Count))
	if e.At.OnMap() {
		c.Game.Explode(e)
	}
}

func declareEffects(d *host.Builder) {
	host.Bind11(d, "level:explosion(at: point?, radius: int?, delay: int?, dice: int?, sides: int?, color: int?, sound?, "+
		"damage_type: int = DAMAGE_FIRE, source: item|flags?, flags?, content?)",
		"Sets off an explosion; source may be left out, with flags and content following damage_type.", explode)
	host.Bind2(d, "level:clear_being(at: position, silent: boolean?)",
		"Removes the monster there with no death; OnKill and OnKillAll run unless silent.", func(c *host.Call, at grid.Coord, silent bool) {
			if b := c.Game.Level.BeingAt(at); b != nil {
				c.Game.ClearBeing(b, silent)
			}
		})
	host.Bind2(d, "level:flood(cell: cell_id, area: area = area.FULL)", "Covers an area's floors and fluids; a hazard destroys its items.",
		func(c *host.Call, cell engine.CellID, area grid.Area) {
			c.Charge(grid.Squares)
			c.Game.Flood(cell, c.Clipped(area))
		})
	d.Bind("level:nuke()", "Flattens the level and kills its monsters at once; the player is not hurt, and OnNuked does not run.",
		func(c *host.Call) {
			c.Charge(5 * grid.Squares)
			c.Game.Flatten()
		})
	host.Bind3(d, "level:push_cell(from: position, to: point, quiet: boolean?) -> boolean",
		"Pushes a cell onto free floor; toward a hazard, its OnDestroy runs.", func(c *host.Call, from, to grid.Coord, quiet bool) {
			c.GiveBool(c.Game.Push(from, to, quiet))
		})
	host.Bind1(d, "level:try_destroy_item(at: position)", "Destroys the item there, unless it is unique or has IF_NODESTROY.",
		func(c *host.Call, at grid.Coord) {
			c.Game.TryDestroyItem(at)
		})
}
