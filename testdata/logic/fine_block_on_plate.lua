-- WANT fine: the block can be wedged in a corner, but a lever sends it home
local HOME, PLATE, GATE = coord.new( 4, 3 ), coord.new( 6, 4 ), coord.new( 8, 3 )

register_cell "stone_block" {
	name = "stone block", ascii = "0", flags = { CF_BLOCKMOVE, CF_PUSHABLE },
	OnAct = function ( c, being )
		if not level:push_cell( c, c + ( c - being.position ) ) then return end
		being.scount = being.scount - 1000
		if level.map[PLATE] == "stone_block" then level.map[GATE] = "bridge" end
	end,
}

register_item "hoist" {
	name = "hoist", type = ITEMTYPE_LEVER, weight = 0, good = "beneficial", desc = "fetches the block",
	OnUse = function ()
		generator.transmute( "stone_block", "floor" )
		level.map[HOME] = "stone_block"
		return false
	end,
}

register_level "fine_block_on_plate" {
	name = "Quarry",
	Create = function ()
		generator.fill( "wall" )
		generator.fill( "floor", area.new( 3, 2, 7, 5 ) )
		level.map[HOME], level.map[GATE], level.map[coord.new( 9, 3 )] = "stone_block", "steel_grate", "stairs"
		level.map[coord.new( 2, 3 )] = "water"
		level:drop_item( "hoist", coord.new( 2, 3 ) )
		level:player( 3, 3 )
	end,
}
