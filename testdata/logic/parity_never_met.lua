-- WANT unwinnable: each lever moves two of the three gates, so one or three are always shut
local MAP = [[
	##################
	#.a.b.c.##########
	#........=.=.=.>.#
	##################
]]
local WIRING = { [3] = { 10, 12 }, [5] = { 12, 14 }, [7] = { 10, 14 } }

register_item "points_lever" {
	name = "lever", type = ITEMTYPE_LEVER, weight = 0, good = "neutral", desc = "moves two gates",
	OnUse = function ( self )
		for _, x in ipairs( WIRING[self.x] ) do
			local gate = coord.new( x, 3 )
			level.map[gate] = level.map[gate] == "floor" and "steel_grate" or "floor"
		end
		return false
	end,
}

register_level "parity_never_met" {
	name = "Three Gates",
	Create = function ()
		local lever = { "floor", item = "points_lever" }
		generator.fill( "wall" )
		generator.place_tile( {
			["#"] = "wall", ["."] = "floor", ["="] = "steel_grate", [">"] = "stairs", a = lever, b = lever, c = lever,
		}, MAP, 1, 1 )
		level:player( 2, 3 )
	end,
}
