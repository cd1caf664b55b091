-- WANT fine: the pump, a feature of DRL 0.10, must be wrecked for the wheel that opens the gate
register_item "wheel" {
	name = "wheel", type = ITEMTYPE_LEVER, weight = 0, flags = { IF_NODESTROY }, OnDescribe = item.get_lever_description,
	OnUse = function () return level:transmute_by_flag( "wall", "floor", LFMARKER3 ) > 0 end,
}

register_item "pump" {
	name = "pump", type = ITEMTYPE_FEATURE, weight = 0, hp = 4, flags = { IF_BLOCKMOVE, IF_BLOCKSHOT },
	OnDestroy = function ( _, c ) level:drop_item( "wheel", c, true, true ) end,
}

register_level "fine_later_pump_hides_key" {
	name = "Pump House",
	Create = function ()
		level:fill( "wall" )
		level:fill( "floor", area( 2, 2, 8, 4 ) )
		level:drop_item( "pump", coord( 5, 3 ) )
		level:set_cell( 10, 2, "stairs" )
		level:set_light_flag( coord( 9, 2 ), LFMARKER3, true )
		generator.set_permanence( area.FULL )
		level:player( 2, 3 )
	end,
}
