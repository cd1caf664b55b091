-- The Pattern Shop, the secret floor 25: the Founder, among the moulds of everything he has made.
-- A player who brings the Clapper meets the Penitent instead.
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
		level.danger_level = 25
		level.flags[LF_NORESPAWN] = true
		site.build( MAP, { ["#"] = "gwall", ["x"] = "ycrate", ["="] = "lava", ["m"] = "floor", ["J"] = "floor", ["?"] = "floor" } )
		level:drop_being( carries_clapper() and "apostle" or "jc", site.at( "J" ) ).flags[BF_BOSS] = true
		site.populate( "m", { "nimp", "ndemon", "ncacodemon" }, core.bydiff{ 2, 3, 4, 5, 6 } )
		site.scatter( "?", { "msglobe", "lmed", "lmed", "pcell", "procket", "pammo" } )
	end,

	OnDie = function ( dying )
		if dying.flags[BF_BOSS] then player:add_history( "They put an end to " .. dying:get_name( true ) .. "." ) end
	end,
}
