-- WANT unwinnable: on 28 of the first 100 seeds the lever lies behind its own wall
-- ON seed 1, difficulty 2
register_item "winch" {
	name = "lever", desc = "moves something", good = "neutral", type = ITEMTYPE_LEVER, weight = 0,
	OnUse = function ()
		level.map[coord.new( 20, 6 )] = "floor" return true
	end,
}
register_level "lever_sealed_on_some_seeds" {
	name = "Case",
	Create = function ()
		generator.fill( "wall" )
		generator.fill( "floor", area.new( 2, 2, 30, 10 ) )
		level.map[coord.new( 29, 6 )] = "stairs"
		generator.fill( "wall", area.new( 20, 2, 20, 10 ) )
		level:drop_item( "winch", coord.new( math.random( 4 ) == 1 and 22 or 12, 3 ) ) -- blame
		generator.set_permanence( area.FULL )
		level:player( 3, 6 )
	end,
}
