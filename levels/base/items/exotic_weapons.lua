-- Rare weapons: prototypes, private property and things the foundry made.
local health     = require "drl:base/health"
local overcharge = require "drl:base/items/overcharge"

register_item "ublaster" {
	name = "spark pistol", type = ITEMTYPE_RANGED, color = LIGHTMAGENTA, level = 8, weight = 2,
	desc = "A wind-up arc pistol that recharges itself.",
	group = "weapon-pistol", damage = "2d4", damagetype = DAMAGE_PLASMA, acc = 3, fire = 9,
	ammo_id = "cell", ammomax = 10, missile = "mblaster", altfire = ALT_AIMED,
	rechargeamount = 1, rechargedelay = 3, flags = { IF_EXOTIC, IF_PISTOL, IF_RECHARGE },
}

register_item "ucpistol" {
	name = "service automatic", type = ITEMTYPE_RANGED, color = LIGHTMAGENTA, level = 4, weight = 6,
	desc = "A guard's sidearm: fifteen rounds, and it hits harder than yours.",
	group = "weapon-pistol", damage = "3d3", damagetype = DAMAGE_BULLET, acc = 5, reload = 18,
	ammo_id = "ammo", ammomax = 15, missile = "mgun", altfire = ALT_AIMED, altreload = RELOAD_DUAL,
	flags = { IF_EXOTIC, IF_PISTOL },
}

register_item "uashotgun" {
	name = "riot shotgun", type = ITEMTYPE_RANGED, color = LIGHTMAGENTA, level = 6, weight = 6,
	desc = "Six shells, a tight choke and no pump to work.",
	group = "weapon-shotgun", damage = "7d3", damagetype = DAMAGE_SHARPNEL,
	ammo_id = "shell", ammomax = 6, missile = "sfocused", altreload = RELOAD_FULL,
	flags = { IF_EXOTIC, IF_SHOTGUN, IF_SINGLERELOAD },
}

register_item "upshotgun" {
	name = "arc scattergun", type = ITEMTYPE_RANGED, color = LIGHTMAGENTA, level = 12, weight = 4,
	desc = "Sprays a cone of lightning that armor does little against.",
	group = "weapon-shotgun", damage = "7d3", damagetype = DAMAGE_PLASMA, reload = 20,
	ammo_id = "cell", ammomax = 30, shotcost = 3, missile = "splasma",
	flags = { IF_EXOTIC, IF_SHOTGUN },
}

register_item "udshotgun" {
	name = "coach gun", type = ITEMTYPE_RANGED, color = LIGHTMAGENTA, level = 10, weight = 5,
	desc = "Twin barrels, long enough to carry across a hall.",
	group = "weapon-shotgun", damage = "8d4", damagetype = DAMAGE_SHARPNEL, shots = 2, reload = 15,
	ammo_id = "shell", ammomax = 2, missile = "snormal",
	flags = { IF_EXOTIC, IF_SHOTGUN, IF_DUALSHOTGUN },
}

register_item "ulaser" {
	name = "survey laser", type = ITEMTYPE_RANGED, color = LIGHTMAGENTA, level = 12, weight = 5,
	desc = "Built to draw straight lines through smoke. It seldom misses.",
	group = "weapon-plasma", damage = "1d7", damagetype = DAMAGE_PLASMA, acc = 8, shots = 5, reload = 15,
	ammo_id = "cell", ammomax = 40, missile = "mulaser", altfire = ALT_CHAIN,
	flags = { IF_EXOTIC },
}

register_item "utristar" {
	name = "trident cannon", type = ITEMTYPE_RANGED, color = LIGHTMAGENTA, level = 12, weight = 4,
	desc = "Three bursting arc bolts, side by side.",
	group = "weapon-plasma", damage = "4d5", damagetype = DAMAGE_PLASMA, acc = 5, shots = 3, radius = 2, reload = 15,
	ammo_id = "cell", ammomax = 45, shotcost = 5, missile = "mutristar",
	flags = { IF_EXOTIC, IF_SPREAD },
}

register_item "uminigun" {
	name = "rotary gun", type = ITEMTYPE_RANGED, color = LIGHTMAGENTA, level = 10, weight = 6,
	desc = "Eight bullets a burst from a drum of two hundred.",
	group = "weapon-chain", damage = "1d6", damagetype = DAMAGE_BULLET, acc = 1, shots = 8, fire = 12, reload = 35,
	ammo_id = "ammo", ammomax = 200, missile = "mchaingun", altfire = ALT_CHAIN,
	flags = { IF_EXOTIC },
}

