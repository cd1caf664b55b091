-- What is underfoot, and setting a demolition charge on it.
local ground = {}

-- The cell that this level's walls fall to.
function ground.floor()
	local style = rawget( generator.styles, level.style )
	return style and style.floor or "floor"
end

-- An OnEnter for a pool, which hurts once for each action begun in it.
function ground.burn( amount, damage_type, resistance, message )
	return function ( _, being )
		if being.flags[BF_ENVIROSAFE] or being:get_total_resistance( resistance, TARGET_FEET ) >= 100 then return end
		local damage = DIFFICULTY == DIFF_EASY and amount / 2 or amount
		if being:is_player() then
			if being:is_affect( "enviro" ) then return end
			if being.running then damage = damage / 2 end
		end
		being:msg( message )
		being:apply_damage( damage, TARGET_FEET, damage_type )
	end
end

-- Whether the being may set a charge where it stands; if not, it is told why.
function ground.can_hold_charge( being )
	if cells[level.map[being.position]].OnExit then
		being:msg( "There is no room to set it on the stairs." )
	elseif player.nuketime > 0 then
		being:msg( "One charge is ticking already." )
	else
		return true
	end
	return false
end

-- Ten seconds to the blast, or none in a pool that burns.
function ground.set_charge( being )
	if level.flags[LF_NONUKE] then
		being:msg( "It clicks once and dies. Something here will not allow it." )
	elseif cells[level.map[being.position]].flags[CF_HAZARD] then
		being:msg( "The casing melts through!" )
		being:nuke( 1 )
	else
		being:msg( "It is ticking. You have ten seconds." )
		being:nuke( 100 )
	end
end

return ground
