-- WANT fine: the machine gives the token one time in six, and can be tried for ever
register_item "token" {
	name = "token", type = ITEMTYPE_POWER, weight = 0,
	OnPickup = function () level.map[coord.new( 8, 3 )] = "stairs" end,
}

register_item "lucky_dip" {
	name = "machine", type = ITEMTYPE_LEVER, weight = 0, good = "neutral", desc = "may pay out",
	OnUse = function ()
		if math.random( 6 ) < 6 then
			ui.msg( "Nothing drops." )
			return false
		end
		level:drop_item( "token", coord.new( 5, 2 ) )
		return true
	end,
}

register_level "fine_lucky_dip" {
	name = "Canteen",
	Create = function ()
		generator.fill( "wall" )
		generator.fill( "floor", area.new( 2, 2, 8, 4 ) )
		level:drop_item( "lucky_dip", coord.new( 4, 2 ) )
		level:player( 2, 3 )
	end,
}
