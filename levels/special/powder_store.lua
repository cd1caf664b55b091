-- The Powder Store: the air is full of blasting powder, and every shot flashes back on whoever fired it,
-- monsters too. Fight by hand as far as the fan, or pay for each bullet.
local site = require "drl:base/site"

local MAP = [[
	##################################################################
	#.....####xx...m..xx####......0.....####xx....m...xx####.........#
	#.>...####..........####..xx.....xx.####...xx..xx...####..xx.xx..#
	#.....+.......xx....+.....xx..m..xx.+......xx..xx...+.......m....#
	#..@..####....xx..h.####............####.h........0.####..xx.xx..#
	#.k.^.####0.........######+####+########xx..........####.....&...#
	###############+##########.####.##############+#############+#####
	##########xx......xx######.####.########xx.........x####.........#
	##########....m.....####....h.....^.####....xx...m..####..m...m..#
	##########..xx..xx..+.....xx....xx..+.......xx......+.....xx.xx..#
	##########..xx..xx..####..xx.m..xx..####..h.....xx..####..xx$xx..#
	##########!.......0.####0...........####0.......xx.!####.........#
	##################################################################
]]

local function dusty() return level.status == 0 end

register_level "powder_store" {
	name    = "The Powder Store",
	entry   = "On level @1 they crept into the Powder Store.",
	welcome = "Black dust hangs in the air, and it is not coal. Somewhere at the back there must be a fan.",
	level   = 5,

	canGenerate = function () return not core.is_challenge( "challenge_sidearm" ) end,

	OnRegister = function ()
		register_medal "powder_store_match" { name = "Unstruck Match", desc = "Cleared the Powder Store without a shot." }
		register_item "powder_store_fan" {
			name = "fan switch", type = ITEMTYPE_LEVER, color = LIGHTCYAN, color_id = false, weight = 0,
			good = "beneficial", desc = "clears the air", flags = { IF_NODESTROY },
			OnEnter = site.label( "This switch starts the fan." ),
			OnUse = function ()
				level.status = 1
				ui.msg( "The fan groans round, and the air clears. It is safe to shoot." )
				ui.set_hint( "" )
				return true
			end,
		}
	end,

	Create = function ()
		level.data.warned, level.data.fired = false, false
		site.build( MAP, {
			["x"] = "ycrate", ["0"] = "barrel", ["m"] = "floor", ["h"] = "floor",
			["k"] = { "floor", item = "knife" }, ["^"] = { "floor", item = "bpack" }, ["!"] = { "floor", item = "smed" },
			["$"] = { "floor", item = "chainsaw" }, ["&"] = { "floor", item = "powder_store_fan" },
		} )
		site.populate( "m", { "demon" }, core.bydiff{ 3, 5, 6, 7, 8 } )
		site.populate( "h", { "former", "sergeant" }, core.bydiff{ 2, 3, 4, 4, 4 } )
	end,

	OnEnter = function () ui.set_hint( "Powder in the air: shots flash back" ) end,

	OnFire = function ( weapon, being )
		if level.data.warned or not ( dusty() and being:is_player() and weapon.itype == ITEMTYPE_RANGED ) then return true end
		level.data.warned = ui.msg_confirm( "A shot will set the air around you alight. Fire anyway?" )
		return level.data.warned
	end,

	OnFired = function ( _, being )
		if being:is_player() then level.data.fired = true end
		if not dusty() then return end
		being:msg( "The dust flashes around you!", "The dust flashes around " .. being:get_name( true ) .. "!" )
		level:explosion( being.position, 1, 30, 2, 3, YELLOW, nil, DAMAGE_FIRE, nil, { EFNOKNOCK } )
	end,

	OnKillAll = function ()
		ui.msg( "Nothing moves but the dust." )
		if not level.data.fired then player:add_medal( "powder_store_match" ) end
	end,

	OnExit = function ()
		player:add_history( level.data.fired and "They came out without eyebrows." or "They never struck a spark." )
	end,
}
