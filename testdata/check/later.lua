-- A level for DRL 0.10 with mistakes; its own forms of calls are none.
local hall = area( 2, 2, 20, 8 )

register_level "later" {
	name = "Later", welcome = "{RMail} me@home.",
	Create = function ()
		level:fill( "wall" )
		level:fill( "floor", hall )
		level:set_cell( 19, 7, "stairs" )
		generator.place_tile( { a = { "FLOOR", item = { "smed", "barrel" }, style = 2 } }, "a", 5, 5 )
		level:player( 3, 3 )
	end,
	OnNuked = function ()
		level:explosion( player.position, 50, { range = 2, sprite = SPRITE_NOT_OURS } )
		level:drop_item( "lever_ammo", player, true, true, true )
		player:remove_affect( "tired", true ) -- not: unsupported
		level:set_cell( 3, 3, "mudd" ) -- error: unknown-cell
		level:drop_item_ext( { "smed", "lmedd" }, player ) -- error: unknown-item
		level:fill( "floor", coord( 1, 1 ) ) -- error: bad-argument
		if level.map[player.position] == "floor" then return end -- warning: never-equal
		level:flood_tile( player.position, "acid" ) -- error: unsupported
		generator.clear_dead_ends() -- error: unsupported
		aitk.flock_init( player ) -- error: unsupported
		print( PF_ANY_ONE, core.update_player_x() ) -- error: unsupported -- error: unsupported
		ui.msg( "@rHot@>." ) -- warning: lost-at
		player.flags[BF_FLY] = true -- error: unsupported
		level:summon{ "imp", safe = 5 } -- error: unsupported
		level:summon( "npain" ) -- error: unsupported
	end,
}
