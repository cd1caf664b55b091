register_level "mine_adit" {
	name = "Adit",
	Create = function ()
		level:dig( area.new( 2, 2, 12, 6 ) )
		make_miner( "mine_hewer", 8 )
		level:summon( "mine_hewer", 2 ) -- not: unknown-being
		level.map[coord.new( 4, 4 )] = "mine_hewercorpse"
		level.map[coord.new( 12, 6 )] = "stairs"
		player:add_property( "lamp", 3 )
	end,
}
