-- WANT fine: two planks mend two gaps, and a plank is only spent beside a gap
register_cell "gap" { name = "gap", ascii = " ", flags = { CF_BLOCKMOVE } }

register_item "plank" {
	name = "plank", desc = "It spans a gap.", type = ITEMTYPE_PACK, weight = 0,
	OnUseCheck = function ( _, being ) return generator.cross_around( being.position, "gap" ) > 0 end,
	OnUse = function ( _, being )
		level.map[generator.find_coord( "gap", area.around( being.position ) )] = "bridge"
		return true
	end,
}

register_level "fine_two_planks" {
	name = "Rotten Walk",
	Create = function ()
		generator.fill( "wall" )
		generator.place_tile( {
			["#"] = "wall", ["."] = "floor", _ = "gap", [">"] = "stairs", ["/"] = { "floor", item = "plank" },
		}, [[
			/....#../#...
			....._..._..>
		]], 2, 2 )
		level:player( 3, 3 )
	end,
}
