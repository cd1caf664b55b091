package generator

import (
	"drl/api/internal/host"
)

// The members of generator that levels/base/generator defines.
func declareStock(d *host.Builder) {
	d.Variable("generator.styles", "table", "The floor, wall, door and odoor cells, and the raw style, of each level.style from 1 to 12; scripts may add to it.")
	d.Variable("generator.cell_sets", "table", "For each CELLSET_ constant, the set of the ids and numeric ids of its cells.")
	d.Variable("generator.fluid_to_perm", "table", "The impassable form of each fluid, for the map's border.")
	d.Variable("generator.wall_to_ice", "table", "The harmless form of each burning fluid.")
	d.Variable("generator.room_list", "table", "The areas of the recorded rooms, walls included.")
	d.Variable("generator.room_meta", "table", "For each area in room_list, its class, used, dims and size.")
	for _, hook := range [...]string{"OnEnter", "OnExit", "OnKill", "OnKillAll", "OnTick"} {
		d.Variable("generator."+hook, "function", "The "+hook+" of a generated level, or nil; generator.reset clears it.")
	}

	d.InLua(`generator.add_room(area: area, class: string = "closed")`, "Records a copy of an area, walls included, as an unused room.")
	d.InLua("generator.being_weight() -> int", "The level's budget for monsters, by danger and difficulty.")
	d.InLua("generator.events_explosion_tick()", "A tick of blasts on random squares; level.data.event is { enext, hstep, size, dice, content }.")
	d.InLua("generator.events_flood_tick()", "A tick of a flood by columns; level.data.event is { timer, step, direction, flood_min, cell, destroy }.")
	d.InLua("generator.generate_barrels()", "Scatters barrels, nastier with depth; now and then a great many.")
	d.InLua("generator.generate_caves_2_dungeon()", "Draws an open cavern with pools and huts.")
	d.InLua("generator.generate_caves_dungeon()", "Draws winding caves, with their items and one family of monsters.")
	d.InLua("generator.generate_fluids(area: area?)", "Spills pools of water, acid or lava, by danger.")
	d.InLua("generator.generate_lava_dungeon()", "Draws a lava sea with bridges and walled islands, which it records as rooms.")
	d.InLua("generator.generate_rivers(allow_horizontal: boolean?, allow_several: boolean?)",
		"Draws a river or several, of a fluid that suits the danger.")
	d.InLua("generator.generate_special_stairs() -> coord", "Puts red stairs on a free square, if the level has a special_exit.")
	d.InLua("generator.generate_stairs() -> coord", "Puts stairs on a free square.")
	d.InLua("generator.generate_tiled()", "Cuts an open map into rooms with straight walls and doors, and records them.")
	d.InLua("generator.get_room(min: int, max_x: int, max_y: int, max_area: int = 10000, class: string?) -> area",
		"Draws an unused room of that size and class, or nil.")
	d.InLua("generator.handle_rooms(count: int, no_monsters: boolean = false)",
		"Furnishes up to count recorded rooms from the registry rooms.")
	d.InLua("generator.item_amount() -> int", "The number of items that the level's danger calls for.")
	d.InLua("generator.place_player() -> coord", "Drops the player on a safe square.")
	d.InLua("generator.reset()", "Clears the feeling, the rooms and the generator's hooks, and leaves a bare walled floor.")
	d.InLua("generator.roll_event()", "Sets up one of the events that the danger and difficulty allow.")
	d.InLua("generator.run(blueprint: table)", "Builds a whole level from an entry of generators.")
	d.InLua("generator.safe_empty_coord(area: area?) -> coord",
		"Draws a standard empty square of an area; failing that a less safe one, then one from the whole map.")
	d.InLua("generator.setup_deadly_air_event(step: int)", "Sets generator.OnTick to sap everyone's health, down to a quarter.")
	d.InLua("generator.setup_explosion_event(step: int, radius: int|table, dice: int, content: cell_id?)",
		"Sets generator.OnTick to set off blasts on random squares.")
	d.InLua("generator.setup_flood_event(direction: int, step: int, fluid: cell_id)",
		"Sets generator.OnTick to flood the map by columns: rightwards for 1, leftwards for -1.")
	d.InLua("generator.setup_targeted_event(step: int)", "Sets generator.OnTick to bring far monsters within sight of the player.")
	d.InLua("generator.standard_empty_coord() -> coord", "Draws a free, harmless square that is not marked LFNOSPAWN, or nil.")
}
