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

test( "an outer owner's false from OnFire makes the player's blow a bare-handed one", function ( t )
	core.OnFire = function () return false end
	probe.start( t )
	local dummy = probe.dummy( 11 )
	player.eq.weapon, player.tohit, player.flags[BF_MAXDAMAGE] = "knife", 50, true
	t:move( 1, 0 )
	t:eq( dummy.hp, 97 )
end )

test( "gear on the floor stays there, at no cost, if either of its checks refuses", function ( t )
	local function refuse() return false end
	probe.item( "tight", ITEMTYPE_ARMOR, { armor = 1, OnEquipCheck = refuse } )
	probe.item( "heavy", ITEMTYPE_ARMOR, { armor = 1, OnPickupCheck = refuse } )
	probe.start( t )
	for _, id in ipairs{ "tight", "heavy" } do
		local gear = level:drop_item( id, player )
		t:eq( { probe.cost( player, "use" ), level:get_item( player.position ) }, { 0, gear } )
		gear:destroy()
	end
end )

test( "timers that outlast many cancelled ones keep their order", function ( t )
	probe.start( t )
	local handles = {}
	for i = 1, 200 do handles[i] = level:after( 201 - i, probe.note( i ) ) end
	for i, handle in ipairs( handles ) do
		if i % 50 ~= 0 then handle:cancel() end
	end
	t:wait( 200 )
	t:eq( probe.take(), "200 150 100 50" )
end )
