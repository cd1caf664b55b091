-- Blades with a name, and the two pieces of the Penitent's harness.
local health = require "drl:base/health"

-- The harness calls to things in the deep: one action in `odds`, one of them answers.
local function attract( id, odds )
	if math.random( odds ) == 1 and level:summon( id ) then ui.msg( "Something far off answers the iron." ) end
end

local function worthy_of_mail( _, being )
	local weapon = being.eq.weapon
	if weapon and weapon.id == "udragon" and being.hp * 2 < being.hpmax then return true end
	being:msg( "The mail will only have one who holds the Clapper, and is half dead." )
	return false
end

register_item "ubutcher" {
	name = "Overtime", type = ITEMTYPE_MELEE, color = LIGHTGREEN, level = 1, weight = 2,
	desc = "A canteen cleaver. After each kill you may strike again at once.",
	group = "weapon-melee", damage = "5d6", damagetype = DAMAGE_MELEE,
	flags = { IF_UNIQUE, IF_HALFKNOCK, IF_CLEAVE, IF_BLADE },
}

register_item "umjoll" {
	name = "Homing Hammer", type = ITEMTYPE_MELEE, color = LIGHTGREEN, level = 15, weight = 1,
	desc = "Throw it as often as you like: it is back in your hand before it lands.",
	group = "weapon-melee", damage = "1d15", damagetype = DAMAGE_MELEE,
	missile = "mumjoll", altfire = ALT_THROW,
	flags = { IF_UNIQUE, IF_NODESTROY },
}

register_item "usubtle" {
	name = "Quiet Knife", type = ITEMTYPE_MELEE, color = LIGHTGREEN, level = 15, weight = 1,
	desc = "For a little of your life, it cuts everything you can see.",
	group = "weapon-melee", damage = "3d5", damagetype = DAMAGE_SPLASMA,
	altfire = ALT_SCRIPT,
	flags = { IF_UNIQUE, IF_BLADE },
	altfirename = "cut all",
	OnAltFire = function ( self, being )
		if being.hpmax <= 2 or not health.spend_rest( being ) then return false end
		being:msg( "You draw the knife across the air, and the air bleeds." )
		health.sacrifice( being, 2 )
		for monster in level:beings() do
			if monster:is_visible() then monster:apply_damage( 10, TARGET_INTERNAL, DAMAGE_SPLASMA, self ) end
		end
		being.scount = being.scount - 1000
		return false
	end,
}

register_item "udragon" {
	name = "Clapper", type = ITEMTYPE_MELEE, color = LIGHTGREEN, level = 16, weight = 1,
	desc = "The tongue of a great bell, ground to an edge. Its rage never ends, and it never lets go.",
	group = "weapon-melee", damage = "9d9", damagetype = DAMAGE_MELEE,
	altfire = ALT_SCRIPT,
	flags = { IF_UNIQUE, IF_HALFKNOCK, IF_CURSED, IF_BLADE },
	altfirename = "whirl",
	OnPickupCheck = function ( _, being )
		if being.flags[BF_BERSERK] and being.eq:empty() then return true end
		being:msg( "Only one in a rage, with nothing worn or wielded, could lift this." )
		return false
	end,
	OnPickup = function ( self, being ) being:quick_weapon( self.id ) end,
	OnEquipTick = function ( _, being )
		being:set_affect( "berserk", math.max( 10 - being:get_affect_time( "berserk" ), 0 ) )
		attract( "ndemon", 40 )
	end,
	OnAltFire = function ( _, being )
		if not health.spend_rest( being ) then return false end
		local scount = being.scount
		being:msg( "You swing the Clapper full circle!" )
		for c in being.position:around_coords() do
			local target = area.FULL:contains( c ) and level:get_being( c )
			if target then being:attack( target ) end
		end
		being.scount = scount - 1000
		return false
	end,
	OnKill = function ( _, killer, victim )
		if killer:is_player() and victim.flags[BF_BOSS] then player:add_medal( "dragonslayer" ) end
	end,
}

register_item "uberarmor" {
	name = "Penitent's Mail", type = ITEMTYPE_ARMOR, color = LIGHTGREEN, level = 10, weight = 1,
	desc = "The nearer you are to death, the harder it gets. It does not come off.",
	armor = 0, movemod = -70, knockmod = -90, resist = { bullet = 50, melee = 50, shrapnel = 50 },
	flags = { IF_UNIQUE, IF_CURSED, IF_NODESTROY, IF_NODURABILITY },
	OnPickupCheck = worthy_of_mail,
	OnEquipCheck = worthy_of_mail,
	OnEquipTick = function ( self, being )
		self.armor = 4 + math.floor( 16 * math.max( being.hpmax - being.hp, 0 ) / being.hpmax )
		attract( "ncacodemon", 20 )
	end,
}
