-- Challenges change the rules of a whole game. Their hooks run on every level.
local health = require "drl:base/health"

-- An OnFire that keeps the player from guns that `allowed` does not accept.
local function only( allowed, refusal )
	return function ( weapon, being )
		if not being:is_player() or weapon.itype ~= ITEMTYPE_RANGED or allowed( weapon ) then return true end
		ui.msg( refusal )
		return false
	end
end

register_challenge "challenge_firedamp" {
	name = "Firedamp", abbr = "Damp", let = "F", rating = "HARD", rank = 0,
	description = "The air is full of gas, and you dare not fire a gun. You start with a knife, a coat and two trauma kits.",
	OnCreatePlayer = function ()
		player.inv:clear()
		player.eq.weapon, player.eq.armor = "knife", "barmor"
		player.inv:add( "lmed" )
		player.inv:add( "lmed" )
	end,
	OnFire = only( function () return false end, "Not in this air." ),
}

register_challenge "challenge_sidearm" {
	name = "Sidearm", abbr = "Side", let = "S", rating = "MEDIUM", rank = 0,
	description = "Pistols are the only guns you will fire. You start with an agility mod.",
	OnCreatePlayer = function () player.inv:add( "mod_agility" ) end,
	OnFire = only( function ( weapon ) return weapon.flags[IF_PISTOL] end, "You trust nothing but a pistol." ),
}

register_challenge "challenge_lampless" {
	name = "Lampless", abbr = "Dark", let = "L", rating = "HARD", rank = 0,
	description = "You see two tiles less and remember no map, but you learn twice as fast.",
	OnCreatePlayer = function ()
		player.vision, player.expfactor = player.vision - 2, player.expfactor * 2
		player.flags[BF_DARKNESS] = true
	end,
}

register_challenge "challenge_short_fuse" {
	name = "Scorched Earth", abbr = "Fuse", let = "E", rating = "MEDIUM", rank = 0,
	description = "The surface is blowing the mine behind you. Each floor is levelled six minutes after you reach it.",
	OnEnter = function ()
		player.nuketime = 3600
		ui.msg_feel( "The charges on this floor are set for six minutes." )
	end,
}

register_challenge "challenge_pockets" {
	name = "Empty Pockets", abbr = "Pock", let = "P", rating = "MEDIUM", rank = 0,
	description = "You can carry only six things, and walk a fifth faster for it.",
	OnCreatePlayer = function ()
		player:set_inv_size( 6 )
		player.movetime = player.movetime - 20
	end,
}

register_challenge "challenge_no_doctor" {
	name = "No Doctor", abbr = "NoDr", let = "N", rating = "VERY HARD", rank = 0,
	description = "Medicine does nothing for you. Beads still heal, and each new experience level doubles your health.",
	OnCreatePlayer = function () player.flags[BF_NOHEAL] = true end,
	OnLevelUp = function () health.heal( player, 2 * player.hpmax ) end,
}
