-- WANT unwinnable: from difficulty 3 the door wants four gems, and there are three
-- ON seed 1, difficulty 3
register_item "gem" {
	name = "gem", desc = "It glitters.", type = ITEMTYPE_PACK, weight = 0, OnUse = function () return false end,
}

register_cell "gem_door" {
	name = "socketed door", ascii = "+", flags = { CF_BLOCKMOVE, CF_BLOCKLOS, CF_OPENABLE },
	OnAct = function ( c, being )
		local gems = 0
		for it in being.inv:items( ITEMTYPE_PACK ) do
			if it.id == "gem" then gems = gems + 1 end
		end
		being.scount = being.scount - 500
		if gems >= core.bydiff{ 2, 3, 4 } then level.map[c] = "odoor" end
	end,
}

register_level "one_gem_short_on_hard" {
	name = "Treasury",
	Create = function ()
		generator.fill( "wall" )
		generator.place_tile( {
			["."] = "floor", ["+"] = "gem_door", [">"] = "stairs", ["*"] = { "floor", item = "gem" },
		}, ".*.*.*.+.>", 2, 2 )
		level:player( 2, 2 )
	end,
}
