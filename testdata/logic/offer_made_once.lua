-- WANT dead-end: the question is asked once, and no leaves the wall up
local MAP = [[
	####################
	#@.......o....=..>.#
	####################
]]

register_level "case" {
	name = "Case",
	Create = function ()
		generator.fill( "wall" )
		generator.place_tile( {
			["#"] = "wall", ["."] = "floor", ["@"] = "floor", [">"] = "stairs",
			["="] = "rwall", o = "floor",
		}, MAP, 1, 1 )
		generator.set_permanence( area.FULL )
		level:player( 2, 2 )
	end,
	OnTick = function ()
		if level.status ~= 0 or player.x ~= 10 then return end
		level.status = 1
		if ui.msg_confirm( "Pay the toll?" ) then generator.transmute( "rwall", "floor" ) end -- blame
	end,
}
