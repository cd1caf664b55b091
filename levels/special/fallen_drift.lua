-- The Fallen Drift: a rescue against the clock. Four of the crew were walled in too early to hear the Bell,
-- and their air is going. Digging is slow, and the noise brings crawlers.
local site = require "drl:base/site"

local MAP = [[
	######################################################################
	#########,,,#################,,,,######################,,,############
	########,,c,,###############,,c,,#####################,,c,,###########
	#########,,,#################,,,#######################,,,############
	##########%###################%#########....m...########%#############
	##########%#######...m..######%######.......##.....#####%#############
	#....####...####....##....###...###....####.####.....##...###.......##
	#.@..........m....######......m......######..#####......m.......E..>.#
	#..?....###....####....##...###...##....####.####....###....###.....##
	#....########%########....m...###%###.......##....######%#############
	#############%######.E..#########%######..?..E..########%#############
	############,,,#################,,,####################,,,############
	###########,,c,,###############,,c,,##################,,c,,###########
	############,,,#################,,,####################,,,############
	######################################################################
]]

local GIFTS = {
	{ item = "lmed",     words = "Take the kit. I was saving it for a worse day." },
	{ item = "mod_bulk", words = "Off my own drill, that is. Mind how you use it." },
	{ item = "pshell",   words = "The foreman's. He won't be asking." },
	{ item = "backpack", words = "My satchel. I'll climb quicker without it." },
}

local function air_seconds() return core.bydiff{ 270, 230, 210, 200, 200 } end

local function dig( c, being )
	being:msg( "You drag the rocks aside." )
	being.scount = being.scount - 2000
	level.map[c] = "floorc"
	if math.random( 10 ) <= DIFFICULTY then
		ui.msg( "Something else is digging, too." )
		site.ambush( "E", { "demon" }, 1 )
	end
end

local function rescue( miner, being )
	level.status = level.status + 1
	local gift = GIFTS[level.status]
	ui.msg( '"' .. gift.words .. '" The miner makes for the surface.' )
	level:drop_item( gift.item, miner.position )
	being:add_exp( 100 )
	if level.status == #GIFTS then
		ui.msg( "The knocking has stopped: that was all of them." )
		player:add_medal( "everysoldier" )
	end
	return true
end

local function count_down()
	local data = level.data
	data.air = data.air - 1
	if data.air > 0 and level.status < #GIFTS then
		return ui.set_hint( ( #GIFTS - level.status ) .. " trapped, air for " .. data.air .. " s" )
	end
	data.clock:cancel()
	ui.set_hint( "" )
	for found in level:items() do
		if found.id == "fallen_drift_miner" then
			level.map[found.position] = "corpse"
			found:destroy()
		end
	end
	if level.status < #GIFTS then ui.msg( "The knocking slows, and stops." ) end
end

register_level "fallen_drift" {
	name    = "The Fallen Drift",
	entry   = "On level @1 they heard knocking in the Fallen Drift.",
	welcome = "Someone is knocking on a pipe, in time, like a person. Walk into the rockfalls to dig.",
	level   = 7,

	OnRegister = function ()
		register_cell "fallen_drift_rubble" {
			name = "rockfall", ascii = ":", color = YELLOW, color_dark = BROWN, armor = 5, hp = 10,
			flags = { CF_BLOCKMOVE, CF_BLOCKLOS, CF_OPENABLE, CF_RUNSTOP }, OnAct = dig,
		}
		register_item "fallen_drift_miner" {
			name = "trapped miner", type = ITEMTYPE_LEVER, ascii = "@", color = LIGHTGREEN, color_id = false, weight = 0,
			good = "beneficial", desc = "frees a trapped miner", flags = { IF_NODESTROY },
			OnEnter = site.label( "A miner lies here under a beam. Use it as a lever to free them." ),
			OnUse = rescue,
		}
	end,

	Create = function ()
		level.data.air = air_seconds()
		site.build( MAP, {
			["#"] = "cwall2", ["."] = "floorc", ["%"] = "fallen_drift_rubble",
			["m"] = "floorc", ["E"] = "floorc", ["?"] = "floorc", ["c"] = { "floor", flags = { LFNOSPAWN } },
		} )
		for i, c in ipairs( site.shuffled( "c" ) ) do
			level:drop_item( i <= #GIFTS and "fallen_drift_miner" or "smed", c )
		end
		site.scatter( "?", { "shell", "ammo" } )
		site.populate( "m", { "demon", "imp", "lostsoul" }, core.bydiff{ 3, 5, 6, 8, 9 } )
	end,

	OnEnter = function () level.data.clock = level:every( 10, count_down ) end,

	OnExit = function ()
		player:add_history( level.status == 0 and "They brought nobody out." or
			"They dug out " .. level.status .. " of the four." )
	end,

	OnCompletedCheck = function () return level.status == #GIFTS end,
}
