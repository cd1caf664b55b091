-- A special level: the gate to the stairs opens once the guards are dead.
local MAP = [[
	##############################
	#......#............#........#
	#......+....#..#..f.G...[..>.#
	#.|..}.#............G........#
	#......#..f.#..#....#..!.....#
	##############################
]]

register_level "example" {
	name    = "Example",
	entry   = "On level @1 they found a guarded gate.",
	welcome = "Someone is pacing beyond the door.",
	level   = { 2, 4 }, -- the depths whose red stairs may lead here

	Create = function ()
		generator.fill( "wall" )
		generator.place_tile( {
			["#"] = "wall", ["."] = "floor", ["+"] = "door", [">"] = "stairs",
			["G"] = { "gwall", flags = { LFMARKER1 } },
			["f"] = { "floor", being = core.ifdiff( 3, "sergeant", "former" ) },
			["|"] = { "floor", item = "shell" }, ["}"] = { "floor", item = "shotgun" },
			["["] = { "floor", item = "garmor" }, ["!"] = { "floor", item = "smed" },
		}, MAP, 25, 8 )
		level:player( 27, 10 )
	end,

	OnKillAll = function ()
		ui.msg( "The gate grinds open." )
		generator.transmute_marker( LFMARKER1, "floor" )
		level.status = 1
	end,
}
