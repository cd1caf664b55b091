-- The time that changing weapons takes.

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
