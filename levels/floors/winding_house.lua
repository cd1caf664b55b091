-- The Winding House, floor 16: a duel with the Colossus among cover that its rockets wear away.
-- Two brake levers each drop a lift cage on the marked square of floor beside them.
local site = require "drl:base/site"

local MAP = [[
	########################################################################
	####?.?#########............................................####?..?####
	####...####.......xx........xx............xx........xx.........+....####
	#####+###.........xx........xx...ooooo....xx........xx.........#########
	###..............................ooooo...............................###
	##.......xx............&.........ooOoo..........xx.........xx.........##
	#........xx......................ooooo..........xx.........xx..........#
	#..###...........xxx.............ooooo..................###............#
	#.@#?............xxx.......xx...........xx....C.........#S.............#
	#..###...........xxx.............ooooo..................###............#
	#........xx......................ooooo..........xx.........xx..........#
	##.......xx............&.........ooOoo..........xx.........xx.........##
	###..............................ooooo...............................###
	#####+###.........xx........xx...ooooo....xx........xx.........#########
	####...####.......xx........xx............xx........xx.........+....####
	####?.?#########............................................####?..?####
	########################################################################
]]

local CAGE_DAMAGE = 70

local function drop_cage( brake )
	local centre
	for _, c in ipairs( site.all( "O" ) ) do
		if c.y == brake.y then centre = c end
	end
	if not centre then return true end
	ui.msg( "The cable screams off its drum, and the cage comes down!" )
	level:explosion( centre, 2, 60, CAGE_DAMAGE, 1, WHITE, nil, DAMAGE_MELEE, nil, { EFNODISTANCEDROP, EFNOKNOCK } )
	generator.transmute( "winding_house_landing", "floor", area.around( centre, 2 ) )
	return true
end

register_level "tower_of_babel" {
	name    = "Winding House",
	entry   = "On level @1 they entered the Winding House.",
	welcome = "Two lift cages hang high overhead. Something as tall as the room takes a step.",

	OnRegister = function ()
		register_cell "winding_house_landing" {
			name = "floor under a lift cage", ascii = ":", color = YELLOW, set = CELLSET_FLOORS,
		}
		register_item "winding_house_brake" {
			name = "brake lever", type = ITEMTYPE_LEVER, color = YELLOW, color_id = false, weight = 0,
			good = "beneficial", desc = "drops a lift cage", flags = { IF_NODESTROY },
			OnEnter = site.label( "This brake holds the cage over the yellow floor." ),
			OnUse = drop_cage,
		}
	end,

	Create = function ()
		level.danger_level = 16
		level.flags[LF_NORESPAWN] = true
		site.build( MAP, {
			["#"] = "dwall", ["x"] = "wall", ["S"] = "ystairs", ["?"] = "floor",
			["o"] = "winding_house_landing", ["O"] = "winding_house_landing",
			["&"] = { "floor", item = "winding_house_brake" }, ["C"] = { "floor", being = "cyberdemon" },
		} )
		site.scatter( "?", { "lmed", "lmed", "rarmor", "pammo", "pshell", "cell", "cell", "rocket", "lhglobe" } )
	end,

	OnKill = function ( dead )
		if dead.id ~= "cyberdemon" then return end
		level.status = 1
		ui.msg( "Its fall shakes the rubble out of the stairwell." )
		site.set( "S", "stairs" )
	end,

	OnExit = function ()
		player:add_history( "They brought the Colossus down." )
		DoomRL.plot_outro_2()
	end,
}
