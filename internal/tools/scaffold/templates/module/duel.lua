register_level "example_duel" {
	name    = "The Ring",
	welcome = "The champion is waiting.",

	Create = function ()
		generator.fill( "rwall" )
		generator.fill( "floorb", area.new( 25, 6, 54, 15 ) )
		generator.scatter( area.new( 30, 7, 49, 14 ), "floorb", "crate", 12 )
		level:drop_item( "chaingun", coord.new( 27, 10 ) )
		level:drop_being( "knight", coord.new( 52, 10 ) ).flags[BF_BOSS] = true
		level:player( 26, 10 )
	end,
}
