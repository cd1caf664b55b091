local function approach( t )
	t:start{ level = "carrier_over_lava", god = true }
	player.eq.weapon.flags[IF_NOAMMO] = true
	local stoker = level:beings()()
	t:walk_to( coord.new( 10, 4 ) )
	return stoker, stoker.inv.furnace_key
end

test( "lured ashore, it drops the key", function ( t )
	local stoker, key = approach( t )
	t:wait( 30 )
	t:walk_to( coord.new( 4, 4 ) ) t:wait( 100 )
	while stoker.__ptr do t:fire( stoker ) end
	t:walk_to( key.position ) t:pickup()
	t:walk_to( coord.new( 2, 2 ) ) t:descend()
	t:eq( t:outcome(), "left" )
end )

test( "shot in the lava, it does not", function ( t )
	local stoker, key = approach( t )
	while stoker.__ptr do t:fire( stoker ) end
	t:eq( key.__ptr, false )
end )
