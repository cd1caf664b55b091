-- WANT fine: the switch opens the way and arms a nuke; a wrong turn after it is a doom
register_item "scram_switch" {
	name = "switch", type = ITEMTYPE_LEVER, weight = 0, good = "dangerous", desc = "ends it all",
	OnUse = function ( _, being )
		being:nuke( 400 )
		generator.transmute( "steel_shutter", "floor" )
		level:after( 250, function () level.map[coord.new( 12, 3 )] = "steel_shutter" end )
		return true
	end,
}

register_level "fine_self_destruct" {
	name = "Reactor",
	Create = function ()
		generator.fill( "wall" )
		generator.place_tile( {
			["#"] = "wall", ["."] = "floor", ["+"] = "steel_shutter", [">"] = "stairs", ["&"] = { "floor", item = "scram_switch" },
		}, [[
			..&.......#....
			..........+...>
		]], 2, 2 )
		level:player( 2, 3 )
	end,
}
