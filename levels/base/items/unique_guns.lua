-- Guns with a name. Each turns up once a game at most.
local health = require "drl:base/health"

local function set_damage( weapon, dice, sides )
	weapon.damage_dice, weapon.damage_sides = dice, sides
end

-- Three-Shift's settings, each under the number of shots of the one before it.
local NEXT_SHIFT = {
	[0] = { name = "burst",  shots = 3, dice = 1, sides = 8, acc = 3 },
	[3] = { name = "auto",   shots = 6, dice = 1, sides = 7, acc = 1 },
	[6] = { name = "single", shots = 0, dice = 2, sides = 6, acc = 5 },
}

-- What the Magpie turns into, by the damage type of its victim's weapon.
local MAGPIE_SONGS = {
	[DAMAGE_FIRE]   = { dice = 4, sides = 2,  radius = 1, missile = "mexplround",  name = "fire" },
	[DAMAGE_ACID]   = { dice = 4, sides = 2,  radius = 1, missile = "mexplground", name = "acid" },
	[DAMAGE_PLASMA] = { dice = 1, sides = 10, radius = 0, missile = "mplasma",     name = "lightning" },
	[DAMAGE_BULLET] = { dice = 1, sides = 8,  radius = 0, missile = "mchaingun",   name = "lead" },
}

register_item "unullpointer" {
	name = "Stopwatch", type = ITEMTYPE_RANGED, color = LIGHTGREEN, level = 15, weight = 1,
	desc = "Whatever it hits loses a second of its life, in both senses.",
	group = "weapon-plasma", damage = "0d0", damagetype = DAMAGE_PLASMA, acc = 6, reload = 20,
	ammo_id = "cell", ammomax = 60, shotcost = 10, missile = "mplasma",
	flags = { IF_UNIQUE },
	OnHitBeing = function ( self, _, target )
		target.scount = math.max( target.scount - ( target.flags[BF_BOSS] and 500 or 1000 ), 1000 )
		level:explosion( target.position, 1, 50, 10, 1, LIGHTBLUE, nil, DAMAGE_SPLASMA, self )
		return false
	end,
}

register_item "utrigun" {
	name = "Last Word", type = ITEMTYPE_RANGED, color = LIGHTGREEN, level = 8, weight = 2,
	desc = "A fast, heavy revolver. Its second trigger levels the floor at once, with you on it.",
	group = "weapon-pistol", damage = "3d6", damagetype = DAMAGE_BULLET, acc = 6, fire = 7, reload = 20,
	ammo_id = "ammo", ammomax = 6, missile = "mgun", altfire = ALT_AIMED, altreload = RELOAD_SCRIPT,
	flags = { IF_UNIQUE, IF_PISTOL },
	altreloadname = "last word",
	OnAltReload = function ( _, being )
		if being.hpmax <= 10 then
			being:msg( "You have too little left to give it." )
			return false
		end
		if not ui.msg_confirm( "Level this floor at once, and yourself with it?", true ) then return false end
		health.sacrifice( being, 5 )
		being:nuke( 1 )
		being.scount = being.scount - 1000
		return true
	end,
}

register_item "ujackal" {
	name = "Shotfirer", type = ITEMTYPE_RANGED, color = LIGHTGREEN, level = 10, weight = 2,
	desc = "A pistol whose every round is a small blasting cap.",
	group = "weapon-pistol", damage = "5d3", damagetype = DAMAGE_FIRE, acc = 4, radius = 1, reload = 20,
	ammo_id = "ammo", ammomax = 6, missile = "mexplround", altfire = ALT_AIMED, altreload = RELOAD_DUAL,
	flags = { IF_UNIQUE, IF_PISTOL },
}

register_item "umega" {
	name = "Magpie", type = ITEMTYPE_RANGED, color = LIGHTGREEN, level = 15, weight = 1,
	desc = "It steals the voice of what it kills: fire, acid, lightning or lead.",
	group = "weapon-chain", damage = "1d8", damagetype = DAMAGE_BULLET, acc = 2, shots = 3, reload = 35,
	ammo_id = "ammo", ammomax = 60, shotcost = 5, missile = "mchaingun",
	flags = { IF_UNIQUE },
	OnKill = function ( self, killer, victim )
		local weapon = victim.eq.weapon
		local kind = weapon and MAGPIE_SONGS[weapon.damagetype] and weapon.damagetype or DAMAGE_BULLET
		local song = MAGPIE_SONGS[kind]
		if kind ~= self.damagetype then killer:msg( "The Magpie learns to spit " .. song.name .. "." ) end
		set_damage( self, song.dice, song.sides )
		self.damagetype, self.blastradius, self.missile = kind, song.radius, missiles[song.missile].nid
	end,
}

