-- WANT dead-end: the chute is one way, and the pass lies above it
local MAP = [[
	##############
	#p....v#.....#
	#......#...>.#
	##############
]]

register_item "pass" {
	name = "pass", desc = "For the lift.", type = ITEMTYPE_PACK, weight = 0, OnUse = function () return false end,
}

register_cell "chute" {
	name = "chute", ascii = "v",
	OnEnter = function ( _, being ) being:relocate( coord.new( 9, 2 ) ) end, -- blame
}

register_cell "lift" {
	name = "lift", ascii = ">",
	OnExit = function ()
		if player.inv.pass then player:exit() else ui.msg( "The lift wants a pass." ) end
	end,
}

register_level "chute_before_pass" {
	name = "Chute",
	Create = function ()
		generator.fill( "wall" )
		generator.place_tile( {
			["#"] = "wall", ["."] = "floor", v = "chute", [">"] = "lift", p = { "floor", item = "pass" },
		}, MAP, 1, 1 )
		level:player( 4, 3 )
	end,
}
