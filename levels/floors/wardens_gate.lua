-- The Wardens' Gate, floor 8: the fight starts when the player knocks, so there is time to clear
-- the hall, find the supplies and roll barrels up to the statues first.
local site = require "drl:base/site"

local MAP = [[
	########################################################################
	##########?..?#######...............####...............#################
	##########....#######..m..##...##.......m..##....##.......W#############
	###########+#######.......##...##..........##....##........#############
	#####.........#####...0.................................0..######,,,####
	###.....m.......###............~~~~~~~~~~~~~...............#####,,,,,###
	##...............#....##.....~~~~~~~~~~~~~~~~~.....##......#####,,!,,,##
	#.....##...##....+....##..m...................m....##......G,,,,,,,,,,,#
	#.@..............+.......................................&.G,,,,,,,>,,,#
	#.....##...##....+....##.......m...................##......G,,,,,,,,,,,#
	##...............#....##.....~~~~~~~~~~~~~~~~~.....##......#####,,^,,,##
	###.......m.....###............~~~~~~~~~~~~~...............#####,,,,,###
	#####.........#####...0.................................0..######,,,####
	###########+#######.......##...##..........##....##........#############
	##########....#######..m..##...##.......m..##....##.......W#############
	##########?..?#######...............####...............#################
	########################################################################
]]

register_level "hellgate" {
	name    = "Wardens' Gate",
	entry   = "On level @1 they came to the Wardens' Gate.",
	welcome = "The last gallery ends at a gate that no miner built. Two statues stand beside it.",

	OnRegister = function ()
		register_cell "wardens_gate_statue" {
			name = "statue of a bellwarden", ascii = "B", color = DARKGRAY, flags = { CF_BLOCKMOVE },
		}
		register_item "wardens_gate_knocker" {
			name = "door knocker", type = ITEMTYPE_LEVER, color = YELLOW, color_id = false, weight = 0,
			good = "dangerous", desc = "wakes the wardens", flags = { IF_NODESTROY },
			OnEnter = site.label( "A bronze knocker hangs here. Use it when you are ready." ),
			OnUse = function ()
				ui.msg( "You knock. The statues turn their heads." )
				site.set( "W", "floor" )
				level.data.wardens = #site.populate( "W", { "bruiser" }, core.ifdiff( DIFF_MEDIUM, 2, 1 ) )
				return true
			end,
		}
	end,

	Create = function ()
		level.danger_level, level.data.wardens = 8, 0
		level.flags[LF_NOHOMING], level.flags[LF_NORESPAWN] = true, true
		site.build( MAP, {
			["#"] = "dwall", ["~"] = "water", ["0"] = "barrel", ["G"] = "steel_grate", ["W"] = "wardens_gate_statue",
			["m"] = "floor", ["?"] = "floor", ["&"] = { "floor", item = "wardens_gate_knocker" },
			["!"] = { "floor", item = "lmed" }, ["^"] = { "floor", item = "scglobe" },
		} )
		site.populate( "m", { "imp", "imp", "demon", "sergeant" }, core.bydiff{ 4, 6, 8, 10, 12 } )
		site.scatter( "?", { "lmed", "barmor", "pshell", "pammo" } )
	end,

	OnKill = function ( dead )
		if dead.id ~= "bruiser" or level.status == 1 then return end
		level.data.wardens = level.data.wardens - 1
		if level.data.wardens > 0 then return end
		level.status = 1
		ui.msg( "With nobody left to keep it, the gate swings open." )
		site.set( "G", "floor" )
	end,

	OnExit = function ()
		player:add_history( level.status == 1 and "They knocked, and were let in." or "They found another way in." )
		DoomRL.plot_outro_1()
	end,
}
