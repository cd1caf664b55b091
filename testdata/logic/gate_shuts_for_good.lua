-- WANT dead-end: the lever works once, and the gate shuts after 15 seconds
local MAP = [[
	####################
	#@..1.....=......>.#
	####################
]]

local GATE = coord.new( 11, 2 )
register_item "winch" {
	name = "lever", type = ITEMTYPE_LEVER, weight = 0, good = "neutral", desc = "moves something", flags = { IF_NODESTROY },
	OnUse = function ()
		level.map[GATE] = "floor"
		level:after( 150, function () if not level:get_being( GATE ) then level.map[GATE] = "rwall" end end ) -- blame
		return true
	end,
}

register_level "case" {
	name = "Case",
	Create = function ()
		generator.fill( "wall" )
		generator.place_tile( {
			["#"] = "wall", ["."] = "floor", ["@"] = "floor", [">"] = "stairs",
			["="] = "rwall", ["1"] = { "floor", item = "winch" },
		}, MAP, 1, 1 )
		generator.set_permanence( area.FULL )
		level:player( 2, 2 )
	end,
}
