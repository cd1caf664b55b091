-- WANT fine: a plate in each corner must be trodden on, in any order
register_cell "plate" {
	name = "plate", ascii = "^",
	OnEnter = function ( c, being )
		if not being:is_player() then return end
		level.data.waiting[c:tostring()] = nil
		if next( level.data.waiting ) == nil then level.map[coord.new( 7, 5 )] = "stairs" end
	end,
}

register_level "fine_four_corners" {
	name = "Cloister",
	Create = function ()
		local yard = area.new( 2, 2, 12, 8 )
		generator.fill( "wall" )
		generator.fill( "floor", yard )
		level.data.waiting = {}
		for c in yard:corners() do level.map[c], level.data.waiting[c:tostring()] = "plate", true end
		level:player( 6, 5 )
	end,
}
