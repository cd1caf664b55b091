-- The Rampart: a siege. Waves come up three causeways by the clock, whether or not the last is dead.
-- A cannon rakes each causeway, and is slow to reload, so the player runs between them.
local site = require "drl:base/site"

local MAP = [[
	######################################################################
	#,$,$,#.......########################################################
	#,,,,,#.....&......................................................E.#
	#,$,$,S.......###....................................................#
	#######..?....######################################################.#
	#.....#.......######################################################.#
	#.>...+.......###....................................................#
	#..@..+.....&......................................................E.#
	#.....+.......###....................................................#
	#######..?....######################################################.#
	#######.......######################################################.#
	#######..?....###....................................................#
	#######.....&......................................................E.#
	#######.......########################################################
	######################################################################
]]

local WAVE_TICKS, RELOAD_TICKS = 300, 150
local WAVES = {
	{ "former", "sergeant", "imp" },
	{ "demon", "imp", "captain" },
	{ "demon", "cacodemon", "lostsoul" },
	{ "knight", "demon", "cacodemon" },
}

local function send_wave()
	level.status = level.status + 1
	ui.msg( "A horn sounds. Wave " .. level.status .. " is on the causeways!" )
	ui.set_hint( "Wave " .. level.status .. " of " .. #WAVES )
	site.ambush( "E", WAVES[level.status], core.bydiff{ 5, 6, 8, 10, 11 } )
	if level.status < #WAVES then level:after( WAVE_TICKS, send_wave ) end
end

-- Shells burst all along the cannon's row, from a safe distance to the far end.
local function fire_cannon( cannon )
	local far = site.at( "E" ).x
	local step = far > cannon.x and 4 or -4
	ui.msg( "The cannon roars!" )
	cannon.ready_at = core.game_time() + RELOAD_TICKS
	for x = cannon.x + step, far, step do
		level:explosion( coord.new( x, cannon.y ), 2, 5, 5, 5, RED, nil, DAMAGE_FIRE, nil, { EFSELFSAFE, EFNOKNOCK } )
	end
	return false
end

register_level "rampart" {
	name    = "The Rampart",
	entry   = "On level @1 they manned the Rampart.",
	welcome = "The old city built this wall facing down. Three cannon, three causeways, and a horn in the distance.",
	level   = 11,

	OnRegister = function ()
		register_item "rampart_cannon" {
			name = "cannon", type = ITEMTYPE_LEVER, color = LIGHTRED, color_id = false, weight = 0,
			good = "beneficial", desc = "rakes the causeway", flags = { IF_NODESTROY },
			OnCreate = function ( self ) self:add_property( "ready_at", 0 ) end,
			OnEnter = site.label( "This lanyard fires a cannon down the causeway." ),
			OnUseCheck = function ( self )
				local wait = self.ready_at - core.game_time()
				if wait > 0 then ui.msg( "It is reloading itself: " .. math.ceil( wait / 10 ) .. " s more." ) end
				return wait <= 0
			end,
			OnUse = fire_cannon,
		}
	end,

	Create = function ()
		level.data.held = false
		level.flags[LF_NORESPAWN] = true
		site.build( MAP, {
			["#"] = "dwall", ["S"] = "steel_shutter", ["E"] = "floor", ["?"] = "floor",
			["$"] = { "floor", flags = { LFNOSPAWN } }, ["&"] = { "floor", item = "rampart_cannon" },
		} )
		site.scatter( "?", { "pshell", "ammo", "smed" } )
		site.scatter( "$", { table.random_pick{ "uminigun", "umbazooka", "udshotgun" }, "rarmor", "lmed", "mod_bulk" } )
	end,

	OnEnter = function ()
		level.flags[LF_BEINGSVISIBLE] = true
		level:after( 100, send_wave )
	end,

	OnKillAll = function ()
		if level.status < #WAVES then return ui.msg( "The causeways are clear, for now." ) end
		if level.data.held then return end
		level.data.held = true
		ui.msg( "No horn answers. Behind you, the armory unlocks itself." )
		ui.set_hint( "" )
		site.set( "S", "floor" )
		site.award( "wall1", "wall2" )
	end,

	OnExit = function () player:add_history( level.data.held and "The wall held." or "They deserted their post." ) end,
	OnCompletedCheck = function () return level.data.held end,
}
