-- WANT dead-end: the level's own phase device can land the player in a sealed room
register_level "phase_closet" {
	name = "Case",
	Create = function ()
		generator.fill( "wall" )
		generator.fill( "floor", area.new( 2, 2, 30, 10 ) )
		level.map[coord.new( 29, 6 )] = "stairs"
		generator.fill( "floor", area.new( 40, 2, 60, 10 ) )
		level:drop_item( "phase", coord.new( 4, 6 ) ) -- blame
		generator.set_permanence( area.FULL )
		level:player( 3, 6 )
	end,
}
