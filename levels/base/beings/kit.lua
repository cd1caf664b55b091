-- What monsters bring with them.
local kit = {}

-- Gives a loaded weapon and one stack of its ammunition.
function kit.arm( being, weapon, rounds )
	being.eq.weapon = weapon
	being.inv:add( items[items[weapon].ammo_id].id, { ammo = rounds } )
end

function kit.spawn( being, id, count )
	for _ = 1, count do being:spawn( id ) end
end

return kit
