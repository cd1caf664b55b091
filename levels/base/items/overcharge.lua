-- The alternate reload of arc weapons.
local ground = require "drl:base/ground"

local overcharge = {}

-- Asks, and spends the time. The caller then improves the weapon's last shot.
function overcharge.begin( weapon, being, warning )
	if not weapon:can_overcharge( warning ) then return false end
	being.scount = being.scount - 1000
	return true
end

-- An OnAltReload that turns the weapon into a demolition charge.
function overcharge.meltdown( weapon, being )
	if not ground.can_hold_charge( being ) then return false end
	if not overcharge.begin( weapon, being, "Its core will then level this floor." ) then return false end
	ground.set_charge( being )
	weapon:destroy()
	return true
end

return overcharge
