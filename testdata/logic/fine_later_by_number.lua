-- WANT fine: the gate opens for good once a script of DRL 0.10 sees the door open, by its nid
local OPEN = cells.odoor.nid

register_level "fine_later_by_number" {
	name = "Draught",
	Create = function ()
		level:fill( "wall" )
		level:fill( "floor", area( 2, 2, 8, 4 ) )
		level:set_cell( 4, 5, "door" )
		level:set_cell( 10, 2, "stairs" )
		level:set_light_flag( area.FULL, LFPERMANENT, true )
		level:player( 2, 3 )
	end,
	OnTick = function ( ticks )
		if ticks > 200 and level:get_cell( 4, 5 ) == OPEN then level:set_cell( 9, 2, "floor" ) end
	end,
}
