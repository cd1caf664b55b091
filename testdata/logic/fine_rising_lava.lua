-- WANT fine: lava covers all the floor in the end, and takes the key with it: a doom, and no dead end
register_item "hatch_wheel" {
	name = "hatch wheel", desc = "It fits the hatch.", type = ITEMTYPE_PACK, weight = 0, OnUse = function () return false end,
}

register_cell "wheel_hatch" {
	name = "hatch", ascii = ">", flags = { CF_CRITICAL },
	OnEnter = function ( c, being )
		if being.inv.hatch_wheel then level.map[c] = "stairs" end
	end,
}

register_level "fine_rising_lava" {
	name = "Tapping Floor",
	Create = function ()
		generator.fill( "wall" )
		generator.fill( "floor", area.new( 2, 2, 20, 6 ) )
		level.map[coord.new( 20, 4 )] = "wheel_hatch"
		level:drop_item( "hatch_wheel", coord.new( 10, 6 ) )
		level.data.front = 1
		level:player( 6, 4 )
	end,
	OnEnter = function ()
		level.data.pour = level:every( 40, function ()
			level.data.front = level.data.front + 1
			level:flood( "lava", area.new( level.data.front, 2, level.data.front, 6 ) )
			if level.data.front == 20 then
				if level.map[coord.new( 20, 4 )] ~= "stairs" then level.map[coord.new( 20, 4 )] = "lava" end
				level.data.pour:cancel()
			end
		end )
	end,
}
