package world

import (
	"drl/api/internal/host"
	"drl/api/internal/raw"
	"drl/api/internal/things"
	"drl/engine"
	"drl/engine/grid"
	"drl/lua"
)

func explode(c *host.Call) {
	for i := range 6 {
		if !c.Args[i].Given() {
			return
		}
	}
	e := engine.Explosion{
		At: c.Args[0].At, Radius: raw.U8.Fit(c.Args[1].Number), Delay: c.Args[2].Int, Color: c.Args[5].Int,
		Damage: engine.Dice{Count: c.Args[3].Int, Sides: c.Args[4].Int}, Type: engine.DamageType(c.Args[7].Int),
		Source: c.Game.Active(), Weapon: c.Args[8].Item,
	}
	flags, content := c.Args[9].Value, c.Args[10].Value
	if c.Args[8].Kind == host.KindFlags || !c.Args[8].Given() && raw.IsID(flags) {
		flags, content = c.Args[8].Value, flags // the older form, without an item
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
	d.Bind("level:explosion(at: point?, radius: int?, delay: int?, dice: int?, sides: int?, color: int?, sound?, damage_type: int = DAMAGE_FIRE, source: item|flags?, flags?, content?)",
		"Sets off an explosion; source may be left out, with flags and content following damage_type.", explode)
	d.Bind("level:clear_being(at: position, silent: boolean?)",
		"Removes the monster there with no death; OnKill and OnKillAll run unless silent.", func(c *host.Call) {
			if b := c.Game.Level.BeingAt(c.Args[0].At); b != nil {
				c.Game.ClearBeing(b, c.Args[1].Truthy())
			}
		})
	d.Bind("level:flood(cell: cell_id, area: area = area.FULL)", "Covers an area's floors and fluids; a hazard destroys its items.",
		func(c *host.Call) {
			c.Charge(grid.Squares)
			c.Game.Flood(c.Args[0].Cell(), c.Clipped(c.Args[1].Area))
		})
	d.Bind("level:nuke()", "Flattens the level and kills its monsters at once; the player is not hurt, and OnNuked does not run.",
		func(c *host.Call) {
			c.Charge(5 * grid.Squares)
			c.Game.Flatten()
		})
	d.Bind("level:push_cell(from: position, to: point, quiet: boolean?) -> boolean",
		"Pushes a cell onto free floor; toward a hazard, its OnDestroy runs.", func(c *host.Call) {
			c.GiveBool(c.Game.Push(c.Args[0].At, c.Args[1].At, c.Args[2].Truthy()))
		})
	d.Bind("level:try_destroy_item(at: position)", "Destroys the item there, unless it is unique or has IF_NODESTROY.", func(c *host.Call) {
		c.Game.TryDestroyItem(c.Args[0].At)
	})
}
