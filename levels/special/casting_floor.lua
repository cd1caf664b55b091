-- The Casting Floor: three sets of moulds are poured with lava in turn, each glowing first. The player
-- crosses in step with the pours, and lures monsters into them. Lifting the prize doubles the pace.
local site = require "drl:base/site"

local MAP = [[
	######################################################################
	#.......###aaaaa.bbbbb.ccccc###aaaaa.bbbbb.ccccc###aaaabbbbcccc#######
	#.@.....###aaaaa.bbbbb.ccccc.m.aaaaa#bbbbb.ccccc.m.aaaabbbbcccc..m...#
	#..........aaaaa#bbbbb#ccccc...aaaaa.bbbbb#ccccc...aaaabbbbcccc......#
	#..?....###aaaaambbbbb.ccccc###aaaaambbbbb.ccccc###aaaabbbbcccc..?...#
	#.......###################.....###############.....###########......#
	#.>.....###################..?..###############..m..###########...$..#
	#.......###################.....###############.....###########......#
	#..?....###ccccc.aaaaambbbbb###ccccc.aaaaambbbbb###ccccaaaabbbb..?...#
	#..........ccccc#aaaaa#bbbbb...ccccc#aaaaa.bbbbb...ccccaaaabbbb......#
	#.......###ccccc.aaaaa.bbbbb.m.ccccc.aaaaa#bbbbb.m.ccccaaaabbbb..m...#
	#.......###ccccc.aaaaa.bbbbb###ccccc.aaaaa.bbbbb###ccccaaaabbbb#######
	######################################################################
]]

local MOULDS = { "a", "b", "c" }

local function robbed() return level.status == 1 end

local function beat_ticks() return core.bydiff{ 100, 90, 80, 70, 70 } / ( robbed() and 2 or 1 ) end

local function mould( offset ) return MOULDS[( level.data.beat + offset ) % #MOULDS + 1] end

-- One set cools, the glowing one fills, and the third starts to glow. Only eight beats in nine pour,
-- so that now and then the whole floor can be crossed.
local function pour()
	level.data.beat = level.data.beat + 1
	local beat = level.data.beat % 9
	site.set( mould( -1 ), "casting_floor_mould" )
	if beat ~= 0 then site.set( mould( 0 ), "lava" ) end
	if beat ~= 8 then site.set( mould( 1 ), "casting_floor_glow" ) end
	level:after( beat_ticks(), pour )
end

register_level "casting_floor" {
	name    = "The Casting Floor",
	entry   = "On level @1 they walked onto the Casting Floor.",
	welcome = "The moulds are poured in turn, and glow before they fill. Something bright is cooling at the far end.",
	level   = { 17, 18 },

	OnRegister = function ()
		register_cell "casting_floor_mould" { name = "cold mould", ascii = "_", color = DARKGRAY, flags = { CF_NOCHANGE } }
		register_cell "casting_floor_glow" {
			name = "mould about to fill", ascii = "\176", asciilow = ":", color = LIGHTRED,
			flags = { CF_NOCHANGE, CF_NORUN, CF_HIGHLIGHT, CF_WARNING },
		}
	end,

	Create = function ()
		level.data.beat = 0
		level.flags[LF_NOHOMING] = true
		local cold = { "casting_floor_mould", flags = { LFNOSPAWN } }
		site.build( MAP, {
			["#"] = "rwall", ["a"] = cold, ["b"] = cold, ["c"] = cold, ["m"] = "floor", ["?"] = "floor",
			["$"] = { "floor", item = "lava_element" },
		} )
		site.set( mould( 1 ), "casting_floor_glow" )
		for _, id in ipairs{ "psboots", "umod_onyx" } do level:drop_item( id, site.at( "$" ) ) end
		site.scatter( "?", { "lmed", "cell", "rocket", "shell", "ashard" } )
		site.populate( "m", { "cacodemon", "knight", "lostsoul", "baron", "mancubus" }, core.bydiff{ 7, 9, 11, 13, 14 } )
	end,

	OnEnter = function () level:after( beat_ticks(), pour ) end,

	OnPickup = function ( found, being )
		if robbed() or found.id ~= "lava_element" or not being:is_player() then return end
		level.status = 1
		ui.msg( "Overhead, the ladles start to hurry." )
	end,

	OnExit = function ()
		if robbed() then site.award( "lava1", "lava2" ) end
		player:add_history( robbed() and "They danced across it with an ember heart." or "They did not like the look of it." )
	end,

	OnCompletedCheck = robbed,
}
