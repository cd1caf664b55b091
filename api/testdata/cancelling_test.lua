-- What still happens when a hook refuses, or destroys what it was called about.
local at = probe.at

local function destroy( thing ) thing:destroy() end

test( "a monster that its own OnDieCheck destroys has not died", function ( t )
	probe.being( "phantom", { xp = 100, corpse = true, OnDieCheck = destroy } )
	probe.start( t )
	level:drop_being( "phantom", at( 12 ) ):kill()
	t:eq( { statistics.kills, player.exp, level.map[at( 12 )] }, { 0, 0, "floor" } )
end )

test( "a lever that its own OnUseCheck destroys is not pulled", function ( t )
	probe.lever( "mirage", { OnUseCheck = destroy } )
	probe.start( t )
	level:drop_item( "mirage", player )
	t:eq( { probe.cost( player, "use" ), statistics.levers_pulled }, { 0, 0 } )
end )

test( "false from OnHitBeing cancels the damage, but not the knockback", function ( t )
	probe.gun( "ram", { damage = "24d1", OnHitBeing = function () return false end } )
	probe.start( t )
	local dummy = probe.dummy( 12 )
	player.eq.weapon = "ram"
	t:fire( dummy )
	t:eq( { dummy.hp, dummy.x }, { 100, 14 } )
end )
