-- WANT unwinnable: the key lies behind the gate that needs it
register_item "brass_key" {
	name = "key", desc = "Opens a gate.", type = ITEMTYPE_PACK, weight = 0, OnUse = function () return false end,
}
register_cell "gate" {
	name = "gate", ascii = "+", flags = { CF_BLOCKMOVE, CF_BLOCKLOS, CF_OPENABLE },
	OnAct = function ( c, b )
		b.scount = b.scount - 500
		if b:is_player() and player.inv["brass_key"] then level.map[c] = "floor" end
	end,
}
register_level "key_behind_door" {
	name = "Case",
	Create = function ()
		generator.fill( "wall" )
		generator.fill( "floor", area.new( 2, 2, 30, 10 ) )
		level.map[coord.new( 29, 6 )] = "stairs"
		generator.fill( "wall", area.new( 20, 2, 20, 10 ) )
		level.map[coord.new( 20, 6 )] = "gate"
		level:drop_item( "brass_key", coord.new( 25, 3 ) ) -- blame
		generator.set_permanence( area.FULL )
		level:player( 3, 6 )
	end,
}
