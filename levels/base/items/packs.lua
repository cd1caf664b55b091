-- Packs are carried, and used up when OnUse returns true. Monsters use those with IF_AIHEALPACK.
local ground = require "drl:base/ground"
local health = require "drl:base/health"

local function jump( being, cell )
	being:msg( "The world jumps sideways!", being:get_name( true, true ) .. " vanishes!" )
	being:phase( cell )
	return true
end

local function shockwave( source, centre, radius, dice, sides )
	level:explosion( centre, radius, 40, dice, sides, RED, nil, DAMAGE_FIRE, source, { EFSELFSAFE } )
	return true
end

-- Turns the corpses within 8 of the being to blood, and returns where they lay.
local function consume_corpses( being )
	local found = {}
	for c in area.FULL:clamped( area.around( being.position, 8 ) )() do
		if being:distance_to( c ) <= 8 and level:is_corpse( c ) then
			level.map[c] = "bloodpool"
			table.insert( found, c )
		end
	end
	being:msg( #found > 0 and "The chime rings, and the dead run like wax." or "The chime rings, and nothing answers." )
	return found
end

register_item "smed" {
	name = "bandage roll", type = ITEMTYPE_PACK, color = LIGHTRED, level = 1, weight = 600,
	desc = "Heals about a quarter of your health, and lets you run again.",
	flags = { IF_AIHEALPACK },
	OnUse = function ( _, being )
		health.medicate( being, health.small_dose( being ) )
		return true
	end,
}

register_item "lmed" {
	name = "trauma kit", type = ITEMTYPE_PACK, color = RED, level = 5, weight = 400,
	desc = "Heals you completely, and lets you run again.",
	flags = { IF_AIHEALPACK },
	OnUse = function ( _, being )
		local dose = being.hpmax * health.power_factor() / 2 + 2
		health.medicate( being, math.max( dose, being.hpmax - being.hp ) )
		return true
	end,
}

register_item "phase" {
	name = "skipstone", type = ITEMTYPE_PACK, color = BLUE, level = 5, weight = 200,
	desc = "Crush it, and you are somewhere else on this floor.",
	flags = { IF_AIHEALPACK },
	OnUse = function ( _, being ) return jump( being ) end,
}

register_item "hphase" {
	name = "homing skipstone", type = ITEMTYPE_PACK, color = LIGHTBLUE, level = 7, weight = 100,
	desc = "Crush it, and you are standing by the stairs.",
	flags = { IF_AIHEALPACK },
	OnUse = function ( _, being ) return jump( being, not level.flags[LF_NOHOMING] and "stairs" or nil ) end,
}

register_item "epack" {
	name = "hazard suit", type = ITEMTYPE_PACK, color = GREEN, level = 5, weight = 100,
	desc = "Lets you wade through acid and lava for a while.",
	OnUse = function ( _, being )
		being:set_affect( "enviro", core.power_duration( 70 ) )
		return true
	end,
}

register_item "nuke" {
	name = "demolition charge", type = ITEMTYPE_PACK, ascii = "%", color = LIGHTBLUE, level = 10, weight = 40,
	desc = "Levels the whole floor ten seconds after you set it. Know where the stairs are.",
	OnUseCheck = function ( _, being )
		return ground.can_hold_charge( being ) and ui.msg_confirm( "Set the charge? It will level this floor.", true )
	end,
	OnUse = function ( _, being )
		ground.set_charge( being )
		return true
	end,
}

register_item "lava_element" {
	name = "ember heart", type = ITEMTYPE_PACK, color = WHITE, level = 200, weight = 0,
	desc = "Nothing can hurt you for the few moments that it burns.",
	flags = { IF_NODESTROY },
	OnUse = function ( _, being )
		being:set_affect( "inv", core.power_duration( 9 ) )
		return true
	end,
}

register_item "uswpack" {
	name = "firedamp flask", type = ITEMTYPE_PACK, color = LIGHTMAGENTA, level = 5, weight = 10,
	desc = "A ring of fire bursts out around you, and leaves you untouched.",
	flags = { IF_EXOTIC },
	OnUse = function ( self, being ) return shockwave( self, being.position, 6, 10, 10 ) end,
}

register_item "uhwpack" {
	name = "Bottled Dawn", type = ITEMTYPE_PACK, color = LIGHTGREEN, level = 10, weight = 4,
	desc = "Fire sweeps everything in sight, and leaves you untouched.",
	flags = { IF_UNIQUE },
	OnUse = function ( self, being ) return shockwave( self, being.position, 15, 20, 10 ) end,
}

register_item "ubskull" {
	name = "blood chime", type = ITEMTYPE_PACK, color = LIGHTMAGENTA, level = 5, weight = 8,
	desc = "Melts the corpses near you, and each one heals you.",
	flags = { IF_EXOTIC },
	OnUse = function ( _, being )
		for _ in ipairs( consume_corpses( being ) ) do
			health.heal( being, 5 )
			health.rest( being )
		end
		return true
	end,
}

register_item "ufskull" {
	name = "fire chime", type = ITEMTYPE_PACK, color = LIGHTMAGENTA, level = 7, weight = 8,
	desc = "Every corpse near you explodes. You are spared.",
	flags = { IF_EXOTIC },
	OnUse = function ( self, being )
		for _, c in ipairs( consume_corpses( being ) ) do shockwave( self, c, 3, 7, 7 ) end
		return true
	end,
}

register_item "uhskull" {
	name = "wrath chime", type = ITEMTYPE_PACK, color = LIGHTMAGENTA, level = 9, weight = 8,
	desc = "Melts the corpses near you, and each one feeds your rage.",
	flags = { IF_EXOTIC },
	OnUse = function ( _, being )
		local count = #consume_corpses( being )
		being:set_affect( "berserk", 5 * count )
		if count > 0 then health.rest( being ) end
		return true
	end,
}

register_item "umodstaff" {
	name = "Dowsing Rod", type = ITEMTYPE_PACK, ascii = "?", color = LIGHTGREEN, level = 15, weight = 4,
	desc = "A skipstone that never wears out. It leaves you tired, and will not work until you rest.",
	flags = { IF_UNIQUE },
	OnUse = function ( _, being )
		if health.spend_rest( being ) then
			jump( being )
			being.scount = being.scount - 1000
		end
		return false
	end,
}
