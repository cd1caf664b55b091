-- WANT dead-end: the key is given once, and the pack is full until something is dropped
register_item "key" { name = "key", desc = "", type = ITEMTYPE_PACK, weight = 0, OnUse = function () return false end }

register_cell "locker" {
	name = "locker", ascii = "&", flags = { CF_BLOCKMOVE, CF_OPENABLE },
	OnAct = function ( c )
		player.inv:add( "key" )
		level.map[c] = "wall" -- blame
	end,
}

register_cell "gate" {
	name = "gate", ascii = "+", flags = { CF_BLOCKMOVE, CF_OPENABLE },
	OnAct = function ( c ) if player.inv.key then level.map[c] = "floor" end end,
}

register_level "gift_to_full_pack" {
	name = "Lockers",
	Create = function ()
		generator.fill( "wall" )
		generator.place_tile( { ["."] = "floor", ["&"] = "locker", ["+"] = "gate", [">"] = "stairs" }, "&......+>", 2, 2 )
		generator.set_permanence( area.FULL )
		level:player( 4, 2 )
	end,
	OnEnter = function ()
		for _ = 1, 30 do player.inv:add( "smed" ) end
	end,
}
