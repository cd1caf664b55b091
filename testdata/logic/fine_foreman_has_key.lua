-- WANT fine: one of the guards has the key, which nothing can destroy
register_item "store_key" {
	name = "store key", desc = "It opens the store.", type = ITEMTYPE_PACK, weight = 0, flags = { IF_NODESTROY },
	OnUse = function ( _, being )
		for c in being.position:around_coords() do
			if level.map[c] == "steel_shutter" then
				level.map[c] = "odoor"
				return true
			end
		end
		return false
	end,
}

register_level "fine_foreman_has_key" {
	name = "Store",
	Create = function ()
		generator.fill( "wall" )
		generator.fill( "floor", area.new( 2, 2, 24, 8 ) )
		level.map[coord.new( 25, 5 )], level.map[coord.new( 26, 5 )] = "steel_shutter", "stairs"
		level.map[coord.new( 18, 3 )] = "barrel"
		level:summon{ "former", 4, area = area.new( 14, 2, 24, 8 ) }
		level:drop_being( "sergeant", coord.new( 19, 3 ) ).inv:add( "store_key" )
		generator.set_permanence( area.FULL )
		level:player( 2, 5 )
	end,
	OnDie = function ( being, overkill )
		if overkill and being.inv.store_key then level:drop_item( being.inv.store_key, being.position ) end
	end,
}
