-- WANT fine: two coloured cards and their doors, amid 36 monsters and their loot
local MAP = [[
	############################################################
	#..............#.....................#.....................#
	#..............+..................r..#.....................#
	#..............#.....................#.....................#
	#..............#.....................B.....................#
	#..............#.....................#.....................#
	#######R########.....................#.....................#
	#..............#.....................#.....................#
	#.b............#.....................#...................>.#
	############################################################
]]

local cards = {}

for _, colour in ipairs{ "red", "blue" } do
	register_item( colour .. "_card", {
		name = colour .. " card", type = ITEMTYPE_POWER, weight = 0, flags = { IF_NODESTROY },
		OnPickup = function () cards[colour] = true end,
	} )
	register_cell( colour .. "_door", {
		name = colour .. " door", ascii = "+", flags = { CF_BLOCKMOVE, CF_BLOCKLOS, CF_OPENABLE },
		OnAct = function ( c, being )
			being.scount = being.scount - 500
			if being:is_player() and cards[colour] then level.map[c] = "odoor" end
		end,
	} )
end

register_level "fine_garrison" {
	name = "Garrison",
	Create = function ()
		generator.fill( "wall" )
		generator.place_tile( {
			["#"] = "wall", ["."] = "floor", ["+"] = "door", [">"] = "stairs", R = "red_door", B = "blue_door",
			r = { "floor", item = "red_card" }, b = { "floor", item = "blue_card" },
		}, MAP, 1, 1 )
		generator.set_permanence( area.FULL )
		level:player( 2, 2 )
		for _, id in ipairs{ "former", "sergeant", "imp", "demon" } do level:summon( id, 9 ) end
		for _, id in ipairs{ "smed", "shell", "garmor", "shglobe" } do level:drop( id, 2 ) end
	end,
}
