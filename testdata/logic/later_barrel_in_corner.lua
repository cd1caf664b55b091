-- WANT dead-end: the only barrel, an item of DRL 0.10, must stand on the plate, and can be wedged or shot
local PLATE, GATE = coord( 7, 3 ), coord( 9, 2 )

register_level "later_barrel_in_corner" {
	name = "Weighbridge",
	Create = function ()
		level:fill( "wall" )
		level:fill( "floor", area( 2, 2, 8, 4 ) )
		level:drop_item( "barrel", coord( 4, 3 ) ) -- blame
		level:set_cell( 10, 2, "stairs" )
		generator.set_permanence( area.FULL )
		level:player( 2, 3 )
	end,
	OnTick = function ()
		local load = level:get_item( PLATE )
		level.map[GATE] = load and load.id == "barrel" and "floor" or "wall" -- blame
	end,
}
