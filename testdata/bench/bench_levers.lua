-- Eight switches, of which one setting opens the gate: 256 states for the search, with eight moves in each.
local GATE, WANTED = coord.new( 20, 6 ), "10110101"
local setting = { 0, 0, 0, 0, 0, 0, 0, 0 }

register_item "bench_switch" {
	name = "switch", type = ITEMTYPE_LEVER, weight = 0, color_id = false, good = "neutral", desc = "",
	OnUse = function ( self )
		local n = self.x - 4
		setting[n] = 1 - setting[n]
		level.map[GATE] = table.concat( setting ) == WANTED and "floor" or "wall"
		return false
	end,
}

register_level "bench_levers" {
	name = "Switches",
	Create = function ()
		generator.fill( "wall" )
		generator.fill( "floor", area.new( 2, 2, 30, 10 ) )
		generator.fill( "wall", area.new( 20, 2, 20, 10 ) )
		generator.set_permanence( area.FULL )
		level.map[coord.new( 29, 6 )] = "stairs"
		for n = 1, 8 do level:drop_item( "bench_switch", coord.new( 4 + n, 4 ) ) end
		level:player( 3, 6 )
	end,
}
