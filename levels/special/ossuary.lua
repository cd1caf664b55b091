-- The Ossuary: while any of its three candles burns, whatever dies gets up again. Killing only buys
-- time, so the player must push through to the candles, or leave no corpse.
local site = require "drl:base/site"

local MAP = [[
	####################################################################
	########%.%.%.%.#########..m..&..m..#########.%.%.%.%.##############
	########...m....+.......+...........+.......+....m....######,$,$,###
	########%.%.%.%.####.####..%.....%..####.####.%.%.%.%.######,,$,,###
	#....#######+#######.#########+#########.########+############S#####
	#.@..###.........###.###.............###.###...........###.........#
	#....+.....m..x.......m....x...m...x......m....x..m......+...m...&.#
	#.>..###.........###.###.............###.###...........###.........#
	#..?.#######+#######.#########+#########.########+############+#####
	########%.%.%.%.####.####..%.....%..####.####.%.%.%.%.######.....###
	########...m..?.+.......+...........+.......+....m....######.?.?.###
	########%.%.%.%.#########..m..&..m..#########.%.%.%.%.##############
	####################################################################
]]

local function burning() return #site.all( "&" ) - level.status end

local function raise( c )
	local corpse = cells[level.map[c]]
	if burning() == 0 or not corpse.flags[CF_RAISABLE] then return end
	if level:get_being( c ) then return level:after( 20, function () raise( c ) end ) end
	level.map[c] = "bloodpool"
	local risen = level:drop_being( corpse.raiseto, c )
	risen.flags[BF_NOEXP], risen.flags[BF_NODROP] = true, true
	risen:msg( nil, risen:get_name( true, true ) .. " gets up again." )
end

local function settle()
	if burning() > 0 or site.census() > 0 or level.data.emptied then return end
	level.data.emptied = true
	ui.msg( "The dead lie still. The sexton's store unlocks." )
	site.set( "S", "floor" )
	player:add_medal( statistics.damage_on_level == 0 and "mortuary2" or "mortuary" )
	for rank = 2, math.max( DIFFICULTY, 2 ) do player:add_badge( "reaper" .. rank ) end
end

register_level "ossuary" {
	name    = "The Ossuary",
	entry   = "On level @1 they disturbed the Ossuary.",
	welcome = "Three corpse candles burn somewhere in these vaults. Nothing here has stayed dead since they were lit.",
	level   = 14,

	OnRegister = function ()
		register_item "ossuary_candle" {
			name = "corpse candle", type = ITEMTYPE_LEVER, color = LIGHTGREEN, color_id = false, weight = 0,
			good = "beneficial", desc = "snuffs a corpse candle", flags = { IF_NODESTROY },
			OnEnter = site.label( "A corpse candle burns here, under a snuffer on a chain." ),
			OnUse = function ()
				level.status = level.status + 1
				ui.msg( burning() > 0 and "The flame goes out with a sigh." or "The last flame dies. Now the dead will, too." )
				ui.set_hint( burning() > 0 and "Candles burning: " .. burning() or "" )
				settle()
				return true
			end,
		}
	end,

	Create = function ()
		level.data.emptied = false
		level.flags[LF_NORESPAWN] = true
		site.build( MAP, {
			["#"] = "dwall", ["x"] = "dwall", ["%"] = "corpse", ["S"] = "steel_shutter", ["m"] = "floor", ["?"] = "floor",
			["$"] = { "floor", flags = { LFNOSPAWN } }, ["&"] = { "floor", item = "ossuary_candle" },
		} )
		site.scatter( "?", { "ufskull", "pshell", "lmed", "rocket" } )
		site.scatter( "$", { "scglobe", "plasma", "pcell" } )
		site.populate( "m", { "commando", "demon", "knight", "knight", "revenant" }, core.bydiff{ 6, 8, 9, 9, 10 } )
	end,

	OnEnter = function () ui.set_hint( "Candles burning: " .. burning() ) end,

	OnDie = function ( dying, overkill )
		if overkill or burning() == 0 then return end
		local c = dying.position
		level:after( core.bydiff{ 450, 450, 450, 450, 400 }, function () raise( c ) end )
	end,

	OnKillAll = function ()
		if burning() > 0 then ui.msg( "All is quiet, but the candles still burn." ) end
		settle()
	end,

	OnExit = function ()
		if level.status > 0 then player:add_badge( "reaper1" ) end
		player:add_history( level.data.emptied and "They put the dead back to bed." or "They left the dead walking." )
	end,

	OnCompletedCheck = function () return level.data.emptied end,
}
