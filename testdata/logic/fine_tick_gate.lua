-- WANT fine: the gate stands open for three seconds in every twenty, by a counter of ticks
core.declare( "gate_clock", 0 )

register_level "fine_tick_gate" {
	name = "Sluice",
	Create = function ()
		generator.fill( "wall" )
		generator.fill( "floor", area.new( 2, 2, 16, 4 ) )
		generator.fill( "wall", area.new( 9, 2, 9, 4 ) )
		generator.set_cell( coord.new( 9, 3 ), "steel_shutter" )
		generator.set_cell( coord.new( 16, 3 ), "stairs" )
		level:player( 2, 3 )
	end,
	OnTick = function ()
		local gate = coord.new( 9, 3 )
		gate_clock = gate_clock + 1
		if gate_clock % 200 >= 170 then
			generator.set_cell( gate, "floor" )
		elseif not level:get_being( gate ) then
			generator.set_cell( gate, "steel_shutter" )
		end
	end,
}
