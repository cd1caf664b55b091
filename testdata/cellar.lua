register_level "cellar" {
	name = "Cellar", welcome = "Something scratches in the dark.", level = { 2, 4 },
	Create = function ()
		generator.fill( "wall" )
		generator.place_tile( { ["#"] = "wall", ["."] = "floor", ["+"] = "door", ["i"] = { "floor", being = "imp" } }, [[
			.....#....
			.....+..i.
			.....#....
		]], 2, 2 )
		level:player( 3, 3 )
	end,
	OnKillAll = function ()
		ui.msg( "A trapdoor falls open." )
		level.map[coord.new( 11, 3 )] = "stairs"
	end,
}
