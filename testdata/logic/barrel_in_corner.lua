-- WANT dead-end: the only barrel must stand on the plate, and can be wedged or shot
local PLATE = coord.new( 7, 3 )

register_level "barrel_in_corner" {
	name = "Weighbridge",
	Create = function ()
		generator.fill( "wall" )
		generator.fill( "floor", area.new( 2, 2, 8, 4 ) )
		level.map[coord.new( 4, 3 )] = "barrel" -- blame
		level.map[coord.new( 9, 2 )] = "steel_shutter"
		level.map[coord.new( 10, 2 )] = "stairs"
		generator.set_permanence( area.FULL )
		level:player( 2, 3 )
	end,
	OnTick = function ()
		level.map[coord.new( 9, 2 )] = level.map[PLATE] == "barrel" and "floor" or "steel_shutter" -- blame
	end,
}
