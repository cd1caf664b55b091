-- WANT unwinnable: on difficulty 5 another boss stands in, and its death opens nothing
-- ON seed 1, difficulty 5
register_level "boss_swapped_by_difficulty" {
	name = "Case",
	Create = function ()
		generator.fill( "wall" )
		generator.fill( "floor", area.new( 2, 2, 30, 10 ) )
		generator.fill( "wall", area.new( 20, 2, 20, 10 ) )
		level.map[coord.new( 29, 6 )] = "stairs"
		level:drop_being( core.ifdiff( 5, "knight", "baron" ), coord.new( 15, 6 ) )
		generator.set_permanence( area.FULL )
		level:player( 3, 6 )
	end,
	OnKill = function ( b )
		if b.id == "baron" then level.map[coord.new( 20, 6 )] = "floor" end
	end,
}
