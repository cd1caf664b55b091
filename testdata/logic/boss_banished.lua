-- WANT dead-end: the scroll removes the boss with no death, and only its death opens the way
register_item "banishing_scroll" {
	name = "scroll of banishing", desc = "It sends away all that you see.", type = ITEMTYPE_PACK, weight = 0,
	OnUse = function ()
		for b in level:beings() do
			if b:is_visible() then b:destroy() end -- blame
		end
		return true
	end,
}

register_being "gaoler" {
	name = "gaoler", desc = "The gate obeys it.", ascii = "G", color = BROWN, hp = 25, ai_type = "melee_seek_ai",
	danger = 5, weight = 0, min_lev = 0,
	OnDie = function () generator.transmute( "steel_grate", "floor" ) end,
}

register_level "boss_banished" {
	name = "Gaol",
	Create = function ()
		generator.fill( "wall" )
		generator.place_tile( {
			["#"] = "wall", ["."] = "floor", ["+"] = "door", ["="] = "steel_grate", [">"] = "stairs",
			["?"] = { "floor", item = "banishing_scroll" }, G = { "floor", being = "gaoler" },
		}, [[
			.?..#..........##
			....+........G.=>
		]], 2, 2 )
		level:player( 2, 2 )
	end,
}
