-- The Pattern Shop, the secret floor 25: the Founder, among the moulds of everything he has made.
-- He casts monsters until his bronze runs out. A player who brings the Clapper meets the Penitent instead.
local site = require "drl:base/site"

local MAP = [[
	########################################################################
	#########?.?.?#######..x.x.x.x.x.x.x.x.x..#######..................#####
	#########.....#######.....................#####.....xx........xx.....###
	###########+#########..m.......m.......m..####......xx........xx......##
	######...........####.....................###..........................#
	####...............###########+##############....==..............==....#
	###.....xx...xx.....##........,........#####.....==....#....#....==....#
	##..................##..xx..xx.xx..xx..#####...........................#
	##.@................+..................+...+..............J............#
	##..................##..xx..xx.xx..xx..#####...........................#
	###.....xx...xx.....##........,........#####.....==....#....#....==....#
	####...............###########+##############....==..............==....#
	######...........####.....................###..........................#
	###########+#########..m.......m.......m..####......xx........xx......##
	#########.....#######.....................#####.....xx........xx.....###
	#########?.?.?#######..x.x.x.x.x.x.x.x.x..#######..................#####
	########################################################################
]]

local function carries_clapper()
	local weapon = player.eq.weapon
	return weapon ~= nil and weapon.id == "udragon"
end

register_level "hell_fortress" {
	name    = "Pattern Shop",
	entry   = "On level @1 they found the shop where it was all designed.",
	welcome = "Shelves of wooden patterns: a crawler, an oculus, a crane. The newest one is your size.",

	Create = function ()
		level.danger_level, level.data.bronze = 25, core.bydiff{ 16, 24, 40, 56, 72 }
		level.flags[LF_NORESPAWN] = true
		site.build( MAP, { ["#"] = "gwall", ["x"] = "ycrate", ["="] = "lava", ["m"] = "floor", ["J"] = "floor", ["?"] = "floor" } )
		level:drop_being( carries_clapper() and "apostle" or "jc", site.at( "J" ) ).flags[BF_BOSS] = true
		site.populate( "m", { "nimp", "ndemon", "ncacodemon" }, core.bydiff{ 2, 3, 4, 5, 6 } )
		site.scatter( "?", { "msglobe", "lmed", "lmed", "pcell", "procket", "pammo" } )
	end,

	OnCreate = function ( made )
		if not ( made:is_being() and core.is_playing() ) then return end
		level.data.bronze = level.data.bronze - 1
		if level.data.bronze == -1 then ui.msg( "The bronze has run out. The new castings slump as they rise." ) end
		if level.data.bronze >= 0 then return end
		level:after( 1, function ()
			if made.__ptr and made.parent then made:kill( true ) end
		end )
	end,

	OnDie = function ( dying )
		if dying.flags[BF_BOSS] then player:add_history( "They put an end to " .. dying:get_name( true ) .. "." ) end
	end,
}
