-- The Pay Office: a heist. The guards are asleep and the strongroom is open, but every shot, loose
-- board and lifted prize makes a noise, and enough noise trips the alarm.
local site = require "drl:base/site"

local MAP = [[
	##############################################################
	#.....#....z....#.........___........#.....z.....#############
	#.>...#..xx.xx..+...z.....___...z....+...xxx.....####$.$.$####
	#.....#.........#.....xx.......xx....#......._...####.....####
	#..@..+...__....#..__.xx..._...xx.__.#..z...___..######+######
	#.....#####+#####..__.....___.....__.#####+#######..._._....A#
	#.....#.........#######+#######+######.......__..#.z.._...z..#
	###+###..z..__..#......_.......__....#..xx....._.+..._...._..#
	#.....#.....__..+..__....z..._.....z.+..xx..z....#.._...___..#
	#..A..+..xx.....#..__.......___......#......__...######+######
	#.....#..xx..z..#.......xx.......__..#..__.......####.....####
	#..k..#.........#..z....xx....A......#.....z.....####$.$.$####
	##############################################################
]]

local PRIZES = { "barmor", "lmed", "phase", "mod_agility", "pshell", "ucpistol" }

local function noise_limit() return core.bydiff{ 20, 18, 16, 15, 14 } end

local function wake( guard ) guard.speed, guard.color = guard.__proto.speed, guard.__proto.color end

local function sound_alarm()
	level.status = 1
	ui.msg( "The alarm bell hammers! Boots come running from all sides." )
	ui.set_hint( "The alarm is ringing" )
	for guard in level:beings() do wake( guard ) end
	site.ambush( "A", { "former", "sergeant", core.ifdiff( DIFF_HARD, "captain", "former" ) }, core.bydiff{ 2, 3, 4, 5, 6 } )
end

local function make_noise( amount )
	if level.status == 1 then return end
	level.data.noise = level.data.noise + amount
	ui.set_hint( "Noise " .. level.data.noise .. " of " .. noise_limit() )
	if level.data.noise >= noise_limit() then sound_alarm() end
end

register_level "pay_office" {
	name    = "The Pay Office",
	entry   = "On level @1 they let themselves into the Pay Office.",
	welcome = "The guards are asleep on their feet. Keep off the loose boards, and use a knife.",
	level   = 3,

	OnRegister = function ()
		register_cell "pay_office_board" {
			name = "loose board", ascii = "_", color = BROWN, set = CELLSET_FLOORS, flags = { CF_NORUN },
			OnEnter = function ( _, being )
				if not being:is_player() or level.status == 1 then return end
				ui.msg( "Creak." )
				make_noise( 1 )
			end,
		}
	end,

	Create = function ()
		level.data.noise, level.data.taken = 0, 0
		site.build( MAP, {
			["_"] = "pay_office_board", ["x"] = "ycrate", ["z"] = "floor", ["A"] = "floor", ["$"] = "floor",
			["k"] = { "floor", item = "knife" },
		} )
		for _, guard in ipairs( site.populate( "z", { "former", "former", "sergeant" }, core.bydiff{ 5, 7, 9, 11, 13 } ) ) do
			guard.speed, guard.color = 0, BLUE
		end
		site.scatter( "$", PRIZES )
		for _, c in ipairs( site.all( "$" ) ) do
			local prize = level:get_item( c ) -- a mod may have removed its kind
			if prize then prize:add_property( "payroll" ) end
		end
	end,

	OnEnter = function ()
		make_noise( 0 )
		level:every( 5, function ()
			for guard in level:beings() do
				if guard.hp < guard.hpmax then wake( guard ) end
			end
		end )
	end,

	OnFired = function () make_noise( 3 ) end,

	OnPickup = function ( prize, being )
		if not ( being:is_player() and prize:has_property( "payroll" ) ) then return end
		prize:remove_property( "payroll" )
		level.data.taken = level.data.taken + 1
		make_noise( 2 )
	end,

	OnExit = function ()
		if level.data.taken == 0 then return player:add_history( "They left with empty pockets." ) end
		local clean = level.data.taken == #PRIZES and level.status == 0
		player:add_medal( clean and "armory2" or "armory1" )
		player:add_history( clean and "They emptied the strongroom, and nobody stirred." or "They drew their pay early." )
	end,

	OnCompletedCheck = function () return level.data.taken == #PRIZES end,
}
