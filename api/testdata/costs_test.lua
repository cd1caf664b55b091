-- The time that changing, loading and firing weapons takes.

for quick, want in pairs{ [false] = { 800, 800, 1000, 1000 }, [true] = { 0, 0, 0, 1000 } } do
	test( "swapping, drawing and equipping a weapon, with BF_QUICKSWAP " .. tostring( quick ), function ( t )
		probe.start( t )
		player.flags[BF_QUICKSWAP], player.eq.prepared = quick, "knife"
		player.inv:add( "shotgun" )
		player.inv:add( "chaingun" )
		t:eq( {
			probe.cost( player, "quick_swap" ), probe.cost( player, "quick_weapon", "pistol" ),
			probe.cost( player, "quick_weapon", "shotgun" ), probe.cost( player, "wear", player.inv.chaingun ),
		}, want )
		t:eq( player.eq.weapon.id, "chaingun" )
	end )
end

test( "a full reload costs a reload a round, and 200 more", function ( t )
	probe.start( t )
	player.eq.weapon = "ashotgun"
	player.eq.weapon.ammo = 2
	player.inv:add( "shell" )
	t:eq( { probe.cost( player, "alt_reload" ), player.eq.weapon.ammo }, { 3200, 5 } )
end )

test( "a single shot from two barrels spends one shell", function ( t )
	probe.start( t )
	player.eq.weapon = "dshotgun"
	t:eq( { probe.cost( player, "alt_fire", probe.at( 15 ), player.eq.weapon ), player.eq.weapon.ammo }, { 1000, 1 } )
end )
