-- WANT dead-end: the door needs a pressure of just seven, and nothing lowers it
register_item "air_pump" {
	name = "pump", type = ITEMTYPE_LEVER, weight = 0, good = "neutral", desc = "raises the pressure",
	OnUse = function ()
		level.pressure = level.pressure + 1 -- blame
		return false
	end,
}

register_cell "air_lock" {
	name = "air lock", ascii = "+", flags = { CF_BLOCKMOVE, CF_BLOCKLOS, CF_OPENABLE },
	OnAct = function ( c, being )
		being.scount = being.scount - 500
		if level.pressure == 7 then level.map[c] = "floor" else ui.msg( "The gauge is not at seven." ) end
	end,
}

register_level "pressure_overshoots" {
	name = "Caisson",
	Create = function ()
		level:add_property( "pressure", 0 )
		generator.fill( "wall" )
		generator.place_tile( {
			["."] = "floor", ["+"] = "air_lock", [">"] = "stairs", ["&"] = { "floor", item = "air_pump" },
		}, ".&+.>", 2, 2 )
		level:player( 2, 2 )
	end,
}
