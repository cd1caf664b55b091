-- WANT dead-end: taking the prize walls the player off from the stairs
register_level "pickup_cuts_way" {
	name = "Case",
	Create = function ()
		generator.fill( "wall" )
		generator.fill( "floor", area.new( 2, 2, 30, 10 ) )
		level.map[coord.new( 3, 3 )] = "stairs"
		level:drop_item( "barmor", coord.new( 27, 6 ) )
		generator.set_permanence( area.FULL )
		level:player( 3, 6 )
	end,
	OnPickup = function ( it )
		if it.id == "barmor" then generator.fill( "wall", area.new( 20, 2, 20, 10 ) ) generator.set_permanence( area.FULL ) end -- blame
	end,
}
