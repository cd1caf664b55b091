local LEGEND = { ["#"] = "rwall", ["."] = "floor", ["+"] = "door" }

register_vault "hut" { -- not: never-fits never-generated
	map = "##+##\n#...#\n#####", legend = LEGEND, depth = { 2, 9 },
	tags = { "floor", "holy", "homely" }, -- not: unknown-tag
}

register_vault "hangar" { -- error: never-fits
	map = string.rep( string.rep( "#", 60 ) .. "\n", 17 ), legend = LEGEND, tags = { "floor" }, weight = 0,
}

register_vault "nave" { -- not: never-fits
	map = string.rep( string.rep( ".", 60 ) .. "\n", 16 ), legend = LEGEND,
	tags = { "flor" }, -- warning: unknown-tag
}

register_vault "abyss" { map = ".", legend = LEGEND, tags = { "floor" }, depth = 8 } -- warning: never-generated

register_vault "larder" {
	map = "?", depth = 3,
	legend = {
		["?"] = { "floor", item = { "smed", "lmedd" } }, -- error: unknown-item
	},
}

register_vault "loud" {
	map = "a", legend = { a = "floor" }, depth = 3,
	OnPlace = function ( _, marks ) ui.msg( tostring( marks.b[1] ) ) end, -- error: script-error
}

register_level "chapel" {
	name = "Chapel",
	Create = function ()
		generator.fill( "wall" )
		generator.fill( "floor", area.new( 2, 2, 20, 9 ) )
		level.map[coord.new( 20, 9 )] = "stairs"
		level:player( 2, 2 )
		generator.place_vault{ id = "nave" } -- warning: never-fits
		while generator.place_vault{ tags = { "holy" }, id = "hut" } do end -- not: never-fits
		generator.place_vault{ tags = { "holly" } } -- warning: unknown-tag
		if level.status == 7 then generator.place_vault{ id = "hutt" } end -- error: unknown-id
	end,
}
