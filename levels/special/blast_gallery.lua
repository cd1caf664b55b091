-- The Blast Gallery: too many monsters to fight, in a hall that is wired for demolition. Dash to the
-- bunker and push the plunger: whoever is inside lives through the blast, and learns from every death.
local site = require "drl:base/site"

local MAP = [[
	######################################################################
	#.....####.....m.....xx......m.......xx.....m......xx.....m......#####
	#.@...####..xx.......xx..xx......xx..xx..xx....xx..xx..xx..........###
	#.....+.....xx...m.......xx..m...xx......xx..m.xx......xx...##########
	#.>...####...........xx..............xx............xx.......#bbbbb####
	#..?..####....m..xx..xx...m..xx..m...xx...m.xx..m..xx..m....Dbb&bb#V##
	#..?..####...........xx..............xx............xx.......#bbbbb####
	#.....+.....xx...m.......xx..m...xx......xx..m.xx......xx...##########
	#.....####..xx.......xx..xx......xx..xx..xx....xx..xx..xx..........###
	#.....####.....m.....xx......m.......xx.....m......xx.....m......#####
	######################################################################
]]

local FUSE_TICKS = 20

local function in_bunker( being ) return level.light[being.position][LFMARKER1] end

local function push_plunger()
	ui.msg( "The bunker door slams. You put your fingers in your ears." )
	site.set( "D", "steel_shutter" )
	player.nuketime = FUSE_TICKS
	return true
end

register_level "blast_gallery" {
	name    = "The Blast Gallery",
	entry   = "On level @1 they ran the Blast Gallery.",
	welcome = "Every pillar is drilled and charged. The wires run through the crowd to a bunker at the far end.",
	level   = 20,

	canGenerate = function () return not core.is_challenge( "challenge_short_fuse" ) end,

	OnRegister = function ()
		register_medal "blast_gallery_ticket" {
			name = "Shotfirer's Ticket", desc = "Fired the Blast Gallery with the whole crowd still in it.",
		}
		register_item "blast_gallery_plunger" {
			name = "plunger", type = ITEMTYPE_LEVER, color = LIGHTRED, color_id = false, weight = 0,
			good = "beneficial", desc = "levels the gallery", flags = { IF_NODESTROY },
			OnEnter = site.label( "This plunger fires the gallery. The bunker should stand it." ),
			OnUse = push_plunger,
		}
	end,

	Create = function ()
		level.flags[LF_NORESPAWN] = true
		site.build( MAP, {
			["#"] = "rwall", ["x"] = "cwall3", ["D"] = "doorb", ["V"] = "rwall", ["m"] = "floor", ["?"] = "floor",
			["b"] = { "floor", flags = { LFMARKER1 } }, ["&"] = { "floor", item = "blast_gallery_plunger", flags = { LFMARKER1 } },
		} )
		site.scatter( "?", { "lmed", "phase" } )
		local crowd = site.populate( "m", { "demon", "knight", "baron", "arachno", "revenant" }, core.bydiff{ 8, 11, 14, 17, 20 } )
		level.data.crowd, level.data.early_kills, level.data.hp = #crowd, 0, player.hp
	end,

	-- The blast comes after OnTick, so this is the health that the bunker gives back.
	OnTick = function () level.data.hp = player.hp end,

	OnKill = function ()
		if not level.flags[LF_NUKED] then level.data.early_kills = level.data.early_kills + 1 end
	end,

	OnDieCheck = function ( dying )
		local sheltered = dying:is_player() and level.flags[LF_NUKED] and level.status == 0 and in_bunker( dying )
		if sheltered then dying.hp = level.data.hp end
		return not sheltered
	end,

	OnNuked = function ()
		if player.hp <= 0 or level.status == 1 then return end
		level.status = 1
		ui.msg( "The bunker falls down around you. The blast has laid open the shotfirers' store." )
		for _, id in ipairs{ "nuke", "procket", "umod_firestorm", "lmed" } do level:drop_item( id, site.at( "V" ) ) end
		if level.data.early_kills == 0 then player:add_medal( "blast_gallery_ticket" ) end
	end,

	OnExit = function ()
		player:add_history( level.status == 1 and "They fired the shot, with " ..
			math.max( level.data.crowd - level.data.early_kills, 0 ) .. " still in the gallery." or "They left it primed." )
	end,

	OnCompletedCheck = function () return level.status == 1 end,
}
