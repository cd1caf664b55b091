-- WANT dead-end: the only charge can be set off anywhere, and is needed at the cracked wall
register_cell "cracked_wall" { name = "cracked wall", ascii = "%", flags = { CF_BLOCKMOVE, CF_BLOCKLOS } }

register_item "shaped_charge" {
	name = "shaped charge", desc = "It brings down weak walls.", type = ITEMTYPE_PACK, weight = 0,
	OnUse = function ( _, being ) -- blame
		local blast = area.around( being.position, 1 )
		level:after( 30, function () generator.transmute( "cracked_wall", "floor", blast ) end ) -- blame
		return true -- blame
	end,
}

register_level "charge_wasted" {
	name = "Heading",
	Create = function ()
		generator.fill( "wall" )
		generator.fill( "floor", area.new( 2, 2, 14, 6 ) )
		level.map[coord.new( 15, 4 )], level.map[coord.new( 16, 4 )] = "cracked_wall", "stairs"
		level:drop_item( "shaped_charge", coord.new( 4, 2 ) )
		level:player( 2, 4 )
	end,
}
