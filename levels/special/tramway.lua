-- The Tramway: an escort. A tub of explosives rolls along its rails while the player stays beside it.
-- It is good cover, but it can take only so much; if it reaches the end, it opens the magazine.
local site = require "drl:base/site"

local MAP = [[
	######################################################################
	#########..A...####################..B....###########..C...###########
	#....####......####...........#####.......####.................#######
	#.@...............................................========.....#,,,,,#
	#..T==========.......=========.......xx..........=........=....#,$,$,#
	#.............=.....=.........=......xx.........=..........===.W,,,,,#
	#.?..###..xx...=====....xx.....=...............=.....xx........#,$,$,#
	########..xx............xx......===============......xx........#,,,,,#
	##########.........####..........................###...........#######
	###########..A...#######..B...####...xx....?..#######..C...>..########
	######################################################################
]]

local TUB_HP, STEP_TICKS, REACH = 80, 10, 2
local AMBUSHES = {
	[8]  = { at = "A", foes = { "former", "sergeant" } },
	[26] = { at = "B", foes = { "imp", "demon" } },
	[44] = { at = "C", foes = { "captain", "imp", "sergeant" } },
}

local function next_rail( from )
	for c in from:around_coords() do
		if level.map[c] == "tramway_rail" then return c:clone() end
	end
end

local function blow_up( c )
	level.data.clock:cancel()
	ui.set_hint( "" )
	level.map[c] = "floor"
	level:explosion( c, 3, 50, 5, 5, RED )
end

local function arrive()
	level.data.clock:cancel()
	ui.msg( "The tub bumps the wall of the magazine and starts to fizz. Stand clear!" )
	level:after( 50, function ()
		if level.map[level.data.tub] == "tramway_tub" then blow_up( level.data.tub ) end
		site.set( "W", "floor" )
		level.status = 1
		player:add_medal( "tramway_tally" )
	end )
end

-- The tub leaves bare floor behind it, so the only rail it touches is the one ahead.
local function roll()
	local data = level.data
	local ahead, near = next_rail( data.tub ), player:distance_to( data.tub ) <= REACH
	ui.set_hint( "Tub " .. level.hp[data.tub] .. "/" .. TUB_HP .. ( near and "" or ", waiting for you" ) )
	if not ahead then return arrive() end
	if not near or level:get_being( ahead ) then return end
	level.map[ahead], level.hp[ahead] = "tramway_tub", level.hp[data.tub]
	level.map[data.tub] = "floor"
	data.tub, data.steps = ahead, data.steps + 1
	local ambush = AMBUSHES[data.steps]
	if ambush then
		ui.msg( "The squeal of the wheels has been noticed." )
		site.ambush( ambush.at, ambush.foes, core.bydiff{ 2, 3, 4, 5, 6 } )
	end
end

register_level "tramway" {
	name    = "The Tramway",
	entry   = "On level @1 they came upon the Tramway.",
	welcome = "A tub of explosives stands on rails that run to a sealed magazine. It rolls while you walk beside it.",
	level   = 7,

	OnRegister = function ()
		register_medal "tramway_tally" { name = "Putter's Tally", desc = "Brought the tub to the end of the Tramway." }
		register_cell "tramway_rail" { name = "rails", ascii = "=", color = LIGHTGRAY, flags = { CF_NOCHANGE } }
		register_cell "tramway_tub" {
			name = "tub of explosives", ascii = "U", color = YELLOW, armor = 3, hp = TUB_HP,
			flags = { CF_BLOCKMOVE, CF_FRAGILE, CF_HIGHLIGHT },
			OnDestroy = function ( c )
				ui.msg( "The tub goes up!" )
				blow_up( c )
			end,
		}
	end,

	Create = function ()
		site.build( MAP, {
			["#"] = "cwall1", ["x"] = "ycrate", ["="] = "tramway_rail", ["T"] = "tramway_tub", ["W"] = "steel_shutter",
			["A"] = "floor", ["B"] = "floor", ["C"] = "floor", ["?"] = "floor", ["$"] = { "floor", flags = { LFNOSPAWN } },
		} )
		level.data.tub, level.data.steps = site.at( "T" ), 0
		site.scatter( "?", { "shell", "ammo" } )
		site.scatter( "$", { "bazooka", "procket", "lmed", "mod_power" } ) -- check: ignore sealed-item (the tub opens it)
		site.populate( "B", { "demon", "imp" }, core.bydiff{ 2, 3, 4, 5, 5 } )
		site.populate( "C", { "imp", "captain", "cacodemon" }, core.bydiff{ 3, 4, 5, 6, 6 } )
	end,

	OnEnter = function () level.data.clock = level:every( STEP_TICKS, roll ) end,

	OnExit = function ()
		player:add_history( level.status == 1 and "They made the delivery." or "The delivery was never made." )
	end,

	OnCompletedCheck = function () return level.status == 1 end,
}
