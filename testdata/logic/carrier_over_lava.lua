-- WANT dead-end: the key's carrier wades through lava, and what it drops there is lost
register_item "furnace_key" {
	name = "furnace key", desc = "It opens the hatch.", type = ITEMTYPE_PACK, weight = 0, OnUse = function () return false end,
}

register_cell "hatch" {
	name = "hatch", ascii = ">",
	OnExit = function () if player.inv.furnace_key then player:exit() end end,
}

register_being "stoker" {
	name = "stoker", desc = "Lava does not trouble it.", ascii = "s", color = RED, hp = 6, ai_type = "melee_seek_ai",
	danger = 2, weight = 0, min_lev = 0, flags = { BF_ENVIROSAFE },
	OnCreate = function ( self ) self.inv:add( "furnace_key" ) end,
}

register_level "carrier_over_lava" {
	name = "Stokehold",
	Create = function ()
		generator.fill( "wall" )
		generator.fill( "floor", area.new( 2, 2, 10, 6 ) )
		generator.fill( "lava", area.new( 11, 2, 20, 6 ) )
		level.map[coord.new( 2, 2 )] = "hatch"
		level:drop_being( "stoker", coord.new( 16, 4 ) )
		level:player( 3, 4 )
	end,
}
