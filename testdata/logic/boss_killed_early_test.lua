local function shoot_from( t, x )
	t:start{ level = "boss_killed_early", god = true }
	player.eq.weapon.flags[IF_NOAMMO] = true
	t:walk_to( coord.new( x, 4 ) )
	while kills.count == 0 do t:fire() end
	t:walk_to( coord.new( 20, 4 ) ) t:descend()
	return t:outcome()
end

test( "a kill from inside the ring counts", function ( t ) t:eq( shoot_from( t, 14 ), "left" ) end )
test( "a kill from outside does not", function ( t ) t:eq( shoot_from( t, 12 ), nil ) end )
