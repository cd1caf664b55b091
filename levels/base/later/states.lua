-- The perks that stand for affects and tactics. The player has the real thing under either name; monsters have these.
local add_perk = require "drl:base/later/add"( perks, register_perk )

local states = {}

local function like( affect )
	return {
		__state = true, name = affect.name, color = affect.color,
		OnAdd = affect.OnAdd, OnPreAction = affect.OnTick, OnRemove = affect.OnRemove,
	}
end

add_perk "tired" { __state = true }
add_perk "running" {
	__state = true,
	getMoveBonus = function () return 30 end,
	OnRemove = function ( self ) self:add_perk( "tired" ) end,
}
for _, id in ipairs{ "enviro", "berserk", "inv", "light" } do
	if affects[id] then add_perk( id )( like( affects[id] ) ) end
end

function states.perk_for( id )
	if perks[id] and perks[id].__state then return id end
	add_perk( id .. "_affect" )( like( affects[id] or {} ) )
	return id .. "_affect"
end

-- Has an affect that is being registered give a perk for as long as it lasts.
function states.bring_along( affect, perk )
	affect.OnAdd = core.create_seq_function( function ( being ) being:add_perk( perk ) end, affect.OnAdd )
	affect.OnRemove = core.create_seq_function( function ( being ) being:remove_perk( perk ) end, affect.OnRemove )
end

return states
