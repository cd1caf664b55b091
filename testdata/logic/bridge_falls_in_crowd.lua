-- WANT dead-end: amid 32 monsters, the bridge falls behind the player, and the winch is on the near side
local BRIDGE, FAR_SIDE = area.new( 26, 6, 28, 6 ), area.new( 30, 2, 55, 10 )

register_cell "chasm" { name = "chasm", ascii = " ", flags = { CF_BLOCKMOVE } }

register_item "lift_winch" {
	name = "winch", type = ITEMTYPE_LEVER, weight = 0, good = "beneficial", desc = "brings up the lift", flags = { IF_NODESTROY },
	OnUse = function ()
		generator.transmute( "ystairs", "stairs" )
		return true
	end,
}

register_level "bridge_falls_in_crowd" {
	name = "Chasm",
	Create = function ()
		generator.fill( "wall" )
		generator.fill( "floor", area.new( 2, 2, 55, 10 ) )
		generator.fill( "chasm", area.new( 26, 2, 28, 10 ) )
		generator.fill( "bridge", BRIDGE )
		level.map[coord.new( 54, 6 )] = "ystairs"
		level:drop_item( "lift_winch", coord.new( 12, 2 ) )
		generator.set_permanence( area.FULL )
		level:player( 2, 6 )
		level:summon( "former", 16 )
		level:summon( "imp", 16 )
	end,
	OnTick = function ()
		if level.data.fallen or not FAR_SIDE:contains( player.position ) then return end
		level.data.fallen = true
		generator.fill( "chasm", BRIDGE ) -- blame
	end,
}
