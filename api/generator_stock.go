package api

// The members of generator that levels/base/generator defines.
func init() {
	variable("generator.styles", "table", "The floor, wall, door and odoor cells of each level.style; scripts may add to it.")
	variable("generator.cell_sets", "table", "For each CELLSET_ constant, the set of the ids and numeric ids of its cells.")
	variable("generator.fluid_to_perm", "table", "The impassable form of each fluid, for the map's border.")
	variable("generator.wall_to_ice", "table", "The harmless form of each burning fluid.")
	variable("generator.room_list", "table", "The areas of the recorded rooms, walls included.")
	variable("generator.room_meta", "table", "For each area in room_list, its class, used, dims and size.")
	for _, hook := range [...]string{"OnEnter", "OnExit", "OnKill", "OnKillAll", "OnTick"} {
		variable("generator."+hook, "function", "The "+hook+" of a generated level, or nil; generator.reset clears it.")
	}

	inLua(`generator.add_room(area: area, class: string = "closed")`, "Records a copy of an area, walls included, as an unused room.")
	inLua("generator.being_weight() -> int", "The level's budget for monsters, by danger and difficulty.")
	inLua("generator.generate_barrels()", "Scatters barrels, nastier with depth; now and then a great many.")
	inLua("generator.generate_caves_2_dungeon()", "Draws an open cavern with pools and huts.")
	inLua("generator.generate_caves_dungeon()", "Draws winding caves, with their items and one family of monsters.")
	inLua("generator.generate_fluids(area: area?)", "Spills pools of water, acid or lava, by danger.")
	inLua("generator.generate_lava_dungeon()", "Draws a lava sea with bridges and walled islands, which it records as rooms.")
	inLua("generator.generate_rivers(allow_horizontal: boolean?, allow_several: boolean?)",
		"Draws a river or several, of a fluid that suits the danger.")
	inLua("generator.generate_special_stairs() -> coord", "Puts red stairs on a free square, if the level has a special_exit.")
	inLua("generator.generate_stairs() -> coord", "Puts stairs on a free square.")
	inLua("generator.generate_tiled()", "Cuts an open map into rooms with straight walls and doors, and records them.")
	inLua("generator.get_room(min: int, max_x: int, max_y: int, max_area: int = 10000, class: string?) -> area",
		"Draws an unused room of that size and class, or nil.")
	inLua("generator.handle_rooms(count: int, no_monsters: boolean = false)",
		"Furnishes up to count recorded rooms from the registry rooms.")
	inLua("generator.item_amount() -> int", "The number of items that the level's danger calls for.")
	inLua("generator.place_player() -> coord", "Drops the player on a safe square.")
	inLua("generator.reset()", "Clears the feeling, the rooms and the generator's hooks, and leaves a bare walled floor.")
	inLua("generator.roll_event()", "Sets up one of the events that the danger and difficulty allow.")
	inLua("generator.run(blueprint: table)", "Builds a whole level from an entry of generators.")
	inLua("generator.safe_empty_coord(area: area?) -> coord",
		"Draws a standard empty square of an area; failing that a less safe one, then one from the whole map.")
	inLua("generator.setup_deadly_air_event(step: int)", "Sets generator.OnTick to sap everyone's health, down to a quarter.")
	inLua("generator.setup_explosion_event(step: int, radius: int|table, dice: int, content: cell_id?)",
		"Sets generator.OnTick to set off blasts on random squares.")
	inLua("generator.setup_flood_event(direction: int, step: int, fluid: cell_id)",
		"Sets generator.OnTick to flood the map by columns: rightwards for 1, leftwards for -1.")
	inLua("generator.setup_targeted_event(step: int)", "Sets generator.OnTick to bring far monsters within sight of the player.")
	inLua("generator.standard_empty_coord() -> coord", "Draws a free, harmless square that is not marked LFNOSPAWN, or nil.")
}
