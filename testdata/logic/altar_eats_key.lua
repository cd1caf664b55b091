-- WANT dead-end: the altar burns whatever is laid on it, the key too
local ALTAR, GATE = coord.new( 6, 2 ), coord.new( 11, 3 )

register_item "iron_key" {
	name = "iron key", desc = "It opens a gate.", type = ITEMTYPE_PACK, weight = 0,
	OnUse = function ( _, being )
		if being:distance_to( GATE ) > 1 then return false end
		level.map[GATE] = "floor"
		return true
	end,
}

register_level "altar_eats_key" {
	name = "Altar",
	Create = function ()
		generator.fill( "wall" )
		generator.fill( "floor", area.new( 2, 2, 10, 4 ) )
		level.map[ALTAR], level.map[GATE], level.map[coord.new( 12, 3 )] = "rock", "steel_grate", "stairs"
		level:drop_item( "iron_key", coord.new( 3, 4 ) )
		level:player( 2, 2 )
	end,
	OnEnter = function ()
		level:every( 10, function ()
			local gift = level:get_item( ALTAR )
			if not gift then return end
			gift:destroy() -- blame
			player.hp = player.hpmax
		end )
	end,
}
