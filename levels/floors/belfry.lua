-- The Belfry, floor 24: killing the Bellmother wins the game. Until its four ropes are cut the Bell
-- tolls, and each toll staggers the player and calls the hollow.
-- Whoever kills her with a demolition charge, and lives, may go on to floor 25.
local site = require "drl:base/site"

local MAP = [[
	########################################################################
	###########..&..######..........m........m..........######..&..#########
	########...........?.....xx......................xx....?...........#####
	######.....xx............xx.....====....====.....xx..........xx......###
	#?.?##.....xx.....##...........====......====..........##....xx.......##
	#...##............##..........===..........===.........##.........m....#
	#...##...##..............##...==....BBBB....==...##...........##.......#
	#....#...##..............##........BBBBBB........##...........##.......#
	#.@..+.............................BBHBBB...M.......................^..#
	#....#...##..............##........BBBBBB........##...........##.......#
	#...##...##..............##...==....BBBB....==...##...........##.......#
	#...##............##..........===..........===.........##.........m....#
	#?.?##.....xx.....##...........====......====..........##....xx.......##
	######.....xx............xx.....====....====.....xx..........xx......###
	########...........?.....xx......................xx....?...........#####
	###########..&..######..........m........m..........######..&..#########
	########################################################################
]]

local TOLL_TICKS = 250

local function toll()
	if level.data.ropes == 0 or player:has_won() then return end
	ui.msg( "The Bell tolls, and your knees give way!" )
	ui.blink( YELLOW, 100 )
	player.scount = player.scount - 250 * level.data.ropes
	if site.census() < 10 then site.ambush( "m", { "sergeant", "captain", "commando" }, core.bydiff{ 1, 1, 2, 2, 3 } ) end
end

register_level "dis" {
	name    = "Belfry",
	entry   = "On level @1 they stood under the Bell.",
	welcome = "The Bell hangs in a ring of fire, as big as a church. Four ropes run to the corners of the hall.",

	OnRegister = function ()
		register_cell "belfry_bell" {
			name = "the Bell", ascii = "\219", asciilow = "#", color = YELLOW, color_dark = BROWN,
			flags = { CF_BLOCKMOVE, CF_BLOCKLOS },
		}
		register_item "belfry_rope" {
			name = "bell rope", type = ITEMTYPE_LEVER, color = YELLOW, color_id = false, weight = 0,
			good = "beneficial", desc = "weakens the Bell", flags = { IF_NODESTROY },
			OnEnter = site.label( "One of the bell ropes is made fast here." ),
			OnUse = function ()
				level.data.ropes = level.data.ropes - 1
				ui.msg( level.data.ropes > 0 and "The rope whips away into the dark." or "The last rope goes. The Bell is dumb!" )
				return true
			end,
		}
	end,

	Create = function ()
		level.danger_level = 24
		level.flags[LF_NORESPAWN] = true
		site.build( MAP, {
			["#"] = "rwall", ["x"] = "dwall", ["="] = "lava", ["B"] = "belfry_bell", ["H"] = "belfry_bell",
			["m"] = "floor", ["M"] = "floor", ["?"] = "floor",
			["&"] = { "floor", item = "belfry_rope" }, ["^"] = { "floor", item = "iglobe" },
		} )
		level.data.ropes = #site.all( "&" )
		level:drop_being( "mastermind", site.at( "M" ) ).flags[BF_BOSS] = true
		site.populate( "m", { "baron", "arachno", "revenant" }, core.bydiff{ 1, 3, 4, 5, 6 } )
		site.scatter( "?", { "lmed", "lmed", "lhglobe", "barmor", "pcell", "pammo", "pshell", "rocket" } )
	end,

	OnEnter = function () level:every( TOLL_TICKS, toll ) end,

	OnDie = function ( dying )
		if dying.id == "mastermind" then player:add_history( "They silenced the Bellmother." ) end
	end,

	OnNuked = function ()
		if player.hp <= 0 or not player.episode[player.depth + 1] then return end
		ui.msg( "The Bell is gone. Where it hung there is a hatch, and the hatch is open." )
		player:add_history( "They broke the Bell, and looked underneath." )
		site.set( "H", "stairs" )
		player:continue_game()
	end,
}
