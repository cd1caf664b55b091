-- WANT fine: three sealed rooms, whose rifts lead round in a ring
local MAP = [[
	######################
	#....a#..1.b#....c#>.#
	#.....#.....#.....=..#
	######################
]]

local function rift( x, y ) return { "floor", item = { "teleport", target = coord.new( x, y ) } } end

register_level "fine_rift_ring" {
	name = "Ring",
	Create = function ()
		generator.fill( "wall" )
		generator.place_tile( {
			["#"] = "wall", ["."] = "floor", ["="] = "rwall", [">"] = "stairs",
			a = rift( 14, 3 ), b = rift( 2, 3 ), c = rift( 8, 3 ),
			["1"] = { "floor", item = { "lever_walls", target_area = area.new( 19, 3, 19, 3 ) } },
		}, MAP, 1, 1 )
		generator.set_permanence( area.FULL )
		level:player( 2, 2 )
	end,
}
