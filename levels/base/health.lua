-- Healing and rest, as every item and level gives them.
local health = {}

function health.power_factor() return diff[DIFFICULTY].powerfactor end

function health.small_dose( being ) return being.hpmax * health.power_factor() / 4 + 2 end

-- Adds health up to `limit`, by default twice the maximum. It never takes any away.
function health.heal( being, amount, limit )
	being.hp = math.max( being.hp, math.min( being.hp + math.floor( amount ), limit or ( 2 * being.hpmax ) ) )
end

-- Lets a tired player run again. A run that is under way goes on.
function health.rest( being )
	if being:is_player() and being.tired then being.tired = false end
end

-- Tires the player as the price of a feat; false if they are tired already.
function health.spend_rest( being )
	if being.tired then
		being:msg( "You are too tired for that." )
		return false
	end
	being.tired = true
	return true
end

-- Full health and rest.
function health.restore( being )
	if not being.flags[BF_NOHEAL] then health.heal( being, being.hpmax, being.hpmax ) end
	health.rest( being )
end

-- Medicine heals past the maximum only with BF_MEDPLUS.
function health.medicate( being, amount )
	health.rest( being )
	if being.flags[BF_NOHEAL] then return being:msg( "The medicine does nothing for your wounds." ) end
	health.heal( being, amount, not being.flags[BF_MEDPLUS] and being.hpmax or nil )
	being:msg( "You patch yourself up.", being:get_name( true, true ) .. " looks healthier." )
end

-- Takes health away for good, but never the last point.
function health.sacrifice( being, amount )
	being.hpmax = math.max( being.hpmax - amount, 1 )
	being.hp = math.max( being.hp - amount, 1 )
end

return health
