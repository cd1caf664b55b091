-- WANT dead-end: one of the two rifts leads to a closet that has no way out
register_level "rift_to_closet" {
	name = "Two Rifts",
	Create = function ()
		generator.fill( "wall" )
		for _, room in ipairs{ area.new( 2, 2, 8, 6 ), area.new( 11, 2, 14, 3 ), area.new( 11, 5, 14, 6 ) } do
			generator.fill( "floor", room )
		end
		level.map[coord.new( 14, 2 )] = "stairs"
		level:drop_item( "lmed", coord.new( 14, 6 ) )
		level:drop_item_ext( { "teleport", target = coord.new( 11, 2 ) }, coord.new( 8, 2 ) )
		level:drop_item_ext( { "teleport", target = coord.new( 11, 6 ) }, coord.new( 8, 6 ) ) -- blame
		generator.set_permanence( area.FULL )
		level:player( 2, 4 )
	end,
}