register_item "umbazooka" {
	name = "rocket repeater", type = ITEMTYPE_RANGED, color = LIGHTMAGENTA, level = 10, weight = 6,
	desc = "Four rockets in a revolving drum.",
	group = "weapon-rocket", damage = "6d6", damagetype = DAMAGE_FIRE, acc = 10, radius = 3, fire = 8, reload = 12,
	ammo_id = "rocket", ammomax = 4, missile = "mrocket", altreload = RELOAD_FULL,
	flags = { IF_EXOTIC, IF_ROCKET, IF_SINGLERELOAD },
}

register_item "unapalm" {
	name = "slag thrower", type = ITEMTYPE_RANGED, color = LIGHTMAGENTA, level = 10, weight = 6,
	desc = "Its rockets leave a pool of lava where they burst.",
	group = "weapon-rocket", damage = "7d7", damagetype = DAMAGE_FIRE, acc = 10, radius = 2, fire = 8, reload = 12,
	ammo_id = "rocket", ammomax = 1, missile = "munapalm",
	flags = { IF_EXOTIC, IF_ROCKET, IF_SINGLERELOAD },
}

register_item "unplasma" {
	name = "reactor rifle", type = ITEMTYPE_RANGED, color = LIGHTMAGENTA, level = 15, weight = 4,
	desc = "An arc rifle that recharges itself. Overcharged, its core levels the whole floor.",
	group = "weapon-plasma", damage = "1d7", damagetype = DAMAGE_PLASMA, acc = 2, shots = 6, reload = 20,
	ammo_id = "cell", ammomax = 24, missile = "mplasma", altfire = ALT_CHAIN, altreload = RELOAD_SCRIPT,
	rechargeamount = 4, rechargedelay = 4, flags = { IF_EXOTIC, IF_RECHARGE },
	altreloadname = "meltdown",
	OnAltReload = overcharge.meltdown,
}

register_item "unbfg9000" {
	name = "reactor cannon", type = ITEMTYPE_RANGED, color = LIGHTMAGENTA, level = 22, weight = 2,
	desc = "A star cannon that recharges itself. Overcharged, its core levels the whole floor.",
	group = "weapon-bfg", damage = "8d6", damagetype = DAMAGE_SPLASMA, acc = 5, radius = 8, fire = 15, reload = 20,
	ammo_id = "cell", ammomax = 40, shotcost = 40, missile = "mbfg", altreload = RELOAD_SCRIPT,
	rechargeamount = 1, rechargedelay = 0, flags = { IF_EXOTIC, IF_RECHARGE },
	altreloadname = "meltdown",
	OnAltReload = overcharge.meltdown,
}

register_item "utrans" {
	name = "displacer", type = ITEMTYPE_RANGED, color = LIGHTMAGENTA, level = 14, weight = 3,
	desc = "Does no harm. Whatever it hits is suddenly somewhere else.",
	group = "weapon-plasma", damage = "0d0", damagetype = DAMAGE_PLASMA, acc = 4, fire = 15, reload = 20,
	ammo_id = "cell", ammomax = 60, shotcost = 10, missile = "mplasma",
	flags = { IF_EXOTIC, IF_NONMODABLE },
	OnHitBeing = function ( _, _, target )
		target:msg( "The world jumps sideways!", target:get_name( true, true ) .. " vanishes!" )
		target:phase()
		return false
	end,
}

register_item "chainsaw" {
	name = "rock saw", type = ITEMTYPE_MELEE, color = LIGHTMAGENTA, level = 12, weight = 3,
	desc = "A diamond chain made for granite. Nothing down here is harder.",
	group = "weapon-melee", damage = "4d6", damagetype = DAMAGE_MELEE,
	flags = { IF_EXOTIC },
	OnFirstPickup = function ( self, being )
		ui.msg( "The saw catches on the first pull, and so do you." )
		being:set_affect( "berserk", math.floor( 40 * health.power_factor() ) )
		health.restore( being )
		being:quick_weapon( self.id )
	end,
}

register_item "bfg9000" {
	name = "star cannon", type = ITEMTYPE_RANGED, color = LIGHTMAGENTA, level = 20, weight = 2,
	desc = "Lobs a small sun that burns everything near it except you.",
	group = "weapon-bfg", damage = "10d6", damagetype = DAMAGE_SPLASMA, acc = 5, radius = 8, reload = 20,
	ammo_id = "cell", ammomax = 100, shotcost = 40, missile = "mbfg", altreload = RELOAD_SCRIPT,
	flags = { IF_EXOTIC },
	altreloadname = "overcharge", overcharge = "mbfgover",
	OnFirstPickup = function ( self, being )
		ui.msg( "It is warm, and very heavy, and it wants to be fired." )
		being:quick_weapon( self.id )
	end,
	OnAltReload = function ( self, being )
		if not overcharge.begin( self, being, "One huge shot will then melt the weapon." ) then return false end
		self.missile, self.shotcost = missiles.mbfgover.nid, self.ammomax
		self.blastradius, self.damage_dice = self.blastradius * 2, self.damage_dice + 2
		return true
	end,
}
