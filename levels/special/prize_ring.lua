-- The Prize Ring: double or nothing. The stairs are barred during a round; after each, the player
-- takes the purse or stakes it on the next.
local site = require "drl:base/site"

local MAP = [[
	##################################################
	################.......E..E.......################
	###########............................###########
	########.......xx................xx.......########
	######.........xx.......0........xx.........######
	#...##......................................#...##
	#.>..#...x...........x......x...........x.......E#
	#.@..+..................&.P.................#...##
	#....#...x...........x......x...........x...######
	#?.?##......................................######
	######.........xx........0.......xx.........######
	########.......xx................xx.......########
	###########............................###########
	################.......E..E.......################
	##################################################
]]

local ROUNDS = {
	{ foes = { "former" },          count = { 3, 4, 5, 6, 7 }, purse = { "shell", "smed" } },
	{ foes = { "imp", "sergeant" }, count = { 2, 3, 4, 5, 6 }, purse = { "pshell", "lmed", "dshotgun" } },
	{ foes = { "demon", "imp" },    count = { 3, 4, 5, 6, 7 }, purse = { "pshell", "scglobe", "ashotgun", "barmor", "mod_power" } },
}

local function start_round()
	level.status = level.status + 1
	local round = ROUNDS[level.status]
	ui.msg( "Round " .. level.status .. ". Seconds out!" )
	ui.set_hint( "Round " .. level.status .. " of " .. #ROUNDS )
	level.data.fighting = true
	site.ambush( "E", round.foes, core.bydiff( round.count ) )
end

local function pay_out()
	ui.msg( "The purse lands in the middle of the ring, and the stairs are unbarred." )
	ui.set_hint( "" )
	for _, id in ipairs( ROUNDS[level.status].purse ) do level:drop_item( id, site.at( "P" ), true ) end
	site.set( ">", "stairs" )
	if level.status == #ROUNDS then player:add_medal( "prize_ring_belt" ) end
end

register_level "prize_ring" {
	name    = "The Prize Ring",
	entry   = "On level @1 they found the miners' prize ring.",
	welcome = "Rows of hollow faces look down on a ring. The timekeeper's gong stands in the middle.",
	level   = 3,

	OnRegister = function ()
		register_medal "prize_ring_belt" { name = "Champion's Belt", desc = "Went all three rounds in the Prize Ring." }
		register_item "prize_ring_gong" {
			name = "gong", type = ITEMTYPE_LEVER, color = YELLOW, color_id = false, weight = 0,
			good = "dangerous", desc = "starts the fight", flags = { IF_NODESTROY },
			OnEnter = site.label( "Strike the gong to fight. There is no leaving until the round is over." ),
			OnUse = function ()
				site.set( ">", "ystairs" )
				start_round()
				return true
			end,
		}
	end,

	Create = function ()
		level.data.fighting = false
		level.flags[LF_NORESPAWN] = true
		site.build( MAP, {
			["x"] = "wall", ["0"] = "barrel", ["E"] = "floor", ["P"] = "floor", ["?"] = "floor",
			["&"] = { "floor", item = "prize_ring_gong" },
		} )
		site.scatter( "?", { "ammo", "shell" } )
	end,

	OnKillAll = function ()
		if not level.data.fighting then return end
		level.data.fighting = false
		if level.status < #ROUNDS and ui.msg_confirm( "The round is yours. Stake the purse on a harder one?" ) then
			level:drop_item( "shglobe", player.position )
			level:after( 30, start_round )
		else
			pay_out()
		end
	end,

	OnExit = function ()
		local lines = { "They only came to watch.", "They won a round, and knew when to stop.",
			"They won two rounds, and took the money.", "They left as champion." }
		player:add_history( lines[level.status + 1] )
	end,

	OnCompletedCheck = function () return level.status == #ROUNDS end,
}
