-- The weapons that the mine itself kept in stock.
local overcharge = require "drl:base/items/overcharge"

register_item "knife" {
	name = "butcher knife", type = ITEMTYPE_MELEE, color = WHITE, level = 1, weight = 640,
	desc = "Cuts rope, fuse and worse. Balanced well enough to throw.",
	group = "weapon-melee", damage = "2d5", damagetype = DAMAGE_MELEE, acc = 1,
	missile = "mknife", altfire = ALT_THROW,
	flags = { IF_BLADE, IF_THROWDROP },
}

register_item "pistol" {
	name = "pistol", type = ITEMTYPE_RANGED, color = LIGHTGRAY, level = 1, weight = 70,
	desc = "Accurate, quick and cheap to feed. Take aim for a surer shot.",
	group = "weapon-pistol", damage = "2d4", damagetype = DAMAGE_BULLET, acc = 4, reload = 12,
	ammo_id = "ammo", ammomax = 6, missile = "mgun", altfire = ALT_AIMED, altreload = RELOAD_DUAL,
	flags = { IF_PISTOL },
}

register_item "shotgun" {
	name = "shotgun", type = ITEMTYPE_RANGED, color = DARKGRAY, level = 2, weight = 150,
	desc = "Never misses and shoves hard, but armor blunts it. One shell at a time.",
	group = "weapon-shotgun", damage = "8d3", damagetype = DAMAGE_SHARPNEL,
	ammo_id = "shell", ammomax = 1, missile = "snormal",
	flags = { IF_SHOTGUN },
}

register_item "dshotgun" {
	name = "twin-barrel shotgun", type = ITEMTYPE_RANGED, color = WHITE, level = 4, weight = 100,
	desc = "Two shells at once in a wide cone. It clears a doorway and little beyond it.",
	group = "weapon-shotgun", damage = "9d3", damagetype = DAMAGE_SHARPNEL, shots = 2, reload = 20,
	ammo_id = "shell", ammomax = 2, missile = "swide", altfire = ALT_SINGLE, altreload = RELOAD_SINGLE,
	flags = { IF_SHOTGUN, IF_DUALSHOTGUN },
}

register_item "ashotgun" {
	name = "pump shotgun", type = ITEMTYPE_RANGED, color = LIGHTBLUE, level = 6, weight = 200,
	desc = "Five shells and a tight choke. Take a step, or reload, to work the pump.",
	group = "weapon-shotgun", damage = "7d3", damagetype = DAMAGE_SHARPNEL,
	ammo_id = "shell", ammomax = 5, missile = "sfocused", altreload = RELOAD_FULL,
	flags = { IF_SHOTGUN, IF_PUMPACTION, IF_SINGLERELOAD },
}

register_item "chaingun" {
	name = "machine gun", type = ITEMTYPE_RANGED, color = LIGHTRED, level = 5, weight = 200,
	desc = "Four bullets a burst, and more for as long as you hold the trigger.",
	group = "weapon-chain", damage = "1d6", damagetype = DAMAGE_BULLET, acc = 2, shots = 4, reload = 25,
	ammo_id = "ammo", ammomax = 40, missile = "mchaingun", altfire = ALT_CHAIN,
}

register_item "plasma" {
	name = "arc rifle", type = ITEMTYPE_RANGED, color = CYAN, level = 12, weight = 70,
	desc = "A cutting torch with the guard filed off. Its bolts go through half of any armor.",
	group = "weapon-plasma", damage = "1d7", damagetype = DAMAGE_PLASMA, acc = 2, shots = 6, reload = 20,
	ammo_id = "cell", ammomax = 40, missile = "mplasma", altfire = ALT_CHAIN, altreload = RELOAD_SCRIPT,
	altreloadname = "overcharge",
	OnAltReload = function ( self, being )
		if not overcharge.begin( self, being, "One double burst will then melt the weapon." ) then return false end
		self.shots, self.damage_sides = self.shots * 2, self.damage_sides + 1
		return true
	end,
}

register_item "bazooka" {
	name = "rocket tube", type = ITEMTYPE_RANGED, color = BROWN, level = 7, weight = 200,
	desc = "Opens walls and crowds alike. Fired at your feet, it throws you clear.",
	group = "weapon-rocket", damage = "6d6", damagetype = DAMAGE_FIRE, acc = 4, radius = 4, reload = 15,
	ammo_id = "rocket", ammomax = 1, missile = "mrocket", altfire = ALT_SCRIPT,
	flags = { IF_ROCKET },
	altfirename = "blast jump",
	OnFire = function ( self )
		if self.missile == missiles.mrocketjump.nid then self.missile = missiles.mrocket.nid end
		return true
	end,
	OnAltFire = function ( self )
		self.missile = missiles.mrocketjump.nid
		return true
	end,
}
