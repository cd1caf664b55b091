-- WANT dead-end: a stock lever floods the store with acid, and the fuse that lies there is lost
register_item "fuse" {
	name = "fuse", desc = "The lift needs one.", type = ITEMTYPE_PACK, weight = 0, OnUse = function () return false end,
}

register_item "fuse_box" {
	name = "fuse box", type = ITEMTYPE_LEVER, weight = 0, good = "beneficial", desc = "powers the lift",
	OnUseCheck = function ( _, being ) return being.inv.fuse ~= nil end,
	OnUse = function ( _, being )
		being.inv.fuse:destroy()
		generator.transmute( "ystairs", "stairs" )
		return true
	end,
}

register_level "acid_takes_fuse" {
	name = "Battery Store",
	Create = function ()
		local store = area.new( 12, 2, 16, 6 )
		generator.fill( "wall" )
		generator.fill( "floor", area.new( 2, 2, 16, 6 ) )
		level.map[coord.new( 2, 2 )] = "ystairs"
		level:drop_item( "fuse_box", coord.new( 3, 2 ) )
		level:drop_item( "fuse", coord.new( 14, 4 ) )
		level:drop_item( "lever_flood_acid", coord.new( 8, 6 ) ).target_area = store -- blame
		level:player( 2, 4 )
	end,
}