register_item "uberetta" {
	name = "Three-Shift", type = ITEMTYPE_RANGED, color = LIGHTGREEN, level = 6, weight = 3,
	desc = "A pistol with a switch: one heavy shot, a burst of three, or six at a spray.",
	group = "weapon-pistol", damage = "2d6", damagetype = DAMAGE_BULLET, acc = 5, reload = 20,
	ammo_id = "ammo", ammomax = 18, missile = "mchaingun", altreload = RELOAD_SCRIPT,
	flags = { IF_UNIQUE, IF_PISTOL },
	altreloadname = "fire mode",
	OnAltReload = function ( self, being )
		local shift = NEXT_SHIFT[self.shots] or NEXT_SHIFT[6]
		set_damage( self, shift.dice, shift.sides )
		self.shots, self.acc = shift.shots, shift.acc
		being:msg( "You set the switch to " .. shift.name .. "." )
		being.scount = being.scount - 200
		return true
	end,
	OnKill = function ( _, killer, victim )
		if killer:is_player() and victim.__proto.danger >= 30 then player:add_medal( "small_arms" ) end
	end,
}

register_item "usjack" {
	name = "Stamp Mill", type = ITEMTYPE_RANGED, color = LIGHTGREEN, level = 12, weight = 2,
	desc = "An automatic shotgun: three shells a pull, or one if you are saving.",
	group = "weapon-shotgun", damage = "8d3", damagetype = DAMAGE_SHARPNEL, shots = 3, reload = 25,
	ammo_id = "shell", ammomax = 10, missile = "sfocused", altreload = RELOAD_SCRIPT,
	flags = { IF_UNIQUE, IF_SHOTGUN },
	altreloadname = "fire mode",
	OnAltReload = function ( self, being )
		self.shots = self.shots == 1 and 3 or 1
		being:msg( self.shots == 1 and "You set the switch to single." or "You set the switch to burst." )
		being.scount = being.scount - 200
		return true
	end,
}

register_item "ufshotgun" {
	name = "Gravel Spitter", type = ITEMTYPE_RANGED, color = LIGHTGREEN, level = 15, weight = 1,
	desc = "A shotgun that chews up four bullets for each blast.",
	group = "weapon-shotgun", damage = "7d3", damagetype = DAMAGE_SHARPNEL, fire = 15, reload = 25,
	ammo_id = "ammo", ammomax = 16, shotcost = 4, missile = "sfocused",
	flags = { IF_UNIQUE, IF_SHOTGUN },
}

register_item "urbazooka" {
	name = "Plumb Line", type = ITEMTYPE_RANGED, color = LIGHTGREEN, level = 12, weight = 2,
	desc = "Its rockets burst exactly where you aim, hit or miss.",
	group = "weapon-rocket", damage = "7d6", damagetype = DAMAGE_FIRE, acc = 6, radius = 3, reload = 14,
	ammo_id = "rocket", ammomax = 1, missile = "murbazooka",
	flags = { IF_UNIQUE, IF_ROCKET },
}

register_item "uacid" {
	name = "Sump Pump", type = ITEMTYPE_RANGED, color = LIGHTGREEN, level = 12, weight = 3,
	desc = "Throws a great gout of acid. Reload it while standing in some, ten gulps to a shot.",
	group = "weapon-rocket", damage = "10d10", damagetype = DAMAGE_ACID, acc = 5, radius = 3, fire = 8, reload = 12,
	ammo_id = "rocket", ammomax = 10, shotcost = 10, missile = "muacid",
	resist = { acid = 75 },
	flags = { IF_UNIQUE, IF_NOUNLOAD },
	OnCreate = function ( self ) self.ammo = 0 end,
	OnReload = function ( self, being )
		if level.map[being.position] ~= "acid" then
			being:msg( "It only drinks the acid you are standing in." )
			return false
		end
		being:msg( "The pump gulps, and leaves clean water." )
		self.ammo = math.min( self.ammo + 1, self.ammomax )
		level.map[being.position] = "water"
		being.scount = being.scount - 1000
		return false
	end,
}

register_item "ubfg10k" {
	name = "Meteor Shower", type = ITEMTYPE_RANGED, color = LIGHTGREEN, level = 20, weight = 1,
	desc = "Five small suns a burst, scattered. Unlike the star cannon, they burn you too.",
	group = "weapon-bfg", damage = "6d4", damagetype = DAMAGE_SPLASMA, acc = 3, shots = 5, radius = 2, reload = 20,
	ammo_id = "cell", ammomax = 50, shotcost = 5, missile = "mubfg10k", altfire = ALT_CHAIN,
	flags = { IF_UNIQUE, IF_SCATTER, IF_MODABLE, IF_SINGLEMOD },
}

register_item "urailgun" {
	name = "Core Drill", type = ITEMTYPE_RANGED, color = LIGHTGREEN, level = 15, weight = 2,
	desc = "Drives one slug through everything in a line.",
	group = "weapon-plasma", damage = "8d8", damagetype = DAMAGE_BULLET, acc = 12, fire = 15, reload = 20,
	ammo_id = "cell", ammomax = 40, shotcost = 5, missile = "murailgun",
	flags = { IF_UNIQUE, IF_MODABLE, IF_SINGLEMOD },
}
