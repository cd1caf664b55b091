-- WANT fine: five levers in one order; a wrong one starts the count again
local MAP = [[
	########################
	#.1.2.3.4.5..@....=..>.#
	########################
]]

local ORDER, done = { 9, 3, 11, 7, 5 }, 0
register_item "tumbler" {
	name = "lever", type = ITEMTYPE_LEVER, weight = 0, good = "neutral", desc = "moves something", flags = { IF_NODESTROY },
	OnUse = function ( self )
		done = self.x == ORDER[done + 1] and done + 1 or 0
		if done == #ORDER then generator.transmute( "rwall", "floor" ) end
		return false
	end,
}

register_level "case" {
	name = "Case",
	Create = function ()
		generator.fill( "wall" )
		generator.place_tile( {
			["#"] = "wall", ["."] = "floor", ["@"] = "floor", [">"] = "stairs",
			["="] = "rwall", ["1"] = { "floor", item = "tumbler" }, ["2"] = { "floor", item = "tumbler" },
			["3"] = { "floor", item = "tumbler" }, ["4"] = { "floor", item = "tumbler" }, ["5"] = { "floor", item = "tumbler" },
		}, MAP, 1, 1 )
		generator.set_permanence( area.FULL )
		level:player( 14, 2 )
	end,
}
