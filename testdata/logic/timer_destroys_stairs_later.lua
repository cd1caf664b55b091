-- WANT dead-end: the only stairs are overwritten after 40 seconds
register_level "timer_destroys_stairs_later" {
	name = "Case",
	Create = function ()
		generator.fill( "wall" )
		generator.fill( "floor", area.new( 2, 2, 30, 10 ) )
		level.map[coord.new( 29, 6 )] = "stairs"
		level:after( 400, function () generator.fill( "water", area.new( 25, 2, 30, 10 ) ) end ) -- blame
		generator.set_permanence( area.FULL )
		level:player( 3, 6 )
	end,
}
