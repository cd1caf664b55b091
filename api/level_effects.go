package api

import (
	"drl/engine"
	"drl/engine/grid"
	"drl/lua"
)

// blastCost is what an explosion's squares and dice cost, in instructions.
func blastCost(radius, dice int) int {
	side := 2*min(max(radius, 0), grid.Width) + 1
	return min(side*side, grid.Squares) * (5 + min(max(dice, 0), 256)/4)
}

func (c *call) explode() {
	for i := range 6 {
		if !c.args[i].given() {
			return
		}
	}
	e := engine.Explosion{
		At: c.args[0].at, Radius: u8.fit(c.args[1].f), Delay: c.args[2].n, Color: c.args[5].n,
		Damage: engine.Dice{Count: c.args[3].n, Sides: c.args[4].n}, Type: engine.DamageType(c.args[7].n),
		Source: c.game.Active(), Weapon: c.args[8].item,
	}
	flags, content := c.args[9].value, c.args[10].value
	if c.args[8].kind == kindFlags || !c.args[8].given() && isID(nil, flags) {
		flags, content = c.args[8].value, flags // the older form, without an item
	}
	if flags != lua.Nil {
		e.Flags = c.flagSet(c.as("flags", flags, kindFlags).table)
	}
	if content != lua.Nil && content != lua.Number(0) {
		e.Content = engine.CellID(c.as("content", content, kindCellID).n)
	}
	c.charge(blowCost + blastCost(e.Radius, e.Damage.Count))
	if e.At.OnMap() {
		c.game.Explode(e)
	}
}

func init() {
	bind("level:explosion(at: point?, radius: int?, delay: int?, dice: int?, sides: int?, color: int?, sound?, damage_type: int = DAMAGE_FIRE, source: item|flags?, flags?, content?)",
		"Sets off an explosion; source may be left out, with flags and content following damage_type.", (*call).explode)
	bind("level:clear_being(at: position, silent: boolean?)",
		"Removes the monster there with no death; OnKill and OnKillAll run unless silent.", func(c *call) {
			if b := c.game.Level.BeingAt(c.args[0].at); b != nil {
				c.game.ClearBeing(b, c.args[1].truthy())
			}
		})
	bind("level:flood(cell: cell_id, area: area = area.FULL)", "Covers an area's floors and fluids; a hazard destroys its items.",
		func(c *call) {
			c.charge(grid.Squares)
			c.game.Flood(c.args[0].cell(), c.clipped(c.args[1].area))
		})
	bind("level:nuke()", "Flattens the level and kills its monsters at once; the player is not hurt, and OnNuked does not run.",
		func(c *call) {
			c.charge(5 * grid.Squares)
			c.game.Flatten()
		})
	bind("level:push_cell(from: position, to: point, quiet: boolean?) -> boolean",
		"Pushes a cell onto free floor; toward a hazard, its OnDestroy runs.", func(c *call) {
			c.giveBool(c.game.Push(c.args[0].at, c.args[1].at, c.args[2].truthy()))
		})
	bind("level:try_destroy_item(at: position)", "Destroys the item there, unless it is unique or has IF_NODESTROY.", func(c *call) {
		c.game.TryDestroyItem(c.args[0].at)
	})
}
