-- Bonuses for wearing both pieces of a set.

-- Calls `change` on each piece. The one that completes the set is not in its slot yet.
local function each_piece( moving, being, change )
	change( moving )
	for piece in being.eq:items() do
		if piece ~= moving and piece.__proto.set == moving.__proto.set then change( piece ) end
	end
end

local function fireproof( amount )
	return function ( moving, being )
		each_piece( moving, being, function ( piece ) piece.resist.fire = ( piece.resist.fire or 0 ) + amount end )
	end
end

local function bless( amount )
	return function ( moving, being )
		each_piece( moving, being, function ( piece )
			if piece.id == "aarmor" then piece.armor = piece.armor + amount end
		end )
	end
end

register_itemset "gothic" {
	name = "caisson set", trigger = 2,
	OnEquip = function ( _, being )
		being:msg( "Suit and boots lock together. You cannot walk, and little can hurt you." )
		being.armor, being.flags[BF_SESSILE] = being.armor + 4, true
	end,
	OnRemove = function ( _, being ) being.armor, being.flags[BF_SESSILE] = being.armor - 4, false end,
}

register_itemset "phaseshift" {
	name = "courier's set", trigger = 2,
	OnEquip = function ( _, being )
		being:msg( "Your feet no longer quite touch the ground." )
		being.flags[BF_ENVIROSAFE] = true
	end,
	OnRemove = function ( _, being ) being.flags[BF_ENVIROSAFE] = false end,
}

register_itemset "inquisitor" { name = "Inspector's set", trigger = 2, OnEquip = fireproof( 70 ), OnRemove = fireproof( -70 ) }
register_itemset "angelic"    { name = "Saint's set",     trigger = 2, OnEquip = bless( 4 ),      OnRemove = bless( -4 ) }
