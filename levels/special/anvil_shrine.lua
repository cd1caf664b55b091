-- The Anvil Shrine: a boss in three phases. Cold, the Anvil Saint shrugs off nearly everything until it is
-- led over the coals. Hot, it sheds sparkwisps until it is led through the troughs. Cracked, it is only fast.
local site = require "drl:base/site"

local MAP = [[
	################################################################
	##################......~~~~..........~~~~......################
	#.....#########.........~~~~...####...~~~~.........#############
	#.>...######.....##............####............##.....##########
	#.....#####......##....::::............::::....##......####,,,##
	#..@..+..?.............::::............::::.............S,,,$,,#
	#.....+..?....&................A........................S,,,,,,#
	#.....#####......##....::::............::::....##......####,$,##
	#..?..######.....##....::::....####....::::....##.....##########
	#.....#########.........~~~~...####...~~~~.........#############
	##################......~~~~..........~~~~......################
	################################################################
]]

-- `weakness` is the cell that takes its armor away for a while.
local PHASES = {
	{ armor = 10, speed = 90,  color = DARKGRAY, weakness = "anvil_shrine_coals", hint = "Cold iron: lead it over the coals" },
	{ armor = 8,  speed = 110, color = YELLOW,   weakness = "water",              hint = "White hot: lead it through the water" },
	{ armor = 2,  speed = 150, color = RED,      hint = "Cracked: finish it" },
}
local WEAK_TICKS = 150

local function enter_phase( saint, number )
	local phase = PHASES[number]
	level.status, level.data.weak_until = number, 0
	saint.hp, saint.armor, saint.speed, saint.color = saint.hpmax, phase.armor, phase.speed, phase.color
	ui.set_hint( phase.hint )
end

local function temper( saint )
	local phase, now = PHASES[level.status], core.game_time()
	if level.map[saint.position] == phase.weakness then
		if now >= level.data.weak_until then saint:msg( nil, "The Saint's iron hisses and gives. Now!" ) end
		level.data.weak_until = now + WEAK_TICKS
	end
	local weak = now < level.data.weak_until
	saint.armor = weak and 0 or phase.armor
	if level.status == 2 and not weak and now % 60 == 0 and site.census() < 4 then saint:spawn( "lostsoul" ) end
end

local function wake_saint()
	ui.msg( "The note goes on and on. The iron figure steps down." )
	site.set( "A", "floor" )
	local saint = level:drop_being( "angel", site.at( "A" ) )
	saint.hpmax, saint.expvalue = math.floor( saint.hpmax / #PHASES ), 4000
	level.data.saint = saint
	enter_phase( saint, 1 )
	return true
end

register_level "anvil_shrine" {
	name    = "The Anvil Shrine",
	entry   = "On level @1 they visited the Anvil Shrine.",
	welcome = "An iron figure stands between the coals and the troughs. A hammer lies ready on the anvil.",
	level   = { 21, 23 },

	canGenerate = function () return DIFFICULTY > DIFF_EASY end,

	OnRegister = function ()
		register_medal "anvil_shrine_hammer" { name = "Master Smith's Hammer", desc = "Forged, quenched and broke the Anvil Saint." }
		register_cell "anvil_shrine_coals" { name = "bed of coals", ascii = ":", color = LIGHTRED, flags = { CF_NOCHANGE } }
		register_cell "anvil_shrine_idol" { name = "iron figure", ascii = "A", color = DARKGRAY, flags = { CF_BLOCKMOVE } }
		register_item "anvil_shrine_anvil" {
			name = "anvil", type = ITEMTYPE_LEVER, color = WHITE, color_id = false, weight = 0,
			good = "dangerous", desc = "wakes the Anvil Saint", flags = { IF_NODESTROY },
			OnEnter = site.label( "Strike the anvil to challenge the Saint." ),
			OnUse = wake_saint,
		}
	end,

	-- level.status is the phase, and one more than the last once the Saint is dead.
	Create = function ()
		level.data.saint = false
		site.build( MAP, {
			["#"] = "rwall", ["~"] = "water", [":"] = "anvil_shrine_coals", ["A"] = "anvil_shrine_idol", ["S"] = "steel_grate",
			["?"] = "floor", ["$"] = { "floor", flags = { LFNOSPAWN } }, ["&"] = { "floor", item = "anvil_shrine_anvil" },
		} )
		site.scatter( "?", { "lmed", "pshell", "cell" } )
		site.scatter( "$", { "aarmor", "scglobe" } )
	end,

	OnTick = function ()
		local saint = level.data.saint
		if saint and saint.__ptr then temper( saint ) end
	end,

	OnDieCheck = function ( dying )
		if dying ~= level.data.saint or level.status == #PHASES or level.flags[LF_NUKED] then return true end
		ui.msg( level.status == 1 and "The Saint falls to one knee, and rises white hot!" or "The Saint cracks from crown to heel!" )
		enter_phase( dying, level.status + 1 )
		return false
	end,

	OnDie = function ( dying )
		if dying ~= level.data.saint then return end
		level.status, level.data.saint = #PHASES + 1, false
		ui.msg( "The Saint comes apart in two clean halves. The reliquary opens." )
		ui.set_hint( "" )
		site.set( "S", "floor" )
		player:add_medal( "anvil_shrine_hammer" )
	end,

	OnExit = function ()
		player:add_history( level.status > #PHASES and "They broke the Saint on its own anvil." or
			level.status > 0 and "They woke the Saint, and ran." or "They let the hammer lie." )
	end,

	OnCompletedCheck = function () return level.status > #PHASES end,
}
