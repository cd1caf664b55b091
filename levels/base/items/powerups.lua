-- Powerups act as they are picked up, and are never carried.
local health = require "drl:base/health"

local function repair( piece, amount )
	if piece and piece:is_damaged() then piece:fix( amount ) end
end

local function survey( with_monsters )
	for nid = 1, cells.__counter do
		local flags = cells[nid] and cells[nid].flags
		if flags and ( flags[CF_BLOCKMOVE] or flags[CF_NOCHANGE] ) then
			for c in generator.each( nid ) do level:set_light_flag( c, LFEXPLORED, true ) end
		end
	end
	level.flags[LF_ITEMSVISIBLE] = true
	if with_monsters then level.flags[LF_BEINGSVISIBLE] = true end
	ui.msg( with_monsters and "You see the whole floor, and all that moves on it." or "You see the whole floor." )
end

-- A schematic keeps the nid of its assembly in `ammo`; one without teaches any of its tier.
local function study( self, being )
	local assembly = mod_arrays[self.ammo]
	if not assembly then
		local tier = {}
		for _, candidate in ipairs( mod_arrays ) do
			if candidate.level == self.__proto.slevel then table.insert( tier, candidate ) end
		end
		assembly = table.random_pick( tier )
	end
	being:add_assembly( assembly.id )
	being:msg( "You learn to build the " .. assembly.name .. ": " .. assembly.desc .. "." )
end

register_item "shglobe" {
	name = "small healing bead", type = ITEMTYPE_POWER, color = LIGHTRED, level = 1, weight = 900,
	flags = { IF_GLOBE },
	OnPickup = function ( _, being )
		being:msg( "You feel better." )
		health.heal( being, 10 * health.power_factor() )
		health.rest( being )
	end,
}

register_item "lhglobe" {
	name = "large healing bead", type = ITEMTYPE_POWER, color = RED, level = 6, weight = 330,
	flags = { IF_GLOBE },
	OnPickup = function ( _, being )
		being:msg( "You feel whole again." )
		health.heal( being, math.max( 10 * health.power_factor(), being.hpmax - being.hp ) )
		health.rest( being )
	end,
}

register_item "scglobe" {
	name = "heartstone", type = ITEMTYPE_POWER, color = LIGHTBLUE, level = 4, weight = 150,
	flags = { IF_GLOBE },
	OnPickup = function ( _, being )
		being:msg( "You feel twice as alive!" )
		being.hp = 2 * being.hpmax
		health.rest( being )
	end,
}

register_item "msglobe" {
	name = "great heartstone", type = ITEMTYPE_POWER, color = LIGHTMAGENTA, level = 16, weight = 60,
	OnPickup = function ( _, being )
		being:msg( "You feel twice as alive, and your gear shines like new!" )
		if not being.flags[BF_NOHEAL] then being.hp = 2 * being.hpmax end
		health.rest( being )
		repair( being.eq.armor )
		repair( being.eq.boots )
	end,
}

register_item "bpack" {
	name = "rage draught", type = ITEMTYPE_POWER, color = RED, level = 1, weight = 200,
	OnPickup = function ( _, being )
		being:set_affect( "berserk", core.power_duration( 40 ) )
		health.restore( being )
	end,
}

register_item "iglobe" {
	name = "warding pearl", type = ITEMTYPE_POWER, color = WHITE, level = 7, weight = 200,
	OnPickup = function ( _, being )
		being:set_affect( "inv", core.power_duration( 50 ) )
		health.rest( being )
	end,
}

register_item "gpack" {
	name = "carbide lamp", type = ITEMTYPE_POWER, color = BROWN, level = 1, weight = 80,
	OnPickup = function ( _, being ) being:set_affect( "light", core.power_duration( 60 ) ) end,
}

register_item "map" {
	name = "survey map", type = ITEMTYPE_POWER, color = GREEN, level = 1, weight = 200,
	OnPickup = function ( _, being ) survey( being.flags[BF_MAPEXPERT] ) end,
}

register_item "pmap" {
	name = "seismograph", type = ITEMTYPE_POWER, color = LIGHTGREEN, level = 1, weight = 80,
	OnPickup = function () survey( true ) end,
}

register_item "backpack" {
	name = "ammo satchel", type = ITEMTYPE_POWER, color = BROWN, level = 200, weight = 0,
	OnPickup = function ( _, being )
		being:msg( "Your ammunition now packs into larger stacks." )
		being:power_backpack()
	end,
}

register_item "ashard" {
	name = "armor patch", type = ITEMTYPE_POWER, color = YELLOW, level = 5, weight = 700,
	OnPickup = function ( _, being )
		being:msg( "You patch up what you are wearing." )
		repair( being.eq.armor, 25 * health.power_factor() )
		repair( being.eq.boots, 10 * health.power_factor() )
	end,
}

register_item "schematic_0" {
	name = "basic schematic", type = ITEMTYPE_POWER, color = LIGHTGREEN, level = 9999, weight = 3,
	slevel = 0,
	OnPickup = study,
}

register_item "schematic_1" {
	name = "advanced schematic", type = ITEMTYPE_POWER, color = LIGHTGREEN, level = 9999, weight = 2,
	slevel = 1,
	OnPickup = study,
}

register_item "schematic_2" {
	name = "master schematic", type = ITEMTYPE_POWER, color = LIGHTGREEN, level = 9999, weight = 1,
	slevel = 2,
	OnPickup = study,
}
