-- WANT fine: the boss cannot be hurt until both pylons are shot down
register_cell "pylon" {
	name = "pylon", ascii = "I", armor = 1, hp = 4, flags = { CF_BLOCKMOVE, CF_FRAGILE },
	OnDestroy = function ()
		if generator.find_coord( "pylon" ) then return end
		for b in level:beings() do b.flags[BF_INV] = false end
	end,
}

register_being "shield_bearer" {
	name = "shield bearer", desc = "Two pylons feed its shield.", ascii = "S", color = CYAN, hp = 30, ai_type = "melee_seek_ai",
	danger = 5, weight = 0, min_lev = 0, flags = { BF_INV, BF_BOSS },
}

register_level "fine_shielded_boss" {
	name = "Pylon Hall",
	Create = function ()
		generator.fill( "wall" )
		generator.fill( "floor", area.new( 2, 2, 20, 8 ) )
		level.map[coord.new( 8, 2 )], level.map[coord.new( 8, 8 )] = "pylon", "pylon"
		level:drop_being( "shield_bearer", coord.new( 19, 5 ) )
		level:player( 2, 5 )
	end,
}
