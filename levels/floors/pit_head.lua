-- The Pit Head, floor 1: a yard with cover, a few huts to search, and barrels to learn on.
local site = require "drl:base/site"

local MAP = [[
	########################################################################
	#TT.T....T........#######.....................########.......T....T.TTT#
	#T.....T..........#.?.?.#........h............#.?..?.#..h..........T..T#
	#...T.............#..h..+.......0.............+...h..#.................#
	#.................#.?...#.....................####+###....##########...#
	#......~~~........###+###......xx......h..................#...0....#...#
	#.....~~~~~....................xxx...................0....#.h....h.#...#
	#......~~~~~...........................xx.................+........#...#
	#.@......~~............0...h...........xx....h............#...##...#...#
	#.........................................................#...#>.g.#...#
	#....T............................0.......................+...##...#...#
	#..............xx..........####+#####.........xxx.........#.h....0.#...#
	#.T............xx..........#..h...?.#.........xx...h......##########...#
	#......T...................#.?......+..................................#
	#TT.......T................#...?..h.#.....0..............T......h...T..#
	#TTT..T.......T............##########..........T.............T....T..TT#
	########################################################################
]]

register_level "intro" {
	name    = "Pit Head",
	welcome = "The lamps are lit at Harrow Deep, and the men in the yard are all facing the same way.",

	Create = function ()
		level.danger_level = 1
		site.build( MAP, {
			["T"] = "tree", ["~"] = "water", ["x"] = "ycrate", ["0"] = "barrel", ["h"] = "floor", ["?"] = "floor",
			["g"] = { "floor", being = core.bydiff{ "former", "former", "sergeant" } },
		} )
		site.populate( "h", { "former" }, core.bydiff{ 3, 5, 7, 9, 11 } )
		site.scatter( "?", { "smed", "smed", "ammo", "ammo", "shotgun", "shell", "garmor", "knife" } )
	end,

	OnEnter = function () ui.msg_feel( "The shaft is in the big shed across the yard." ) end,
	OnKillAll = function () ui.msg( "The yard is quiet. Far below, something is not." ) end,
}
